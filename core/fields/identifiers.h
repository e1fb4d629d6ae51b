#pragma once

#include <string_view>

namespace onefold {

// Each takes a value as it is typed: in any letter case, with or without spaces, dots and hyphens.

/// By its length and its check digits.
bool isIban(std::string_view text);

/// A European VAT id with its country's prefix, by that country's length.
bool isVatId(std::string_view text);

/// An EAN or a UPC of 8, 12, 13 or 14 digits, by its check digit.
bool isGtin(std::string_view text);

/// Of 10 or 13 digits, by its check digit.
bool isIsbn(std::string_view text);

/// One that can be told by its form or check digits: an SSN or EIN with its hyphens, a British National Insurance
/// number, a Spanish NIF, an Italian codice fiscale, or a Brazilian CPF or CNPJ.
bool isTaxId(std::string_view text);

} // namespace onefold
