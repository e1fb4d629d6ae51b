#include "app/cli/io_options.h"
#include "core/workflow/run/places.h"

#include <fmt/core.h>

#include <memory>

namespace onefold::cli {
namespace {

/// How the coordinates of the points, or of the centres, are named on the command line.
struct ColumnOptions {
    std::string_view noun;
    std::string_view prefix;
    PlaceColumns pair;
    std::string place;

    std::string choices() const { return fmt::format("Use {0}lon with {0}lat, or else {0}place.", prefix); }

    PlaceColumns chosen() const
    {
        if (pair.longitude.empty() != pair.latitude.empty() || (!place.empty() && !pair.longitude.empty())) {
            throw UsageError(choices());
        }
        return place.empty() ? pair : PlaceColumns{place, ""};
    }

    LocatedTable located(const Table& table, const Gazetteer& gazetteer, Progress& progress) const
    {
        PlaceColumns columns;
        try {
            columns = settlePlaceColumns(table, chosen(), noun);
        } catch (const Error& error) {
            throw Error(fmt::format("{} {}", error.what(), choices()));
        }
        return locate(table, columns, noun, progress, gazetteer);
    }
};

struct NearOptions {
    IoOptions io;
    std::string points;
    std::string centres;
    std::vector<std::string> at;
    std::string radius;
    std::string form = "pairs";
    std::string formula = "geodesic";
    ColumnOptions pointColumns{"point", "--"};
    ColumnOptions centreColumns{"centre", "--centre-"};
    std::vector<std::string> postcodeFiles;
    std::string assumedCountry;
    std::string unlocated;
};

struct LocateOptions {
    IoOptions io;
    std::string input;
    PostalColumns columns;
    std::vector<std::string> postcodeFiles;
    std::string unlocated;
};

Gazetteer gazetteerOf(IoOptions& io, std::span<const std::string> postcodeFiles)
{
    for (const std::string& path : postcodeFiles) {
        io.input(path); // So that no output replaces it.
    }
    return gazetteerWith(postcodeFiles);
}

void writeUnlocated(const LocatedTable& located, const IoOptions& io, const std::string& path, Progress& progress)
{
    if (!path.empty()) {
        writeTable(unlocatedTable(located, progress), io.outputTo(path), progress);
    }
}

void runLocate(LocateOptions& settings, Progress& progress)
{
    const Gazetteer gazetteer = gazetteerOf(settings.io, settings.postcodeFiles);
    const Table rows = settings.io.read(settings.input, progress);
    const PostalColumns columns = completedPostalColumns(rows, settings.columns);
    if (!columns.canPlace()) {
        throw Error(
            "No column seems to hold postcodes, towns or addresses. Name one with --postcode, --town or --address.");
    }
    const LocatedTable located = locate(rows, {.postal = columns}, "row", progress, gazetteer);
    settings.io.write(withCoordinates(located, progress), progress);
    writeUnlocated(located, settings.io, settings.unlocated, progress);
}

Command locateCommand()
{
    const auto settings = std::make_shared<LocateOptions>();
    return {
        "locate",
        "Adds lon, lat and precision to each row, from its postcode or town",
        settings->io.withCommon({
            {"INPUT", &settings->input, "The table", true},
            {"--postcode", &settings->columns.postcode, "The column of postcodes"},
            {"--town", &settings->columns.town, "The column of towns"},
            {"--region", &settings->columns.region, "The column of states or provinces"},
            {"--country", &settings->columns.country, "The column of countries"},
            {"--address", &settings->columns.address, "The column of whole addresses"},
            {"--assume-country", &settings->columns.assumedCountry, "The country of the rows that name none"},
            {"--postcodes", &settings->postcodeFiles, "A GeoNames postcode file, for a country other than the US"},
            {"--unlocated", &settings->unlocated, "Write the rows without a location to this file"},
        }),
        [settings](Progress& progress) { runLocate(*settings, progress); },
    };
}

template <typename Enum>
Enum valueNamed(std::string_view name, std::span<const std::string_view> names)
{
    return static_cast<Enum>(std::ranges::find(names, name) - names.begin());
}

void runNear(NearOptions& settings, Progress& progress)
{
    if (settings.centres.empty() == settings.at.empty()) {
        throw UsageError("Give either --centres or --at.");
    }
    const Gazetteer gazetteer = gazetteerOf(settings.io, settings.postcodeFiles);
    settings.pointColumns.pair.postal.assumedCountry = settings.assumedCountry;
    settings.centreColumns.pair.postal.assumedCountry = settings.assumedCountry;
    RadiusQuery query;
    LocatedTable centres;
    try {
        query = {Radius(parseMetres(settings.radius), valueNamed<Formula>(settings.formula, formulaNames)),
                 valueNamed<NearForm>(settings.form, nearFormNames)};
        std::vector<Place> typed(settings.at.size());
        std::ranges::transform(settings.at, typed.begin(),
                               [&](const std::string& text) { return gazetteer.requirePlaceCalled(text); });
        centres = tableOfPlaces(std::move(typed));
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
    if (settings.at.empty()) {
        centres = settings.centreColumns.located(settings.io.read(settings.centres, progress), gazetteer, progress);
    }

    std::vector<std::string> wanted;
    if (query.form == NearForm::Counts && settings.unlocated.empty()) {
        wanted = placeColumnsOfInput(settings.io.input(settings.points), settings.pointColumns.chosen());
    }
    const LocatedTable points =
        settings.pointColumns.located(settings.io.read(settings.points, progress, wanted), gazetteer, progress);
    writeNear(points, centres, query, settings.io.output(), progress);
    writeUnlocated(points, settings.io, settings.unlocated, progress);
    settings.io.writeRejects(progress);
}

Command nearCommand()
{
    const auto settings = std::make_shared<NearOptions>();
    return {
        "near",
        "Finds the points within a radius of some centres",
        settings->io.withCommon({
            {"POINTS", &settings->points, "The table of points", true},
            {"--centres,--centers", &settings->centres, "The table of centres"},
            {"--at", &settings->at, "A centre: a town, a postcode or LON,LAT"},
            {"--radius", &settings->radius, "Such as 500m, 2km or 3mi", true},
            {"--show",
             &settings->form,
             "What to list (default: pairs)",
             false,
             {nearFormNames.begin(), nearFormNames.end()}},
            {"--formula",
             &settings->formula,
             "How to measure (default: geodesic)",
             false,
             {formulaNames.begin(), formulaNames.end()}},
            {"--lon", &settings->pointColumns.pair.longitude, "The points' longitude column"},
            {"--lat", &settings->pointColumns.pair.latitude, "The points' latitude column"},
            {"--place", &settings->pointColumns.place, "The points' column of LON,LAT"},
            {"--centre-lon", &settings->centreColumns.pair.longitude, "The centres' longitude column"},
            {"--centre-lat", &settings->centreColumns.pair.latitude, "The centres' latitude column"},
            {"--centre-place", &settings->centreColumns.place, "The centres' column of LON,LAT"},
            {"--assume-country", &settings->assumedCountry, "The country of the addresses that name none"},
            {"--postcodes", &settings->postcodeFiles, "A GeoNames postcode file, for a country other than the US"},
            {"--unlocated", &settings->unlocated, "Write the points without a location to this file"},
        }),
        [settings](Progress& progress) { runNear(*settings, progress); },
    };
}

} // namespace

std::vector<Command> placeCommands()
{
    return {locateCommand(), nearCommand()};
}

} // namespace onefold::cli
