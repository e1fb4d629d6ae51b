#pragma once

#include "core/table/table.h"

#include <utility>

namespace onefold {

/// Builds a table a row at a time.
class TableOfRows {
public:
    explicit TableOfRows(std::vector<std::string> names) : m_names(std::move(names)), m_columns(m_names.size()) {}

    /// A short row is filled up with blanks.
    void add(std::initializer_list<std::string_view> cells)
    {
        for (std::size_t at = 0; at < m_columns.size(); ++at) {
            m_columns[at].append(at < cells.size() ? std::data(cells)[at] : std::string_view());
        }
    }

    Table take()
    {
        Table table;
        for (std::size_t at = 0; at < m_columns.size(); ++at) {
            table.addColumn(m_names[at], std::exchange(m_columns[at], {}));
        }
        return table;
    }

private:
    std::vector<std::string> m_names;
    std::vector<Column> m_columns;
};

} // namespace onefold
