#include "core/match/prepare/guards.h"

#include "core/fields/fields.h"
#include "core/fields/placeholders.h"
#include "core/fields/values.h"
#include "core/text/column_names.h"

namespace onefold {
namespace {

FieldKind kindIn(const Table& table, const std::string& name)
{
    return fieldsOf(table)[requireColumn(table, name)].kind;
}

SharedValues partValues(const GuardSpec::Part& part, const NormalizedSources& sources)
{
    std::array<Column, 2> texts;
    std::vector<RewrittenValues> columns;
    for (const Source& side : part.sides) {
        const DistinctValues& values = *sources.at(side);
        Column& rewritten = texts.at(columns.size());
        rewritten = Column::generate(values.vocabulary.size(), [&](Row id, std::string& text) {
            text = guardedValue(part.kind, values.vocabulary.values[id]);
        });
        columns.push_back({values, rewritten});
    }
    return std::make_shared<const DistinctValues>(mergeValues(columns));
}

} // namespace

const std::string& candidateName(const GuardColumn& column)
{
    return column.candidateColumn.empty() ? column.column : column.candidateColumn;
}

FieldKind kindOf(const GuardColumn& column, const MatchTables& tables)
{
    if (column.kind) {
        return *column.kind;
    }
    const FieldKind kind = kindIn(tables.suspects, column.column);
    return kind == FieldKind::Other && tables.isLink() ? kindIn(*tables.candidates, candidateName(column)) : kind;
}

std::string guardedValue(FieldKind kind, std::string_view text)
{
    return text.empty() || isPlaceholder(kind, text) ? std::string() : comparableValue(kind, text);
}

GuardSpec::GuardSpec(std::span<const GuardColumn> columns, const MatchTables& tables)
{
    for (const GuardColumn& column : columns) {
        parts.push_back({kindOf(column, tables), {sourceOf(tables.suspects, {column.column})}});
        if (tables.isLink()) {
            parts.back().sides.push_back(sourceOf(*tables.candidates, {candidateName(column)}));
        }
    }
}

GuardIds guardIds(const GuardSpec& spec, const NormalizedSources& sources)
{
    std::vector<SharedValues> parts;
    for (const GuardSpec::Part& part : spec.parts) {
        parts.push_back(partValues(part, sources));
    }
    const GuardIds& first = parts.front()->ids;
    return parts.size() == 1 ? first : numberTuples(parts, first.size(), BlankPart::BlanksTheWhole).ids;
}

const PreparedGuard* Guards::forbidding(RecordPair pair) const
{
    const auto found = std::ranges::find_if(never, [&](const PreparedGuard& ids) {
        return ids[pair.suspect] != ids[pair.candidate] && ids[pair.suspect] != blankValue &&
               ids[pair.candidate] != blankValue;
    });
    return found == never.end() ? nullptr : &*found;
}

const PreparedGuard* Guards::demanding(RecordPair pair) const
{
    const auto found = std::ranges::find_if(always, [&](const PreparedGuard& ids) {
        return ids[pair.suspect] == ids[pair.candidate] && ids[pair.suspect] != blankValue;
    });
    return found == always.end() ? nullptr : &*found;
}

std::vector<Guard> singleGuards(std::span<const Guard> guards)
{
    std::vector<Guard> singles;
    for (const Guard& guard : guards) {
        if (guard.type == Guard::Type::AlwaysMerge) {
            singles.push_back(guard);
            continue;
        }
        for (const GuardColumn& column : guard.columns) {
            singles.push_back({guard.type, {column}, guard.isSuggested});
        }
    }
    return singles;
}

GuardedValues::GuardedValues(const Guards& guards, Row record)
{
    for (std::uint32_t index = 0; index < guards.never.size(); ++index) {
        if (const ValueId value = guards.never[index][record]; value != blankValue) {
            m_entries.emplace_back(index, value);
        }
    }
}

bool GuardedValues::admits(const GuardedValues& other) const
{
    return std::ranges::all_of(m_entries, [&](const Entry& entry) {
        const auto ours = std::ranges::equal_range(m_entries, entry.first, {}, &Entry::first);
        const auto theirs = std::ranges::equal_range(other.m_entries, entry.first, {}, &Entry::first);
        return std::ranges::includes(ours, theirs) || std::ranges::includes(theirs, ours);
    });
}

void GuardedValues::merge(const GuardedValues& other)
{
    for (const Entry& entry : other.m_entries) {
        if (const auto at = std::ranges::lower_bound(m_entries, entry); at == m_entries.end() || *at != entry) {
            m_entries.insert(at, entry);
        }
    }
}

} // namespace onefold
