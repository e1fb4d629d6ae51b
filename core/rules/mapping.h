#pragma once

#include "core/compare/transformations/transformation.h"
#include "core/rules/match_settings.h"

#include <optional>

namespace onefold {

/// Two columns that are compared. Weights and rules name the first.
struct MappingColumn {
    std::string first;
    std::string second;
    TransformationWeights weights{};

    bool operator==(const MappingColumn&) const = default;
};

/// `name > 0.765`
struct ScoreTest {
    std::string column;
    Comparison comparison = Comparison::Above;
    double value = 0;

    /// Whether a score from 0 to 1 passes.
    bool passes(double score) const { return satisfies(100 * score, comparison, 100 * value); }
    bool operator==(const ScoreTest&) const = default;
};

/// Where a test stands among the rules of some MappingSettings.
struct TestPlace {
    std::size_t rule = 0;
    std::size_t test = 0;

    bool operator==(const TestPlace&) const = default;
};

/// It holds if all its tests pass, and then says Yes or No.
struct MappingRule {
    std::vector<ScoreTest> tests;
    bool mapped = true;

    bool operator==(const MappingRule&) const = default;
};

/// Everything that decides which records of two tables are mapped to each other.
struct MappingSettings {
    std::vector<MappingColumn> columns;
    std::vector<MappingRule> rules;
    DictionaryAdditions dictionaries;
    std::uint64_t maxPairs = defaultMaxPairs;
    LinkMode linkMode = LinkMode::AllPartners;

    /// The index of the compared column whose first name this is. Throws an Error that names the nearest one.
    std::size_t columnIndex(std::string_view name) const;
    ScoreTest& testAt(TestPlace place) { return rules.at(place.rule).tests.at(place.test); }
    const ScoreTest& testAt(TestPlace place) const { return rules.at(place.rule).tests.at(place.test); }
    bool operator==(const MappingSettings&) const = default;
};

/// A Child that scores a column by its transformation weights, from 0 to 100.
RuleNode scoringNode(const MappingColumn& column);

/// The Yes rules or the No rules as an ordinary match rule, with a child for each; no children if there are none.
RuleNode ruleTree(const MappingSettings& settings, bool mapped);

struct MappingWarning {
    std::size_t rule = 0;      ///< An index into the settings' rules.
    bool isImpossible = false; ///< No pair can satisfy it. Otherwise only identical values cannot.
    std::string message;
};

/// At most one for each rule. Tests of unknown columns are passed over.
std::vector<MappingWarning> mappingWarnings(const MappingSettings& settings);

} // namespace onefold
