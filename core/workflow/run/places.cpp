#include "core/workflow/run/places.h"

#include "core/io/paths.h"
#include "core/store/project.h"

namespace onefold {
namespace {

constexpr std::string_view documentKind = "postcodes";

std::string readPostcodeFile(const std::string& path)
{
    if (hasExtension(path, ".zip")) {
        throw Error({{path, "Unpack this archive, and give the country's text file from it."}});
    }
    return readText(path);
}

} // namespace

Gazetteer gazetteerWith(std::span<const std::string> postcodeFiles)
{
    Gazetteer gazetteer;
    for (const std::string& path : postcodeFiles) {
        gazetteer.addPostcodes(readPostcodeFile(path), path);
    }
    return gazetteer;
}

SavedPostcodes savedPostcodes(const Project& project)
{
    SavedPostcodes saved;
    for (Document& document : project.documents(documentKind)) {
        saved.gazetteer.addPostcodes(std::move(document.content), document.name);
        saved.names.push_back(document.name);
    }
    return saved;
}

void savePostcodes(Project& project, const std::string& path)
{
    const std::string text = readPostcodeFile(path);
    Gazetteer().addPostcodes(text, path); // Only a sound file is kept.
    project.saveDocument(documentKind, tableNameOfLocation(path), text);
}

void removePostcodes(Project& project, std::string_view name)
{
    project.removeDocument(documentKind, name);
}

std::vector<std::string> placeColumnsOfInput(const Input& input, const PlaceColumns& chosen)
{
    if (chosen.isChosen()) {
        return chosen.names();
    }
    std::error_code ignored;
    if (input.location == "-" || !std::filesystem::is_regular_file(pathOf(input.location), ignored)) {
        return {};
    }
    // Anything less than a filled pair of coordinates may be outdone by what the other columns hold.
    const Table start = previewInput(input, 20).rows;
    const auto found = findPlaceColumns(start.names());
    const bool isPair = found && !found->latitude.empty() && settlePlaceColumns(start, {}, "point") == *found;
    return isPair ? found->names() : std::vector<std::string>();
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
