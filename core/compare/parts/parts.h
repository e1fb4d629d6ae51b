#pragma once

#include "core/compare/algorithm.h"

namespace onefold {

/// The algorithms that know what a value is, compare it part by part, and answer with one of a few grades.
std::vector<Algorithm> partAlgorithms();

std::vector<Algorithm> personAlgorithms();
std::vector<Algorithm> codeAlgorithms();
Algorithm birthDateAlgorithm();
std::vector<Algorithm> addressAlgorithms();

using Rewrite = void (*)(std::string_view value, std::string& text);

/// Completes `algorithm` as one that rewrites each value by itself and grades two such texts.
Algorithm graded(Algorithm algorithm, Rewrite rewrite, int (*grade)(std::string_view, std::string_view));

/// Whether one letter is added, dropped, replaced or swapped with its neighbour, and no more.
bool isOneSlipApart(std::string_view a, std::string_view b);

/// Appends the letters and digits of a normalised text.
void appendLettersAndDigits(std::string_view value, std::string& text);

/// Removes the text up to the first `separator` from `rest`, and the separator, and returns that text.
inline std::string_view takeUpTo(char separator, std::string_view& rest)
{
    const std::string_view taken = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(taken.size() + 1, rest.size()));
    return taken;
}

} // namespace onefold
