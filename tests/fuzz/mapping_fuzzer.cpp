#include "core/rules/mapping_json.h"
#include "core/rules/mapping_text.h"
#include "tests/fuzz/fuzzing.h"

void onefold::fuzz::tryInput(std::string_view bytes)
{
    checkRoundTrip(bytes, mappingFromJson, mappingToJson);
    checkRoundTrip(bytes, parseRuleText, ruleText);
    checkRoundTrip(bytes, parseConditions, conditionsText);
}
