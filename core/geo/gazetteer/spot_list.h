#pragma once

#include "core/geo/gazetteer/spot.h"
#include "core/table/distinct_values.h"

#include <deque>
#include <memory>
#include <unordered_set>

namespace onefold {

NameKey townKey(std::string_view name);
NameKey regionKey(std::string_view name);
/// Of its letters and digits.
NameKey postcodeKey(std::string_view code);

/// A table of towns or of postcodes, ready to be searched from any thread.
class SpotList {
public:
    struct Hit {
        const Spot* spot;
        bool isByOtherName;
    };

    /// These two are read when first asked for.
    static const SpotList& worldTowns();
    static const SpotList& usPostcodes();
    /// Reads a GeoNames postcode file. An Error names it `name`.
    static std::shared_ptr<const SpotList> ofPostcodes(std::string text, const std::string& name);

    explicit SpotList(std::string text) : m_text(std::move(text)) {}
    SpotList(const SpotList&) = delete;
    SpotList& operator=(const SpotList&) = delete;

    std::span<const Spot> spots() const { return m_spots; }
    /// With no `country`, in any.
    bool hasRegion(std::string_view country, NameKey region) const;

    /// These append, in the table's order.
    void findTown(NameKey town, std::vector<Hit>& hits) const { find(m_names, town, hits); }
    void findPostcode(NameKey code, std::vector<Hit>& hits) const { find(m_codes, code, hits); }

private:
    struct Index {
        std::vector<NameKey> keys; ///< One for each spot, then those of other names.
        std::vector<Row> spots;    ///< For those of other names.
        RowGroups buckets;

        void fillBuckets();
    };

    void readTowns();
    void readPostcodes(const std::string& name);
    const Region* addRegion(std::string_view country, std::string_view code, std::string_view name);
    void indexNames(std::span<const std::string_view> otherNames);
    void find(const Index& index, NameKey key, std::vector<Hit>& hits) const;

    std::string m_text; ///< All names are views into it.
    std::deque<Region> m_regions;
    std::unordered_set<std::uint64_t> m_regionKeys;
    std::vector<Spot> m_spots;
    Index m_names;
    Index m_codes;
};

} // namespace onefold
