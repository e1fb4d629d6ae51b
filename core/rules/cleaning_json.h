#pragma once

#include "core/rules/cleaning.h"
#include "core/rules/json.h"

namespace onefold {

/// `{"cleaning": [{"step": "digitsOnly", "columns": ["phone"]}]}`.
CleaningSteps cleaningFromJson(std::string_view text);
std::string cleaningToJson(const CleaningSteps& steps);

/// One step, inside a larger document.
CleaningStep readCleaningStep(JsonReader& json);
Json writeCleaningStep(const CleaningStep& step);

/// `{"street_types": [["Court", "Kourt"]]}`, as under a match's `dictionaries`.
DictionaryAdditions dictionariesFromJson(std::string_view text);
std::string dictionariesToJson(const DictionaryAdditions& additions);

} // namespace onefold
