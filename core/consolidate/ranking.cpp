#include "core/consolidate/ranking.h"

#include "core/base/error.h"
#include "core/consolidate/choices.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

namespace onefold {

Ranking::Ranking(const Survivorship& survivorship, const Fields& fields, bool needsDates, ComparableColumns& columns)
    : m_ranksByDate(!survivorship.newestBy.empty())
{
    const Table& table = columns.table();
    if (const std::string name = sourceColumn(fields, survivorship); !name.empty()) {
        m_sources = table.sharedColumn(requireColumn(table, name));
    } else if (const std::optional<std::size_t> sideOfLink = findColumn(table, "SourceType")) {
        m_sources = table.sharedColumn(*sideOfLink);
    } else if (!survivorship.sources.empty()) {
        throw Error("Sources are ranked, but no column says which source a record is from. Choose that column.");
    }
    std::ranges::transform(survivorship.sources, std::back_inserter(m_preferred), normalized);
    if (needsDates || m_ranksByDate) {
        for (const std::string& name : recencyColumns(fields, survivorship)) {
            m_dates.push_back(columns.get(name, ValueScale::Date));
        }
    }
}

std::ptrdiff_t Ranking::trustIn(Row row) const
{
    return m_preferred.empty() ? 0 : m_preferred.end() - std::ranges::find(m_preferred, normalized(sourceOf(row)));
}

std::pair<double, double> Ranking::recencyOf(Row row) const
{
    // The next date settles a tie, as when a migration has touched every record on one day.
    constexpr double never = std::numeric_limits<double>::lowest();
    double first = never;
    for (const auto& dates : m_dates) {
        if (dates->hasValue(row) && first != never) {
            return {first, dates->value(row)};
        }
        first = dates->hasValue(row) ? dates->value(row) : first;
    }
    return {first, never};
}

std::string_view Ranking::sourceOf(Row row) const
{
    return m_sources ? trimmed((*m_sources)[row]) : std::string_view();
}

bool Ranking::isBefore(Row row, Row other) const
{
    const std::ptrdiff_t lead = trustIn(row) - trustIn(other);
    return lead != 0 ? lead > 0 : m_ranksByDate && recencyOf(row) > recencyOf(other);
}

} // namespace onefold
