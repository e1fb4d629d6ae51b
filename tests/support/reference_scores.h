#pragma once

#include "core/match/match_tables.h"
#include "core/rules/match_settings.h"

// A slow and obvious twin of the rule evaluator, written from the manual and sharing none of its code.

namespace onefold::test {

int plainEditScore(std::string_view a, std::string_view b, bool withSwaps);
int plainJaroWinklerScore(std::string_view a, std::string_view b);

class ReferenceRule {
public:
    struct Outcome {
        std::optional<double> score; ///< None if the node dropped out.
        bool holds = false;
        bool isAllBlank = false;
        bool isFilledIn = false; ///< Whether the missing-data method gave the score.
    };

    ReferenceRule(const MatchTables& tables, const RuleNode& rule) : m_tables(tables), m_rule(rule) {}

    Outcome judge(RecordPair pair) { return judge(m_rule, pair); }

private:
    /// An algorithm on two columns, with no bound, no shortcut for equal values and no sharing.
    struct Comparer {
        Vocabulary vocabulary;
        std::vector<ValueId> suspectIds;
        std::vector<ValueId> candidateIds;
        std::unique_ptr<Scorer> scorer;
    };

    Outcome judge(const RuleNode& node, RecordPair pair);
    Outcome judgeParent(const RuleNode& node, RecordPair pair);
    Outcome compareColumn(const RuleNode& node, const std::string& candidateColumn, RecordPair pair);
    double rarityBits(const RuleNode& node, RecordPair pair);
    const Comparer& comparer(const AlgorithmUse& use, const std::string& suspectColumn,
                             const std::string& candidateColumn);

    const MatchTables& m_tables;
    const RuleNode& m_rule;
    std::map<std::pair<const AlgorithmUse*, std::string>, Comparer> m_comparers;
};

} // namespace onefold::test
