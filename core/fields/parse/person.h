#pragma once

#include "core/fields/parse/dictionary.h"
#include "core/fields/parse/known_names.h"

namespace onefold {

/// Views into the text that was parsed, which may be in any letter case.
struct PersonName {
    std::string_view title;
    std::string_view given;
    std::string_view middle;
    std::string_view family;
    std::string_view generation;
    /// The second person of `Laura and Andrew Clark`.
    std::string_view partnerGiven;
    std::string_view partnerFamily;
};

PersonName parsePerson(std::string_view text, const Dictionaries& dictionaries = Dictionaries::builtIn());

Sex sexOfTitle(std::string_view title, const Dictionaries& dictionaries = Dictionaries::builtIn());

/// Reads a column that states it: `F`, `male`, `weiblich`.
Sex parseSex(std::string_view text, const Dictionaries& dictionaries = Dictionaries::builtIn());

/// 1 for `Sr.`, 2 for `Jr` and `II`, 3 for `III`; 0 for anything else.
int generationNumber(std::string_view text, const Dictionaries& dictionaries = Dictionaries::builtIn());

} // namespace onefold
