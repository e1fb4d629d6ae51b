#pragma once

#include "core/base/progress.h"
#include "core/fields/field_kind.h"
#include "core/fields/parse/dictionary.h"
#include "core/table/column.h"

namespace onefold {

/// The words of a value in a plain form, with a space between them. Spellings with equal words are surely one value.
std::string spellingWords(FieldKind kind, std::string_view text, const Dictionaries& dictionaries);

/// Whether values of this kind are text, in which a slip of the finger can be told from another value.
bool admitsTypos(FieldKind kind);

/// Whether at most `slips` letters added, dropped, changed or swapped make one text the other.
bool areWithin(std::string_view a, std::string_view b, int slips);

/// Pairs of keys, the lower index first, that are a slip apart, or two if they are long, and have the same digits.
/// Where a key has very many such neighbours, only those of the lowest indexes are given.
std::vector<std::pair<Row, Row>> nearKeys(const Column& keys, Progress& progress);

} // namespace onefold
