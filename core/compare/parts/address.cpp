#include "core/compare/parts/address_text.h"
#include "core/compare/parts/parts.h"
#include "core/compare/spelling/edit_distance.h"
#include "core/compare/spelling/jaro_winkler.h"
#include "core/text/characters.h"

namespace onefold {
namespace {

enum AddressGrade {
    Same = 100,
    StreetSlip = 92,
    OneUnit = 85,
    OtherPostcode = 80,
    NoNumber = 72,
    LikeStreet = 66,
    OtherUnit = 62,
    NumberSlip = 56,
    OtherNumber = 50,
    OtherTown = 46,
    NumberAndArea = 42,
    OnlyPostcode = 40,
    SamePostcode = 35,
    OnlyPostcodeSlip = 32,
    OnlyTown = 30,
    SameTown = 25,
    OnlyTownNotPostcode = 22,
    NothingToCompare = 15,
    OnlyTownDiffers = 8,
    OnlyPostcodeDiffers = 4,
    Differs = 0,
};

struct Parts {
    explicit Parts(std::string_view text)
        : number(takeUpTo('|', text)), street(takeUpTo('|', text)), direction(takeUpTo('|', text)),
          type(takeUpTo('|', text)), unit(takeUpTo('|', text)), postcode(takeUpTo('|', text)), town(takeUpTo('|', text))
    {
    }

    std::string_view number;
    std::string_view street;
    std::string_view direction;
    std::string_view type;
    std::string_view unit;
    std::string_view postcode;
    std::string_view town;
};

enum class Agreement { Unknown, Equal, Near, None };
using enum Agreement;

Agreement compareNames(std::string_view a, std::string_view b)
{
    if (a.empty() || b.empty() || a == b) {
        return a.empty() || b.empty() ? Unknown : Equal;
    }
    if (a.size() > b.size()) {
        std::swap(a, b);
    }
    constexpr std::size_t shortest = 4;
    constexpr int alike = 75;
    constexpr int alikeAtTheStart = 90;
    const bool isNear = a.size() < shortest
                            ? b.size() > 2 && (isOneSlipApart(a, b) || (a.size() > 2 && b.starts_with(a)))
                            : b.find(a) != std::string_view::npos || editScore(a, b, alike) >= alike ||
                                  (a[0] == b[0] && jaroWinklerScore(a, b) >= alikeAtTheStart);
    // 12th Street is next to 13th Street.
    const auto digitsOf = [](std::string_view text) {
        std::string digits;
        std::ranges::copy_if(text, std::back_inserter(digits), isDigit);
        return digits;
    };
    return isNear && (!hasDigit(a) || !hasDigit(b) || digitsOf(a) == digitsOf(b)) ? Near : None;
}

Agreement compareCodes(std::string_view a, std::string_view b)
{
    return a.empty() || b.empty() ? Unknown : a == b ? Equal : isOneSlipApart(a, b) ? Near : None;
}

/// A British or Dutch postcode is that of a street, and its start that of the district.
bool areOfStreets(std::string_view a, std::string_view b)
{
    return std::min(a.size(), b.size()) > 4 && !isDigit(a[a.size() - 2]);
}

/// One digit off in a short code is as likely another town as a slip.
Agreement comparePostcodes(std::string_view a, std::string_view b, Agreement town)
{
    const Agreement whole = compareCodes(a, b);
    const auto districtOf = [](std::string_view code) { return code.substr(0, code.size() - 3); };
    if (areOfStreets(a, b)) {
        return whole == None && districtOf(a) == districtOf(b) ? Near : whole;
    }
    return whole == Near && town != Equal && town != Near ? None : whole;
}

struct Area {
    Agreement postcode;
    Agreement town;

