#include "core/geo/gazetteer/postal_places.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/names.h"
#include "core/base/parallel.h"
#include "core/fields/parse/address.h"
#include "core/fields/values.h"
#include "core/geo/gazetteer/spot_list.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"
#include "core/text/utf8.h"

#include <fmt/core.h>

#include <map>

namespace onefold {
namespace {

enum Part : std::size_t { PostcodePart, TownPart, RegionPart, CountryPart, PartCount };
using Parts = std::array<DistinctValues, PartCount>;

template <typename Work>
auto eachOf(std::size_t count, Progress& progress, Work work)
{
    std::vector<decltype(work(0))> results(count);
    parallelRanges(count, 4096, [&](std::size_t begin, std::size_t end) {
        progress.throwIfCancelled();
        for (std::size_t at = begin; at < end; ++at) {
            results[at] = work(at);
        }
    });
    return results;
}

Parts partsOf(const Table& table, const PostalColumns& columns, Progress& progress)
{
    const std::array names{columns.postcode, columns.town, columns.region, columns.country};
    constexpr std::array members{&Address::postcode, &Address::town, &Address::region, &Address::country};
    std::vector<Address> addresses;
    if (!columns.address.empty()) {
        const Column& lines = table.column(requireColumn(table, columns.address));
        addresses = eachOf(lines.size(), progress, [&](std::size_t row) { return parseAddress(lines[row]); });
    }
    Parts parts;
    parallelFor(PartCount, [&](std::size_t part) {
        if (!names[part].empty()) {
            parts[part] = distinctValues(table.column(requireColumn(table, names[part])));
        } else if (!addresses.empty()) {
            parts[part] = distinctValues(Column::generate(
                addresses.size(), [&](Row row, std::string& text) { text = addresses[row].*members[part]; }));
        } else {
            parts[part] = {{{""}, {}}, Buffer<ValueId>(table.rowCount(), blankValue)};
        }
    });
    return parts;
}

/// Each different postcode, town, region and country, looked up once.
class LookUps {
public:
    LookUps(const Parts& parts, const Gazetteer& gazetteer, Progress& progress) : m_parts(parts)
    {
        const auto each = [&](Part part, auto work) {
            const Column& values = parts[part].vocabulary.values;
            return eachOf(values.size(), progress, [&](std::size_t id) { return work(values[id]); });
        };
        m_postcodes = each(PostcodePart, [&](std::string_view code) {
            return std::pair(!isBlank(code), gazetteer.postcodesCalled(code));
        });
        m_towns = each(TownPart, [&](std::string_view name) {
            const NameKey key = townKey(name);
            Spots towns = gazetteer.townsCalled(key);
            // `Portland, OR` in one cell, or a name in another script.
            return std::pair(key, towns.empty() && (name.find(',') != name.npos || !isAscii(name))
                                      ? gazetteer.search(name)
                                      : std::move(towns));
        });
        m_regions = each(RegionPart, regionKey);
        m_countries = each(CountryPart, [](std::string_view name) {
            return std::pair(!isBlank(name), name.empty() ? name : countryCode(name));
        });
    }

