#include "ui/state/tuning_notes.h"

#include "core/rules/mapping_json.h"
#include "core/rules/match_settings_json.h"

namespace onefold::ui {
namespace {

template <class Settings>
struct KeptFormat {
    const char* versionsKey;
    const char* baselineKey;
    Json (*writeSettings)(const Settings&);
    Settings (*readSettings)(JsonReader&);

    void write(const KeptSettings<Settings>& kept, Json& json) const
    {
        json.setEach(versionsKey, kept.versions, [this](const auto& version) {
            const auto& [time, collections, duplicates, precision, recall] = version.figures;
            Json item;
            item.set("name", version.name).set("settings", writeSettings(version.settings)).set("time", time);
            item.set("collections", collections).set("duplicates", duplicates);
            return std::move(item.set("precision", precision).set("recall", recall));
        });
        if (kept.baseline) {
            json.set(baselineKey, writeSettings(*kept.baseline));
        }
    }

    KeptSettings<Settings> read(JsonReader& json) const
    {
        KeptSettings<Settings> kept;
        json.visitEach(versionsKey, [&](JsonReader& item) {
            auto& version = kept.versions.emplace_back();
            item.read("name", version.name);
            item.read("time", version.figures.time);
            item.read("collections", version.figures.collections, -1);
            item.read("duplicates", version.figures.duplicates, -1);
            item.read("precision", version.figures.precision, -1);
            item.read("recall", version.figures.recall, -1);
            item.visit("settings", [&](JsonReader& settings) { version.settings = readSettings(settings); });
        });
        json.visit(baselineKey, [&](JsonReader& settings) { kept.baseline = readSettings(settings); });
        return kept;
    }
};

constexpr KeptFormat<MatchSettings> ruleFormat{"versions", "baseline", writeMatchSettings, readMatchSettings};
constexpr KeptFormat<MappingSettings> mappingFormat{"mappingVersions", "mappingBaseline", writeMapping, readMapping};

} // namespace

std::string notesToJson(const TuningNotes& notes)
{
    Json json;
    ruleFormat.write(notes.rule, json);
    mappingFormat.write(notes.mapping, json);
    json.setUnless("suggestedRule", notes.suggestedRule);
    json.setUnless("truthFile", notes.truthFile);
    return json.setUnless("truthColumn", notes.truthColumn).setUnless("findings", notes.findings).text();
}

TuningNotes notesFromJson(const std::string& text)
{
    TuningNotes notes;
    JsonReader::parse(text, [&](JsonReader& json) {
        notes.rule = ruleFormat.read(json);
        notes.mapping = mappingFormat.read(json);
        json.read("truthFile", notes.truthFile);
        json.read("truthColumn", notes.truthColumn);
        json.read("findings", notes.findings);
        json.read("suggestedRule", notes.suggestedRule);
    });
    return notes;
}

} // namespace onefold::ui
