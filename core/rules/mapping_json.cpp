#include "core/rules/mapping_json.h"

#include "core/rules/match_rule_json.h"
#include "core/rules/match_settings_json.h"

namespace onefold {
namespace {

MappingColumn readColumn(JsonReader& json)
{
    MappingColumn column;
    json.read("first", column.first);
    column.second = column.first;
    json.read("second", column.second);
    json.visit("weights", [&](JsonReader& weights) {
        for (std::size_t index = 0; index < column.weights.size(); ++index) {
            weights.read(transformationNames[index], column.weights[index], 0, 1);
        }
        weights.refuseUnknownKeys();
    });
    json.refuseUnknownKeys();
    return column;
}

MappingRule readMappingRule(JsonReader& json)
{
    MappingRule rule;
    json.read("mapped", rule.mapped);
    json.visitEach("tests", [&](JsonReader& item) {
        ScoreTest& test = rule.tests.emplace_back();
        item.read("column", test.column);
        item.read("operator", test.comparison, comparisonNames());
        item.read("value", test.value, -1e15);
        item.refuseUnknownKeys();
    });
    json.refuseUnknownKeys();
    return rule;
}

Json writeColumn(const MappingColumn& column)
{
    Json weights;
    for (std::size_t index = 0; index < column.weights.size(); ++index) {
        weights.setUnless(transformationNames[index], column.weights[index]);
    }
    return std::move(Json().set("first", column.first).set("second", column.second).set("weights", weights));
}

Json writeMappingRule(const MappingRule& rule)
{
    return std::move(Json().set("mapped", rule.mapped).setEach("tests", rule.tests, [](const ScoreTest& test) {
        return std::move(Json()
                             .set("column", test.column)
                             .set("operator", test.comparison, comparisonNames())
                             .set("value", test.value));
    }));
}

} // namespace

MappingSettings mappingFromJson(std::string_view text)
{
    MappingSettings settings;
    JsonReader::parse(text, [&](JsonReader& json) { settings = readMapping(json); });
    return settings;
}

std::string mappingToJson(const MappingSettings& settings)
{
    return writeMapping(settings).text();
}

MappingSettings readMapping(JsonReader& json)
{
    MappingSettings settings;
    json.visitEach("columns", [&](JsonReader& item) { settings.columns.push_back(readColumn(item)); });
    json.visitEach("rules", [&](JsonReader& item) { settings.rules.push_back(readMappingRule(item)); });
    json.visit("dictionaries", [&](JsonReader& value) { settings.dictionaries = readDictionaries(value); });
    json.read("maxPairs", settings.maxPairs);
    json.read("linkMode", settings.linkMode, linkModeNames());
    json.refuseUnknownKeys();
    return settings;
}

Json writeMapping(const MappingSettings& settings)
{
    Json json;
    json.setEach("columns", settings.columns, writeColumn).setEach("rules", settings.rules, writeMappingRule);
    if (!settings.dictionaries.empty()) {
        json.set("dictionaries", writeDictionaries(settings.dictionaries));
    }
    if (settings.linkMode != LinkMode::AllPartners) {
        json.set("linkMode", settings.linkMode, linkModeNames());
    }
    return std::move(json.setUnless("maxPairs", std::min(settings.maxPairs, std::uint64_t{1} << 53), defaultMaxPairs));
}

} // namespace onefold
