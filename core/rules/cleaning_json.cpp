#include "core/rules/cleaning_json.h"

#include "core/fields/parse/parts.h"
#include "core/rules/match_settings_json.h"

#include <array>

namespace onefold {
namespace {

using namespace std::string_view_literals;

constexpr std::array kindNames{"treatAsBlank"sv, "stripWords"sv,     "digitsOnly"sv, "replace"sv,
                               "changeCase"sv,   "split"sv,          "join"sv,       "standardize"sv,
                               "parse"sv,        "replacePattern"sv, "oneSpelling"sv};
constexpr std::array standardNames{"trimmed"sv,       "nameCase"sv,  "surnameCase"sv, "placeCase"sv,   "phoneE164"sv,
                                   "phoneNational"sv, "email"sv,     "streetShort"sv, "streetLong"sv,  "regionCode"sv,
                                   "regionName"sv,    "postcode"sv,  "countryCode"sv, "countryName"sv, "date"sv,
                                   "birthDate"sv,     "identifier"sv};
constexpr std::array dateOrderNames{"monthFirst"sv, "dayFirst"sv, "yearFirst"sv};
constexpr std::array caseNames{"upper"sv, "lower"sv, "title"sv};

} // namespace

CleaningSteps cleaningFromJson(std::string_view text)
{
    CleaningSteps steps;
    JsonReader::parse(text, [&](JsonReader& json) {
        json.visitEach("cleaning", [&](JsonReader& step) { steps.push_back(readCleaningStep(step)); });
        json.refuseUnknownKeys();
    });
    return steps;
}

std::string cleaningToJson(const CleaningSteps& steps)
{
    return Json().setEach("cleaning", steps, writeCleaningStep).text();
}

DictionaryAdditions dictionariesFromJson(std::string_view text)
{
    DictionaryAdditions additions;
    JsonReader::parse(text, [&](JsonReader& json) { additions = readDictionaries(json); });
    return additions;
}

std::string dictionariesToJson(const DictionaryAdditions& additions)
{
    return writeDictionaries(additions).text();
}

CleaningStep readCleaningStep(JsonReader& json)
{
    CleaningStep step;
    if (!json.has("step")) {
        json.problem("", R"(Name the kind of step, such as "step": "digitsOnly".)");
    }
    json.read("step", step.kind, kindNames);
    json.read("active", step.active);
    json.read("columns", step.columns);
    json.read("values", step.values);
    json.visitEach("replacements", [&](JsonReader& item) {
        CleaningStep::Replacement& replacement = step.replacements.emplace_back();
        item.read("from", replacement.from);
        item.read("to", replacement.to);
        item.refuseUnknownKeys();
    });
    json.read("wholeValue", step.wholeValue);
    json.read("case", step.letterCase, caseNames);
    json.read("into", step.into);
    json.read("separator", step.separator);
    json.read("fromEnd", step.fromEnd);
    json.read("keepBlanks", step.keepBlanks);
    json.read("form", step.standard, standardNames);
    if (json.has("dateOrder")) {
        json.read("dateOrder", step.dateOrder.emplace(), dateOrderNames);
    }
    json.read("country", step.countries.usual);
    json.read("countryColumn", step.countries.column);
    step.parseAs = parsedKinds.at(json.choice("as", 0, parsedKindNames));
    json.read("parts", step.parts);
    if (step.kind == CleaningStep::Kind::Parse && step.into.empty() && step.columns.size() == 1) {
        const CleaningStep named = parseStep(step.columns.front(), step.parseAs, {}, step.parts);
        step.parts = named.parts;
        step.into = named.into;
    }
    json.refuseUnknownKeys();
    return step;
}

Json writeCleaningStep(const CleaningStep& step)
{
    const CleaningStep usual;
    Json json;
    json.set("step", step.kind, kindNames).setUnless("active", step.active, true);
    json.setUnless("columns", step.columns).setUnless("values", step.values);
    if (!step.replacements.empty()) {
        json.setEach("replacements", step.replacements, [](const CleaningStep::Replacement& replacement) {
            return std::move(Json().set("from", replacement.from).set("to", replacement.to));
        });
    }
    if (step.kind == CleaningStep::Kind::ChangeCase || step.letterCase != usual.letterCase) {
        json.set("case", step.letterCase, caseNames);
    }
    if (step.kind == CleaningStep::Kind::Standardise) {
        json.set("form", step.standard, standardNames);
    }
    if (step.dateOrder) {
        json.set("dateOrder", *step.dateOrder, dateOrderNames);
    }
    if (step.kind == CleaningStep::Kind::Parse) {
        json.set("as", std::ranges::find(parsedKinds, step.parseAs) - parsedKinds.begin(), parsedKindNames);
    }
    json.setUnless("country", step.countries.usual).setUnless("countryColumn", step.countries.column);
    json.setUnless("parts", step.parts).setUnless("keepBlanks", step.keepBlanks);
    json.setUnless("wholeValue", step.wholeValue).setUnless("into", step.into);
    return std::move(json.setUnless("separator", step.separator, usual.separator).setUnless("fromEnd", step.fromEnd));
}

} // namespace onefold
