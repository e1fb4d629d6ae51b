#pragma once

#include "core/consolidate/ambiguity.h"
#include "core/table/table.h"

#include <compare>
#include <map>

namespace onefold {

/// A column's cells read as text, numbers or dates. A cell that cannot be read that way has no value.
class ComparableColumn {
public:
    /// Counts and reports the cells that are neither blank nor readable. With no spelling `given`, the cells settle it.
    ComparableColumn(SharedColumn cells, std::string_view name, ValueScale scale, const ColumnSpelling* given,
                     Progress& progress);

    /// One value that a user typed, as a column of one row.
    static ComparableColumn constant(std::string_view text, ValueScale scale);

    bool hasValue(Row row) const;
    /// Of a number or a date.
    double value(Row row) const { return m_values[row]; }
    /// Numbers are compared exactly, however long. Unordered unless both have a value.
    std::partial_ordering compare(Row row, const ComparableColumn& other, Row otherRow) const;

    std::optional<Decimal> decimal(Row row) const { return parseDecimal((*m_cells)[row], m_mark); }
    DecimalMark mark() const { return m_mark; }
    /// If no spelling was given, and the cells do not settle it.
    const std::optional<Ambiguity>& ambiguity() const { return m_ambiguity; }

private:
    template <typename Spelling>
    Spelling take(const Settled<Spelling>& settled, std::string_view name);
    void readDates(std::string_view name, const ColumnSpelling* given, Progress& progress);
    void reportUnreadable(std::string_view name, Progress& progress) const;

    SharedColumn m_cells;
    ValueScale m_scale;
    DecimalMark m_mark = DecimalMark::Point;
    std::optional<Ambiguity> m_ambiguity;
    Buffer<double> m_values; ///< By row, unless the scale is Text; NaN for none.
};

/// The spelling that the cells of a column suggest.
ColumnSpelling spellingOf(const Column& cells, std::string name, Progress& progress);

/// Reads each column of a table once for each scale that is asked for.
class ComparableColumns {
public:
    ComparableColumns(const Table& table, std::span<const ColumnSpelling> spellings, Progress& progress)
        : m_table(table), m_spellings(spellings), m_progress(progress)
    {
    }

    const Table& table() const { return m_table; }
    std::shared_ptr<const ComparableColumn> get(std::string_view name, ValueScale scale);
    /// Number or Date if most of a sample of the filled cells are that.
    ValueScale scaleOf(std::string_view name) const;
    /// Of the columns that have been read.
    std::vector<Ambiguity> ambiguities() const;

private:
    const ColumnSpelling* givenSpelling(std::size_t index) const;

    const Table& m_table;
    std::span<const ColumnSpelling> m_spellings;
    Progress& m_progress;
    std::map<std::pair<std::size_t, ValueScale>, std::shared_ptr<const ComparableColumn>> m_read;
};

} // namespace onefold
