#pragma once

#include "core/compare/algorithm.h"

#include <array>

namespace onefold {

/// How a word of one value answers to the other value. Words are paired in this order.
enum class Transformation { Equality, Abbreviation, Prefix, Suffix, Substring, Soundex, WordDrop, WordAdd };

inline constexpr std::array<std::string_view, 8> transformationNames{
    "Equality", "Abbreviation", "Prefix", "Suffix", "Substring", "Soundex", "Word Drop", "Word Add"};

/// From 0 to 1, in the order of Transformation.
using TransformationWeights = std::array<double, transformationNames.size()>;

constexpr std::size_t indexOf(Transformation transformation)
{
    return static_cast<std::size_t>(transformation);
}

/// Two normalised words that were paired, or one that was left over and an empty one.
struct WordPairing {
    std::string first;
    std::string second;
    Transformation transformation = Transformation::Equality;

    bool operator==(const WordPairing&) const = default;
};

Algorithm transformationsAlgorithm();
TransformationWeights weightsOf(const Options& options);
Options optionsOf(const TransformationWeights& weights);

} // namespace onefold
