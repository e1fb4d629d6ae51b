#pragma once

#include "core/table/numbering.h"
#include "core/table/table.h"

namespace onefold {

/// Finds a row by its cell in one column.
class IdLookup {
public:
    explicit IdLookup(SharedColumn ids);

    /// The first row that holds `id`; noRow if none does.
    Row find(std::string_view id) const;
    /// The same for each cell of `ids`.
    Buffer<Row> findAll(const Column& ids) const;
    bool isRepeated(Row first) const { return m_isRepeated[first]; }
    /// The first row whose cell an earlier row has too; noRow if all differ.
    Row firstRepeat() const { return m_firstRepeat; }

private:
    Row find(std::string_view id, std::uint64_t hash) const;

    SharedColumn m_ids;
    IdSlots m_slots; ///< A row's id in them is one more than the row.
    std::vector<bool> m_isRepeated;
    Row m_firstRepeat = noRow;
};

} // namespace onefold
