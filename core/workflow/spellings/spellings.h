#pragma once

#include "core/rules/cleaning.h"

namespace onefold {

struct Spelling {
    std::string text;
    std::size_t rows = 0;
    bool isTaken = false; ///< Whether it is to become its cluster's standard.

    bool operator==(const Spelling&) const = default;
};

/// Values of one column that seem to be one. A spelling starts out taken unless it may well be a value of its own.
struct SpellingCluster {
    std::string standard;
    std::vector<Spelling> spellings; ///< The one that was offered as the standard comes first.

    std::size_t rows() const;
    bool operator==(const SpellingCluster&) const = default;
};

using SpellingClusters = std::vector<SpellingCluster>;

/// Clusters the column as `steps` leave it. Spellings that its OneSpelling step covers are not asked about again, and
/// that step's standards are preferred. Clusters with no doubt come first, and among them those that change most rows.
SpellingClusters spellingClusters(const Table& table, const std::string& column, CleaningSteps steps,
                                  Progress& progress, const DictionaryAdditions& additions = {});

/// A column of firms, categories or towns, if there is one.
std::string likeliestSpellingColumn(const Table& table);

/// What becomes of the spellings that are not taken.
enum class Refusals : std::uint8_t { AskAgain, Remember };

/// `steps` with these answers added to the column's OneSpelling step.
CleaningSteps withSpellings(CleaningSteps steps, const std::string& column, const SpellingClusters& clusters,
                            Refusals refusals);

/// A row for each spelling: `standard`, `spelling`, `rows`, `taken`.
Table spellingsTable(const SpellingClusters& clusters);

} // namespace onefold
