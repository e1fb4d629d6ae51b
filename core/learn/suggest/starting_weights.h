#pragma once

#include "core/learn/suggest/signals.h"

namespace onefold {

/// Two records are the same thing, or related, or neither. Relatives, neighbours, branches and sibling products are
/// related: they share much, yet are two.
enum Relation { Same, Related, Unrelated };
inline constexpr std::size_t relationCount = 3;
using ByRelation = std::array<double, relationCount>;

/// By grade: its share of the pairs of each relation, among the grades of its basis. Fellegi and Sunter's m and u.
using GradeShares = std::vector<ByRelation>;

/// What is known of tables in general, before one is read. tests/fit measures it.
class StartingWeights {
public:
    StartingWeights() = default;
    /// A line for each grade: subject, topic, score and the three shares, with tabs between them.
    explicit StartingWeights(std::string_view text);
    static const StartingWeights& shipped();

    /// Even shares for a topic that it does not know.
    GradeShares of(Subject subject, const Signal& signal) const;
    /// How many pairs of that relation a table has for each row.
    double pairsPerRow(Subject subject, Relation relation) const;

    /// Things of all kinds share their weights.
    static std::string keyOf(Subject subject, std::string_view topic, int score);

private:
    std::map<std::string, ByRelation> m_shares;
};

} // namespace onefold
