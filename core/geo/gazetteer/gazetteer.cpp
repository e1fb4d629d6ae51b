#include "core/geo/gazetteer/gazetteer.h"

#include "core/base/error.h"
#include "core/fields/values.h"
#include "core/geo/distance.h"
#include "core/geo/gazetteer/spot_list.h"
#include "core/text/characters.h"
#include "core/text/normalize.h"
#include "core/text/utf8.h"
#include "core/text/words.h"

#include <fmt/core.h>
#include <unicode/locid.h>
#include <unicode/unistr.h>

#include <cmath>
#include <unordered_map>

namespace onefold {
namespace {

using Hit = SpotList::Hit;

/// The codes under which a written one may be listed, the closest first.
std::vector<std::string> readingsOf(std::string_view written)
{
    const std::string code = normalized(written);
    std::vector<std::string_view> parts = splitWords(code);
    if (parts.size() > 1 && code.find('-') == parts[0].size() && std::ranges::all_of(parts[0], isAsciiLetter)) {
        parts.erase(parts.begin()); // D-10115.
    }
    std::string whole;
    for (const std::string_view part : parts) {
        whole += part;
    }
    std::vector readings{whole};
    const bool isNumber = std::ranges::all_of(whole, isDigit);
    if (parts.size() > 1) {
        readings.emplace_back(parts[0]);
    } else if (isNumber && (whole.size() == 8 || whole.size() == 9)) {
        readings.push_back(whole.substr(0, whole.size() - 4));
    }
    if (const std::string last = readings.back(); isNumber && last.size() >= 3) {
        for (std::size_t length = last.size() + 1; length <= 5; ++length) {
            readings.push_back(std::string(length - last.size(), '0') + last);
        }
    }
    if (!isNumber && whole.size() >= 5) {
        // GeoNames has only the first part of Irish, British, Canadian and Dutch codes.
        for (const std::size_t dropped : {3U, 2U, 4U}) {
            readings.push_back(whole.substr(0, whole.size() - dropped));
        }
    }
    return readings;
}

/// Whether `spot` is only a part or a postcode of `town`. Twin towns on either side of a border stay two.
bool belongsTo(const Spot& spot, const Spot& town)
{
    const Region& region = *town.region;
    if (spot.region->country != region.country || (spot.population > 0 && spot.region != &region)) {
        return false;
    }
    const bool isInRegion = region.isCalled(spot.region->keys[0]);
    // A city's postcodes may lie far apart, and the US Postal Service gives no two towns of a state one name.
    constexpr std::uint32_t city = 50'000;
    if (spot.population == 0 && isInRegion && (town.population >= city || region.country == "US")) {
        return true;
    }
    return (isInRegion || region.country != "US") && areNeighbours(spot, town);
}

Spots within(Spots spots, std::string_view area)
{
    const NameKey region = regionKey(area);
    const std::string_view country = countryCode(area);
    std::erase_if(
        spots, [&](const Spot* spot) { return !spot->region->isCalled(region) && spot->region->country != country; });
    return spots;
}

} // namespace

void Gazetteer::addPostcodes(std::string text, const std::string& name)
{
    m_added.insert(m_added.begin(), SpotList::ofPostcodes(std::move(text), name));
}

std::vector<const SpotList*> Gazetteer::postcodeLists() const
{
    std::vector<const SpotList*> lists;
    lists.reserve(m_added.size() + 1);
    for (const auto& list : m_added) {
        lists.push_back(list.get());
    }
    lists.push_back(&SpotList::usPostcodes());
    return lists;
}

Spots Gazetteer::townsCalled(NameKey name) const
{
    std::vector<Hit> hits;
    SpotList::worldTowns().findTown(name, hits);
    std::ranges::stable_sort(hits, std::greater(), [](const Hit& hit) { return hit.spot->population; });
    const auto townCount = std::ssize(hits);
    for (const SpotList* list : postcodeLists()) {
        list->findTown(name, hits);
    }
    std::stable_partition(hits.begin() + townCount, hits.end(),
                          [](const Hit& hit) { return hit.spot->precision != Precision::County; });
    Spots towns;
    for (const Hit& hit : hits) {
        // Other names include old and foreign ones, which must not cast doubt on a larger town's own.
        const auto hides = [&](const Spot* town) {
            return belongsTo(*hit.spot, *town) ||
                   (hit.isByOtherName && town->region->country == hit.spot->region->country);
        };
        if (std::none_of(towns.rbegin(), towns.rend(), hides)) {
            towns.push_back(hit.spot);
        }
    }
    return towns;
}

Spots Gazetteer::postcodesCalled(std::string_view code) const
{
    const std::vector<std::string> readings = readingsOf(code);
    std::vector<Hit> hits;
    for (const SpotList* list : postcodeLists()) {
        const std::size_t before = hits.size();
        for (std::size_t at = 0; at < readings.size() && hits.size() == before; ++at) {
            list->findPostcode(postcodeKey(readings[at]), hits);
        }
    }
    Spots spots(hits.size());
    std::ranges::transform(hits, spots.begin(), &Hit::spot);
    return spots;
}

bool Gazetteer::hasRegion(std::string_view country, NameKey region) const
{
    return SpotList::worldTowns().hasRegion(country, region) || SpotList::usPostcodes().hasRegion(country, region) ||
           std::ranges::any_of(m_added, [&](const auto& list) { return list->hasRegion(country, region); });
}

Spots Gazetteer::search(std::string_view text) const
{
    text = trimmed(text);
    if (Spots towns = townsCalled(townKey(text)); !towns.empty()) {
        return towns;
    }
    if (const std::string latin = latinText(text); !isAscii(text) && isAscii(latin) && text.find(',') == text.npos) {
        return search(latin);
    }
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() > 1) {
        Spots spots = search(parts.front());
        for (const std::string_view area : std::span(parts).subspan(1)) {
            spots = within(std::move(spots), area);
        }
        return spots;
    }
    if (std::ranges::any_of(text, isDigit)) {
        // A code has a line for each village that it covers.
        Spots codes = postcodesCalled(text);
        const auto repeats = std::ranges::unique(codes, {}, [](const Spot* spot) { return spot->region->country; });
        codes.erase(repeats.begin(), repeats.end());
        return codes;
    }
    for (std::size_t gap = text.rfind(' '); gap != std::string_view::npos; gap = text.rfind(' ', gap - 1)) {
        if (Spots spots = within(townsCalled(townKey(text.substr(0, gap))), text.substr(gap)); !spots.empty()) {
            return spots;
        }
    }
    return {};
}

