#pragma once

#include "core/match/prepare/key_index.h"

namespace onefold {

/// The values of a key with parts of nearest neighbours, by record: one for each pair of neighbouring texts, and one
/// for the record's own. `parts` has the values of each of the spec's.
struct NeighbourValues {
    Lists<ValueId> ofRecords;
    std::size_t count = 0;
};
NeighbourValues neighbourValues(const KeySpec& spec, std::span<const SharedValues> parts);

} // namespace onefold
