#include "core/geo/gazetteer/placing.h"

#include <iterator>

namespace onefold {
namespace {

/// A town of this size is likelier to be meant than a postcode that lies elsewhere.
constexpr std::uint32_t largeTown = 10'000;
/// A smaller town abroad is likelier to be a misspelt or unlisted one at home.
constexpr std::uint32_t city = 100'000;

template <typename Test>
const Spot* firstOf(const Spots& spots, Test test)
{
    const auto found = std::ranges::find_if(spots, [&](const Spot* spot) { return test(*spot); });
    return found == spots.end() ? nullptr : *found;
}

template <typename Test>
Spots allOf(const Spots& spots, Test test)
{
    Spots passed;
    std::ranges::copy_if(spots, std::back_inserter(passed), [&](const Spot* spot) { return test(*spot); });
    return passed;
}

bool mayBeInCountry(const Spot& spot, const Clues& clues)
{
    return clues.country.empty() || spot.region->country == clues.country;
}

bool isInRegion(const Spot& spot, const Clues& clues)
{
    return spot.region->isCalled(clues.region) && mayBeInCountry(spot, clues);
}

/// A postcode that lies in or beside the record's town.
const Spot* confirmedPostcode(const Clues& clues)
{
    const Spot* named = firstOf(clues.postcodes, [&](const Spot& code) {
        return clues.town != 0 && code.key == clues.town && mayBeInCountry(code, clues);
    });
    return named != nullptr ? named : firstOf(clues.postcodes, [&](const Spot& code) {
        return mayBeInCountry(code, clues) && firstOf(clues.towns, [&](const Spot& town) {
                                                  return town.region->country == code.region->country &&
                                                         areNeighbours(town, code);
                                              }) != nullptr;
    });
}

class Search {
public:
    Search(const Clues& clues, std::string_view home, const Gazetteer& gazetteer)
        : m_clues(clues), m_country(clues.namesCountry ? clues.country : home), m_gazetteer(gazetteer)
    {
    }

    const Spot* postcode() const
    {
        const Spot* inRegion = firstOf(m_clues.postcodes, [&](const Spot& code) { return isInRegion(code, m_clues); });
        return inRegion != nullptr ? inRegion
                                   : firstOf(m_clues.postcodes, [&](const Spot& code) { return mayBeHere(code); });
    }

    /// Those that the record may mean, if none is in its region.
    Spots towns() const
    {
        if (m_clues.namesCountry) {
            return allOf(m_clues.towns, [&](const Spot& town) { return mayBeHere(town); });
        }
        if (m_country.empty()) {
            return m_gazetteer.hasRegion({}, m_clues.region) ? Spots() : m_clues.towns;
        }
        // A city abroad stays in the running, unless the record names a region at home.
        const bool mayBeAbroad = !m_gazetteer.hasRegion(m_country, m_clues.region);
        const Spot* largestHere = firstOf(m_clues.towns, [&](const Spot& town) { return mayBeHere(town); });
        const std::uint32_t rival = std::max(city, largestHere != nullptr ? 10 * largestHere->population : 0);
        return allOf(m_clues.towns,
                     [&](const Spot& town) { return mayBeHere(town) || (mayBeAbroad && town.population >= rival); });
    }

private:
    /// A region that the country is not known to have, such as an English county, says nothing.
    bool mayBeHere(const Spot& spot) const
    {
        const Region& region = *spot.region;
        return region.country == m_country && (region.name.empty() || region.isCalled(m_clues.region) ||
                                               !m_gazetteer.hasRegion(m_country, m_clues.region));
    }

    const Clues& m_clues;
    std::string_view m_country;
    const Gazetteer& m_gazetteer;
};

} // namespace

Placing place(const Clues& clues, std::string_view home, const Gazetteer& gazetteer)
{
    if (const Spot* code = confirmedPostcode(clues)) {
        return {code, code->precision};
    }
    const Search search(clues, home, gazetteer);
    Spots towns = allOf(clues.towns, [&](const Spot& town) { return isInRegion(town, clues); });
    if (towns.empty()) {
        towns = search.towns();
    }
    const Spot* town = evidentOf(towns);
    const Spot* code = search.postcode();
    if (town != nullptr && (code == nullptr || town->population >= largeTown)) {
        return {town, std::max(town->precision, Precision::Town)};
    }
    if (code != nullptr) {
        return {code, code->precision};
    }
    if (!towns.empty()) {
        return {nullptr, Precision::Ambiguous};
    }
    if (!clues.postcodes.empty() && !clues.namesCountry && home.empty()) {
        return {nullptr, Precision::NoCountry};
    }
    return {nullptr, clues.town == 0 && !clues.namesPostcode ? Precision::Blank : Precision::Unknown};
}

Vote voteOf(const Clues& clues)
{
    if (clues.namesCountry) {
        return {clues.country, clues.country.empty() ? 0 : Vote::strong};
    }
    const auto inRegion = [&](const Spot& spot) { return isInRegion(spot, clues); };
    const Spot* sure = confirmedPostcode(clues);
    sure = sure != nullptr ? sure : firstOf(clues.towns, inRegion);
    sure = sure != nullptr ? sure : firstOf(clues.postcodes, inRegion);
    if (sure != nullptr) {
        return {sure->region->country, Vote::strong};
    }
    if (!clues.towns.empty()) {
        return {clues.towns.front()->region->country, 1};
    }
    if (clues.town == 0 && clues.namesPostcode) {
        // Less than half of all five-digit numbers are US postcodes, so those of another country vote it down.
        return {clues.postcodes.empty() ? std::string_view() : clues.postcodes.front()->region->country, Vote::strong};
    }
    return {};
}

} // namespace onefold
