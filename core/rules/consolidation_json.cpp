#include "core/rules/consolidation_json.h"

#include "core/rules/cleaning_json.h"
#include "core/rules/survivorship_json.h"

#include <array>

namespace onefold {
namespace {

using namespace std::string_view_literals;
using Kind = ConsolidationAction::Kind;

constexpr std::array modeNames{"sync"sv, "best-of-breed"sv, "filter"sv};
constexpr std::array classNames{"conjoinedRule"sv, "simpleRule"sv};
constexpr std::array joinNames{"AND"sv, "OR"sv};
constexpr std::array operationNames{"EQUAL"sv,
                                    "NOT_EQUAL"sv,
                                    "CONTAINS"sv,
                                    "GREATER"sv,
                                    "LESSER"sv,
                                    "GREATER_THAN_EQUAL_TO"sv,
                                    "LESS_THAN_EQUAL_TO"sv,
                                    "IS_EMPTY"sv,
                                    "IS_NOT_EMPTY"sv,
                                    "HIGHEST"sv,
                                    "LOWEST"sv,
                                    "LONGEST"sv,
                                    "SHORTEST"sv,
                                    "MOST_COMMON"sv,
                                    "NEWEST"sv,
                                    "OLDEST"sv};

void require(JsonReader& json, std::string_view key, std::string message)
{
    if (!json.has(key)) {
        json.problem(key, std::move(message));
    }
}

void readSimpleRule(JsonReader& json, RecordRule& rule)
{
    rule.type = RecordRule::Type::Simple;
    require(json, "operation", "A simple rule needs an operation, such as EQUAL or MOST_COMMON.");
    require(json, "fieldName", "A simple rule needs a column.");
    json.read("operation", rule.operation, operationNames);
    json.read("fieldName", rule.column);
    json.read("value", rule.value);
    json.read("valueFromField", rule.valueFromField);
    bool isNumeric = false;
    json.read("valueNumeric", isNumeric);
    if (json.has("valueNumeric")) {
        rule.valueNumeric = isNumeric;
    }
}

RecordRule readRule(JsonReader& json)
{
    RecordRule rule;
    const bool looksConjoined = json.has("consolidationRules") || json.has("joinType");
    if (json.choice("conditionClass", looksConjoined ? 0 : 1, classNames) == 1) {
        readSimpleRule(json, rule);
    } else {
        json.read("joinType", rule.type, joinNames);
        json.visitEach("consolidationRules", [&](JsonReader& child) { rule.children.push_back(readRule(child)); });
    }
    json.read("enabled", rule.enabled);
    json.read("optional", rule.optional);
    rule.unknownKeys = json.unknownKeys();
    return rule;
}

Json writeRule(const RecordRule& rule)
{
    Json json;
    if (rule.type == RecordRule::Type::Simple) {
        json.set("conditionClass", classNames[1]).set("operation", rule.operation, operationNames);
        json.set("fieldName", rule.column).setUnless("value", rule.value).set("valueFromField", rule.valueFromField);
        if (rule.valueNumeric) {
            json.set("valueNumeric", *rule.valueNumeric);
        }
    } else {
        json.set("conditionClass", classNames[0]).set("joinType", rule.type, joinNames);
        json.setEach("consolidationRules", rule.children, writeRule);
    }
    json.setUnless("enabled", rule.enabled, true).setUnless("optional", rule.optional).keep(rule.unknownKeys);
    return json;
}

Kind readKind(JsonReader& json)
{
    bool fromField = false;
    bool accumulate = false;
    bool join = false;
    bool runnerUp = false;
    json.read("copyFromField", fromField);
    json.read("accumulate", accumulate);
    json.read("joinDistinct", join);
    json.read("runnerUp", runnerUp);
    if (accumulate ? join || runnerUp : join && runnerUp) {
        json.problem("", "An action takes only one of accumulate, joinDistinct and runnerUp.");
    }
    if (join || runnerUp) {
        return join ? Kind::Join : Kind::RunnerUp;
    }
    require(json, "copyFromField", "Say whether sourceData is a column (true) or a constant (false).");
    if (accumulate) {
        return fromField ? Kind::Sum : Kind::Count;
    }
    return fromField ? Kind::Copy : Kind::Constant;
}

ConsolidationAction readAction(JsonReader& json)
{
    ConsolidationAction action{.kind = readKind(json)};
    require(json, "destinationFieldName", "An action needs a column to write to.");
    json.read("sourceData", action.source);
    json.read("destinationFieldName", action.destination);
    json.read("enabled", action.enabled);
    json.read("addColumn", action.addColumn);
    json.read("copyBlank", action.copyBlank);
    json.read("separator", action.separator);
    json.visit("applyTo", [&](JsonReader& rule) { action.applyTo = readRule(rule); });
    action.unknownKeys = json.unknownKeys();
    return action;
}

Json writeAction(const ConsolidationAction& action)
{
    Json json;
    json.set("accumulate", action.kind == Kind::Sum || action.kind == Kind::Count)
        .set("copyFromField", action.readsColumn())
        .set("sourceData", action.source)
        .set("destinationFieldName", action.destination)
        .setUnless("joinDistinct", action.kind == Kind::Join)
        .setUnless("separator", action.separator, ConsolidationAction().separator)
        .setUnless("runnerUp", action.kind == Kind::RunnerUp)
        .setUnless("enabled", action.enabled, true)
        .setUnless("addColumn", action.addColumn)
        .setUnless("copyBlank", action.copyBlank);
    if (action.applyTo) {
        json.set("applyTo", writeRule(*action.applyTo));
    }
    json.keep(action.unknownKeys);
    return json;
}

std::vector<ConsolidationCondition> readConditions(JsonReader& parent, std::string_view key)
{
    std::vector<ConsolidationCondition> conditions;
    parent.visitEach(key, [&](JsonReader& json) {
        ConsolidationCondition& condition = conditions.emplace_back();
        require(json, "consolidationRule", "A condition needs a rule.");
        json.read("name", condition.name);
        json.read("enabled", condition.enabled);
        json.visit("consolidationRule", [&](JsonReader& rule) { condition.rule = readRule(rule); });
        json.visitEach("actions", [&](JsonReader& action) { condition.actions.push_back(readAction(action)); });
        condition.unknownKeys = json.unknownKeys();
    });
    return conditions;
}

Json writeCondition(const ConsolidationCondition& condition)
{
    Json json;
    json.setUnless("name", condition.name)
        .setUnless("enabled", condition.enabled, true)
        .set("consolidationRule", writeRule(condition.rule))
        .setEach("actions", condition.actions, writeAction)
        .keep(condition.unknownKeys);
    return json;
}

constexpr std::array<std::string_view, 3> scaleNames{"Text", "Number", "Date"};
constexpr std::array<std::string_view, 3> dateOrderNames{"MonthFirst", "DayFirst", "YearFirst"};
constexpr std::array<std::string_view, 2> decimalMarkNames{"Point", "Comma"};

ColumnSpelling readSpelling(JsonReader& json)
{
    ColumnSpelling spelling;
    json.read("column", spelling.column);
    json.read("holds", spelling.scale, scaleNames);
    json.read("dateOrder", spelling.dateOrder, dateOrderNames);
    json.read("decimalMark", spelling.decimalMark, decimalMarkNames);
    json.refuseUnknownKeys();
    return spelling;
}

Json writeSpelling(const ColumnSpelling& spelling)
{
    Json json;
    json.set("column", spelling.column).set("holds", spelling.scale, scaleNames);
    json.set("dateOrder", spelling.dateOrder, dateOrderNames)
        .set("decimalMark", spelling.decimalMark, decimalMarkNames);
    return json;
}

} // namespace

ConsolidationSettings readConsolidation(JsonReader& json)
{
    if (!json.has("templateRules") && !json.has("mode") && !json.has("survivorship")) {
        require(json, "consolidationConditions", "Consolidation rules need this list, even if it is empty.");
    }
    ConsolidationSettings settings;
    json.read("mode", settings.mode, modeNames);
    json.read("groupBy", settings.groupColumn);
    json.visit("survivorship", [&](JsonReader& value) { settings.survivorship = readSurvivorship(value); });
    settings.conditions = readConditions(json, "consolidationConditions");
    settings.templateRules = readConditions(json, "templateRules");
    bool usesTemplateRules = true;
    json.read("buildTemplateRecord", usesTemplateRules);
    for (ConsolidationCondition& rule : settings.templateRules) {
        rule.enabled = rule.enabled && usesTemplateRules;
    }
    json.read("keepOriginalRecords", settings.keepOriginalRecords);
    json.read("removeDuplicates", settings.removeDuplicates);
    json.visitEach("spellings", [&](JsonReader& item) { settings.spellings.push_back(readSpelling(item)); });
    json.visitEach("placeholders", [&](JsonReader& item) { settings.placeholders.push_back(readCleaningStep(item)); });
    settings.unknownKeys = json.unknownKeys();
    return settings;
}

Json writeConsolidation(const ConsolidationSettings& settings)
{
    Json json;
    json.set("mode", settings.mode, modeNames)
        .set("groupBy", settings.groupColumn)
        .setEach("consolidationConditions", settings.conditions, writeCondition);
    if (settings.survivorship != Survivorship()) {
        json.set("survivorship", writeSurvivorship(settings.survivorship));
    }
    if (!settings.templateRules.empty()) {
        json.set("buildTemplateRecord", true).setEach("templateRules", settings.templateRules, writeCondition);
    }
    if (!settings.spellings.empty()) {
        json.setEach("spellings", settings.spellings, writeSpelling);
    }
    if (!settings.placeholders.empty()) {
        json.setEach("placeholders", settings.placeholders, writeCleaningStep);
    }
    json.setUnless("keepOriginalRecords", settings.keepOriginalRecords)
        .setUnless("removeDuplicates", settings.removeDuplicates)
        .keep(settings.unknownKeys);
    return json;
}

ConsolidationSettings consolidationFromJson(std::string_view text)
{
    ConsolidationSettings settings;
    JsonReader::parse(text, [&](JsonReader& json) { settings = readConsolidation(json); });
    return settings;
}

std::string consolidationToJson(const ConsolidationSettings& settings)
{
    return writeConsolidation(settings).text();
}

EnumNames consolidationModeNames()
{
    return modeNames;
}

} // namespace onefold
