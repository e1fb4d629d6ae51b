#include "core/geo/located_table.h"

#include "core/base/names.h"
#include "core/base/parallel.h"
#include "core/text/column_names.h"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

namespace onefold {
namespace {

std::string_view reasonFor(Precision precision)
{
    switch (precision) {
    case Precision::Ambiguous:
        return "several towns have this name";
    case Precision::NoCountry:
        return "the postcode's country is not known";
    case Precision::Blank:
        return "no postcode or town";
    default:
        return "neither the postcode nor the town is known";
    }
}

std::string_view reasonFor(Place place)
{
    if (std::isnan(place.longitude) || std::isnan(place.latitude)) {
        return "blank or not a coordinate";
    }
    return place.looksSwapped() ? "out of range; longitude and latitude may be swapped" : "out of range";
}

void noticeUnlocated(const LocatedTable& located, const PlaceColumns& columns, std::string_view noun,
                     Progress& progress)
{
    constexpr std::size_t mostListed = 5;
    const std::vector<Row>& rows = located.unlocated;
    std::string listed;
    for (std::size_t at = 0; at < std::min(rows.size(), mostListed); ++at) {
        listed += fmt::format("{} {}", at == 0 ? "" : ",", rows[at] + 1);
    }
    progress.notice(
        fmt::format("{} without a location ({}): row{}{}{}", counted(rows.size(), noun),
                    columns.isByAddress() ? "blank, unknown or ambiguous" : "blank, unreadable or out of range",
                    rows.size() == 1 ? "" : "s", listed, rows.size() > mostListed ? "…" : "."));

    const auto swapped = std::ranges::count_if(rows, [&](Row row) { return located.places[row].looksSwapped(); });
    if (swapped > 0) {
        const std::string reading = columns.latitude.empty()
                                        ? fmt::format(R"("{}" is read longitude first)", columns.longitude)
                                        : fmt::format(R"("{}" is read as the longitude and "{}" as the latitude)",
                                                      columns.longitude, columns.latitude);
        progress.notice(fmt::format("The coordinates may be swapped: {} would be in range the other way round. {}.",
                                    counted(static_cast<std::uint64_t>(swapped), noun), reading));
    }
}

void readCoordinates(LocatedTable& located, const PlaceColumns& columns, Progress& progress)
{
    const Table& table = located.rows;
    const Column& first = table.column(requireColumn(table, columns.longitude));
    const Column* second = columns.latitude.empty() ? nullptr : &table.column(requireColumn(table, columns.latitude));
    const bool isLatitudeFirst = second == nullptr && spacedName(columns.longitude).starts_with("lat");
    progress.begin("Reading coordinates", table.rowCount());
    parallelRanges(table.rowCount(), 16384, [&](std::size_t begin, std::size_t end) {
        for (std::size_t row = begin; row < end; ++row) {
            located.places[row] = second != nullptr ? parsePlace(first[row], (*second)[row]) : parsePlace(first[row]);
            if (isLatitudeFirst && !first[row].starts_with("POINT")) {
                std::swap(located.places[row].longitude, located.places[row].latitude);
            }
        }
        progress.advance(end - begin);
    });
}

void readAddresses(LocatedTable& located, const PostalColumns& columns, const Gazetteer& gazetteer, Progress& progress)
{
    const PostalPlaces found = placeByAddress(located.rows, columns, gazetteer, progress);
    located.precisions.resize(located.places.size());
    parallelRanges(located.places.size(), 16384, [&](std::size_t begin, std::size_t end) {
        for (std::size_t row = begin; row < end; ++row) {
            located.places[row] = found[row].spot != nullptr ? found[row].spot->place : Place();
            located.precisions[row] = found[row].precision;
        }
    });
    if (std::ranges::count(found.placings, Precision::NoCountry, &Placing::precision) > 0) {
        progress.notice("A postcode alone does not say which country it is in. Name the country of these rows.");
    }
}

/// To four decimals, without the zeros that end them. Whole numbers print several times faster than doubles.
void appendDegrees(double degrees, std::string& text)
{
    const auto units = static_cast<int>(std::lround(std::abs(degrees) * 10'000));
    std::array<char, 12> figures{'-'};
    char* end = std::to_chars(figures.data() + (degrees < 0 ? 1 : 0), figures.data() + 4, units / 10'000).ptr;
    if (int decimals = units % 10'000; decimals != 0) {
        for (*end++ = '.'; decimals != 0; decimals = decimals % 1000 * 10) {
            *end++ = static_cast<char>('0' + decimals / 1000);
        }
    }
    text.append(figures.data(), static_cast<std::size_t>(end - figures.data()));
}

} // namespace

LocatedTable tableOfPlaces(std::vector<Place> places)
{
    Table rows;
    for (const auto& [name, coordinate] : {std::pair{"lon", &Place::longitude}, {"lat", &Place::latitude}}) {
        Column cells;
        for (const Place& place : places) {
            cells.append(fmt::format("{}", place.*coordinate));
        }
        rows.addColumn(name, std::move(cells));
    }
    return {std::move(rows), std::move(places), {}};
}

LocatedTable locate(Table rows, const PlaceColumns& columns, std::string_view noun, Progress& progress,
                    const Gazetteer& gazetteer)
{
    LocatedTable located{std::move(rows), {}, {}};
    located.places.resize(located.rows.rowCount());
    if (columns.isByAddress()) {
        readAddresses(located, columns.postal, gazetteer, progress);
    } else {
        readCoordinates(located, columns, progress);
    }
    for (Row row = 0; row < located.places.size(); ++row) {
        if (!located.places[row].exists()) {
            located.unlocated.push_back(row);
        }
    }
    if (!located.unlocated.empty()) {
        noticeUnlocated(located, columns, noun, progress);
    }
    return located;
}

Table withCoordinates(const LocatedTable& located, Progress& progress)
{
    Table added;
    for (const auto& [name, coordinate] : {std::pair{"lon", &Place::longitude}, {"lat", &Place::latitude}}) {
        added.addColumn(name,
                        Column::generate(located.places.size(), [&, part = coordinate](Row row, std::string& text) {
                            if (located.places[row].exists()) {
                                appendDegrees(located.places[row].*part, text);
                            }
                        }));
    }
    added.addColumn("precision", Column::generate(located.places.size(), [&](Row row, std::string& text) {
                        text += precisionNames[static_cast<std::size_t>(located.precisions[row])];
                    }));
    return followedBy(located.rows, added, progress);
}

Table unlocatedTable(const LocatedTable& located, Progress& progress)
{
    Column numbers;
    Column reasons;
    for (const Row row : located.unlocated) {
        numbers.append(std::to_string(row + 1));
        reasons.append(located.precisions.empty() ? reasonFor(located.places[row])
                                                  : reasonFor(located.precisions[row]));
    }
    Table added;
    added.addColumn("row", std::move(numbers));
    added.addColumn("reason", std::move(reasons));
    return withAddedColumns(std::move(added), located.rows.gathered(located.unlocated), progress);
}

Table rotatedColumns(const Table& table, std::size_t first)
{
    Table result;
    for (std::size_t at = 0; at < table.columnCount(); ++at) {
        const std::size_t index = (first + at) % table.columnCount();
        result.addColumn(table.names()[index], table, index);
    }
    return result;
}

Table followedBy(const Table& input, const Table& added, Progress& progress)
{
    return rotatedColumns(withAddedColumns(added, input, progress), added.columnCount());
}

} // namespace onefold
