#pragma once

#include "core/fields/parse/tokens.h"

namespace onefold {

/// Whether `text` is laid out as `shape`, in which `9` is a digit, `A` a letter and all else itself.
bool hasShape(std::string_view text, std::string_view shape);

/// How many tokens before `end` are a postcode of a kind that closes an address: `60601-1234`, `SW1A 2AA`, `K1A 0B1`.
int postcodeLengthUpTo(const Tokens& tokens, int end);

/// How many tokens from `at` are a postcode of a kind that a town follows: `10115`, `CH-8001`, `1012 AB`, `00-950`.
int postcodeLengthBeforeTown(const Tokens& tokens, int at, int end);

} // namespace onefold
