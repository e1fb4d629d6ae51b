#include "core/fields/standard/standard.h"

#include "core/fields/identifiers.h"
#include "core/fields/parse/contacts.h"
#include "core/fields/standard/name_case.h"
#include "core/fields/standard/places.h"
#include "core/text/date_fields.h"
#include "core/text/letter_case.h"
#include "core/text/normalize.h"

namespace onefold {
namespace {

using Result = std::optional<std::string>;

Result standardDate(std::string_view text, std::optional<DateOrder> order, bool isBirth)
{
    const auto date = parseDateOrSerial(text, order.value_or(DateOrder::MonthFirst));
    if (!date || date->microseconds != 0 || (!order && date != parseDateOrSerial(text, DateOrder::DayFirst))) {
        return std::nullopt;
    }
    // Someone born in `25` may be an infant or a hundred years old.
    constexpr int firstDoubtfulYear = 2020;
    const auto fields = scanDateFields(text);
    const auto isShort = [](const DateFields::Number& number) { return number.digits <= 2; };
    if (isBirth && date->year >= firstDoubtfulYear && fields && std::ranges::all_of(fields->numbers, isShort)) {
        return std::nullopt;
    }
    return date->isoText();
}

Result standardPhone(std::string_view text, std::string_view country, bool isNational)
{
    const std::optional<Phone> phone = parsePhone(text, country);
    if (!phone) {
        return std::nullopt;
    }
    return (isNational ? nationalForm(*phone, country) : phone->e164()) +
           (phone->extension.empty() ? "" : " ext. " + phone->extension);
}

Result standardEmail(std::string_view text)
{
    const std::string tidy = tidiedSpaces(text);
    const auto email = parseEmail(tidy);
    if (!email || email->user.size() + 1 + email->domain.size() != tidy.size()) {
        return std::nullopt;
    }
    std::string lower;
    appendLowerCase(tidy, lower);
    return lower;
}

Result standardIdentifier(std::string_view text)
{
    if (!isIban(text) && !isVatId(text) && !isGtin(text) && !isIsbn(text)) {
        return std::nullopt;
    }
    std::string code;
    appendUpperCase(dictionaryKey(text), code);
    return code;
}

} // namespace

std::optional<std::string> standardised(Standard standard, std::string_view text, const ValueContext& context)
{
    using enum Standard;
    switch (standard) {
    case Trimmed:
        return tidiedSpaces(text);
    case NameCase:
    case SurnameCase:
        return inNameCase(text, standard == SurnameCase, context.dictionaries);
    case PlaceCase:
        return inPlaceCase(text, context.dictionaries);
    case PhoneE164:
    case PhoneNational:
        return standardPhone(text, context.country, standard == PhoneNational);
    case Email:
        return standardEmail(text);
    case StreetShort:
    case StreetLong:
        return standardStreet(text, standard == StreetShort, context.dictionaries);
    case RegionCode:
    case RegionName:
        return standardRegion(text, standard == RegionCode, context);
    case Postcode:
        return standardPostcode(text, context.country);
    case CountryCode:
    case CountryName:
        return standardCountry(text, standard == CountryCode, context.dictionaries);
    case Date:
    case BirthDate:
        return standardDate(text, context.dateOrder, standard == BirthDate);
    case Identifier:
        return standardIdentifier(text);
    }
    return std::nullopt;
}

bool needsCountry(Standard standard)
{
    using enum Standard;
    return standard == PhoneE164 || standard == PhoneNational || standard == RegionCode || standard == RegionName ||
           standard == Postcode;
}

} // namespace onefold
