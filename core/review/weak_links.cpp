#include "core/review/weak_links.h"

#include "core/match/group/disjoint_sets.h"
#include "core/match/scan/evaluator.h"

namespace onefold {

Link weakestLink(const Matches& matches, std::span<const Row> records)
{
    // Links join the first of identical records, so one member stands for each set of those.
    thread_local std::vector<std::pair<Row, Row>> units;
    units.clear();
    for (const Row record : records) {
        units.emplace_back(matches.plan->twins().firstOf(record), record);
    }
    const auto firstTwin = &std::pair<Row, Row>::first;
    std::ranges::sort(units);
    units.erase(std::ranges::unique(units, {}, firstTwin).begin(), units.end());

    thread_local std::vector<Link> edges;
    edges.clear();
    for (Row unit = 0; unit < units.size(); ++unit) {
        for (const Link& link : matches.links->from(units[unit].first)) {
            const auto other = std::ranges::lower_bound(units, link.candidate, {}, firstTwin);
            if (other != units.end() && other->first == link.candidate) {
                edges.push_back({unit, static_cast<Row>(other - units.begin()), link.score});
            }
        }
    }
    std::ranges::sort(edges, {}, [](const Link& edge) { return std::pair(-edge.score, edge.pair()); });
    thread_local DisjointSets sets;
    sets.reset(units.size());
    std::optional<Link> weakest;
    for (const Link& edge : edges) {
        if (sets.find(edge.suspect) != sets.find(edge.candidate)) {
            sets.join(edge.suspect, edge.candidate);
            weakest = Link{units[edge.suspect].second, units[edge.candidate].second, edge.score};
        }
    }
    return weakest ? *weakest : scoredPair(matches, {records.front(), records.back()});
}

Link scoredPair(const Matches& matches, RecordPair pair)
{
    const MatchTables& tables = matches.plan->tables;
    if (tables.isLink() && tables.isCandidate(pair.suspect) == tables.isCandidate(pair.candidate)) {
        return {pair.suspect, pair.candidate, 0};
    }
    const Link* link = matches.linkOf(pair);
    return {pair.suspect, pair.candidate,
            link != nullptr ? link->score : judgePairs(matches.plan->program, std::span(&pair, 1)).front().score};
}

} // namespace onefold
