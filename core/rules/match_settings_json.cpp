#include "core/rules/match_settings_json.h"

#include "core/fields/field_kind.h"
#include "core/fields/parse/dictionary.h"
#include "core/rules/match_rule_json.h"

namespace onefold {
namespace {

using namespace std::string_view_literals;

constexpr std::array sortingNames{"None"sv, "Terms"sv, "Characters"sv};
constexpr std::array piecesNames{"Whole"sv, "RareWords"sv, "RareNGrams"sv, "Place"sv, "Neighbours"sv};
constexpr std::array guardNames{"never-merge"sv, "always-merge"sv};

KeyPart::Sorting readSorting(JsonReader& json)
{
    using Sorting = KeyPart::Sorting;
    static constexpr std::array spellings{"None"sv, "false"sv, ""sv, "Terms"sv, "Words"sv, "Characters"sv, "true"sv};
    static constexpr std::array meanings{Sorting::None,  Sorting::None,       Sorting::None,      Sorting::Words,
                                         Sorting::Words, Sorting::Characters, Sorting::Characters};
    return meanings.at(json.choice("sortInput", 0, spellings));
}

KeyPart readPart(JsonReader& json)
{
    KeyPart part;
    json.read("field", part.column);
    json.read("candidateField", part.candidateColumn);
    json.visit("algorithm", [&](JsonReader& name) {
        part.algorithm = name.asText().empty() ? "" : requireKeyAlgorithm(name.asText());
    });
    json.read("startPosition", part.start);
    part.start = std::max(part.start, 1);
    json.read("length", part.length);
    json.read("active", part.active);
    part.sorting = readSorting(json);
    json.read("removeNoiseCharacters", part.removeNoise);
    json.read("pieces", part.pieces, piecesNames);
    json.read("pieceCount", part.pieceCount, 1, 64);
    json.read("radiusMetres", part.radiusMetres, 0.001, 2.1e7);
    json.read("latitudeField", part.latitudeColumn);
    part.unknownKeys = json.unknownKeys();
    return part;
}

MatchKey readKey(JsonReader& json)
{
    if (json.isText()) {
        return parseKey(json.asText(), {});
    }
    MatchKey key{.joinParts = true};
    json.read("matchKeyField", key.name);
    json.read("expressMatchKey", key.express);
    json.read("joinParts", key.joinParts);
    json.visitEach("rules", [&](JsonReader& item) { key.parts.push_back(readPart(item)); });
    key.unknownKeys = json.unknownKeys();
    return key;
}

Json writePart(const KeyPart& part)
{
    const KeyPart usual;
    Json json;
    json.set("field", part.column).setUnless("candidateField", part.candidateColumn);
    json.set("algorithm", Json::null()).setUnless("algorithm", part.algorithm);
    json.set("startPosition", part.start).set("length", part.length).set("active", part.active);
    json.set("sortInput", Json::null()).set("removeNoiseCharacters", part.removeNoise);
    if (part.sorting != usual.sorting) {
        json.set("sortInput", part.sorting, sortingNames);
    }
    if (part.pieces != usual.pieces) {
        json.set("pieces", part.pieces, piecesNames);
    }
    json.setUnless("pieceCount", part.pieceCount, usual.pieceCount);
    json.setUnless("radiusMetres", part.radiusMetres, usual.radiusMetres);
    return std::move(json.setUnless("latitudeField", part.latitudeColumn).keep(part.unknownKeys));
}

Json writeKey(const MatchKey& key)
{
    Json json;
    json.setUnless("matchKeyField", key.name).set("expressMatchKey", key.express);
    json.setUnless("joinParts", key.joinParts, true).setEach("rules", key.parts, writePart);
    return std::move(json.keep(key.unknownKeys));
}

GuardColumn readGuardColumn(JsonReader& json)
{
    if (json.isText()) {
        return {json.asText()};
    }
    GuardColumn column;
    json.read("field", column.column);
    json.read("candidateField", column.candidateColumn);
    json.visit("kind", [&](JsonReader& name) { column.kind = requireKind(name.asText()); });
    json.refuseUnknownKeys();
    return column;
}

Guard readGuard(JsonReader& json)
{
    Guard guard;
    json.read("type", guard.type, guardNames);
    json.visitEach("fields", [&](JsonReader& item) { guard.columns.push_back(readGuardColumn(item)); });
    json.read("suggested", guard.isSuggested);
    json.refuseUnknownKeys();
    return guard;
}

Json writeGuardColumn(const GuardColumn& column)
{
    Json json;
    json.set("field", column.column).setUnless("candidateField", column.candidateColumn);
    if (column.kind) {
        json.set("kind", kindName(*column.kind));
    }
    return json;
}

Json writeGuard(const Guard& guard)
{
    Json json;
    json.set("type", guard.type, guardNames).setEach("fields", guard.columns, writeGuardColumn);
    return std::move(json.setUnless("suggested", guard.isSuggested));
}

} // namespace

MatchSettings matchSettingsFromJson(std::string_view text)
{
    MatchSettings settings;
    JsonReader::parse(text, [&](JsonReader& json) { settings = readMatchSettings(json); });
    return settings;
}

std::string matchSettingsToJson(const MatchSettings& settings)
{
    return writeMatchSettings(settings).text();
}

MatchSettings readMatchSettings(JsonReader& json)
{
    MatchSettings settings;
    json.visit("rule", [&](JsonReader& rule) { settings.rule = readRule(rule); });
    settings.keys = readMatchKeys(json);
    json.visitEach("guards", [&](JsonReader& item) { settings.guards.push_back(readGuard(item)); });
    json.read("subject", settings.subject);
    json.read("expressColumn", settings.expressColumn);
    json.visit("dictionaries", [&](JsonReader& value) { settings.dictionaries = readDictionaries(value); });
    json.read("maxPairs", settings.maxPairs);
    json.read("numberUniques", settings.numberUniques);
    json.read("collectionPrefix", settings.collectionPrefix);
    json.read("grouping", settings.grouping, groupingNames());
    json.read("cohesion", settings.cohesion, 0, 0.999);
    json.read("pairFloor", settings.pairFloor, 0, 100);
    json.read("window", settings.window, 0, 100'000);
    json.read("sourceColumn", settings.sourceColumn);
    json.read("duplicateFreeSources", settings.duplicateFreeSources);
    json.read("maxDuplicates", settings.maxDuplicates);
    json.read("uniqueCandidates", settings.uniqueCandidates);
    bool oneToOne = false;
    json.read("oneToOne", oneToOne);
    settings.linkMode = oneToOne ? LinkMode::OneToOne : LinkMode::AllPartners;
    json.read("linkMode", settings.linkMode, linkModeNames());
    json.read("weighRivals", settings.weighRivals);
    json.refuseUnknownKeys();
    return settings;
}

Json writeMatchSettings(const MatchSettings& settings)
{
    const MatchSettings usual;
    Json json;
    json.set("rule", writeRule(settings.rule)).merge(writeMatchKeys(settings.keys));
    if (!settings.guards.empty()) {
        json.setEach("guards", settings.guards, writeGuard);
    }
    json.setUnless("subject", settings.subject).setUnless("expressColumn", settings.expressColumn);
    if (!settings.dictionaries.empty()) {
        json.set("dictionaries", writeDictionaries(settings.dictionaries));
    }
    json.setUnless("maxPairs", std::min(settings.maxPairs, std::uint64_t{1} << 53), usual.maxPairs);
    json.setUnless("numberUniques", settings.numberUniques).setUnless("collectionPrefix", settings.collectionPrefix);
    json.set("grouping", settings.grouping, groupingNames()).setUnless("cohesion", settings.cohesion, usual.cohesion);
    json.setUnless("pairFloor", settings.pairFloor);
    json.setUnless("window", settings.window).setUnless("sourceColumn", settings.sourceColumn);
    json.setUnless("duplicateFreeSources", settings.duplicateFreeSources);
    json.setUnless("maxDuplicates", settings.maxDuplicates).setUnless("uniqueCandidates", settings.uniqueCandidates);
    if (settings.linkMode != usual.linkMode) {
        json.set("linkMode", settings.linkMode, linkModeNames());
    }
    return std::move(json.setUnless("weighRivals", settings.weighRivals));
}

std::vector<MatchKey> readMatchKeys(JsonReader& json)
{
    std::vector<MatchKey> keys;
    json.visitEach("matchKeys", [&](JsonReader& item) { keys.push_back(readKey(item)); });
    return keys;
}

Json writeMatchKeys(const std::vector<MatchKey>& keys)
{
    return std::move(Json().setEach("matchKeys", keys, writeKey));
}

DictionaryAdditions readDictionaries(JsonReader& json)
{
    DictionaryAdditions additions;
    for (const std::string_view name : dictionaryNames) {
        json.visitEach(name, [&](JsonReader& entry) { additions[std::string(name)].push_back(entry.asTexts()); });
    }
    json.refuseUnknownKeys();
    return additions;
}

Json writeDictionaries(const DictionaryAdditions& additions)
{
    Json json;
    for (const auto& [name, entries] : additions) {
        json.set(name, entries);
    }
    return json;
}

EnumNames linkModeNames()
{
    static constexpr std::array names{"all"sv, "one-to-one"sv, "best-for-first"sv, "best-for-second"sv};
    return names;
}

EnumNames groupingNames()
{
    static constexpr std::array names{"cohesive"sv, "connected"sv, "suspect"sv};
    return names;
}

} // namespace onefold
