#pragma once

#include <cstdint>
#include <string_view>

namespace onefold {

// What resources/lists knows. Each list is read when it is first asked. These take normalised text, in which spaces
// and punctuation do not count: `o'brien`, `st. louis`.

/// The share of people who bear the name, mostly as counted in the United States; 0 for a name that is not listed,
/// which fewer than about one in a million bear there.
double givenNameShare(std::string_view name);
double surnameShare(std::string_view name);

enum class Sex : std::uint8_t { Unknown, Female, Male };

/// A name that both sexes bear is Unknown.
Sex sexOfGivenName(std::string_view name);

bool isIberianSurname(std::string_view name);

/// A town of the United States.
bool isKnownTown(std::string_view name);

class Tokens;
bool isKnownTown(const Tokens& tokens, int begin, int end);

} // namespace onefold
