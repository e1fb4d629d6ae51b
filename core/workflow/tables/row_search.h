#pragma once

#include "core/table/table.h"

namespace onefold {

/// Finds the rows that hold every word of a query, each in any column and whatever its case and accents.
class RowSearch {
public:
    RowSearch(const Table& table, std::string_view query);

    /// The rows found from `begin` up to `end`.
    std::vector<Row> find(std::size_t begin, std::size_t end) const;

private:
    const Table& m_table;
    std::vector<std::string> m_words;
};

} // namespace onefold
