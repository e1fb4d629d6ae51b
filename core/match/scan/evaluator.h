#pragma once

#include "core/match/scan/scan_memory.h"

namespace onefold {

/// Runs a program exactly, on a batch of pairs at a time so that their cache misses overlap. One for each thread.
class Evaluator {
public:
    /// Runs every step, or just those that `results` depend on.
    explicit Evaluator(const Program& program);
    Evaluator(const Program& program, std::initializer_list<std::size_t> results);

    /// From now on the steps' values are right only for the pairs for which the rule holds.
    void judgeOnly() { m_floors = m_program.floors(); }

    /// `known`, unless empty, has a score for each pair and comparison. They are used, and filled in where unknown.
    void evaluate(std::span<const RecordPair> pairs, std::span<KnownScore> known = {});

    /// Of the pair at `index` in the last batch. An express match holds, with a score of 100.
    bool holds(std::size_t index) const { return m_isExpress[index] != 0 || value(m_program.root.verdict, index) > 0; }
    double score(std::size_t index) const
    {
        return m_isExpress[index] != 0 ? 100 : std::max(0.0, value(m_program.root.score, index));
    }
    /// A step's score or verdict; `oneBlank` or `bothBlank` if it dropped out.
    double value(std::size_t step, std::size_t index) const { return m_values[step * m_count + index]; }
    /// The odds for which a step's score stands, in bits. Unlike the score, they do not run out of digits.
    double bits(std::size_t stepIndex, std::size_t index) const;

private:
    struct Unscored {
        std::size_t index;
        ValueId suspect;
        ValueId candidate;
    };

    void compare(std::size_t comparisonIndex, std::span<const RecordPair> pairs, std::span<KnownScore> known,
                 double* out);
    double compute(const Step& step, std::size_t index) const;
    double combine(const Step& step, std::size_t index) const;
    double evidence(const Step& step, std::size_t index) const;
    double weigh(const Step& step, std::size_t index) const;

    const Program& m_program;
    std::vector<std::size_t> m_steps;
    std::vector<double> m_floors = std::vector<double>(m_program.comparisons.size(), 0);
    std::size_t m_count = 0;
    Buffer<double> m_values;
    Buffer<char> m_isExpress;
    Buffer<Unscored> m_unscored;
};

struct Verdict {
    bool holds = false;
    double score = 0;
    bool hasValues = false; ///< False if blanks left the rule nothing to compare.

    bool isBelow(double floor) const { return !holds && hasValues && score < floor; }
    auto operator<=>(const Verdict&) const = default;
};

/// What the rule says of any pairs, sharing a key or not. A one-sided rule on one table is tried both ways round.
std::vector<Verdict> judgePairs(const Program& program, std::span<const RecordPair> pairs);

/// The same, as bits.
std::vector<double> bitsOfPairs(const Program& program, std::span<const RecordPair> pairs);

} // namespace onefold
