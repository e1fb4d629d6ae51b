#include "tests/support/reference_rivals.h"

namespace onefold::test {
namespace {

using ByPair = std::map<RecordPair, double>;

double oddsOf(const ReferenceClaim& claim)
{
    const double score = std::min(claim.score, 100 - scoreTolerance);
    return claim.isCertain ? 0x1p400 : score / (100 - score);
}

double chanceOf(const ReferenceClaim& claim, double divisor)
{
    const double odds = oddsOf(claim) / divisor;
    return claim.isCertain || divisor == 1 ? claim.score : 100 * odds / (1 + odds);
}

ByPair claimsOfOthers(const ReferenceClaims& claims, Row RecordPair::* side, ByPair& onOtherSide)
{
    ByPair sums;
    for (const auto& [pair, unused] : claims) {
        for (const auto& [other, claim] : claims) {
            if (other != pair && other.*side == pair.*side && claim.score >= 3 - scoreTolerance) {
                sums[pair] += oddsOf(claim) / (1 + onOtherSide[other]);
            }
        }
    }
    return sums;
}

/// The eight records with the strongest links to `record`.
std::vector<Row> strongestPartners(const ReferenceClaims& claims, const Twins& twins, Row record)
{
    std::vector<Row> partners;
    for (const auto& [pair, claim] : claims) {
        if ((pair.suspect == record) != (pair.candidate == record)) {
            partners.push_back(pair.suspect + pair.candidate - record);
        }
    }
    std::ranges::sort(partners, {}, [&](Row partner) {
        return std::pair(-strengthOf(claims.at(twins.standIn({record, partner})).score), twins.contentHash(partner));
    });
    partners.resize(std::min<std::size_t>(partners.size(), 8));
    return partners;
}

} // namespace

ByPair referenceChances(const ReferenceClaims& claims, LinkMode mode)
{
    ByPair onSuspect;
    ByPair onCandidate;
    for (int round = 0; round < (mode == LinkMode::OneToOne ? 10 : 1); ++round) {
        if (mode != LinkMode::BestForSecond) {
            onSuspect = claimsOfOthers(claims, &RecordPair::suspect, onCandidate);
        }
        if (mode != LinkMode::BestForFirst) {
            onCandidate = claimsOfOthers(claims, &RecordPair::candidate, onSuspect);
        }
    }
    ByPair chances;
    for (const auto& [pair, claim] : claims) {
        chances[pair] = chanceOf(claim, (1 + onSuspect[pair]) * (1 + onCandidate[pair]));
    }
    return chances;
}

ByPair referenceChances(const ReferenceClaims& claims, const Twins& twins,
                        const std::function<bool(RecordPair)>& cannotShareGroup)
{
    std::vector<std::vector<Row>> partners;
    for (Row record = 0; record < twins.recordCount(); ++record) {
        partners.push_back(strongestPartners(claims, twins, record));
    }
    ByPair chances;
    for (const auto& [pair, claim] : claims) {
        double strongest = 0;
        for (const auto& [near, far] : {pair, RecordPair{pair.candidate, pair.suspect}}) {
            for (const Row third : partners[near]) {
                if (near != far && third != far && cannotShareGroup({far, third})) {
                    strongest = std::max(strongest, oddsOf(claims.at(twins.standIn({near, third}))));
                }
            }
        }
        chances[pair] = chanceOf(claim, 1 + strongest);
    }
    return chances;
}

} // namespace onefold::test