    Clues cluesOf(Row row) const
    {
        const auto& [namesPostcode, postcodes] = m_postcodes[m_parts[PostcodePart].ids[row]];
        const auto& [town, towns] = m_towns[m_parts[TownPart].ids[row]];
        const auto& [namesCountry, country] = m_countries[m_parts[CountryPart].ids[row]];
        return {postcodes, towns, town, m_regions[m_parts[RegionPart].ids[row]], country, namesCountry, namesPostcode};
    }

private:
    const Parts& m_parts;
    std::vector<std::pair<bool, Spots>> m_postcodes;
    std::vector<std::pair<NameKey, Spots>> m_towns;
    std::vector<NameKey> m_regions;
    std::vector<std::pair<bool, std::string_view>> m_countries;
};

Numbering numberAddresses(const Parts& parts)
{
    return numberDistinct(
        parts[0].ids.size(),
        [&](Row row) {
            const auto pair = [&](Part a, Part b) {
                return std::uint64_t{parts[a].ids[row]} << 32 | parts[b].ids[row];
            };
            return nonBlankHash(combineHashes(pair(PostcodePart, TownPart), pair(RegionPart, CountryPart)));
        },
        [&](Row a, Row b) {
            return std::ranges::all_of(parts, [&](const auto& part) { return part.ids[a] == part.ids[b]; });
        });
}

std::string_view electedCountry(std::span<const Vote> votes)
{
    std::map<std::string_view, std::int64_t> weights;
    std::int64_t total = 0;
    for (const Vote& vote : votes) {
        weights[vote.country] += vote.weight;
        total += vote.weight;
    }
    const auto winner = std::ranges::find_if(weights, [&](const auto& entry) { return 4 * entry.second >= 3 * total; });
    return winner != weights.end() && total >= Vote::strong ? winner->first : std::string_view();
}

void noticeAmbiguous(const PostalPlaces& places, const DistinctValues& towns, Progress& progress)
{
    std::map<std::string_view, std::size_t> counts;
    for (Row row = 0; row < places.ids.size(); ++row) {
        if (places[row].precision == Precision::Ambiguous) {
            ++counts[towns[row]];
        }
    }
    std::vector<std::pair<std::string_view, std::size_t>> commonest(counts.begin(), counts.end());
    std::ranges::stable_sort(commonest, std::greater(), [](const auto& entry) { return entry.second; });
    constexpr std::size_t mostListed = 10;
    std::string listed;
    for (const auto& [town, count] : std::span(commonest).first(std::min(commonest.size(), mostListed))) {
        listed += fmt::format("{}{} ({})", listed.empty() ? "" : ", ", town, counted(count, "row"));
    }
    if (!listed.empty()) {
        progress.notice(fmt::format("Not placed, since several towns have the name: {}{}", listed,
                                    commonest.size() > mostListed ? "…" : "."));
    }
}

} // namespace

std::vector<std::string> PostalColumns::names() const
{
    std::vector all{address, postcode, town, region, country};
    std::erase(all, "");
    return all;
}

PostalPlaces placeByAddress(const Table& table, const PostalColumns& columns, const Gazetteer& gazetteer,
                            Progress& progress)
{
    progress.begin("Looking up places");
    // Read here, since a worker that waited for them inside a parallel loop could be handed more of that loop.
    SpotList::worldTowns();
    SpotList::usPostcodes();
    const std::string_view assumed = columns.assumedCountry.empty() ? "" : countryCode(columns.assumedCountry);
    if (assumed.empty() && !columns.assumedCountry.empty()) {
        throw Error(fmt::format(R"(The country "{}" is not known. Write its two letters, such as DE.)",
                                columns.assumedCountry));
    }
    const Parts parts = partsOf(table, columns, progress);
    const LookUps lookUps(parts, gazetteer, progress);
    Numbering addresses = numberAddresses(parts);
    const auto each = [&](auto work) {
        return eachOf(addresses.firstRows.size(), progress, [&](std::size_t id) {
            return id == blankValue ? decltype(work(lookUps.cluesOf(0)))()
                                    : work(lookUps.cluesOf(addresses.firstRows[id]));
        });
    };
    const std::string_view home = assumed.empty() ? electedCountry(each(voteOf)) : std::string_view();
    std::atomic<bool> reliesOnHome = false;
    PostalPlaces places{each([&](Clues clues) {
        if (!clues.namesCountry && !assumed.empty()) {
            clues.country = assumed;
            clues.namesCountry = true;
        }
        const Placing placing = place(clues, home, gazetteer);
        if (!home.empty() && !reliesOnHome && placing.spot != nullptr &&
            placing.spot != place(clues, {}, gazetteer).spot) {
            reliesOnHome = true;
        }
        return placing;
    })};
    places.ids = std::move(addresses.ids);
    if (reliesOnHome) {
        progress.notice(
            fmt::format("Rows that name no country were sought first where most others are: {}.", countryName(home)));
    }
    noticeAmbiguous(places, parts[TownPart], progress);
    return places;
}

} // namespace onefold
