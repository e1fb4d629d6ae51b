#pragma once

#include "core/match/group/disjoint_sets.h"
#include "core/match/group/unit_graph.h"
#include "core/match/match_result.h"

#include <optional>

namespace onefold {

/// Applies the plan's way of grouping to some connected records. One for each thread.
class Grouper {
public:
    Grouper(const Matches& matches, const Obligations& obligations, Progress& progress);

    /// A line for each of the sorted `records`, whose `collection` is the index of its suspect. Valid until the next
    /// call.
    std::span<const Placement> group(std::span<const Row> records);

private:
    using Unit = UnitGraph::Unit;

    /// Known under the group's first unit.
    struct Group {
        std::vector<Unit> units; ///< In an order that follows from content, not from row order.
        Commitments commitments;
    };

    /// To join two groups. A group is the same for as long as its first unit and its size are.
    struct Attempt {
        Unit a = 0;
        Unit b = 0;
        std::size_t sizeOfA = 0;
        std::size_t sizeOfB = 0;

        /// 0 if there is nothing to join.
        std::size_t pairCount() const { return sizeOfA * sizeOfB; }
        auto operator<=>(const Attempt&) const = default;
    };
    struct Judged {
        Attempt attempt;
        std::optional<bool> coheres;
    };

    void findNaturalGroups();
    void startGroups();
    void joinCompanies();
    void joinDemanded();
    void joinBySuspect();
    Attempt attemptAt(const UnitGraph::Edge& edge);
    std::vector<Judged> judgeAhead(std::span<const UnitGraph::Edge> edges);
    void joinStrongestFirst(bool mustCohere);
    void sortStrongestFirst();
    void join(Unit a, Unit b);
    bool admit(Unit a, Unit b) const { return m_groups[a].commitments.admits(m_groups[b].commitments); }
    bool areBonded(Unit a, Unit b) const;
    bool cohere(const Group& a, const Group& b) const;
    bool holdsForMore(const Group& a, const Group& b, double share, std::size_t pairsTried) const;
    void place(std::span<const Row> records);

    const Matches& m_matches;
    const Plan& m_plan;
    const Obligations& m_obligations;
    Progress& m_progress;
    UnitGraph m_graph;
    DisjointSets m_sets;
    std::vector<Group> m_groups;
    std::vector<std::uint64_t> m_contents;  ///< By unit.
    std::vector<std::uint64_t> m_wholeRows; ///< By unit. They tell apart twins that are units of their own.
    std::vector<Unit> m_naturalGroups;      ///< By unit: its group if no decision joined any. Empty where none does.
    std::vector<Unit> m_bonds;              ///< By unit: its group once guards have joined theirs. Empty if none did.
    std::vector<std::pair<Unit, Unit>> m_linkedBonds; ///< Sorted.
    std::vector<Placement> m_unitLines;
    std::vector<Placement> m_lines;
};

} // namespace onefold
