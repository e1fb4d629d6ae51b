#pragma once

#include "core/geo/gazetteer/spot.h"

#include <memory>

namespace onefold {

class SpotList;

using Spots = std::vector<const Spot*>;

/// The places that are known by name: the world's towns, US postcodes and any postcode files added. A copy is cheap,
/// and spots live as long as any copy. The shipped tables are read at the first search.
class Gazetteer {
public:
    /// `text` is a GeoNames postcode file, which an Error calls `name`.
    void addPostcodes(std::string text, const std::string& name);

    /// The different towns of that name, the largest first.
    Spots townsCalled(NameKey name) const;
    /// Also finds a code that has lost its leading zeros, or that is longer than those listed, such as ZIP+4.
    Spots postcodesCalled(std::string_view code) const;
    /// With no `country`, in any.
    bool hasRegion(std::string_view country, NameKey region) const;

    /// What `Portland`, `Portland, OR`, `Paris, France` or `97211` may mean, the largest first.
    Spots search(std::string_view text) const;
    /// `lon,lat`, or a name with one meaning. Throws an Error that lists the others.
    Place requirePlaceCalled(std::string_view text) const;

    bool operator==(const Gazetteer&) const = default;

private:
    std::vector<const SpotList*> postcodeLists() const;

    std::vector<std::shared_ptr<const SpotList>> m_added;
};

/// In English, for an ISO code.
std::string countryName(std::string_view code);

/// `Portland, Oregon, United States`, which search() finds again.
std::string fullName(const Spot& spot);

/// Whether the two could be parts of one town.
bool areNeighbours(const Spot& a, const Spot& b);
/// Whether nobody who wrote their name and no more would mean `small`.
bool dwarfs(const Spot& large, const Spot& small);
/// The only one, or one that dwarfs or adjoins all the others; otherwise null. `spots` has the largest first.
const Spot* evidentOf(const Spots& spots);

/// Puts first the spots that most of `places` lie near: a table's own Portland before the larger one.
void preferNear(Spots& spots, std::span<const Place> places);

/// The world's towns, the largest first.
const Spots& townsBySize();

} // namespace onefold
