#pragma once

#include "core/base/random.h"
#include "core/learn/suggest/suggester.h"

#include <filesystem>

namespace onefold::test {

/// Tables, and what each record is.
struct LabelledTables {
    MatchTables tables;
    std::vector<int> entities;
    std::vector<int> families; ///< Equal for relatives, neighbours, branches and siblings; empty if unknown.

    bool areSame(RecordPair pair) const { return entities[pair.suspect] == entities[pair.candidate]; }

    MatchResult run(const Job& job, const Constraints& decisions = {}) const;
    /// Over the pairs that share a collection, and in a link those of one row from each table.
    Accuracy accuracyOf(const MatchResult& result) const;
    /// Of the suggested job.
    Accuracy accuracy(const SuggestionOptions& options = {}) const;

    /// Just these records, of which those past the first `firstCount` make a second table. Two tables must keep theirs.
    LabelledTables with(std::span<const Row> records, std::size_t firstCount) const;
    /// One table as two, in each of which an entity has one row at most.
    LabelledTables inTwo() const;
    /// With its rows and columns in another order. `records` receives each record's former number.
    LabelledTables shuffled(Random& random, std::vector<Row>& records) const;
    /// With columns called c1, c2…, so that only their values tell what they hold.
    LabelledTables withoutHeaders() const;
};

/// A folder with truth.csv, and records.csv or left.csv and right.csv. Each table's first column is its id.
LabelledTables readLabelled(const std::filesystem::path& folder);

inline Suggestion suggested(const MatchTables& tables, std::span<const LabelledPair> labels = {})
{
    Progress progress;
    return suggestJob(tables, labels, progress);
}

} // namespace onefold::test
