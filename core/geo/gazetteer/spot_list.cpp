#include "core/geo/gazetteer/spot_list.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/fields/values.h"
#include "core/geo/gazetteer/shipped_tables.h"
#include "core/text/characters.h"
#include "core/text/normalize.h"
#include "core/text/utf8.h"

#include <fmt/core.h>

#include <bit>
#include <charconv>
#include <map>

namespace onefold {
namespace {

NameKey keyOf(std::string_view text)
{
    return text.empty() ? 0 : nonBlankHash(hashText(text));
}

/// Other scripts are left as they are: starting ICU's transliterator takes longer than reading all the tables.
NameKey keyOf(FieldKind kind, std::string_view name)
{
    if (isAscii(name)) {
        return keyOf(comparableValue(kind, name));
    }
    std::string folded = normalized(name);
    for (const std::string_view apostrophe : {"’", "‘", "ʻ", "ʼ"}) {
        for (std::size_t at = 0; (at = folded.find(apostrophe, at)) != std::string::npos;) {
            folded.replace(at, apostrophe.size(), "'");
        }
    }
    return keyOf(isAscii(folded) ? comparableValue(kind, folded) : folded);
}

/// Takes what stands before the next `separator` off `rest`.
std::string_view take(std::string_view& rest, char separator)
{
    const std::string_view piece = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(rest.size(), piece.size() + 1));
    return piece;
}

int takeNumber(std::string_view& line)
{
    const std::string_view figures = take(line, '\t');
    int number = 0;
    std::from_chars(figures.data(), figures.data() + figures.size(), number);
    return number;
}

/// Undoes what saving a postcode file from a spreadsheet may have done to it.
std::string asPublished(std::string text)
{
    std::erase(text, '"');
    if (text.find('\n') == std::string::npos) {
        std::ranges::replace(text, '\r', '\n');
    }
    bool isCountry = true;
    for (char& c : text) {
        isCountry = c == '\n' || (isCountry && c != '\t');
        c = isCountry && c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    }
    return text;
}

/// A line of a GeoNames postcode file.
struct PostcodeLine {
    enum Field : std::size_t { Country, Code, Town, RegionName, RegionCode, Latitude = 9, Longitude, Accuracy };

    explicit PostcodeLine(std::string_view line)
    {
        isWhole = std::ranges::count(line, '\t') >= static_cast<std::ptrdiff_t>(Longitude);
        std::ranges::generate(fields, [&] { return trimmed(take(line, '\t')); });
        isWhole = isWhole && fields[Country].size() == 2;
    }

    Precision precision() const
    {
        return fields[Accuracy] == "town"     ? Precision::Town
               : fields[Accuracy] == "county" ? Precision::County
                                              : Precision::Postcode;
    }

    std::array<std::string_view, Accuracy + 1> fields;
    bool isWhole;
};

} // namespace

NameKey townKey(std::string_view name)
{
    return keyOf(FieldKind::Town, name);
}

NameKey regionKey(std::string_view name)
{
    return keyOf(FieldKind::Region, name);
}

NameKey postcodeKey(std::string_view code)
{
    std::string plain;
    for (const char c : code) {
        if (isDigit(c) || isAsciiLetter(c)) {
            plain += lowerAscii(c);
        }
    }
    return keyOf(plain);
}

const SpotList& SpotList::worldTowns()
{
    static const auto towns = [] {
        auto list = std::make_unique<SpotList>(shippedTownsText());
        list->readTowns();
        return list;
    }();
    return *towns;
}

const SpotList& SpotList::usPostcodes()
{
    static const auto postcodes = ofPostcodes(shippedPostcodesText(), {});
    return *postcodes;
}

std::shared_ptr<const SpotList> SpotList::ofPostcodes(std::string text, const std::string& name)
{
    auto list = std::make_shared<SpotList>(asPublished(std::move(text)));
    list->readPostcodes(name);
    return list;
}

