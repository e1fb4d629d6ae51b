#pragma once

#include "core/base/progress.h"
#include "core/geo/gazetteer/placing.h"
#include "core/table/table.h"

namespace onefold {

/// The columns that say where a row is, without coordinates. Any may be empty.
struct PostalColumns {
    std::string postcode;
    std::string town;
    std::string region;
    std::string country;
    std::string address;        ///< On one line. It gives the parts that have no column of their own.
    std::string assumedCountry; ///< Not a column, but the country of the rows that name none.

    bool canPlace() const { return !postcode.empty() || !town.empty() || !address.empty(); }
    /// Of the columns.
    std::vector<std::string> names() const;
    bool operator==(const PostalColumns&) const = default;
};

/// Rows that say the same share one placing, whose spot lives as long as the gazetteer.
struct PostalPlaces {
    std::vector<Placing> placings;
    Buffer<std::uint32_t> ids; ///< By row, into `placings`.

    const Placing& operator[](std::size_t row) const { return placings[ids[row]]; }
};

/// Ambiguous towns get a notice, and so does a country that the other rows suggested. The rows' order does not matter.
PostalPlaces placeByAddress(const Table& table, const PostalColumns& columns, const Gazetteer& gazetteer,
                            Progress& progress);

} // namespace onefold
