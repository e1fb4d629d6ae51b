#include "core/table/table.h"

#include "core/base/parallel.h"

#include <cassert>

namespace onefold {

void Table::addColumn(std::string name, SharedColumn column)
{
    assert(m_columns.empty() || column->size() == rowCount());
    m_names.push_back(std::move(name));
    m_columns.push_back(std::move(column));
    m_kinds.emplace_back();
}

void Table::addColumn(std::string name, const Table& from, std::size_t index)
{
    addColumn(std::move(name), from.sharedColumn(index));
    m_kinds.back() = from.statedKind(index);
}

void Table::addColumn(std::string name, Column column)
{
    addColumn(std::move(name), std::make_shared<const Column>(std::move(column)));
}

void Table::replaceColumn(std::size_t index, Column column)
{
    assert(column.size() == rowCount());
    m_columns[index] = std::make_shared<const Column>(std::move(column));
}

Table Table::gathered(std::span<const Row> rows) const
{
    Table result = *this;
    parallelFor(columnCount(), [&](std::size_t index) {
        result.m_columns[index] = std::make_shared<const Column>(column(index).gathered(rows));
    });
    return result;
}

bool Table::operator==(const Table& other) const
{
    return m_names == other.m_names &&
           std::ranges::equal(m_columns, other.m_columns, [](const auto& a, const auto& b) { return *a == *b; });
}

} // namespace onefold
