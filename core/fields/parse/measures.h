#pragma once

#include "core/fields/parse/dictionary.h"

namespace onefold {

/// `gb` for the normalised words `go` and `gigabyte`. Empty if the word is no unit.
std::string_view standardUnit(std::string_view word, const Dictionaries& dictionaries = Dictionaries::builtIn());

/// Equal for `75 cl`, `0,75 Litre` and `750ML`. Text that is no measure loses its case, accents and spaces.
std::string comparableMeasure(std::string_view text, const Dictionaries& dictionaries = Dictionaries::builtIn());

/// `the`, `of`, `de`, `und`, for a normalised word.
bool isMinorWord(std::string_view word, const Dictionaries& dictionaries = Dictionaries::builtIn());

/// What tells one variant of a product from another, as views into its name.
struct ProductDetails {
    std::vector<std::string_view> sizes;  ///< `16 GB`, `1.5l`, `10 x 20 cm`, `27"`, `M8x40`, `XL`.
    std::vector<std::string_view> models; ///< `WH-1000XM4`, `A2141`.
};

ProductDetails parseProduct(std::string_view text, const Dictionaries& dictionaries = Dictionaries::builtIn());

} // namespace onefold
