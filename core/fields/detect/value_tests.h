#pragma once

#include "core/fields/field_kind.h"

#include <bitset>

namespace onefold::detect {

/// What one value looks like.
struct ValueTraits {
    std::bitset<fieldKindCount> kinds; ///< Several at once: `Paris` may be a town and a given name.
    std::size_t length = 0;
    std::size_t digits = 0;
    std::size_t letters = 0;
    std::size_t spaces = 0;
    std::optional<double> number;
    int decimals = 0;
    int year = 0; ///< Of a whole date.
    bool isSerial = false;
    bool isList = false;
    bool isLargeTown = false;

    bool is(FieldKind kind) const { return kinds[static_cast<std::size_t>(kind)]; }
    void mark(FieldKind kind, bool holds) { kinds[static_cast<std::size_t>(kind)] = holds || is(kind); }
};

/// `text` is normalised.
ValueTraits traitsOf(std::string_view text);

} // namespace onefold::detect
