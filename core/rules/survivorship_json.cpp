#include "core/rules/survivorship_json.h"

namespace onefold {
namespace {

ColumnChoice readChoice(JsonReader& json)
{
    ColumnChoice choice;
    json.read("columns", choice.columns);
    json.read("keep", choice.survivor, survivorNames());
    if (choice.columns.empty()) {
        json.problem("columns", "A choice needs a column.");
    }
    json.refuseUnknownKeys();
    return choice;
}

Json writeChoice(const ColumnChoice& choice)
{
    Json json;
    json.set("columns", choice.columns).set("keep", choice.survivor, survivorNames());
    return json;
}

Field readField(JsonReader& json)
{
    Field field;
    std::string kind;
    json.read("column", field.column);
    json.read("kind", kind);
    json.read("group", field.group);
    field.kind = requireKind(kind);
    json.refuseUnknownKeys();
    return field;
}

Json writeField(const Field& field)
{
    Json json;
    json.set("column", field.column).set("kind", kindName(field.kind)).setUnless("group", field.group);
    return json;
}

} // namespace

Survivorship readSurvivorship(JsonReader& json)
{
    Survivorship survivorship{.suggests = true};
    json.read("suggest", survivorship.suggests);
    json.visitEach("choices", [&](JsonReader& item) { survivorship.choices.push_back(readChoice(item)); });
    json.read("newestBy", survivorship.newestBy);
    json.read("sources", survivorship.sources);
    json.read("sourceColumn", survivorship.sourceColumn);
    json.visitEach("fields", [&](JsonReader& item) { survivorship.fields.push_back(readField(item)); });
    json.refuseUnknownKeys();
    return survivorship;
}

Json writeSurvivorship(const Survivorship& survivorship)
{
    Json json;
    json.set("suggest", survivorship.suggests);
    if (!survivorship.choices.empty()) {
        json.setEach("choices", survivorship.choices, writeChoice);
    }
    json.setUnless("newestBy", survivorship.newestBy)
        .setUnless("sources", survivorship.sources)
        .setUnless("sourceColumn", survivorship.sourceColumn);
    if (!survivorship.fields.empty()) {
        json.setEach("fields", survivorship.fields, writeField);
    }
    return json;
}

} // namespace onefold
