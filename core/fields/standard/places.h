#pragma once

#include "core/fields/standard/standard.h"

namespace onefold {

/// Rewrites the kind of street and the directions, and nothing of its name: `12 N St James St` or
/// `12 North St James Street`.
std::string standardStreet(std::string_view text, bool isShort, const Dictionaries& dictionaries);

/// The entry of the region in that country. With no country, the first that the text can mean.
const DictionaryEntry* findRegion(std::string_view text, std::string_view country, const Dictionaries& dictionaries);
bool hasListedRegions(std::string_view country);

std::optional<std::string> standardRegion(std::string_view text, bool asCode, const ValueContext& context);
std::optional<std::string> standardCountry(std::string_view text, bool asCode, const Dictionaries& dictionaries);

/// In the country's layout, with the zeros that a spreadsheet has dropped.
std::optional<std::string> standardPostcode(std::string_view text, std::string_view country);
bool hasKnownPostcodes(std::string_view country);

} // namespace onefold
