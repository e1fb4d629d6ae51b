#pragma once

#include "core/fields/field_kind.h"

#include <vector>

namespace onefold {

/// Bytes `begin` up to `end` of UTF-8 text.
struct ByteRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool operator==(const ByteRange&) const = default;
};

/// What to mark in `text` because `other` lacks it: whole words, and single letters only where a word is nearly one of
/// the other's. Nothing is marked against a blank, in an id or a source, or in another spelling of the same value.
std::vector<ByteRange> marksAgainst(std::string_view text, std::string_view other, FieldKind kind = FieldKind::Other);

} // namespace onefold
