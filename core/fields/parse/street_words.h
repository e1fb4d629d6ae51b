#pragma once

#include "core/fields/parse/dictionary.h"

namespace onefold {

/// The short form of one normalised word of a street or a town, without its dot: `ct` for `court`, `str` for
/// `strasse`, `n` for `north`, `st` for `saint`. Any other word is given back as it is.
std::string_view standardStreetWord(std::string_view word, const Dictionaries& dictionaries = Dictionaries::builtIn());

/// The length of the `strasse` in `hauptstrasse`, or 0.
std::size_t streetEndingLength(std::string_view word, const Dictionaries& dictionaries = Dictionaries::builtIn());

/// Whether a normalised word is a kind of street, or ends in one: `road`, `rue`, `kerkstraat`.
bool isStreetType(std::string_view word, const Dictionaries& dictionaries = Dictionaries::builtIn());

} // namespace onefold
