#pragma once

#include "tests/lists/labelled_tables.h"

// Invented lists of the things that stewards keep, with the lookalikes that such lists hold.

namespace onefold::test {

/// How a list was kept. Each figure is a chance.
struct Habits {
    std::uint64_t seed = 1;
    std::size_t rows = 400;
    std::vector<std::string> columns; ///< Those to keep, beside the id.

    double copy = 0.15;    ///< That a row is followed by another of the same thing.
    double relative = 0.3; ///< That a thing is followed by a relative, a neighbour, a sister firm or a sibling product.
    double slip = 0.05;    ///< In a cell.
    double blank = 0.1;    ///< Of a cell that is often left out.
    double change = 0.12;  ///< That an address, a phone or a wording is another in a copy.
    double namesake = 0.03; ///< That a relative is a son named after his father, or a shop of the same chain.
    double sharedEmail = 0.1;

    /// Anything from a tidy list to a careless one, with some of `columns` that identify a row.
    static Habits any(std::uint64_t seed, std::size_t rows, std::vector<std::string> always,
                      const std::vector<std::string>& maybe);
};

/// title, first_name, last_name, suffix, name, cyrillic_first_name, cyrillic_last_name, dob, phone, mobile, email,
/// ssn, member_number, iban, middle_name, second_surname, company, and the columns of inventAddresses.
LabelledTables inventPeople(const Habits& habits);

/// street, city, zip, address, lat, lon.
LabelledTables inventAddresses(const Habits& habits);

/// company, phone, email, website, vat_id, iban, customer_number, and the columns of inventAddresses.
LabelledTables inventFirms(const Habits& habits);

/// product, brand, part_number, ean, price.
LabelledTables inventProducts(const Habits& habits);

/// product, brand, colour, size.
LabelledTables inventGarments(const Habits& habits);

/// vendor, invoice_number, invoice_date, amount, sku.
LabelledTables inventInvoices(const Habits& habits);

/// title, artist, album, year.
LabelledTables inventSongs(const Habits& habits);

} // namespace onefold::test
