#pragma once

#include "core/fields/field_kind.h"
#include "core/fields/parse/dictionary.h"
#include "core/text/latin.h"

namespace onefold {

/// Equal for all spellings of one value: `Oak Court` and `OAK CT.`, `Oregon` and `OR`, a phone with and without its
/// country code. It is for comparing, not for showing, and is quick enough for a million values.
std::string comparableValue(FieldKind kind, std::string_view text,
                            const Dictionaries& dictionaries = Dictionaries::builtIn());

/// Yes or no in any spelling and language; nothing for a blank or any other text.
std::optional<bool> parseYesNo(std::string_view text, const Dictionaries& dictionaries = Dictionaries::builtIn());

/// `OR` for `Oregon` and `DE` for `Allemagne`. Empty for what is not known.
std::string_view regionCode(std::string_view text, const Dictionaries& dictionaries = Dictionaries::builtIn());
std::string_view countryCode(std::string_view text, const Dictionaries& dictionaries = Dictionaries::builtIn());

} // namespace onefold
