#include "core/geo/place.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/text/normalize.h"
#include "core/text/numbers.h"

#include <fmt/core.h>

#include <cmath>

namespace onefold {
namespace {

constexpr double unreadable = Place{}.latitude;

/// The letters that may stand for the signs of a coordinate.
struct Hemispheres {
    char positive;
    char negative;
};

/// Degrees never reach the thousands, so a comma among them is a decimal one.
double readNumber(std::string_view text)
{
    return parseNumber(text, text.find(',') == std::string_view::npos ? DecimalMark::Point : DecimalMark::Comma)
        .value_or(unreadable);
}

/// `40.446°`, `40°26.8'` or `40 26 46`, normalised and without a sign.
double readSexagesimal(std::string_view text)
{
    constexpr std::string_view digits = "0123456789.,";
    constexpr std::string_view marks = " :'\"o°′’”"; // Normalising turns º into o, and ″ into two primes.
    double degrees = unreadable;
    for (double unit = 1; !text.empty(); unit *= 60) {
        const std::size_t end = std::min(text.find_first_not_of(digits), text.size());
        const double part = readNumber(text.substr(0, end));
        if (end == 0 || unit > 3600 || (unit > 1 && (part >= 60 || (unit == 60 && degrees != std::floor(degrees))))) {
            return unreadable;
        }
        degrees = unit == 1 ? part : degrees + part / unit;
        text.remove_prefix(std::min(text.find_first_not_of(marks, end), text.size()));
    }
    return degrees;
}

double readCoordinate(std::string_view written, Hemispheres hemispheres)
{
    if (const double plain = readNumber(written); !std::isnan(plain)) {
        return plain;
    }
    const std::string folded = normalized(written);
    std::string_view text = folded;
    for (const auto& [letter, sign] : {std::pair{hemispheres.positive, 1}, {hemispheres.negative, -1}}) {
        if (text.starts_with(letter) || text.ends_with(letter)) {
            return sign * readSexagesimal(trimmed(text.substr(text.starts_with(letter) ? 1 : 0, text.size() - 1)));
        }
    }
    for (const std::string_view minus : {"-", "−"}) {
        if (text.starts_with(minus)) {
            return -readSexagesimal(text.substr(minus.size()));
        }
    }
    return readSexagesimal(text.substr(text.starts_with('+') ? 1 : 0));
}

std::string_view withoutBrackets(std::string_view text)
{
    const std::size_t open = text.ends_with(')') ? text.find('(') : text.ends_with(']') ? text.find('[') : text.npos;
    if (open == text.npos || (open > 0 && normalized(text.substr(0, open)) != "point")) {
        return text;
    }
    return trimmed(text.substr(open + 1, text.size() - open - 2));
}

} // namespace

Place parsePlace(std::string_view longitude, std::string_view latitude)
{
    return {readCoordinate(longitude, {'e', 'w'}), readCoordinate(latitude, {'n', 's'})};
}

Place parsePlace(std::string_view text)
{
    text = withoutBrackets(trimmed(text));
    for (const char separator : {';', ',', ' '}) {
        if (const std::size_t at = text.find(separator); at != std::string_view::npos) {
            const std::string_view rest = trimmed(text.substr(at + 1));
            return rest.find(separator) == std::string_view::npos ? parsePlace(text.substr(0, at), rest) : Place{};
        }
    }
    return {};
}

Place requirePlace(std::string_view text)
{
    const Place place = parsePlace(text);
    if (!place.exists()) {
        throw Error(fmt::format(
            R"("{}" is not a place{}. Write a town, a postcode, or coordinates with the longitude first, as in 116.397,39.908.)",
            text, place.looksSwapped() ? "; its coordinates may be swapped" : ""));
    }
    return place;
}

std::string placeText(Place place)
{
    return fmt::format("{},{}", place.longitude, place.latitude);
}

std::vector<Place> parsePlaces(const Column& places)
{
    std::vector<Place> parsed(places.size());
    parallelRanges(places.size(), 16384, [&](std::size_t begin, std::size_t end) {
        for (std::size_t row = begin; row < end; ++row) {
            parsed[row] = parsePlace(places[row]);
        }
    });
    return parsed;
}

} // namespace onefold
