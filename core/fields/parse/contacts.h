#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace onefold {

struct Phone {
    int callingCode = 0;
    std::string number; ///< Without the trunk prefix.
    std::string extension;

    std::string e164() const { return '+' + std::to_string(callingCode) + number; }
};

/// `country` is the ISO code of the place where a number without a `+` would be dialled; it may be empty. Nothing for
/// a number that cannot exist, nor for a text that holds more than one number.
std::optional<Phone> parsePhone(std::string_view text, std::string_view country);

/// As it is written in `country`, so with its calling code if it is from elsewhere. Without the extension.
std::string nationalForm(const Phone& phone, std::string_view country);

/// The only country in which most of these would be dialled as they are written, or none.
std::string countryOfPhones(std::span<const std::string_view> texts);

/// Views into the text that was parsed.
struct Email {
    std::string_view user;
    std::string_view domain;
};

/// Also takes `Ann <ann@oak.example>` and `mailto:ann@oak.example`.
std::optional<Email> parseEmail(std::string_view text);

} // namespace onefold
