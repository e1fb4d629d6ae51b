#include "core/fields/standard/validity.h"

#include "core/base/parallel.h"
#include "core/fields/identifiers.h"
#include "core/fields/parse/contacts.h"
#include "core/fields/standard/places.h"
#include "core/fields/standard/row_countries.h"
#include "core/fields/values.h"
#include "core/text/characters.h"
#include "core/text/normalize.h"
#include "core/text/numbers.h"

#include <cmath>

namespace onefold {
namespace {

using Check = std::function<bool(std::string_view text, std::string_view country)>;

Check anywhere(bool (*check)(std::string_view))
{
    return [check](std::string_view text, std::string_view) { return check(text); };
}

Check degreesUpTo(double limit)
{
    return [limit](std::string_view text, std::string_view) {
        const auto degrees = parseNumber(text);
        return text.find("°") != std::string_view::npos || (degrees && std::abs(*degrees) <= limit);
    };
}

/// Only a number with a country's prefix claims to be an IBAN or a European VAT id.
bool lacksPrefix(std::string_view text)
{
    return isDigit(trimmed(text).front());
}

bool isPhone(std::string_view text, std::string_view country)
{
    const auto digits = std::ranges::count_if(text, isDigit);
    const bool cannotBeJudged = (country.empty() || country == "??") && !trimmed(text).starts_with('+');
    return cannotBeJudged ? digits >= 7 && digits <= 17 : parsePhone(text, country).has_value();
}

Check checkOf(FieldKind kind, const Dictionaries& dictionaries)
{
    if (isDateKind(kind)) {
        return anywhere(
            [](std::string_view text) { return parseDateOrSerial(text, DateOrder::MonthFirst).has_value(); });
    }
    switch (kind) {
    case FieldKind::Phone:
        return isPhone;
    case FieldKind::Email:
        return anywhere([](std::string_view text) { return parseEmail(text).has_value(); });
    case FieldKind::Postcode:
        return [](auto text, auto country) { return !hasKnownPostcodes(country) || standardPostcode(text, country); };
    case FieldKind::Region:
        return [&](auto text, auto country) {
            return !hasListedRegions(country) || findRegion(text, country, dictionaries) != nullptr;
        };
    case FieldKind::Country:
        return [&](auto text, auto) { return standardCountry(text, true, dictionaries).has_value(); };
    case FieldKind::BankAccount:
        return anywhere([](std::string_view text) { return lacksPrefix(text) || isIban(text); });
    case FieldKind::VatId:
        return anywhere([](std::string_view text) { return lacksPrefix(text) || isVatId(text) || isTaxId(text); });
    case FieldKind::Gtin:
        return anywhere(isGtin);
    case FieldKind::Isbn:
        return anywhere(isIsbn);
    case FieldKind::Latitude:
        return degreesUpTo(90);
    case FieldKind::Longitude:
        return degreesUpTo(180);
    default:
        return {};
    }
}

std::vector<Row> rowsWith(std::span<const ValueId> idOfRow, std::size_t idCount,
                          const std::function<bool(std::size_t id)>& isWanted, const Progress& progress)
{
    std::vector<std::uint8_t> wanted(idCount);
    parallelRanges(idCount, 1024, [&](std::size_t begin, std::size_t end) {
        progress.throwIfCancelled();
        for (std::size_t id = begin; id < end; ++id) {
            wanted[id] = isWanted(id) ? 1 : 0;
        }
    });
    std::vector<Row> rows;
    for (Row row = 0; row < idOfRow.size(); ++row) {
        if (wanted[idOfRow[row]] != 0) {
            rows.push_back(row);
        }
    }
    return rows;
}

} // namespace

std::optional<std::vector<Row>> invalidRows(const Table& table, std::size_t column, Progress& progress,
                                            const Dictionaries& dictionaries)
{
    return checkOf(fieldsOf(table)[column].kind, dictionaries)
               ? invalidRows(table, column, distinctValues(table.column(column)), progress, dictionaries)
               : std::nullopt;
}

std::optional<std::vector<Row>> invalidRows(const Table& table, std::size_t column, const DistinctValues& values,
                                            Progress& progress, const Dictionaries& dictionaries)
{
    const Fields fields = fieldsOf(table);
    const FieldKind kind = fields[column].kind;
    const Check check = checkOf(kind, dictionaries);
    if (!check) {
        return std::nullopt;
    }
    const auto fails = [&](std::string_view text, std::string_view country) {
        return !isBlank(text) && !check(text, country);
    };
    const bool goesByCountry = kind == FieldKind::Phone || kind == FieldKind::Postcode || kind == FieldKind::Region;
    const RowCountries countries = goesByCountry ? countriesFor(table, fields, column, dictionaries) : RowCountries();
    if (countries.column.empty()) {
        const std::string_view country = countries.usual.empty() ? "" : countryCode(countries.usual, dictionaries);
        const auto isInvalid = [&](std::size_t id) { return fails(values.vocabulary.values[id], country); };
        return rowsWith(values.ids, values.vocabulary.size(), isInvalid, progress);
    }
    const ValuesInCountries pairs(table, column, countries, dictionaries);
    const auto isInvalid = [&](std::size_t id) { return fails(pairs.value(id), pairs.country(id)); };
    return rowsWith(pairs.idOfRow(), pairs.size(), isInvalid, progress);
}

} // namespace onefold
