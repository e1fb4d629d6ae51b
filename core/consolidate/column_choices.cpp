#include "core/consolidate/column_choices.h"

#include "core/consolidate/choices.h"
#include "core/consolidate/joined_values.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

namespace onefold {

ColumnChoices::ColumnChoices(const ConsolidationSettings& settings, Fields fields, ComparableColumns& columns)
    : m_fields(std::move(fields)), m_choices(choicesFor(m_fields, settings)), m_values(columns.table(), m_fields),
      m_ranking(settings.survivorship, m_fields, goesByDates(m_choices), columns),
      m_survivors(columns.table().columnCount(), Survivor::Own), m_standsAlone(m_survivors.size())
{
    for (const ColumnChoice& choice : m_choices) {
        if (picksOneRecord(choice.survivor)) {
            m_choosers.emplace_back(choice, m_values, m_ranking, columns);
        }
        for (const std::string& name : choice.columns) {
            const std::size_t column = requireColumn(columns.table(), name);
            m_survivors[column] = choice.survivor;
            m_standsAlone[column] = picksOneRecord(choice.survivor) && choice.columns.size() == 1;
            if (choice.survivor == Survivor::Sum) {
                m_totals.try_emplace(column, column, m_values, m_ranking, columns);
            }
        }
    }
}

Survivor ColumnChoices::survivorOf(std::size_t column) const
{
    return column < m_survivors.size() ? m_survivors[column] : Survivor::Own;
}

std::vector<ColumnChoices::OfColumn> ColumnChoices::choose(std::span<const Group> groups,
                                                           const Progress& progress) const
{
    std::vector<OfColumn> chosen(m_survivors.size());
    const auto forEachGroup = [&](const auto& work) {
        progress.throwIfCancelled();
        for (std::size_t index = 0; index < groups.size(); ++index) {
            if (groups[index].size() > 1) {
                work(index);
            }
        }
    };
    for (std::size_t column = 0; column < chosen.size(); ++column) {
        chosen[column].values.resize(m_survivors[column] == Survivor::Own ? 0 : groups.size());
        if (m_survivors[column] >= Survivor::Joined) {
            chosen[column].combined.resize(groups.size());
            forEachGroup([&](std::size_t index) {
                combine(groups[index], column, chosen[column].values[index], chosen[column].combined[index]);
            });
        }
    }
    for (const RecordChooser& chooser : m_choosers) {
        forEachGroup([&](std::size_t index) {
            thread_local std::vector<Row> sources;
            sources.resize(chooser.columns().size());
            const std::optional<Reason> reason = chooser.choose(groups[index], sources);
            for (std::size_t at = 0; reason && at < sources.size(); ++at) {
                chosen[chooser.columns()[at]].values[index] = {.row = sources[at], .reason = *reason};
            }
        });
    }
    for (std::size_t column = 0; column < chosen.size(); ++column) {
        if (const std::span siblings = m_values.siblingsOf(column); siblings.size() > 1 && siblings.front() == column) {
            forEachGroup([&](std::size_t index) { placeSecondValues(groups[index], index, siblings, chosen); });
        }
    }
    return chosen;
}

std::string_view ColumnChoices::textOf(const OfColumn& chosen, std::size_t group, std::size_t column) const
{
    const Value& value = chosen.values[group];
    if (value.reason == Reason::Sum || value.reason == Reason::Joined) {
        return chosen.combined[group];
    }
    return trimmed(m_values.table().cell(value.row, sourceColumnOf(value, column)));
}

std::size_t ColumnChoices::sourceColumnOf(const Value& value, std::size_t column) const
{
    return value.reason == Reason::Moved ? m_values.siblingsOf(column)[value.column] : column;
}

std::vector<Row> ColumnChoices::partsOf(Group group, std::size_t column) const
{
    if (survivorOf(column) == Survivor::Sum) {
        return m_totals.at(column).addendsOf(group);
    }
    std::vector<Row> rows;
    std::ranges::copy_if(group, std::back_inserter(rows), [&](Row row) { return !m_values.text(row, column).empty(); });
    return rows;
}

void ColumnChoices::combine(Group group, std::size_t column, Value& value, std::string& text) const
{
    const std::vector<Row> parts = partsOf(group, column);
    if (parts.size() > 1) {
        const bool isSum = m_survivors[column] == Survivor::Sum;
        text = isSum ? m_totals.at(column).sumOf(parts) : joinedValues(m_values, column, parts);
        value = {.row = parts.front(), .reason = isSum ? Reason::Sum : Reason::Joined};
        return;
    }
    // What is no number is still better than a blank.
    const auto filled = std::ranges::find_if(group, [&](Row row) { return !m_values.text(row, column).empty(); });
    if (filled != group.end()) {
        value = {.row = parts.empty() ? *filled : parts.front(), .reason = Reason::FirstFilled};
    }
}

/// Phones or e-mails that lost in their own column go, the newest first, to one that is blank or repeats another.
void ColumnChoices::placeSecondValues(Group group, std::size_t index, std::span<const std::size_t> siblings,
                                      std::span<OfColumn> chosen) const
{
    thread_local std::vector<std::uint64_t> placed;
    thread_local std::vector<std::size_t> free;
    thread_local std::vector<Row> newestFirst;
    placed.clear();
    free.clear();
    for (const std::size_t column : siblings) {
        const Row row = chosen[column].values.empty() ? noRow : chosen[column].values[index].row;
        const std::uint64_t key = m_values.key(row == noRow ? group.front() : row, column);
        if (m_standsAlone[column] && (key == 0 || std::ranges::count(placed, key) > 0)) {
            free.push_back(column);
        }
        placed.push_back(key);
    }
    if (free.empty()) {
        return;
    }
    std::ranges::stable_partition(free, [&](std::size_t column) {
        const Row row = chosen[column].values[index].row;
        return row == noRow || m_values.text(row, column).empty();
    });
    newestFirst.assign(group.begin(), group.end());
    std::ranges::stable_sort(newestFirst, std::greater(), [this](Row row) { return m_ranking.recencyOf(row); });
    auto next = free.begin();
    for (const Row row : newestFirst) {
        for (std::size_t at = 0; at < siblings.size() && next != free.end(); ++at) {
            const std::uint64_t key = m_standsAlone[siblings[at]] ? m_values.key(row, siblings[at]) : 0;
            if (key != 0 && std::ranges::count(placed, key) == 0) {
                chosen[*next++].values[index] = {row, static_cast<std::uint16_t>(at), Reason::Moved};
                placed.push_back(key);
            }
        }
    }
}

} // namespace onefold
