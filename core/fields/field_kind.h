#pragma once

#include <cstdint>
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
    Identifier, ///< Any other code that one thing has to itself, such as a member's number.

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
    Category,
};

} // namespace onefold
