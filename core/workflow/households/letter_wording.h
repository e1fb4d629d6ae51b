#pragma once

#include <string>

namespace onefold {

/// How a letter names a home's people. In the first two, `{names}` is `Laura and Andrew Clark`, `{given}` is
/// `Laura and Andrew`, `{formal}` is `Mr. and Mrs. Clark`, and `{family}` is `Clark`.
struct LetterWording {
    std::string addressee = "{names}";
    std::string greeting = "Dear {given}";
    std::string conjunction = "and";
    std::string nameless = "Resident"; ///< Stands for all of those where no record has a name.

    bool operator==(const LetterWording&) const = default;
};

/// Throws an Error for a placeholder that is not known.
void checkWording(const LetterWording& wording);

std::string wordingToJson(const LetterWording& wording);
LetterWording wordingFromJson(const std::string& text);

} // namespace onefold
