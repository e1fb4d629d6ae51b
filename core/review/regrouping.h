#pragma once

#include "core/match/match_result.h"
#include "core/review/regrouping_area.h"
#include "core/review/resolution.h"

namespace onefold {

/// Beyond this many records, regrouping everything is as quick as finding their surroundings.
inline constexpr std::size_t mostRecordsFollowed = 20'000;

/// The part of one table that a change in the decisions can have affected, grouped anew.
struct Regrouping {
    std::vector<Row> records; ///< Sorted, with those that have left the table.
    Resolution resolution;
    Buffer<Placement> lines;
};

/// `collectionOf` gives the collections from before the decisions about `touched` changed.
Regrouping regroupingAround(const Matches& matches, const LinkedRecords& linked, const FactBook& book,
                            const RegroupingArea::CollectionOf& collectionOf, std::span<const Row> touched,
                            Progress& progress);

/// What `earlier`, which honours the book up to `position`, becomes under all of it. Nothing where it takes
/// formCollections() to tell.
std::optional<MatchResult> afterDecisions(const MatchResult& earlier, const FactBook& book, std::int64_t position,
                                          Progress& progress);

/// `result`, of one table, with these lines in place of their records' own. They must hold whole collections of it.
MatchResult withLines(MatchResult result, std::span<const Placement> lines);

} // namespace onefold
