#pragma once

#include "core/geo/place_columns.h"

namespace onefold {

struct LocatedTable {
    Table rows;
    std::vector<Place> places;         ///< By row.
    std::vector<Row> unlocated;        ///< The rows whose place does not exist.
    std::vector<Precision> precisions; ///< By row, if they were placed by address.
};

/// A table of `lon` and `lat`.
LocatedTable tableOfPlaces(std::vector<Place> places);

/// Reads each row's place. Rows without one, and columns that look swapped, get a notice that calls a row a `noun`.
LocatedTable locate(Table rows, const PlaceColumns& columns, std::string_view noun, Progress& progress,
                    const Gazetteer& gazetteer = {});

/// The rows, followed by `lon`, `lat` and `precision`. They must have been placed by address.
Table withCoordinates(const LocatedTable& located, Progress& progress);

/// The rows without a place, after the columns `row` (from 1) and `reason`.
Table unlocatedTable(const LocatedTable& located, Progress& progress);

/// The columns from `first` on, then those before it.
Table rotatedColumns(const Table& table, std::size_t first);

/// The columns of `input`, then those of `added`, which keep their names.
Table followedBy(const Table& input, const Table& added, Progress& progress);

} // namespace onefold
