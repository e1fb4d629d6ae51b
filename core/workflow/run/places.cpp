#include "core/workflow/run/places.h"

#include "core/io/paths.h"

namespace onefold {

std::vector<std::string> placeColumnsOfInput(const Input& input, const PlaceColumns& chosen)
{
    if (!chosen.longitude.empty()) {
        return chosen.names();
    }
    std::error_code ignored;
    if (input.location == "-" || !std::filesystem::is_regular_file(pathOf(input.location), ignored)) {
        return {};
    }
    const auto found = findPlaceColumns(previewInput(input, 1).rows.names());
    return found ? found->names() : std::vector<std::string>();
}

Table nearRows(const Table& points, const Table& centres, const NearSettings& settings, Progress& progress)
{
    const LocatedTable located = settings.locatePoints(points, progress);
    const LocatedTable around = settings.at ? tableOfPlaces({*settings.at}) : settings.locateCentres(centres, progress);
    const NearAnswer answer = findNear(located.places, around.places, settings.query(), mostNearPairs, progress);
    return nearTable(located, around, settings.query(), answer, 0, answer.rows.size(), progress);
}

void writeNear(const LocatedTable& points, const LocatedTable& centres, const RadiusQuery& query, const Output& output,
               Progress& progress)
{
    constexpr std::size_t rowsPerSlice = 131'072;
    checkOutput(output);
    const NearAnswer answer = findNear(points.places, centres.places, query, mostNearPairs, progress);
    streamTable(output, progress, [&](const TableConsumer& write) {
        for (std::size_t begin = 0; begin == 0 || begin < answer.rows.size(); begin += rowsPerSlice) {
            const std::size_t end = std::min(begin + rowsPerSlice, answer.rows.size());
            write(nearTable(points, centres, query, answer, begin, end, progress));
        }
    });
}

} // namespace onefold
