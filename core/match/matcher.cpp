#include "core/match/matcher.h"

#include "core/base/cancel_scope.h"
#include "core/base/names.h"
#include "core/match/guarded_links.h"
#include "core/match/kept/kept_scan.h"
#include "core/match/prepare/crowds.h"
#include "core/match/problems.h"
#include "core/match/rivals/contest.h"

#include <fmt/core.h>

namespace onefold {
namespace {

std::vector<KeySpec> specsOf(std::span<const MatchKey> keys, const MatchTables& tables)
{
    std::vector<KeySpec> specs;
    for (const MatchKey& key : keys) {
        specs.emplace_back(key, tables);
    }
    return specs;
}

/// Notes every source that is read, under the table that it belongs to.
class SourceList {
public:
    explicit SourceList(const MatchTables& tables) : m_twins{.sources = {{}}, .rowCounts = {tables.suspects.rowCount()}}
    {
        if (tables.isLink()) {
            m_twins.sources.emplace_back();
            m_twins.rowCounts.push_back(tables.candidates->rowCount());
        }
    }

    void add(std::span<const ComparisonSpec> comparisons)
    {
        for (const ComparisonSpec& spec : comparisons) {
            add(spec.suspect, m_twins.sources.front());
            add(spec.candidate, m_twins.sources.back());
        }
    }

    /// Of keys or guards.
    template <typename Spec>
    void addParts(const std::vector<Spec>& specs)
    {
        for (const Spec& spec : specs) {
            for (const auto& part : spec.parts) {
                add(part.sides.front(), m_twins.sources.front());
                add(part.sides.back(), m_twins.sources.back());
            }
        }
    }

    std::vector<Source> all() const
    {
        std::vector<Source> sources = m_twins.sources.front();
        sources.insert(sources.end(), m_twins.sources.back().begin(), m_twins.sources.back().end());
        return sources;
    }
    const TwinsSpec& twins() const { return m_twins; }

private:
    static void add(const Source& source, std::vector<Source>& sources)
    {
        if (std::ranges::find(sources, source) == sources.end()) {
            sources.push_back(source);
        }
    }

