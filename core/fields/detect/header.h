#pragma once

#include "core/fields/field_kind.h"

#include <string>
#include <vector>

namespace onefold::detect {

/// What a column's header says, before its values are looked at.
struct Header {
    enum class Strength { Weak, Plain, Overriding, Whole };
    struct Meaning {
        FieldKind kind = FieldKind::Other;
        Strength strength = Strength::Plain;
        std::uint64_t sense = 0; ///< Shared by translations of one word, such as `price` and `Preis`; 0 if not known.
    };
    /// Which of a record's addresses or names is meant: billing, home, a spouse's.
    struct Role {
        int rank = 0; ///< 0 if none is named; otherwise the lower, the likelier to be the main one.
        bool isSomeoneElse = false;
        bool isUsual = false; ///< Main, mailing or home, which mean much the same.
    };

    std::vector<Meaning> meanings; ///< The likeliest first.
    Role role;
    std::vector<std::string> words;  ///< Normalised, and without numbers.
    std::string unknownWords;        ///< Those that say nothing of the kind or the role, joined.
    std::vector<int> numbers;        ///< The 1 and 2 of `address1_line2`.
    bool startsWithNumbered = false; ///< Whether more words follow the first number.

    bool means(FieldKind kind) const;
};

Header readHeader(std::string_view name);

} // namespace onefold::detect
