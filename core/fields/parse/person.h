#pragma once

#include <string_view>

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

PersonName parsePerson(std::string_view text);

enum class Sex { Unknown, Female, Male };

/// These take one normalised word. A name that both sexes bear is Unknown.
Sex sexOfGivenName(std::string_view name);
Sex sexOfTitle(std::string_view title);

/// 1 for `Sr.`, 2 for `Jr` and `II`, 3 for `III`; 0 for anything else.
int generationNumber(std::string_view text);

} // namespace onefold
