#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace onefold {

/// Why a value survived.
enum class Reason : std::uint8_t {
    None, ///< No record has another.
    Master,
    FirstFilled,
    MostCommon,
    Longest,
    Fullest,
    Newer,
    PreferredSource,
    Earliest,
    Latest,
    AnyRecord,
    Undecided,
    Sum,
    Joined,
    Moved, ///< From another column of its kind, where it had no place.
    Condition,
    HandPicked,
};

/// A word or two to put after a value: `newer`, `any record`, `sum`. Empty for None.
constexpr std::string_view wordsFor(Reason reason)
{
    constexpr auto words = std::to_array<std::string_view>(
        {"", "master", "first filled", "most common", "longest", "fullest", "newer", "preferred source", "earliest",
         "latest", "any record", "records disagree", "sum", "joined", "second value", "by a condition", "your pick"});
    return words.at(static_cast<std::size_t>(reason));
}

} // namespace onefold