    TwinsSpec m_twins;
};

bool isLookUp(const MatchTables& tables)
{
    return tables.isLink() && tables.suspects.rowCount() == 1;
}

/// Work is remembered by the identity of columns. A record that is being typed comes in new ones each time, so those
/// whose cell has not changed are swapped for the known ones.
MatchTables withKnownColumns(const MatchTables& tables, const NormalizedSources& known)
{
    if (!isLookUp(tables)) {
        return tables;
    }
    Table record;
    for (std::size_t index = 0; index < tables.suspects.columnCount(); ++index) {
        SharedColumn column = tables.suspects.sharedColumn(index);
        known.findIf([&](const Source& source) {
            const bool isSame = source.front()->size() == 1 && (*source.front())[0] == (*column)[0];
            column = isSame ? source.front() : column;
            return isSame;
        });
        record.addColumn(tables.suspects.names()[index], column);
        record.stateKind(index, tables.suspects.statedKind(index));
    }
    return {record, tables.candidates};
}

std::size_t windowOf(const Plan& plan)
{
    return plan.tables.isLink() ? 0 : static_cast<std::size_t>(plan.settings.window);
}

void refuseTooManyPairs(const Plan& plan)
{
    const std::uint64_t pairs = plan.blocking.pairCount();
    if (pairs <= plan.settings.maxPairs) {
        return;
    }
    std::string message = fmt::format("This run would compare {}; the limit is {}.", counted(pairs, "pair"),
                                      counted(plan.settings.maxPairs, "pair"));
    const std::vector<MatchKey> keys = blockKeysOf(plan.settings);
    for (std::size_t index = 0; index < keys.size() && keys.size() == plan.blocking.keys.size(); ++index) {
        const Blocks& blocks = *plan.blocking.keys[index];
        if (blocks.pairCount() * keys.size() <= plan.settings.maxPairs) {
            continue;
        }
        const Block largest = blocks[blocks.largest(1).front()];
        message += keys[index].parts.empty()
                       ? "\nThere is no key, so every record is compared with every other."
                       : fmt::format("\nThe key {} makes {}, {} of them from the value \"{}\".", describe(keys[index]),
                                     counted(blocks.pairCount(), "pair"), counted(blocks.pairCount(largest), "pair"),
                                     blocks.key().text(largest.suspects.front()));
    }
    throw TooManyPairs(message, pairs);
}

} // namespace

MatchResult Matcher::match(const MatchTables& tables, const MatchSettings& settings, const Constraints& constraints,
                           Progress& progress)
{
    return formCollections(findMatches(plan(tables, settings, progress), progress), constraints, progress);
}

std::shared_ptr<const Plan> Matcher::plan(const MatchTables& given, const MatchSettings& settings, Progress& progress,
                                          std::vector<SharedKey> ownKeys)
{
    throwIfAny(matchProblems(settings, given));
    const std::scoped_lock turn(m_turn);
    const CancelScope cancellable(&progress);
    std::apply([](auto&... memos) { (memos.age(), ...); },
               std::tie(m_sources, m_comparisons, m_rarities, m_keys, m_guards, m_twins, m_blocks));

    const MatchTables tables = m_use == Use::Tuning ? withKnownColumns(given, m_sources) : given;
    ProgramDraft draft = compile(settings, tables);
    const std::vector<KeySpec> blockKeys =
        specsOf(ownKeys.empty() ? blockKeysOf(settings) : std::vector<MatchKey>(), tables);
    const std::vector<KeySpec> expressKeys = specsOf(expressKeysOf(settings), tables);
    const std::vector<Guard> guards = singleGuards(settings.guards);
    std::vector<GuardSpec> guardSpecs;
    for (const Guard& guard : guards) {
        guardSpecs.emplace_back(guard.columns, tables);
    }
    SourceList sources(tables);
    sources.add(draft.comparisons);
    sources.addParts(blockKeys);
    sources.addParts(expressKeys);
    sources.addParts(guardSpecs);

    progress.begin("Preparing columns", 4);
    obtainSources(sources.all(), progress);
    auto plan = std::make_shared<Plan>(Plan{given, settings});
    if (!tables.isLink() && !settings.duplicateFreeSources.empty()) {
        plan->sources = obtainSources({sourceOf(tables.suspects, {settings.sourceColumn})}, progress).front();
    }
    progress.advance(2);
    plan->program = prepareProgram(std::move(draft), progress);
    plan->program.expressKeys = obtainKeys(expressKeys);
    plan->guards = prepareGuards(guards, guardSpecs);
    progress.advance();
    plan->blocking = formBlocks(*plan, ownKeys.empty() ? obtainKeys(blockKeys) : std::move(ownKeys), sources.twins());
    if (const auto crowds = blockKeys.empty() ? nullptr : findCrowds(*plan, progress)) {
        setAside(crowds, *plan, !m_frozen.empty());
    }
    progress.advance();
    return plan;
}

Matches Matcher::findMatches(std::shared_ptr<const Plan> plan, Progress& progress, const KeptScans& kept)
{
    refuseTooManyPairs(*plan);
    const std::scoped_lock turn(m_turn);
    m_isForKeeping = m_isForKeeping || kept;
    if (m_lastScan == nullptr || !m_lastScan->serves(*plan)) {
        const std::string key = kept ? scanKeyOf(*plan) : std::string();
        std::optional<KeptScan> earlier = kept ? scanFromBytes(kept(key).value_or(""), key) : std::nullopt;
        const bool isTuning = m_use == Use::Tuning;
        m_lastScan = scanPlan(plan,
                              {.mayBeKept = m_isForKeeping,
                               .wantsNearMisses = kept && isTuning,
                               .earlier = earlier ? &*earlier : nullptr,
                               .memory = isTuning ? &m_memory : nullptr},
                              progress);
    }
    std::shared_ptr<const Links> links = guardedLinks(*plan, m_lastScan->linksOf(*plan));
    const std::shared_ptr<const PlanScan> scan = m_lastScan->mayBeKept ? m_lastScan : nullptr;
    if (!weighsRivals(plan->settings, plan->tables.isLink())) {
        return {std::move(plan), std::move(links), scan};
    }
    auto contested = std::make_shared<Plan>(*plan);
    contested->contest = std::make_shared<const Contest>(holdContest(*plan, std::move(links), progress));
    return {contested, std::make_shared<const Links>(contested->contest->winners(plan->settings.rule.threshold)), scan};
}

bool Matcher::remembers(const Plan& plan)
{
    const std::scoped_lock turn(m_turn);
    return m_lastScan != nullptr && m_lastScan->serves(plan);
}

std::vector<SharedKey> Matcher::index(const MatchTables& tables, std::span<const MatchKey> keys, Progress& progress)
{
    throwIfAny(keyProblems(keys, tables));
    const std::scoped_lock turn(m_turn);
    progress.begin("Making keys");
    const std::vector<KeySpec> specs =
        specsOf(keys, m_use == Use::Tuning ? withKnownColumns(tables, m_sources) : tables);
    SourceList sources(tables);
    sources.addParts(specs);
    obtainSources(sources.all(), progress);
    return obtainKeys(specs);
}

std::vector<SharedValues> Matcher::obtainSources(const std::vector<Source>& sources, Progress& progress)
{
    return m_sources.obtain(sources, [&](const Source& source) {
        progress.throwIfCancelled();
        return normalizeSource(source, m_frozen);
    });
}

std::vector<SharedKey> Matcher::obtainKeys(const std::vector<KeySpec>& specs)
{
    return m_keys.obtain(specs, [&](const KeySpec& spec) { return KeyIndex(spec, m_sources, !m_frozen.empty()); });
}

Program Matcher::prepareProgram(ProgramDraft draft, Progress& progress)
{
    auto& comparisons = draft.program.comparisons =
        m_comparisons.obtain(draft.comparisons, [&](const ComparisonSpec& spec) {
            progress.throwIfCancelled();
            return prepareComparison(spec, m_sources, m_comparisons, m_makeField);
        });
    for (const auto& comparison : comparisons) {
        std::ranges::for_each(comparison->notices, [&](const std::string& notice) { progress.notice(notice); });
    }
    for (const std::size_t index : draft.rarities) {
        comparisons.push_back(
            m_rarities.obtain({comparisons[index]}, [](const auto& compared) { return prepareRarity(compared->field); })
                .front());
    }
    return std::move(draft.program);
}

Guards Matcher::prepareGuards(std::span<const Guard> guards, const std::vector<GuardSpec>& specs)
{
    const auto ids = m_guards.obtain(specs, [&](const GuardSpec& spec) { return guardIds(spec, m_sources); });
    Guards prepared;
    for (std::size_t at = 0; at < guards.size(); ++at) {
        (guards[at].type == Guard::Type::NeverMerge ? prepared.never : prepared.always)
            .push_back({guards[at], ids[at]});
    }
    return prepared;
}

Blocking Matcher::formBlocks(const Plan& plan, std::vector<SharedKey> keys, TwinsSpec twins)
{
    // For one record that takes all its partners, finding twins costs more than it spares.
    const bool needsNone = isLookUp(plan.tables) && plan.settings.linkMode == LinkMode::AllPartners &&
                           plan.guards.never.empty() && plan.guards.always.empty();
    twins.collapse = windowOf(plan) == 0 && !plan.earlierIsSuspect() && !needsNone;
    Blocking blocking{m_twins.obtain({twins}, [&](const TwinsSpec& spec) { return Twins(spec, m_sources); }).front()};
    std::vector<BlocksSpec> specs;
    for (SharedKey& key : keys) {
        specs.push_back(
            {std::move(key), blocking.twins, plan.tables.isLink(), plan.tables.firstCandidate(), windowOf(plan)});
    }
    blocking.keys = m_blocks.obtain(specs, [](const BlocksSpec& spec) { return Blocks(spec); });
    return blocking;
}

} // namespace onefold
