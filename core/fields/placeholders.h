#pragma once

#include "core/fields/field_kind.h"
#include "core/table/distinct_values.h"

namespace onefold {

/// Whether a normalised text is blank, only punctuation, or a word for "unknown" in some column, such as `n/a`.
bool saysUnknown(std::string_view text);

/// Whether a normalised text stands for no value in a column of that kind: `n/a`, `000-000-0000`, `none@none.com`,
/// `1900-01-01`. `null` is a family name and `na` a country. How often a value occurs plays no part, since a busy
/// customer's phone is no placeholder.
bool isPlaceholder(FieldKind kind, std::string_view text);

/// The placeholders among normalised values, the commonest first. Here `null` and `na` count in any kind of column,
/// if they are far commoner than a real name or country of that spelling would be.
std::vector<std::string> placeholdersOf(FieldKind kind, const Vocabulary& values);
std::vector<std::string> placeholdersOf(FieldKind kind, const Column& column);

} // namespace onefold
