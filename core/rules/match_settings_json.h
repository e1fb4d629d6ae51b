#pragma once

#include "core/rules/json.h"
#include "core/rules/match_settings.h"

namespace onefold {

MatchSettings matchSettingsFromJson(std::string_view text);
std::string matchSettingsToJson(const MatchSettings& settings);

/// The same, for settings inside a larger document.
MatchSettings readMatchSettings(JsonReader& json);
Json writeMatchSettings(const MatchSettings& settings);

/// Spectrum's key JSON: an object with `matchKeys`.
std::vector<MatchKey> readMatchKeys(JsonReader& json);
Json writeMatchKeys(const std::vector<MatchKey>& keys);

DictionaryAdditions readDictionaries(JsonReader& json);
Json writeDictionaries(const DictionaryAdditions& additions);

/// "cohesive", "connected" and "suspect".
EnumNames groupingNames();
EnumNames linkModeNames();

} // namespace onefold
