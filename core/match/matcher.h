#pragma once

#include "core/base/error.h"
#include "core/match/match_result.h"
#include "core/match/scan/scan_memory.h"

namespace onefold {

/// The keys would compare more pairs than MatchSettings::maxPairs. The message names the keys at fault.
class TooManyPairs : public Error {
public:
    TooManyPairs(const std::string& message, std::uint64_t pairs) : Error(message), m_pairs(pairs) {}
    std::uint64_t pairs() const { return m_pairs; }

private:
    std::uint64_t m_pairs;
};

/// Gives the bytes that an earlier run has kept under a key, if any: see kept/kept_scan.h.
using KeptScans = std::function<std::optional<std::string>(const std::string& key)>;

/// The match engine. It keeps what an edit leaves valid (prepared columns, blocks, links), so ask the same Matcher
/// again after each one: the answer is always that of a fresh run. Calls from several threads take turns.
class Matcher {
public:
    /// Tuning spends memory to make the next scan quicker.
    enum class Use { Tuning, Once };

    explicit Matcher(Use use = Use::Tuning) : m_use(use) {}
    explicit Matcher(std::vector<FrozenCounts> frozen) : m_use(Use::Once), m_frozen(std::move(frozen)) {}
    explicit Matcher(FieldMaker makeField) : m_use(Use::Once), m_makeField(std::move(makeField)) {}

    /// plan(), findMatches() and formCollections() in one.
    MatchResult match(const MatchTables& tables, const MatchSettings& settings, const Constraints& constraints,
                      Progress& progress);

    /// Prepares the columns and forms the blocks, but scores nothing. Throws an Error with all matchProblems().
    /// `ownKeys`, if any, take the place of the settings' keys.
    std::shared_ptr<const Plan> plan(const MatchTables& tables, const MatchSettings& settings, Progress& progress,
                                     std::vector<SharedKey> ownKeys = {});

    /// Throws TooManyPairs. With `kept`, only the pairs are scored that an earlier run cannot answer for, and from then
    /// on every scan is fit to be kept.
    Matches findMatches(std::shared_ptr<const Plan> plan, Progress& progress, const KeptScans& kept = {});

    /// Whether findMatches() would answer from what it remembers, without a scan.
    bool remembers(const Plan& plan);

    /// Each record's values under `keys`, which need no rule.
    std::vector<SharedKey> index(const MatchTables& tables, std::span<const MatchKey> keys, Progress& progress);

private:
    std::vector<SharedValues> obtainSources(const std::vector<Source>& sources, Progress& progress);
    std::vector<SharedKey> obtainKeys(const std::vector<KeySpec>& specs);
    Program prepareProgram(ProgramDraft draft, Progress& progress);
    Guards prepareGuards(std::span<const Guard> guards, const std::vector<GuardSpec>& specs);
    Blocking formBlocks(const Plan& plan, std::vector<SharedKey> keys, TwinsSpec twins);

    Use m_use;
    std::vector<FrozenCounts> m_frozen;
    FieldMaker m_makeField = fieldOf;
    std::mutex m_turn;
    NormalizedSources m_sources;
    PreparedComparisons m_comparisons;
    Memo<std::shared_ptr<const PreparedComparison>, PreparedComparison> m_rarities;
    Memo<KeySpec, KeyIndex> m_keys;
    Memo<GuardSpec, GuardIds> m_guards;
    Memo<TwinsSpec, Twins> m_twins;
    Memo<BlocksSpec, Blocks> m_blocks;
    std::shared_ptr<const PlanScan> m_lastScan;
    bool m_isForKeeping = false;
    ScanMemory m_memory;
};

} // namespace onefold
