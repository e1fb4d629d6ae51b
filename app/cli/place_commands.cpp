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

    LocatedTable located(const Table& table, Progress& progress) const
    {
        PlaceColumns columns;
        try {
            columns = settlePlaceColumns(table, chosen(), noun);
        } catch (const Error& error) {
            throw Error(fmt::format("{} {}", error.what(), choices()));
        }
        return locate(table, columns, noun, progress);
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
    std::string unlocated;
};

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
    RadiusQuery query;
    LocatedTable centres;
    try {
        query = {Radius(parseMetres(settings.radius), valueNamed<Formula>(settings.formula, formulaNames)),
                 valueNamed<NearForm>(settings.form, nearFormNames)};
        std::vector<Place> typed(settings.at.size());
        std::ranges::transform(settings.at, typed.begin(), requirePlace);
        centres = tableOfPlaces(std::move(typed));
    } catch (const Error& error) {
        throw UsageError(error.what());
    }
    if (settings.at.empty()) {
        centres = settings.centreColumns.located(settings.io.read(settings.centres, progress), progress);
    }

    std::vector<std::string> wanted;
    if (query.form == NearForm::Counts && settings.unlocated.empty()) {
        wanted = placeColumnsOfInput(settings.io.input(settings.points), settings.pointColumns.chosen());
    }
    const LocatedTable points =
        settings.pointColumns.located(settings.io.read(settings.points, progress, wanted), progress);
    writeNear(points, centres, query, settings.io.output(), progress);
    if (!settings.unlocated.empty()) {
        writeTable(unlocatedTable(points, progress), settings.io.outputTo(settings.unlocated), progress);
    }
    settings.io.writeRejects(progress);
}

} // namespace

std::vector<Command> placeCommands()
{
    const auto settings = std::make_shared<NearOptions>();
    return {{
        "near",
        "Finds the points within a radius of some centres",
        settings->io.withCommon({
            {"POINTS", &settings->points, "The table of points", true},
            {"--centres,--centers", &settings->centres, "The table of centres"},
            {"--at", &settings->at, "A centre, as LON,LAT"},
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
            {"--unlocated", &settings->unlocated, "Write the points without a location to this file"},
        }),
        [settings](Progress& progress) { runNear(*settings, progress); },
    }};
}

} // namespace onefold::cli