    bool townAgrees() const { return town == Equal || town == Near; }
    bool agrees() const { return postcode == Equal || (postcode == Unknown && town != None); }
    bool differs() const { return !agrees() && !townAgrees() && postcode != Near; }
};

AddressGrade gradeAreas(Area area)
{
    switch (area.postcode) {
    case Equal:
        return OnlyPostcode;
    case Unknown:
        return area.town == Unknown ? NothingToCompare : area.townAgrees() ? OnlyTown : OnlyTownDiffers;
    default:
        return area.postcode == Near && area.town != None ? OnlyPostcodeSlip
               : area.townAgrees()                        ? OnlyTownNotPostcode
                                                          : OnlyPostcodeDiffers;
    }
}

AddressGrade gradeOnOneStreet(const Parts& a, const Parts& b, Agreement street, Area area)
{
    const Agreement number = compareCodes(a.number, b.number);
    // A large town has streets of one name in several of its districts.
    if (area.differs() || (area.postcode == None && areOfStreets(a.postcode, b.postcode))) {
        return number == Equal ? OtherTown : Differs;
    }
    if (number == Near || number == None) {
        return number == Near ? NumberSlip : OtherNumber;
    }
    if (a.unit != b.unit && !a.unit.empty() && !b.unit.empty()) {
        return OtherUnit;
    }
    if (number == Unknown) {
        return NoNumber;
    }
    return !area.agrees() ? OtherPostcode : a.unit != b.unit ? OneUnit : street == Near ? StreetSlip : Same;
}

/// `Avenue McGill College` and `McGill College Avenue`.
bool shareARun(std::string_view a, std::string_view b)
{
    const std::size_t run = std::max<std::size_t>(5, std::min(a.size(), b.size()) / 2);
    for (std::size_t at = 0; at + run <= std::min<std::size_t>(a.size(), 60); ++at) {
        if (b.substr(0, 60).find(a.substr(at, run)) != std::string_view::npos) {
            return true;
        }
    }
    return false;
}

Agreement compareStreets(const Parts& a, const Parts& b)
{
    const Agreement names = compareNames(a.street, b.street);
    if (names == Unknown || names == None || (a.direction == b.direction && a.type == b.type)) {
        return names;
    }
    return compareCodes(a.direction, b.direction) > Equal || compareCodes(a.type, b.type) > Equal ? None : Near;
}

int gradeAddresses(std::string_view first, std::string_view second)
{
    const Parts a(first);
    const Parts b(second);
    const Agreement town = compareNames(a.town, b.town);
    const Area area{comparePostcodes(a.postcode, b.postcode, town), town};
    const Agreement street = compareStreets(a, b);
    if (street == Unknown) {
        return gradeAreas(area);
    }
    if (street != None) {
        return gradeOnOneStreet(a, b, street, area);
    }
    if (area.postcode != Equal && !area.townAgrees()) {
        return Differs;
    }
    if (area.agrees() && compareCodes(a.number, b.number) == Equal) {
        // Only a postcode can show that Church Road and Church Lane are one street.
        const bool isAlike = a.street == b.street ? area.postcode == Equal : shareARun(a.street, b.street);
        return isAlike && compareCodes(a.unit, b.unit) <= Equal ? LikeStreet : NumberAndArea;
    }
    return area.postcode == Equal ? SamePostcode : SameTown;
}

/// The first number and the start of the first longer word, in whichever order: no parse is worth its time in a key.
std::string codeOfLine(std::string_view line)
{
    constexpr std::size_t letters = 3;
    const auto digits = std::ranges::find_if(line, isDigit);
    std::string code(digits, std::find_if_not(digits, line.end(), isDigit));
    const auto word = std::ranges::search_n(
        line, letters, true, {}, [](char c) { return isAsciiLetter(c) || static_cast<unsigned char>(c) >= 0x80; });
    return code.append(word.begin(), word.end());
}

} // namespace

std::vector<Algorithm> addressAlgorithms()
{
    enum Basis { Streets, Postcodes, Towns, Nothing };
    const Algorithm address =
        graded({.name = "Address",
                .label = "Address",
                .description = "Compares number, street, unit, postcode and town, of one line or of a street line "
                               "with postcode and town after bars.",
                .code = codeOfLine,
                .judgesEqualValues = true,
                .grades = {{Same, "same"},
                           {StreetSlip, "a slip in the street"},
                           {OneUnit, "one has no unit"},
                           {OtherPostcode, "other postcode"},
                           {NoNumber, "same street, no number"},
                           {LikeStreet, "a like street, same number"},
                           {OtherUnit, "other unit"},
                           {NumberSlip, "nearly the same number"},
                           {OtherNumber, "other number"},
                           {OtherTown, "other town"},
                           {NumberAndArea, "other street, same number"},
                           {OnlyPostcode, "same postcode, no street", Postcodes},
                           {SamePostcode, "only the postcode"},
                           {OnlyPostcodeSlip, "nearly the same postcode, no street", Postcodes},
                           {OnlyTown, "same town, no street", Towns},
                           {SameTown, "only the town"},
                           {OnlyTownNotPostcode, "only the town", Postcodes},
                           {NothingToCompare, "no part in common", Nothing},
                           {OnlyTownDiffers, "differs", Towns},
                           {OnlyPostcodeDiffers, "differs", Postcodes},
                           {Differs, "differs"}}},
               writeAddressText, gradeAddresses);
    Algorithm area{.name = "Area",
                   .label = "Postcode and town",
                   .description = "Compares a postcode, a town, or both with a bar between them.",
                   .judgesEqualValues = true};
    std::ranges::copy_if(address.grades, std::back_inserter(area.grades),
                         [](const Grade& grade) { return grade.basis != Streets; });
    return {address, graded(std::move(area), writeAreaText, gradeAddresses)};
}

} // namespace onefold
