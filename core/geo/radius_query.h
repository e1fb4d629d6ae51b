#pragma once

#include "core/geo/distance.h"
#include "core/geo/located_table.h"

namespace onefold {

enum class NearForm {
    Pairs,   ///< A row for each point and centre in range, with the distance.
    Points,  ///< Each point in range, once.
    Counts,  ///< Each centre, with the number of points in range.
    Nearest, ///< Each point in range with its closest centre, and the distance.
};

inline constexpr std::array<std::string_view, 4> nearFormNames{"pairs", "points", "counts", "nearest"};

struct RadiusQuery {
    Radius radius{1000};
    NearForm form = NearForm::Pairs;
};

/// A row of the answer. Either side is `noRow` in a form that lacks it.
struct NearRow {
    Row point = noRow;
    Row centre = noRow;

    bool operator==(const NearRow&) const = default;
};

struct NearAnswer {
    std::vector<NearRow> rows;         ///< By point, then by centre.
    std::vector<std::uint64_t> counts; ///< By centre, for NearForm::Counts.
};

inline constexpr std::uint64_t mostNearPairs = 200'000'000;

/// Throws an Error as soon as there are more than `mostPairs` pairs to list.
NearAnswer findNear(std::span<const Place> points, std::span<const Place> centres, const RadiusQuery& query,
                    std::uint64_t mostPairs, Progress& progress);

/// The answer's rows from `begin` up to `end`, with the columns that the form has.
Table nearTable(const LocatedTable& points, const LocatedTable& centres, const RadiusQuery& query,
                const NearAnswer& answer, std::size_t begin, std::size_t end, Progress& progress);

} // namespace onefold
