#pragma once

#include "core/fields/field_kind.h"

#include <optional>
#include <string>

namespace onefold {

/// Equal for all spellings of one value: `Oak Court` and `OAK CT.`, `Oregon` and `OR`, a phone with and without its
/// country code. It is for comparing, not for showing, and is quick enough for a million values.
std::string comparableValue(FieldKind kind, std::string_view text);

/// Yes or no in any spelling and language; nothing for a blank or any other text.
std::optional<bool> parseYesNo(std::string_view text);

/// Normalised, and in Latin letters whatever its script.
std::string latinText(std::string_view text);

} // namespace onefold