Place Gazetteer::requirePlaceCalled(std::string_view text) const
{
    const Place place = parsePlace(text);
    if (place.exists()) {
        return place;
    }
    const Spots spots = search(text);
    if (spots.empty()) {
        return requirePlace(text);
    }
    if (const Spot* spot = evidentOf(spots)) {
        return spot->place;
    }
    constexpr std::size_t mostListed = 4;
    std::string meanings;
    for (const Spot* spot : std::span(spots).first(std::min(spots.size(), mostListed))) {
        meanings += fmt::format(R"({}"{}")", meanings.empty() ? "" : " or ", fullName(*spot));
    }
    throw Error(fmt::format(R"({} places are called "{}". Say which, such as {}.)", spots.size(), text, meanings));
}

std::string countryName(std::string_view code)
{
    icu::UnicodeString name;
    std::string text;
    return icu::Locale("", std::string(code).c_str())
        .getDisplayCountry(icu::Locale::getEnglish(), name)
        .toUTF8String(text);
}

std::string fullName(const Spot& spot)
{
    const Region& region = *spot.region;
    const bool namesRegion = !region.name.empty() && region.name.find(',') == std::string_view::npos;
    return namesRegion ? fmt::format("{}, {}, {}", spot.name, region.name, countryName(region.country))
                       : fmt::format("{}, {}", spot.name, countryName(region.country));
}

bool areNeighbours(const Spot& a, const Spot& b)
{
    constexpr double metres = 30'000;
    return std::abs(a.place.latitude - b.place.latitude) < 1 &&
           distanceMetres(a.place, b.place, Formula::Planar) < metres;
}

bool dwarfs(const Spot& large, const Spot& small)
{
    return large.population / 100 >= std::max(small.population, std::uint32_t{1000});
}

const Spot* evidentOf(const Spots& spots)
{
    const auto isRival = [&](const Spot* other) {
        return !dwarfs(*spots.front(), *other) && !areNeighbours(*spots.front(), *other);
    };
    return spots.empty() || std::ranges::any_of(spots, isRival) ? nullptr : spots.front();
}

void preferNear(Spots& spots, std::span<const Place> places)
{
    constexpr std::size_t samples = 20'000;
    std::unordered_map<const Spot*, std::size_t> neighbours;
    for (const Spot* spot : spots) {
        for (std::size_t at = 0; at < places.size(); at += places.size() / samples + 1) {
            neighbours[spot] += areNeighbours(*spot, {.place = places[at]}) ? 1 : 0;
        }
    }
    std::ranges::stable_sort(spots, std::greater(), [&](const Spot* spot) { return neighbours[spot]; });
}

const Spots& townsBySize()
{
    static const Spots sorted = [] {
        Spots towns;
        for (const Spot& town : SpotList::worldTowns().spots()) {
            towns.push_back(&town);
        }
        std::ranges::stable_sort(towns, std::greater(), &Spot::population);
        return towns;
    }();
    return sorted;
}

} // namespace onefold
