#include "core/match/group/grouper.h"

#include "core/base/random.h"
#include "core/match/group/tie_order.h"
#include "core/match/scan/evaluator.h"

#include <ranges>
#include <set>

namespace onefold {
namespace {

using Edge = UnitGraph::Edge;

/// Two groups with more pairs between them than this are judged on a fixed sample of this size.
constexpr std::size_t mostPairsTried = 400;

} // namespace

Grouper::Grouper(const Matches& matches, const Obligations& obligations, Progress& progress)
    : m_matches(matches), m_plan(*matches.plan), m_obligations(obligations), m_progress(progress)
{
}

std::span<const Placement> Grouper::group(std::span<const Row> records)
{
    m_graph.build(m_matches, m_obligations, records);
    m_sets.reset(m_graph.size());
    const Grouping grouping = m_plan.settings.grouping;
    const bool joinsAll = (grouping == Grouping::Connected && m_plan.guards.never.empty()) || m_graph.size() <= 2;
    if (m_obligations.empty() && joinsAll) {
        for (const Edge& edge : m_graph.edges()) {
            m_sets.join(edge.earlier, edge.later);
        }
    } else {
        m_contents.resize(m_graph.size());
        m_wholeRows.resize(m_graph.size());
        parallelRanges(m_graph.size(), 16384, [this](std::size_t begin, std::size_t end) {
            for (auto unit = static_cast<Unit>(begin); unit < end; ++unit) {
                const Row record = m_graph.firstRecord(unit);
                m_contents[unit] = m_plan.twins().contentHash(record);
                m_wholeRows[unit] = m_graph.recordCount(unit) == 1 ? twinHashOf(m_plan, record) : 0;
            }
        });
        if (grouping != Grouping::Suspect || !m_plan.guards.always.empty()) {
            sortStrongestFirst();
        }
        findNaturalGroups();
        startGroups();
        joinCompanies();
        joinDemanded();
        if (grouping == Grouping::Suspect) {
            joinBySuspect();
        } else {
            joinStrongestFirst(grouping == Grouping::Cohesive && m_naturalGroups.empty());
        }
    }
    place(records);
    return m_lines;
}

/// Two records that a decision joins bring their groups with them: without this, the rest of each group would have to
/// cohere with a stranger, and the decision would only tear one record away. No other groups are joined, so confirming
/// one changes nothing elsewhere.
void Grouper::findNaturalGroups()
{
    m_naturalGroups.clear();
    bool hasCompanies = false;
    for (Unit unit = 0; unit < m_graph.size() && !m_obligations.empty() && !hasCompanies; ++unit) {
        hasCompanies = m_obligations.companyOf(m_graph.firstRecord(unit)) != noRow;
    }
    if (hasCompanies && m_plan.settings.grouping == Grouping::Cohesive) {
        startGroups();
        joinDemanded();
        joinStrongestFirst(true);
        for (Unit unit = 0; unit < m_graph.size(); ++unit) {
            m_naturalGroups.push_back(m_sets.find(unit));
        }
        m_sets.reset(m_graph.size());
    }
}

void Grouper::startGroups()
{
    m_groups.resize(std::max(m_groups.size(), m_graph.size()));
    for (Unit unit = 0; unit < m_graph.size(); ++unit) {
        m_groups[unit].units.assign(1, unit);
        m_groups[unit].commitments = m_obligations.commitmentsOf(m_graph.firstRecord(unit));
    }
}

void Grouper::joinCompanies()
{
    std::vector<std::tuple<Row, std::uint64_t, Unit>> members;
    for (Unit unit = 0; unit < m_graph.size(); ++unit) {
        if (const Row company = m_obligations.companyOf(m_graph.firstRecord(unit)); company != noRow) {
            members.emplace_back(company, m_contents[unit], unit);
        }
    }
    std::ranges::sort(members);
    for (std::size_t at = 1; at < members.size(); ++at) {
        if (std::get<0>(members[at]) == std::get<0>(members[at - 1])) {
            join(m_sets.find(std::get<2>(members[at - 1])), std::get<2>(members[at]));
        }
    }
}

/// Records that a guard joins need not cohere, and a stranger to one of them coheres with it through the other.
void Grouper::joinDemanded()
{
    m_bonds.clear();
    m_linkedBonds.clear();
    bool hasJoined = false;
    for (const Edge& edge : m_plan.guards.always.empty() ? std::span<Edge>() : m_graph.edges()) {
        const Unit a = m_sets.find(edge.earlier);
        const Unit b = m_sets.find(edge.later);
        if (a != b && m_plan.guards.demanding(m_graph.pairOf(edge)) != nullptr && admit(a, b)) {
            const bool isInOrder = m_contents[edge.earlier] <= m_contents[edge.later];
            join(isInOrder ? a : b, isInOrder ? b : a);
            hasJoined = true;
        }
    }
    if (!hasJoined) {
        return;
    }
    for (Unit unit = 0; unit < m_graph.size(); ++unit) {
        m_bonds.push_back(m_sets.find(unit));
    }
    for (const Edge& edge : m_graph.edges()) {
        m_linkedBonds.emplace_back(std::minmax(m_bonds[edge.earlier], m_bonds[edge.later]));
    }
    std::ranges::sort(m_linkedBonds);
}

bool Grouper::areBonded(Unit a, Unit b) const
{
    return !m_bonds.empty() &&
           std::ranges::binary_search(m_linkedBonds, std::pair<Unit, Unit>(std::minmax(m_bonds[a], m_bonds[b])));
}

void Grouper::joinBySuspect()
{
    std::ranges::sort(m_graph.edges(), {}, [](const Edge& edge) { return std::pair(edge.later, edge.earlier); });
    for (const Edge& edge : m_graph.edges()) {
        const bool bothLead = m_sets.find(edge.earlier) == edge.earlier && m_sets.find(edge.later) == edge.later;
        if (bothLead && edge.earlier != edge.later && admit(edge.earlier, edge.later)) {
            join(edge.earlier, edge.later);
        }
    }
}

void Grouper::sortStrongestFirst()
{
    using Rank = std::tuple<bool, float, std::uint64_t, std::uint64_t>;
    const std::span<Edge> edges = m_graph.edges();
    // Ranking an edge reads two distant places, so a sort must not do it at every comparison.
    std::vector<std::pair<Rank, Edge>> ranked;
    ranked.reserve(edges.size());
    for (const Edge& edge : edges) {
        const auto [low, high] = std::minmax(m_contents[edge.earlier], m_contents[edge.later]);
        // Twins that a decision has set apart as units still go first.
        ranked.emplace_back(Rank{low != high, -strengthOf(edge.score), low, high}, edge);
    }
    const auto settleTie = [this](const Edge& edge) {
        return std::pair(std::minmax({m_wholeRows[edge.earlier], m_wholeRows[edge.later]}),
                         std::pair(edge.earlier, edge.later));
    };
    std::ranges::sort(ranked, [&](const auto& a, const auto& b) {
        return a.first != b.first ? a.first < b.first : settleTie(a.second) < settleTie(b.second);
    });
    std::ranges::copy(ranked | std::views::values, edges.begin());
}

void Grouper::joinStrongestFirst(bool mustCohere)
{
    // Small groups are judged again sooner than they are looked up.
    constexpr std::size_t fewestPairsRemembered = 8;
    std::set<std::array<std::size_t, 4>> refused;
    for (const Edge& edge : m_graph.edges()) {
        Unit a = m_sets.find(edge.earlier);
        Unit b = m_sets.find(edge.later);
        if (a == b || (!m_naturalGroups.empty() && m_naturalGroups[edge.earlier] != m_naturalGroups[edge.later]) ||
            !admit(a, b)) {
            continue;
        }
        m_progress.throwIfCancelled();
        // A group is the same for as long as its first unit and its size are.
        const auto [first, second] = std::minmax({a, b});
        const std::array<std::size_t, 4> attempt{first, m_groups[first].units.size(), second,
                                                 m_groups[second].units.size()};
        const bool isRemembered = attempt[1] * attempt[3] >= fewestPairsRemembered;
        if (isRemembered && refused.contains(attempt)) {
            continue;
        }
        if (m_contents[edge.earlier] > m_contents[edge.later]) {
            std::swap(a, b);
        }
        if (!mustCohere || cohere(m_groups[a], m_groups[b])) {
            join(a, b);
        } else if (isRemembered) {
            refused.insert(attempt);
        }
    }
}

void Grouper::join(Unit a, Unit b)
{
    if (m_groups[a].units.size() < m_groups[b].units.size()) {
        std::swap(a, b);
    }
    Group& larger = m_groups[a];
    larger.units.insert(larger.units.end(), m_groups[b].units.begin(), m_groups[b].units.end());
    larger.commitments.merge(m_groups[b].commitments);
    if (b < a) {
        std::swap(larger, m_groups[b]);
    }
    m_sets.join(a, b);
}

bool Grouper::cohere(const Group& a, const Group& b) const
{
    if (a.units.size() == 1 && b.units.size() == 1) {
        return m_plan.settings.cohesion < 1; // Their one pair is the link that brought them here.
    }
    // So large a lead in a small sample is no accident, and spares a crowd most of its work.
    constexpr std::size_t fewestPairsTried = 24;
    constexpr double clearLead = 0.4;
    const double share = m_plan.settings.cohesion;
    const std::size_t count = a.units.size() * b.units.size();
    return (count > mostPairsTried && holdsForMore(a, b, share + clearLead, fewestPairsTried)) ||
           holdsForMore(a, b, share, std::min(count, mostPairsTried));
}

/// Whether the rule holds for more than `share` of so many pairs between two groups, and none is below the floor.
bool Grouper::holdsForMore(const Group& a, const Group& b, double share, std::size_t pairsTried) const
{
    const double floor = m_plan.settings.pairFloor;
    double all = 0;
    double holding = 0;
    std::vector<RecordPair> unlinked;
    std::vector<double> weights; // What each adds if the rule holds for it.
    const std::size_t count = a.units.size() * b.units.size();
    Random random(m_contents[a.units.front()] ^ m_contents[b.units.front()]);
    for (std::size_t at = 0; at < pairsTried; ++at) {
        const std::size_t chosen = count > pairsTried ? random.below(count) : at;
        const Unit ours = a.units[chosen / b.units.size()];
        const Unit theirs = b.units[chosen % b.units.size()];
        const RecordPair pair{m_graph.firstRecord(ours), m_graph.firstRecord(theirs)};
        const auto weight = static_cast<double>(m_graph.recordCount(ours) * m_graph.recordCount(theirs));
        const bool isLinked = m_matches.linkOf(pair) != nullptr;
        const bool holds = isLinked || areBonded(ours, theirs);
        all += weight;
        holding += holds ? weight : 0;
        if (!holds || (!isLinked && floor > 0)) {
            unlinked.push_back(pair);
            weights.push_back(holds ? 0 : weight);
        }
    }
    const double needed = share * all;
    if (holding > needed && floor == 0) {
        return true;
    }
    // The rule does not hold for a pair that was scored and has no link.
    double open = 0;
    std::size_t kept = 0;
    for (std::size_t at = 0; at < unlinked.size(); ++at) {
        const bool mayHold = holding <= needed && weights[at] > 0 &&
                             (m_plan.blocking.areCrowded(unlinked[at]) || !m_plan.blocking.isCompared(unlinked[at]));
        if (mayHold || floor > 0) {
            unlinked[kept] = unlinked[at];
            open += weights[kept++] = mayHold ? weights[at] : 0;
        }
    }
    unlinked.resize(kept);
    if (holding + open <= needed) {
        return false;
    }
    const std::vector<Verdict> verdicts = judgePairs(m_plan.program, unlinked);
    for (std::size_t at = 0; at < verdicts.size(); ++at) {
        holding += verdicts[at].holds ? weights[at] : 0;
    }
    return holding > needed &&
           std::ranges::none_of(verdicts, [floor](const Verdict& verdict) { return verdict.isBelow(floor); });
}

void Grouper::place(std::span<const Row> records)
{
    constexpr double noLink = -1;
    m_unitLines.assign(m_graph.size(), {.collection = noRow, .score = noLink});
    for (const Edge& edge : m_graph.edges()) {
        if (m_sets.find(edge.earlier) == m_sets.find(edge.later)) {
            const bool isExpress = m_plan.program.isExpress(m_graph.pairOf(edge));
            for (const Unit unit : {edge.earlier, edge.later}) {
                m_unitLines[unit].score = std::max(m_unitLines[unit].score, edge.score);
                m_unitLines[unit].isExpress |= isExpress;
            }
        }
    }
    m_lines.resize(records.size());
    for (std::uint32_t index = 0; index < records.size(); ++index) {
        const Unit unit = m_graph.unitOf(index);
        std::uint32_t& suspect = m_unitLines[m_sets.find(unit)].collection;
        if (suspect == noRow) {
            suspect = index;
            m_lines[index] = {records[index], index};
        } else {
            const Placement& best = m_unitLines[unit];
            m_lines[index] = {records[index], suspect, best.score == noLink ? 100 : best.score, RecordType::Duplicate,
                              best.isExpress};
            m_lines[suspect].type = RecordType::Suspect;
        }
    }
}

} // namespace onefold
