#pragma once

#include "core/rules/json.h"
#include "core/rules/survivorship.h"

namespace onefold {

Survivorship readSurvivorship(JsonReader& json);
Json writeSurvivorship(const Survivorship& survivorship);

} // namespace onefold
