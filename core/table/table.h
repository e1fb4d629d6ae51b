#pragma once

#include "core/table/column.h"

#include <memory>
#include <optional>
#include <vector>

namespace onefold {

enum class FieldKind : std::uint8_t;

using SharedColumn = std::shared_ptr<const Column>;

/// Named columns of one length. Columns are immutable and shared, so a copy is cheap and safe to hand to a thread.
/// Every result is a Table too, and so can be shown, exported or kept.
class Table {
public:
    void addColumn(std::string name, SharedColumn column);
    void addColumn(std::string name, Column column);
    /// Shares a column of `from`, with the kind that was stated for it.
    void addColumn(std::string name, const Table& from, std::size_t index);
    void replaceColumn(std::size_t index, Column column);

    /// What the steward or a job says that a column holds. fieldsOf() works out the others.
    std::optional<FieldKind> statedKind(std::size_t index) const { return m_kinds[index]; }
    void stateKind(std::size_t index, std::optional<FieldKind> kind) { m_kinds[index] = kind; }

    std::size_t rowCount() const { return m_columns.empty() ? 0 : m_columns.front()->size(); }
    std::size_t columnCount() const { return m_columns.size(); }
    const std::vector<std::string>& names() const { return m_names; }
    const Column& column(std::size_t index) const { return *m_columns[index]; }
    const SharedColumn& sharedColumn(std::size_t index) const { return m_columns[index]; }
    std::string_view cell(std::size_t row, std::size_t index) const { return column(index)[row]; }

    /// The records at `rows`, in that order; `noRow` gives an empty record.
    Table gathered(std::span<const Row> rows) const;

    /// Whether both hold the very same columns, which is known without reading a cell.
    bool isSameAs(const Table& other) const
    {
        return m_columns == other.m_columns && m_names == other.m_names && m_kinds == other.m_kinds;
    }
    bool operator==(const Table& other) const;

private:
    std::vector<std::string> m_names;
    std::vector<SharedColumn> m_columns;
    std::vector<std::optional<FieldKind>> m_kinds;
};

} // namespace onefold
