#pragma once

#include "core/fields/field_kind.h"
#include "core/fields/parse/dictionary.h"

namespace onefold {

/// What a cell forbids in so many words, whatever its column is called. The later is the graver.
enum class Bar : std::uint8_t {
    None,
    Contact, ///< `Unsubscribed`, `Do not call`, `gesperrt`.
    Death,
};

Bar barIn(std::string_view text, const Dictionaries& dictionaries = Dictionaries::builtIn());

/// The answer to the question that a column of that kind asks: `opted out` is a yes under a restriction and a no under
/// a consent. Nothing if the words do not tell.
std::optional<bool> parseFlag(FieldKind kind, std::string_view text,
                              const Dictionaries& dictionaries = Dictionaries::builtIn());

} // namespace onefold
