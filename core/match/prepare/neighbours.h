#pragma once

#include "core/match/prepare/key_pieces.h"

namespace onefold {

/// Different texts, in an order that follows from their content and puts those that begin alike side by side.
struct NeighbourTexts {
    Column texts;
    Buffer<std::uint64_t> areas;  ///< Only texts of one area are neighbours.
    std::vector<bool> isOfSecond; ///< Empty for one table. Otherwise a text's neighbours are of the other table.
};

inline constexpr std::uint32_t noNeighbour = std::numeric_limits<std::uint32_t>::max();

/// For each text in turn, the `count` most like it by the cosine of their TF-IDF vectors over words and runs of
/// letters, filled up with `noNeighbour`. They are sought among the texts that share its rarest terms, as far as a
/// fixed allowance of work goes: so exactly in a small table, and nearly so in a large one.
Buffer<std::uint32_t> nearestNeighbours(const NeighbourTexts& texts, std::size_t count);

} // namespace onefold
