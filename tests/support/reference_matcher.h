#pragma once

#include "core/match/match_result.h"
#include "tests/support/reference_scores.h"

namespace onefold::test {

/// Tries every pair, one at a time, and groups as the manual words it. Its keys are those of randomKeys(), and its
/// guards state their kinds.
class ReferenceMatcher {
public:
    /// Of `plan` it takes only which records are the same again, and how ties are settled. The links need none,
    /// unless rivals are weighed.
    ReferenceMatcher(const MatchTables& tables, const MatchSettings& settings, const Plan* plan = nullptr);

    const std::vector<Link>& links() const { return m_links; }
    bool sharesKey(RecordPair pair, const MatchKey& key) const;

    /// For each row of one table, the first row of its collection.
    std::vector<Row> leaders();
    /// The pairs that a two-table run writes.
    std::vector<RecordPair> linkedPairs() const;

private:
    std::vector<std::string> keyOf(Row record, const MatchKey& key) const;
    bool isCompared(RecordPair pair) const;
    bool isExpress(RecordPair pair) const;
    std::string guardedValue(Row record, const GuardColumn& column) const;
    bool isForbidden(RecordPair pair) const;
    bool isDemanded(RecordPair pair) const;
    bool isBelowFloor(RecordPair pair);
    std::optional<double> matchScore(RecordPair pair);
    bool hasRivals() const;
    void weighRivals();
    float rankOf(const Link& link) const;
    bool mayJoin(const std::vector<Row>& leaders, Row a, Row b) const;
    bool cohere(const std::vector<Row>& leaders, const std::vector<Row>& bonds, Row a, Row b);

    const MatchTables& m_tables;
    const MatchSettings& m_settings;
    const Plan* m_plan;
    ReferenceRule m_rule;
    std::vector<std::vector<Row>> m_keyOrders;
    std::vector<Link> m_links;
};

} // namespace onefold::test
