#include "core/review/record_layout.h"

#include "core/fields/placeholders.h"
#include "core/fields/values.h"
#include "core/review/field_pairing.h"
#include "core/text/normalize.h"
#include "core/text/words.h"

#include <map>

namespace onefold {
namespace {

bool saysNothing(const LaidField& field, std::string_view value)
{
    return value.empty() || (field.identifies && isPlaceholder(field.kind, normalized(value)));
}

} // namespace

RecordLayout::RecordLayout(MatchTables tables, const RuleNode& rule)
    : m_tables(std::move(tables)), m_fields(layFields(m_tables, rule))
{
    chooseHeadlines();
}

void RecordLayout::chooseHeadlines()
{
    using enum FieldKind;
    for (std::size_t side = 0; side < 2; ++side) {
        std::vector<std::size_t>& chosen = m_headlines.at(side);
        const auto take = [&](std::size_t most, const auto& isWanted) {
            for (std::size_t at = 0, taken = 0; at < m_fields.size() && taken < most; ++at) {
                if (!m_fields[at].columns.at(side).empty() && isWanted(m_fields[at])) {
                    chosen.push_back(at);
                    ++taken;
                }
            }
        };
        for (const FieldKind kind : {PersonName, GivenName, Organisation, Product, Title}) {
            take(chosen.empty() ? 1 : 0, [kind](const LaidField& field) { return field.kind == kind; });
            if (kind == GivenName && (chosen.empty() || m_fields[chosen.front()].kind == GivenName)) {
                take(1, [](const LaidField& field) { return field.kind == FamilyName; });
            }
        }
        take(chosen.empty() ? 2 : 0, [](const LaidField& field) { return field.identifies; });
        take(chosen.empty() ? 1 : 0, [](const LaidField&) { return true; });
    }
}

const std::vector<std::size_t>& RecordLayout::columnsOf(const LaidField& field, Row record) const
{
    return field.columns.at(m_tables.isCandidate(record) ? 1 : 0);
}

std::string RecordLayout::valueOf(const LaidField& field, Row record) const
{
    const char* separator = isPooled(field.kind) ? "\n" : field.kind == FieldKind::Address ? ", " : " ";
    std::string value;
    for (const std::size_t column : columnsOf(field, record)) {
        if (const std::string_view cell = m_tables.tableOf(record).cell(m_tables.rowOf(record), column);
            !isBlank(cell)) {
            value.append(value.empty() ? "" : separator).append(cell);
        }
    }
    return value;
}

const std::string& RecordLayout::columnOf(const LaidField& field, Row record) const
{
    const bool isOfFirst = field.columns[1].empty() || (!field.columns[0].empty() && !m_tables.isCandidate(record));
    return isOfFirst ? m_tables.suspects.names()[field.columns[0].front()]
                     : m_tables.candidateTable().names()[field.columns[1].front()];
}

bool RecordLayout::holdsAnywhere(Row record, FieldKind kind, std::string_view value) const
{
    const std::string wanted = comparableValue(kind, value);
    return std::ranges::any_of(m_fields, [&](const LaidField& field) {
        return field.kind == kind && std::ranges::any_of(columnsOf(field, record), [&](std::size_t column) {
                   return comparableValue(kind, m_tables.tableOf(record).cell(m_tables.rowOf(record), column)) ==
                          wanted;
               });
    });
}

std::vector<ByteRange> RecordLayout::marksOf(const LaidField& field, Row record, Row other) const
{
    const std::string ours = valueOf(field, record);
    const std::string theirs = valueOf(field, other);
    if (saysNothing(field, ours) || saysNothing(field, theirs)) {
        return {};
    }
    if (!isPooled(field.kind)) {
        return marksAgainst(ours, theirs, field.kind);
    }
    const std::vector<std::string_view> lines = split(ours, '\n');
    if (std::ranges::any_of(lines, [&](auto line) { return holdsAnywhere(other, field.kind, line); })) {
        return {};
    }
    std::vector<ByteRange> marks;
    for (const std::string_view line : lines) {
        const auto offset = static_cast<std::size_t>(line.data() - ours.data());
        for (const ByteRange& mark : marksAgainst(line, split(theirs, '\n').front(), field.kind)) {
            marks.push_back({offset + mark.begin, offset + mark.end});
        }
    }
    return marks;
}

Agreement RecordLayout::agreementOf(const LaidField& field, std::span<const Row> records) const
{
    std::optional<Row> first;
    std::string firstValue;
    std::size_t filled = 0;
    for (const Row record : records) {
        std::string value = valueOf(field, record);
        if (saysNothing(field, value)) {
            continue;
        }
        if (++filled == 1) {
            first = record;
            firstValue = std::move(value);
        } else if (value != firstValue &&
                   comparableValue(field.kind, value) != comparableValue(field.kind, firstValue)) {
            // Joined values are judged as they are marked: by their words, in any order.
            const bool isJoined = field.columns[0].size() > 1 || field.columns[1].size() > 1;
            if (!isJoined || !marksOf(field, record, *first).empty() || !marksOf(field, *first, record).empty()) {
                return Agreement::Differs;
            }
        }
    }
    return !first ? Agreement::Empty : filled == 1 ? Agreement::Alone : Agreement::Agrees;
}

std::vector<Agreement> RecordLayout::agreementsOf(std::span<const Row> records) const
{
    std::vector<Agreement> agreements;
    for (const LaidField& field : m_fields) {
        agreements.push_back(agreementOf(field, records));
    }
    return agreements;
}

std::vector<PlacedField> RecordLayout::arranged(std::span<const Agreement> agreements) const
{
    using enum FieldKind;
    const auto sectionOf = [](const LaidField& field, Agreement agreement) {
        const bool isClerical =
            field.kind == RecordId || field.kind == Source || field.kind == CreatedDate || field.kind == ChangedDate;
        if (agreement == Agreement::Differs) {
            return isClerical && !field.identifies ? Section::Others : Section::Differences;
        }
        if (field.identifies && agreement == Agreement::Agrees) {
            return Section::Agreements;
        }
        return agreement == Agreement::Alone ? Section::Others : Section::Rest;
    };
    std::vector<PlacedField> placed;
    for (std::size_t at = 0; at < m_fields.size(); ++at) {
        placed.push_back({sectionOf(m_fields[at], agreements[at]), at});
    }
    std::ranges::stable_sort(
        placed, {}, [this](const PlacedField& one) { return std::pair(one.section, !m_fields[one.field].identifies); });
    return placed;
}

std::vector<std::vector<Row>> RecordLayout::partsBy(const LaidField& field, std::span<const Row> records) const
{
    std::map<std::string, std::size_t> places;
    std::vector<std::vector<Row>> parts;
    for (const Row record : records) {
        if (const std::string value = valueOf(field, record); !saysNothing(field, value)) {
            const std::size_t place =
                places.try_emplace(comparableValue(field.kind, value), parts.size()).first->second;
            parts.resize(places.size());
            parts[place].push_back(record);
        }
    }
    return parts;
}

std::string RecordLayout::headlineOf(Row record) const
{
    std::string headline;
    const auto add = [&](const LaidField& field) {
        const std::string value = valueOf(field, record);
        headline.append(headline.empty() || value.empty() ? "" : " ").append(trimmed(value));
    };
    for (const std::size_t at : m_headlines.at(m_tables.isCandidate(record) ? 1 : 0)) {
        add(m_fields[at]);
    }
    for (auto field = m_fields.begin(); headline.empty() && field != m_fields.end(); ++field) {
        if (field->identifies) {
            add(*field);
        }
    }
    return headline;
}

} // namespace onefold
