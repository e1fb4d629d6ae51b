#pragma once

#include "core/compare/algorithm.h"
#include "core/rules/guard.h"
#include "core/rules/match_key.h"
#include "core/rules/match_rule.h"

namespace onefold {

enum class Grouping { Cohesive, Connected, Suspect };

/// How many partners a record of two tables may have.
enum class LinkMode {
    AllPartners,
    OneToOne,
    BestForFirst,  ///< Each row of the first table takes its best partner, which other rows may take too.
    BestForSecond, ///< The same, for each row of the second table.
};

inline constexpr std::uint64_t defaultMaxPairs = 10'000'000'000;

/// Everything that decides the result of matching one table, or two.
struct MatchSettings {
    RuleNode rule;
    std::vector<MatchKey> keys;
    std::vector<Guard> guards;
    std::string subject; ///< What the suggester took a row for, such as "person". It decides nothing here.
    std::string expressColumn;
    DictionaryAdditions dictionaries;
    /// The rule's score is taken for a chance, and a link's score is that chance among its rivals: see rivals.h.
    bool weighRivals = false;
    std::uint64_t maxPairs = defaultMaxPairs;
    bool numberUniques = false;
    std::string collectionPrefix; ///< "0-0-" in a Hive script's run.

    // One table.
    Grouping grouping = Grouping::Cohesive;
    double cohesion = 0.5; ///< Two groups join if the rule holds for more than this share of the pairs between them.
    double pairFloor = 0;  ///< Two cohesive groups stay apart if any pair between them scores less than this.
    int window = 0;        ///< Above 0, each record meets the next `window` - 1 in key order, in place of its block.
    std::string sourceColumn;
    std::vector<std::string> duplicateFreeSources; ///< Values of that column of which a group takes one row at most.

    // Two tables.
    int maxDuplicates = 0; ///< 0 for no limit.
    bool uniqueCandidates = false;
    LinkMode linkMode = LinkMode::AllPartners;

    bool operator==(const MatchSettings&) const = default;
};

/// Whether the node's score is a chance in percent: it adds up evidence, or takes the least or most of nodes that do.
bool scoresChance(const RuleNode& node);

/// The keys that form blocks, less those with no active part. If none is left, one key of no parts, which all share.
std::vector<MatchKey> blockKeysOf(const MatchSettings& settings);

/// The express keys, and the express column as one more.
std::vector<MatchKey> expressKeysOf(const MatchSettings& settings);

} // namespace onefold
