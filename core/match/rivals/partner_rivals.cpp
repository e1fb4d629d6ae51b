#include "core/match/rivals/rivals.h"

namespace onefold {
namespace {

/// The claims of links on one record. The strongest is kept apart, since it may dwarf the sum of the rest.
class Claims {
public:
    void add(std::uint32_t link, double claim)
    {
        if (m_first == noRival || claim > m_firstClaim) {
            link = std::exchange(m_first, link);
            claim = std::exchange(m_firstClaim, claim);
        }
        m_rest += claim;
        if (m_second == noRival || claim > m_secondClaim) {
            m_second = link;
            m_secondClaim = claim;
        }
    }

    double sumWithout(std::uint32_t link, double claim) const
    {
        return link == m_first ? m_rest : m_firstClaim + std::max(0.0, m_rest - claim);
    }
    std::uint32_t strongestBut(std::uint32_t link) const { return link == m_first ? m_second : m_first; }

private:
    double m_firstClaim = 0;
    double m_secondClaim = 0;
    double m_rest = 0;
    std::uint32_t m_first = noRival;
    std::uint32_t m_second = noRival;
};

/// The suspects or the candidates, with what stands against each link on that side.
struct Side {
    Row Link::* record;
    Buffer<double> against;
    Buffer<std::uint32_t> strongest;
};

std::vector<bool> findContested(const Plan& plan, std::span<const Link> links)
{
    Buffer<std::uint32_t> counts(plan.tables.recordCount(), 0);
    for (const Link& link : links) {
        ++counts[link.suspect];
        ++counts[link.candidate];
    }
    const auto isWanted = [&](Row record) { return counts[record] > 1 && plan.takesOnePartner(record); };
    std::vector<bool> isContested(links.size());
    for (std::size_t at = 0; at < links.size(); ++at) {
        isContested[at] = isWanted(links[at].suspect) || isWanted(links[at].candidate);
    }
    return isContested;
}

/// One step of belief propagation: a link claims a record with its odds, less what stands against it on the other side.
void weighSide(std::span<const Link> links, std::span<const double> odds, const Side& other, Side& side,
               std::vector<Claims>& claims)
{
    const auto counts = [&](std::uint32_t at) {
        return odds[at] > 0 && satisfies(links[at].score, Comparison::AtLeast, weakestRival);
    };
    const auto claimOf = [&](std::uint32_t at) { return counts(at) ? odds[at] / (1 + other.against[at]) : 0; };
    std::ranges::fill(claims, Claims());
    for (std::uint32_t at = 0; at < links.size(); ++at) {
        if (counts(at)) {
            claims[links[at].*side.record].add(at, claimOf(at));
        }
    }
    for (std::uint32_t at = 0; at < links.size(); ++at) {
        const Claims& onRecord = claims[links[at].*side.record];
        side.against[at] = onRecord.sumWithout(at, claimOf(at));
        side.strongest[at] = onRecord.strongestBut(at);
    }
}

} // namespace

Buffer<Rivalry> rivalriesOfPartners(const Plan& plan, const Links& links, Progress& progress)
{
    const std::span<const Link> all = links.all();
    const Buffer<double> odds = oddsOf(plan, all, findContested(plan, all));
    Side suspects{&Link::suspect, Buffer<double>(all.size(), 0), Buffer<std::uint32_t>(all.size(), noRival)};
    Side candidates{&Link::candidate, suspects.against, suspects.strongest};
    std::vector<Claims> claims(links.recordCount());
    const LinkMode mode = plan.settings.linkMode;
    const int rounds = mode == LinkMode::OneToOne ? 10 : 1;
    for (int round = 0; round < rounds; ++round) {
        progress.throwIfCancelled();
        if (mode != LinkMode::BestForSecond) {
            weighSide(all, odds, candidates, suspects, claims);
        }
        if (mode != LinkMode::BestForFirst) {
            weighSide(all, odds, suspects, candidates, claims);
        }
    }
    Buffer<Rivalry> rivalries(all.size());
    for (std::size_t at = 0; at < all.size(); ++at) {
        const Side& harder = suspects.against[at] >= candidates.against[at] ? suspects : candidates;
        rivalries[at] = {odds[at] / (1 + suspects.against[at]) / (1 + candidates.against[at]),
                         odds[at] > 0 ? harder.strongest[at] : noRival};
    }
    return rivalries;
}

} // namespace onefold
