#pragma once

#include "core/consolidate/selector.h"

namespace onefold {

/// The one ranking of sources and the one reading of "newest", which serve all columns and the master.
class Ranking {
public:
    /// Dates are read only if `needsDates`, or if the settings name one.
    Ranking(const Survivorship& survivorship, const Fields& fields, bool needsDates, ComparableColumns& columns);

    /// Of these two, the greater is the better.
    std::ptrdiff_t trustIn(Row row) const;
    std::pair<double, double> recencyOf(Row row) const;

    /// Empty if the table does not say.
    std::string_view sourceOf(Row row) const;
    bool hasSources() const { return m_sources != nullptr; }

    /// Whether the settings put records in any order.
    bool ranksRecords() const { return m_ranksByDate || !m_preferred.empty(); }
    bool isBefore(Row row, Row other) const;

private:
    SharedColumn m_sources;
    std::vector<std::string> m_preferred; ///< Normalised.
    std::vector<std::shared_ptr<const ComparableColumn>> m_dates;
    bool m_ranksByDate;
};

} // namespace onefold
