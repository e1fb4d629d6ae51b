#pragma once

#include "core/match/matches.h"

#include <cstdint>
#include <optional>
#include <string_view>

namespace onefold {

/// By how many bits a pair's score can have risen while both its records keep their marks. None if the links between
/// two records can change in other ways with the rest of the table.
std::optional<double> mostDriftOf(const Plan& plan);

/// All that a scan saw of each record, so that a later one can tell which records it has met.
struct RecordMarks {
    std::uint64_t table = 0; ///< A hash of all records, in order.
    /// By record, a hash that does not depend on its place; 0 for a twin. Empty where there is no mostDriftOf().
    Buffer<std::uint64_t> prints;
    /// By suspect, then by comparison whose rarity counts: that of its value, in quarters of a bit.
    Buffer<std::int8_t> rarities;
};

template <typename Items>
std::string_view bytesOf(const Items& items)
{
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(items[0])};
}

RecordMarks marksOf(const Plan& plan);

/// For each record of `earlier`, the one of `present` with the same marks, or noRow. Such a record keeps the lesser of
/// its rarities, so that small rises cannot add up.
Buffer<Row> recognise(const RecordMarks& earlier, RecordMarks& present, const Plan& plan);

} // namespace onefold
