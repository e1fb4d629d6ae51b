#include "core/table/distinct_values.h"

#include "core/table/vocabulary_builder.h"

#include <numeric>

namespace onefold {

DistinctValues distinctValues(const Column& column)
{
    VocabularyBuilder builder(column.size(), column.byteCount());
    builder.add(column);
    return std::move(builder).finish();
}

RowGroups::RowGroups(std::span<const std::uint32_t> idOfRow, std::size_t idCount)
    : m_rows(idOfRow.size()), m_starts(idCount + 1, 0)
{
    for (const std::uint32_t id : idOfRow) {
        ++m_starts[id];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    for (auto row = static_cast<Row>(idOfRow.size()); row-- > 0;) {
        m_rows[--m_starts[idOfRow[row]]] = row;
    }
}

} // namespace onefold