void SpotList::readTowns()
{
    std::vector<std::string_view> otherNames;
    m_spots.reserve(static_cast<std::size_t>(std::ranges::count(m_text, '\n')));
    for (std::string_view rest = m_text; !rest.empty();) {
        std::string_view line = take(rest, '\n');
        const std::string_view first = take(line, '\t');
        if (first.starts_with('=')) {
            const std::string_view code = take(line, '\t');
            addRegion(first.substr(1), code, line);
        } else {
            Spot& town = m_spots.emplace_back(Spot{.name = first, .region = &m_regions.back()});
            town.place.latitude = takeNumber(line) / 1000.0;
            town.place.longitude = takeNumber(line) / 1000.0;
            town.population = static_cast<std::uint32_t>(takeNumber(line));
            while (!line.empty()) {
                otherNames.push_back(take(line, '\t'));
                m_names.spots.push_back(static_cast<Row>(m_spots.size() - 1));
            }
        }
    }
    indexNames(otherNames);
}

void SpotList::readPostcodes(const std::string& name)
{
    using enum PostcodeLine::Field;
    std::map<std::array<std::string_view, 2>, const Region*> regions;
    std::size_t number = 0;
    for (std::string_view rest = m_text; !rest.empty();) {
        const std::string_view text = take(rest, '\n');
        const PostcodeLine line(text);
        ++number;
        if (!line.isWhole && !trimmed(text).empty()) {
            throw Error({{fmt::format("{}, line {}", name, number),
                          "A GeoNames postcode file has twelve fields between tabs, from the country's two letters to "
                          "the latitude, the longitude and their accuracy."}});
        }
        const Place place = parsePlace(line.fields[Longitude], line.fields[Latitude]);
        if (!place.exists()) {
            continue; // GeoNames leaves some blank.
        }
        const std::string_view country = line.fields[Country];
        const Region*& region = regions[{country, line.fields[RegionName]}];
        if (region == nullptr) {
            region = addRegion(country, line.fields[RegionCode], line.fields[RegionName]);
        }
        m_spots.push_back({.place = place, .name = line.fields[Town], .region = region, .precision = line.precision()});
        m_codes.keys.push_back(postcodeKey(line.fields[Code]));
    }
    if (m_spots.empty()) {
        throw Error({{name, "There is no postcode with a place in this file."}});
    }
    m_codes.fillBuckets();
    indexNames({});
}

const Region* SpotList::addRegion(std::string_view country, std::string_view code, std::string_view name)
{
    // Most of GeoNames' codes are its own numbers, which nobody writes in an address.
    const bool isWritten = std::ranges::all_of(code, isAsciiLetter);
    const Region& region =
        m_regions.emplace_back(Region{country, name, {regionKey(name), isWritten ? regionKey(code) : 0}});
    for (const NameKey key : region.keys) {
        m_regionKeys.insert({combineHashes(hashText(country), key), combineHashes(hashText({}), key)});
    }
    return &region;
}

bool SpotList::hasRegion(std::string_view country, NameKey region) const
{
    return region != 0 && m_regionKeys.contains(combineHashes(hashText(country), region));
}

void SpotList::indexNames(std::span<const std::string_view> otherNames)
{
    m_names.keys.resize(m_spots.size() + otherNames.size());
    parallelRanges(m_names.keys.size(), 8192, [&](std::size_t begin, std::size_t end) {
        for (std::size_t at = begin; at < end; ++at) {
            m_names.keys[at] = at < m_spots.size() ? m_spots[at].key = townKey(m_spots[at].name)
                                                   : townKey(otherNames[at - m_spots.size()]);
        }
    });
    m_names.fillBuckets();
}

void SpotList::Index::fillBuckets()
{
    const std::size_t count = std::bit_ceil(keys.size() / 2 + 1);
    std::vector<std::uint32_t> bucketOf(keys.size());
    std::ranges::transform(keys, bucketOf.begin(),
                           [&](NameKey key) { return static_cast<std::uint32_t>(key & (count - 1)); });
    buckets = RowGroups(bucketOf, count);
}

void SpotList::find(const Index& index, NameKey key, std::vector<Hit>& hits) const
{
    if (key == 0 || index.keys.empty()) {
        return;
    }
    for (const Row at : index.buckets[key & (index.buckets.size() - 1)]) {
        if (index.keys[at] == key) {
            const bool isOther = at >= m_spots.size();
            hits.push_back({&m_spots[isOther ? index.spots[at - m_spots.size()] : at], isOther});
        }
    }
}

} // namespace onefold
