#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace onefold {

/// What a column holds. Files keep a kind by its name, so the order is free.
enum class FieldKind : std::uint8_t {
    Other,
    RecordId,
    Source, ///< The list or system that a record came from.

    PersonName, ///< A whole name, in either order.
    Honorific,
    GivenName,
    MiddleName,
    FamilyName,
    Generation,
    Sex,
    Organisation,

    Address, ///< On one line, with its town or postcode.
    Street,  ///< With or without a house number and a unit.
    HouseNumber,
    Unit, ///< A flat, a suite or a second address line.
    PostBox,
    Town,
    Region,
    Postcode,
    Country,
    Longitude,
    Latitude,
    Coordinates,

    Phone,
    Email,
    WebAddress,

    BankAccount,
    VatId,
    TaxId, ///< Also a social security or company register number.
    Gtin,
    Isbn,
    PartNumber,
    Identifier,     ///< Any other code that one thing has to itself, such as a member's number.
    DocumentNumber, ///< Of an invoice, an order or a payment. Several issuers may use one, and several lines.

    BirthDate,
    CreatedDate,
    ChangedDate,
    ActivityDate, ///< Of the last gift, order or visit.
    Date,
    Year,

    Restriction, ///< Yes forbids something: an opt-out, a do-not-call, a block.
    Consent,     ///< Yes allows something.
    Deceased,    ///< A flag or a date of death.
    Flag,        ///< Yes or no, in a sense that is not known.

    Total,  ///< Adds up over a thing's records: gifts, turnover, orders.
    Amount, ///< Does not: a price, a limit, a weight.

    Tags,
    Notes,
    Product,     ///< The name of an article.
    Title,       ///< The name of anything else: a work, a place, an event.
    Description, ///< Other text about the thing: its details, its authors.
    Brand,
    Variant, ///< What tells apart the articles of one name: a size, a colour, a vintage, an edition.
    Category,
};

inline constexpr std::size_t fieldKindCount = static_cast<std::size_t>(FieldKind::Category) + 1;

/// In the order of the declaration, which keeps related kinds together.
std::span<const FieldKind> allFieldKinds();

/// `given_name`, as in files and on the command line.
std::string_view kindName(FieldKind kind);
/// `Given name`, as in the window.
std::string_view kindLabel(FieldKind kind);
/// By name or label, whatever the letter case, spaces, hyphens and underscores.
std::optional<FieldKind> findKind(std::string_view name);
/// As findKind, but throws an Error that names the nearest kind.
FieldKind requireKind(std::string_view name);

/// A person's whole name or a part of it, from the honorific to the generation.
constexpr bool isNameKind(FieldKind kind)
{
    return kind >= FieldKind::PersonName && kind <= FieldKind::Generation;
}

/// A whole address or a part of it, from the street to the country.
constexpr bool isAddressKind(FieldKind kind)
{
    return kind >= FieldKind::Address && kind <= FieldKind::Country;
}

/// A code that one thing has to itself. A record's id is none, since a thing may have many records.
constexpr bool isIdentifierKind(FieldKind kind)
{
    return kind >= FieldKind::BankAccount && kind <= FieldKind::Identifier;
}

/// A whole date, so not a year.
constexpr bool isDateKind(FieldKind kind)
{
    return kind >= FieldKind::BirthDate && kind <= FieldKind::Date;
}

constexpr bool isFlagKind(FieldKind kind)
{
    return kind >= FieldKind::Restriction && kind <= FieldKind::Flag;
}

} // namespace onefold
