#pragma once

#include "core/fields/parse/address.h"

namespace onefold {

// The parts of comparableValue that concern addresses.

void appendPlaceWords(std::string_view text, const Dictionaries& dictionaries, std::string& result);
std::string comparableUnit(std::string_view text, const Dictionaries& dictionaries);
std::string comparableHouseNumber(std::string_view text);
std::string comparablePostcode(std::string_view text);
/// The code of a region or a country, or else its text.
std::string comparableCode(std::string_view code, std::string_view text);
/// `address` was parsed from `text`.
std::string comparableAddress(const Address& address, std::string_view text, const Dictionaries& dictionaries);

} // namespace onefold
