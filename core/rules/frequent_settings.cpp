#include "core/rules/frequent_settings.h"

#include <array>

namespace onefold {
namespace {

constexpr std::array<std::string_view, 2> listingNames{"certain", "possible"};

} // namespace

ItemListing FrequentSettings::listingInForce() const
{
    const bool fills = sketch.size == automaticSize && !sketch.item.empty() && listing.top > 0;
    return {fills ? FrequentSketch::Listing::Possible : listing.listing, listing.top};
}

FrequentSettings readFrequentSettings(JsonReader& json)
{
    FrequentSettings settings;
    json.read("item", settings.sketch.item);
    json.read("by", settings.sketch.group);
    json.read("weight", settings.sketch.weight);
    json.read("size", settings.sketch.size);
    json.read("list", settings.listing.listing, listingNames);
    json.read("top", settings.listing.top);
    json.read("merged", settings.merged);
    json.read("ignoreCase", settings.ignoresCase);
    json.refuseUnknownKeys();
    if (settings.sketch.size != automaticSize) {
        FrequentSketch::checkSize(settings.sketch.size);
    }
    return settings;
}

Json writeFrequentSettings(const FrequentSettings& settings)
{
    Json json;
    json.set("item", settings.sketch.item)
        .setUnless("by", settings.sketch.group)
        .setUnless("weight", settings.sketch.weight)
        .setUnless("size", settings.sketch.size)
        .set("list", settings.listing.listing, listingNames)
        .setUnless("top", settings.listing.top)
        .setUnless("merged", settings.merged)
        .setUnless("ignoreCase", settings.ignoresCase);
    return json;
}

} // namespace onefold
