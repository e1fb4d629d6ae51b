#include "core/fields/parse/contacts.h"

#include "core/text/characters.h"
#include "core/text/normalize.h"

#include <fmt/core.h>
#include <phonenumbers/phonenumberutil.h>

#include <algorithm>
#include <functional>
#include <vector>

namespace onefold {
namespace {

using Library = i18n::phonenumbers::PhoneNumberUtil;
using i18n::phonenumbers::PhoneNumber;

const Library& library()
{
    return *Library::GetInstance();
}

std::string digitsOf(std::string_view text)
{
    std::string digits;
    std::ranges::copy_if(text, std::back_inserter(digits), isDigit);
    return digits;
}

/// Cuts `x12`, `ext. 12` or `#12` off the end.
std::string takeExtension(std::string& text)
{
    const std::size_t digits = text.find_last_not_of("0123456789") + 1;
    const std::string_view before = std::string_view(text).substr(0, text.find_last_not_of(" .:=", digits - 1) + 1);
    for (const std::string_view mark : {"extension", "ext", "x", "#", "poste", "dw"}) {
        if (digits < text.size() && digits > 0 && before.ends_with(mark)) {
            std::string extension = text.substr(digits);
            text.resize(before.size() - mark.size());
            return extension;
        }
    }
    return {};
}

/// North America's plan is so plain that it needs no library, which takes a hundred times as long. New area codes open
/// every year, so any that the plan allows is taken.
std::optional<std::string> northAmericanNumber(std::string digits)
{
    if (digits.size() == 11 && digits.front() == '1') {
        digits.erase(0, 1);
    }
    const bool isPossible =
        digits.size() == 10 && digits.front() >= '2' && digits.find_first_not_of(digits.front()) != std::string::npos;
    return isPossible ? std::optional(digits) : std::nullopt;
}

std::optional<PhoneNumber> validNumber(const std::string& text, std::string_view country)
{
    PhoneNumber number;
    const bool isValid = library().Parse(text, country.size() == 2 && country != "??" ? std::string(country) : "ZZ",
                                         &number) == Library::NO_PARSING_ERROR &&
                         library().IsValidNumber(number);
    return isValid ? std::optional(number) : std::nullopt;
}

bool isDialledAsWritten(std::string_view text, std::string_view country)
{
    const auto phone = parsePhone(text, country);
    return phone && (phone->callingCode == 1 || digitsOf(text).starts_with(digitsOf(nationalForm(*phone, country))));
}

} // namespace

std::optional<Phone> parsePhone(std::string_view text, std::string_view country)
{
    std::string plain = normalized(text);
    Phone phone{.extension = takeExtension(plain)};
    // The library would drop a remark, or dial its letters.
    if (std::ranges::any_of(plain, isAsciiLetter)) {
        return std::nullopt;
    }
    std::string digits = digitsOf(plain);
    const bool hasPlus = plain.find('+') < plain.find_first_of("0123456789");
    const bool isAmerican = country == "US" || country == "CA";
    if (hasPlus ? digits.starts_with('1') : isAmerican && !digits.starts_with('0')) {
        const auto number = northAmericanNumber(hasPlus && digits.size() != 11 ? "" : digits);
        return number ? std::optional(Phone{1, *number, phone.extension}) : std::nullopt;
    }
    if (!hasPlus && country.empty() && !digits.starts_with("00")) {
        return std::nullopt;
    }
    const bool hasExitCode = !hasPlus && digits.starts_with("00") && (country.empty() || isAmerican);
    const auto number = validNumber(hasExitCode ? '+' + digits.substr(2) : (hasPlus ? "+" : "") + digits, country);
    if (!number) {
        return std::nullopt;
    }
    phone.callingCode = number->country_code();
    library().GetNationalSignificantNumber(*number, &phone.number);
    return phone;
}

std::string nationalForm(const Phone& phone, std::string_view country)
{
    if (phone.callingCode == 1) {
        const std::string_view number = phone.number;
        return fmt::format(fmt::runtime(country == "US" || country == "CA" ? "({}) {}-{}" : "+1 {}-{}-{}"),
                           number.substr(0, 3), number.substr(3, 3), number.substr(6));
    }
    std::string text = phone.e164();
    if (const auto number = validNumber(text, "")) {
        std::string home;
        library().GetRegionCodeForNumber(*number, &home);
        library().Format(*number, home == country ? Library::NATIONAL : Library::INTERNATIONAL, &text);
    }
    return text;
}

std::string countryOfPhones(std::span<const std::string_view> texts)
{
    std::vector<std::string_view> national;
    std::ranges::copy_if(texts, std::back_inserter(national), [](std::string_view text) {
        return text.find('+') == std::string_view::npos && !text.starts_with("00") && digitsOf(text).size() >= 7;
    });
    const auto fitsMost = [&](std::string_view country) {
        const auto count =
            std::ranges::count_if(national, [&](auto text) { return isDialledAsWritten(text, country); });
        return count > 0 && 5 * count >= 4 * std::ssize(national);
    };
    // Mexico and India also write ten digits, but group them otherwise.
    const auto isGroupedOtherwise = [](std::string_view text) {
        const std::size_t first = text.find_first_of(" -.)", 1);
        return first != std::string_view::npos && first != 1 && digitsOf(text.substr(0, first)).size() != 3;
    };
    if (fitsMost("US") && 2 * std::ranges::count_if(national, isGroupedOtherwise) < std::ssize(national)) {
        return "US";
    }
    std::vector<std::string> fitting;
    for (const char* country : {"GB", "DE", "FR", "ES", "PT", "IT", "NL", "BE", "CH", "AT",
                                "IE", "PL", "SE", "AU", "NZ", "BR", "MX", "IN", "JP", "RU"}) {
        if (fitsMost(country)) {
            fitting.emplace_back(country);
        }
    }
    // Among several, one that the other numbers name is the one.
    const auto isNamed = [&](const std::string& country) {
        const std::string prefix = '+' + std::to_string(library().GetCountryCodeForRegion(country));
        return std::ranges::any_of(texts, [&](std::string_view text) { return text.starts_with(prefix); });
    };
    if (fitting.size() > 1) {
        std::erase_if(fitting, std::not_fn(isNamed));
    }
    return fitting.size() == 1 ? fitting.front() : "";
}

std::optional<Email> parseEmail(std::string_view text)
{
    text = trimmed(text);
    if (const std::size_t open = text.find('<'); open != std::string_view::npos && text.ends_with('>')) {
        text = text.substr(open + 1, text.size() - open - 2);
    }
    constexpr std::string_view scheme = "mailto:";
    text.remove_prefix(text.starts_with(scheme) ? scheme.size() : 0);
    const std::size_t at = text.find('@');
    if (at == std::string_view::npos || text.find_first_of(" \t\n,;:<>()[]\\\"") != std::string_view::npos) {
        return std::nullopt;
    }
    const Email email{text.substr(0, at), text.substr(at + 1)};
    const auto hasSoundDots = [](std::string_view part) {
        return !part.empty() && part.front() != '.' && part.back() != '.' && part.find("..") == std::string_view::npos;
    };
    const std::size_t lastDot = email.domain.rfind('.');
    const bool isSound = hasSoundDots(email.user) && hasSoundDots(email.domain) && lastDot != std::string_view::npos &&
                         lastDot + 2 < email.domain.size() &&
                         email.domain.find_first_of("@_/") == std::string_view::npos;
    return isSound ? std::optional(email) : std::nullopt;
}

} // namespace onefold
