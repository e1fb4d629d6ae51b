#pragma once

#include "core/fields/parse/dictionary.h"

namespace onefold {

// A text that has both capitals and small letters was typed with care, and keeps them.

/// `Ann McDonald-O'Neil III`. A particle stays small, but not at the start of a whole name: `Van Morrison`.
std::string inNameCase(std::string_view text, bool isSurname, const Dictionaries& dictionaries);

/// `12 NE 5th Ave, Apt 4B`, `Frankfurt am Main`.
std::string inPlaceCase(std::string_view text, const Dictionaries& dictionaries);

} // namespace onefold
