#include "core/review/mapped_pairs.h"

#include "core/match/group/obligations.h"

namespace onefold {
namespace {

Link linkOf(const ProposedPair& pair, const MappingResult& mapping)
{
    const auto [suspect, candidate] = mapping.recordsOf(pair);
    return {suspect, candidate, 100 * pair.score};
}

} // namespace

Matches matchesOf(const MappingResult& mapping)
{
    const Plan& plan = *mapping.plan;
    Buffer<Link> links;
    for (const ProposedPair& pair : mapping.mapped) {
        if (const Link link = linkOf(pair, mapping); plan.twins().standIn(link.pair()) == link.pair()) {
            links.push_back(link);
        }
    }
    return {mapping.plan, std::make_shared<const Links>(std::span(&links, 1), plan.tables.recordCount())};
}

std::vector<Link> undecidedLinks(const MappingResult& mapping)
{
    std::vector<Link> links;
    for (const ProposedPair& pair : mapping.undecided) {
        links.push_back(linkOf(pair, mapping));
    }
    std::ranges::stable_sort(links, std::greater(), &Link::score);
    return links;
}

MappingResult withDecisions(MappingResult mapping, const MatchResult& result, const Constraints& decisions)
{
    if (decisions == Constraints() && mapping.settings.linkMode == LinkMode::AllPartners) {
        return mapping;
    }
    const Plan& plan = *mapping.plan;
    mapping.mapped.clear();
    Row suspect = 0;
    for (const Placement& line : result.lines) {
        if (line.type == RecordType::Duplicate) {
            mapping.mapped.push_back(
                {suspect, plan.tables.rowOf(line.record), line.score / 100, MappingVerdict::Mapped});
        } else {
            suspect = line.record;
        }
    }
    const Obligations obligations(plan, decisions);
    std::erase_if(mapping.undecided, [&](const ProposedPair& pair) {
        const Link link = linkOf(pair, mapping);
        return mapping.isMapped(link.pair()) ||
               areOpposed(obligations.sidesOf(link.suspect), obligations.sidesOf(link.candidate));
    });
    return mapping;
}

} // namespace onefold
