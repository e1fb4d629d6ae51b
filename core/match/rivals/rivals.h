#pragma once

#include "core/match/matches.h"

namespace onefold {

/// A weaker candidate than this would change a link's odds by less than a thirtieth.
inline constexpr double weakestRival = 3;
inline constexpr std::uint32_t noRival = std::numeric_limits<std::uint32_t>::max();

/// What its rivals leave of a link's odds, and the index of the strongest of them.
struct Rivalry {
    double odds = 0;
    std::uint32_t strongest = noRival;
};

/// The odds of each link that is contested, and 0 for the others.
Buffer<double> oddsOf(const Plan& plan, std::span<const Link> links, const std::vector<bool>& isContested);

/// Two tables: the rivals are the other candidates of a record that takes one partner.
Buffer<Rivalry> rivalriesOfPartners(const Plan& plan, const Links& links, Progress& progress);

/// One table: a rival leads from one of the link's records to a third, which cannot share a group with the other.
/// So `J. Smith` joins neither `John Smith` nor `Jane Smith`, unless something else speaks for one of them.
Buffer<Rivalry> rivalriesOfGroups(const Plan& plan, const Links& links, Progress& progress);

} // namespace onefold
