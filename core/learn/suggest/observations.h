#pragma once

#include "core/learn/suggest/row_sample.h"

namespace onefold {

/// Pairs of a sample, with what each signal says of them. Weighted, they stand for all its pairs; or if a thing is
/// known by its name, for all that are near neighbours.
class Observations {
public:
    static constexpr std::uint8_t blank = 255;

    struct Pair {
        RecordPair records;
        float weight = 1;
        float rarity = 0;   ///< The bits by which its equal values are rarer than usual.
        float nameBits = 0; ///< What the name says.
    };

    Observations(const RuleDraft& draft, const RowSample& sample, std::vector<MatchKey> keys, Progress& progress);

    /// The keys, with the narrowest first, and their blocks; then one block of all.
    const Plan& plan() const { return m_plan; }
    std::span<const Pair> pairs() const { return m_pairs; }
    /// By signal, the index of a grade or `blank`.
    std::span<const std::uint8_t> gradesOf(std::size_t pair) const
    {
        return std::span(m_grades).subspan(pair * m_signalCount, m_signalCount);
    }
    /// The sample's labelled pairs come last, with no weight.
    std::size_t firstLabelled() const { return m_firstLabelled; }
    /// Those whose every neighbour is observed, from the first: of the smaller table in a link.
    bool isWatched(Row record) const { return record >= m_watched.first && record < m_watched.second; }
    std::size_t watchedCount() const { return m_watched.second - m_watched.first; }

private:
    void drawPairs(const RuleDraft& draft, const RowSample& sample);
    void read(const RuleDraft& draft, Progress& progress);
    void dropVariants(const RuleDraft& draft);

    Plan m_plan;
    std::size_t m_signalCount;
    std::vector<Pair> m_pairs;
    std::vector<std::uint8_t> m_grades;
    std::size_t m_firstLabelled = 0;
    std::pair<Row, Row> m_watched;
};

} // namespace onefold
