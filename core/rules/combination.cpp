#include "core/rules/combination.h"

#include "core/rules/json.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

#include <unordered_set>
#include <utility>

namespace onefold {
namespace {

bool isUnfilled(const Combination::Target& column)
{
    return std::ranges::all_of(column.from, &Combination::Origin::empty);
}

Combination::Source readSource(JsonReader& json)
{
    Combination::Source source;
    json.read("name", source.name);
    json.read("id", source.idColumn);
    json.read("duplicateFree", source.isDuplicateFree);
    json.refuseUnknownKeys();
    return source;
}

Combination::Target readTarget(JsonReader& json, std::size_t sourceCount)
{
    Combination::Target column;
    json.read("name", column.name);
    json.read("active", column.active);
    json.visitEach("from", [&](JsonReader& origin) { column.from.push_back(origin.asTexts()); });
    if (column.from.size() != sourceCount) {
        json.problem("from", "Give one entry for each source: a column, a list of columns, or [] for none.");
    }
    json.refuseUnknownKeys();
    return column;
}

} // namespace

void Combination::removeSource(std::size_t source)
{
    const auto place = static_cast<std::ptrdiff_t>(source);
    sources.erase(sources.begin() + place);
    for (Target& column : columns) {
        column.from.erase(column.from.begin() + place);
    }
    std::erase_if(columns, isUnfilled);
}

void Combination::pair(std::size_t column, std::size_t source, const Origin& origin)
{
    const Origin before = columns[column].from[source];
    for (Target& other : columns) {
        if (other.from[source] == origin) {
            other.from[source].clear();
        }
    }
    columns[column].from[source] = origin;
    std::erase_if(columns, isUnfilled);
    addUnusedColumns(source, before);
}

void Combination::followColumns(std::size_t source, const std::vector<std::string>& names)
{
    Table header;
    for (const std::string& name : names) {
        header.addColumn(name, Column());
    }
    for (Target& column : columns) {
        for (const std::string& name : std::exchange(column.from[source], {})) {
            if (const auto index = findColumn(header, name)) {
                column.from[source].push_back(names[*index]);
            }
        }
    }
    std::erase_if(columns, isUnfilled);
    addUnusedColumns(source, names);
}

void Combination::addUnusedColumns(std::size_t source, const std::vector<std::string>& names)
{
    std::unordered_set<std::string> used;
    std::unordered_set<std::string> taken{normalized(sourceColumn)};
    for (const Target& column : columns) {
        used.insert(column.from[source].begin(), column.from[source].end());
        taken.insert(normalized(column.name));
    }
    for (const std::string& name : names) {
        if (!used.insert(name).second) {
            continue;
        }
        std::string unused = name;
        for (int suffix = 2; !taken.insert(normalized(unused)).second; ++suffix) {
            unused = name + '_' + std::to_string(suffix);
        }
        columns.push_back({std::move(unused), std::vector<Origin>(sources.size())});
        columns.back().from[source] = {name};
    }
}

Combination combinationFromJson(std::string_view text)
{
    Combination combination;
    JsonReader::parse(text, [&](JsonReader& json) {
        json.read("sourceColumn", combination.sourceColumn);
        json.visitEach("sources", [&](JsonReader& item) { combination.sources.push_back(readSource(item)); });
        json.visitEach("columns", [&](JsonReader& item) {
            combination.columns.push_back(readTarget(item, combination.sources.size()));
        });
        json.refuseUnknownKeys();
    });
    return combination;
}

std::string combinationToJson(const Combination& combination)
{
    const auto writeSource = [](const Combination::Source& source) {
        Json json;
        json.set("name", source.name).setUnless("id", source.idColumn);
        return std::move(json.set("duplicateFree", source.isDuplicateFree));
    };
    const auto writeTarget = [](const Combination::Target& column) {
        Json from = Json::array();
        for (const Combination::Origin& origin : column.from) {
            origin.size() == 1 ? from.add(origin.front()) : from.add(origin);
        }
        return std::move(Json().set("name", column.name).set("from", from).setUnless("active", column.active, true));
    };
    return Json()
        .set("sourceColumn", combination.sourceColumn)
        .setEach("sources", combination.sources, writeSource)
        .setEach("columns", combination.columns, writeTarget)
        .text();
}

} // namespace onefold
