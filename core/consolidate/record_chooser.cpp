#include "core/consolidate/record_chooser.h"

#include "core/consolidate/choices.h"
#include "core/fields/flags.h"
#include "core/fields/values.h"
#include "core/text/column_names.h"

namespace onefold {
namespace {

std::vector<std::size_t> indexesOf(const ColumnChoice& choice, const Table& table)
{
    std::vector<std::size_t> indexes;
    for (const std::string& name : choice.columns) {
        indexes.push_back(requireColumn(table, name));
    }
    return indexes;
}

} // namespace

RecordChooser::RecordChooser(const ColumnChoice& choice, const FieldValues& values, const Ranking& ranking,
                             ComparableColumns& columns)
    : m_survivor(choice.survivor), m_values(values), m_ranking(ranking),
      m_whole(values, indexesOf(choice, values.table()))
{
    if (m_survivor == Survivor::Earliest || m_survivor == Survivor::Latest) {
        m_dates = columns.get(choice.columns.front(), ValueScale::Date);
    }
}

std::optional<Reason> RecordChooser::choose(Group group, std::span<Row> sources) const
{
    if (std::ranges::all_of(group.subspan(1), [&](Row row) { return m_whole.addsNothing(row, group.front()); })) {
        std::ranges::fill(sources, group.front());
        return Reason::None;
    }
    thread_local Shortlist list;
    list.start(group);
    list.keepBest(Reason::None, [this](Row row) { return m_whole.presenceIn(row); });
    if (m_whole.presenceIn(list.first()) == 0) {
        return std::nullopt;
    }
    narrow(list);
    m_whole.assemble(list.first(), group, sources);
    if (m_survivor == Survivor::Agreed && isDisputed(list.rows())) {
        return Reason::Undecided;
    }
    if (list.reason() != Reason::None) {
        return list.reason();
    }
    return list.first() == group.front() ? Reason::Master : Reason::FirstFilled;
}

void RecordChooser::narrow(Shortlist& list) const
{
    const FieldKind kind = m_values.kind(columns().front());
    switch (m_survivor) {
    case Survivor::MostCommon:
        keepGravest(list);
        list.keepCommonest([this](Row row) { return m_whole.keyOf(row); });
        break;
    case Survivor::Longest:
        list.keepBest(Reason::Longest, [this](Row row) { return m_whole.lengthIn(row); });
        break;
    case Survivor::Fullest:
        keepFullest(list);
        break;
    case Survivor::Newest:
        keepNewest(list);
        break;
    case Survivor::PreferredSource:
        keepGravest(list);
        list.keepBest(Reason::PreferredSource, [this](Row row) { return m_ranking.trustIn(row); });
        suggestedFor(kind) == Survivor::Fullest ? keepFullest(list) : keepNewest(list);
        break;
    case Survivor::Earliest:
    case Survivor::Latest: {
        const double sign = m_survivor == Survivor::Latest ? 1 : -1;
        list.keepBest(sign > 0 ? Reason::Latest : Reason::Earliest, [&](Row row) {
            return m_dates->hasValue(row) ? std::optional(sign * m_dates->value(row)) : std::nullopt;
        });
        break;
    }
    case Survivor::YesIfAny:
    case Survivor::NoIfAny:
        list.keepBest(Reason::AnyRecord, [this](Row row) { return strengthOfFlag(row); });
        break;
    default:
        break;
    }
}

/// A status such as `Do not contact` or `Deceased` is outvoted by no majority and no source.
void RecordChooser::keepGravest(Shortlist& list) const
{
    const std::size_t column = columns().front();
    if (m_values.kind(column) == FieldKind::Category || m_values.kind(column) == FieldKind::Other) {
        list.keepBest(Reason::AnyRecord, [&](Row row) { return barIn(m_values.text(row, column)); });
    }
}

void RecordChooser::keepFullest(Shortlist& list) const
{
    m_whole.keepFullest(list);
    if (list.rows().size() < 2) {
        return;
    }
    // Another family name altogether, as after a marriage, is not a fuller one. It goes by the date.
    const auto recency = [this](Row row) { return m_ranking.recencyOf(row); };
    if (const auto [oldest, newest] = std::ranges::minmax(list.rows(), {}, recency);
        recency(oldest) < recency(newest)) {
        const std::string initial = m_whole.familyInitialIn(newest);
        list.keepBest(Reason::Newer, [&](Row row) { return m_whole.familyInitialIn(row) == initial; });
    }
    list.keepBest(Reason::Fullest, [this](Row row) { return m_whole.heartLengthIn(row); });
}

void RecordChooser::keepNewest(Shortlist& list) const
{
    list.keepBest(Reason::Newer, [this](Row row) { return m_ranking.recencyOf(row); });
    if (m_whole.isAddress()) {
        list.keepBest(Reason::Fullest, [this](Row row) { return m_whole.mainPartsIn(row); });
    }
    list.keepCommonest([this](Row row) { return m_whole.keyOf(row); });
}

/// A text whose sense is not known is taken for the cautious answer. A date is a yes that says more.
int RecordChooser::strengthOfFlag(Row row) const
{
    const std::string_view text = m_values.text(row, columns().front());
    const bool wanted = m_survivor == Survivor::YesIfAny;
    if (const std::optional<bool> answer = parseFlag(m_values.kind(columns().front()), text)) {
        return *answer == wanted ? 3 : 0;
    }
    if (parseDateOrSerial(text, DateOrder::MonthFirst)) {
        return wanted ? 4 : 1;
    }
    return 2;
}

bool RecordChooser::isDisputed(Group group) const
{
    const auto answerOf = [&](Row row) { return parseYesNo(m_values.text(row, columns().front())); };
    return std::ranges::adjacent_find(group, std::not_equal_to(), answerOf) != group.end();
}

} // namespace onefold
