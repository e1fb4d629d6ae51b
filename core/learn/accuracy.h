#pragma once

#include "core/match/labelled_pair.h"
#include "core/match/match_result.h"

namespace onefold {

/// Counts of pairs.
struct Accuracy {
    double found = 0;
    double truths = 0;
    double right = 0; ///< Found, and true.

    void addFound(bool isSame, double pairs = 1)
    {
        found += pairs;
        right += isSame ? pairs : 0;
    }

    double precision() const { return found > 0 ? right / found : 1; }
    double recall() const { return truths > 0 ? right / truths : 1; }
    double f1() const { return found + truths > 0 ? 2 * right / (found + truths) : 1; }
};

/// At each whole threshold.
using AccuracyCurve = std::array<Accuracy, 101>;

struct AccuracyReport {
    Accuracy accuracy;
    AccuracyCurve curve;
    std::vector<LabelledPair> wrong; ///< With a truth column, some of them.

    void add(LabelledPair label, bool isFound);
};

/// A column whose equal values mark the same entity: of the tables, or of a file whose first column holds their ids.
struct TruthSource {
    std::string column;
    std::optional<Table> file;
};

/// Of the pairs within the collections.
Accuracy accuracyOf(const MatchResult& result, const TruthSource& source);

/// The same, with a curve. For the scores that `wider` covers (see Surroundings) it is of the collections that every
/// fifth threshold forms under `decisions`; below, it goes on as a sample of the pairs does.
AccuracyReport measureAccuracy(const MatchResult& result, const Matches& wider, const TruthSource& source,
                               const Constraints& decisions, Progress& progress);

/// Of the rule and keys alone, on the pairs that the steward has decided.
AccuracyReport measureAccuracy(const Plan& plan, std::span<const LabelledPair> labels);

/// The pairs that decisions settle; in a large group, a few for each record.
std::vector<LabelledPair> labelsOf(const Constraints& constraints, const MatchTables& tables);

} // namespace onefold
