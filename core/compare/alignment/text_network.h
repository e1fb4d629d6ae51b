#pragma once

#include "core/compare/alignment/text_features.h"

namespace onefold {

/// One hidden layer that turns the features of two texts into bits of evidence that they name one thing.
struct TextNetwork {
    static constexpr std::size_t width = 48;
    using Layer = std::array<float, width>;

    std::array<Layer, TextFeatures::count> inputs{};
    Layer biases{};
    Layer outputs{};
    float bias = 0;

    Layer hidden(const TextFeatures::Values& features) const;
    float bits(const Layer& hidden) const;

    /// Every number, in the order of the members.
    std::string toText() const;
    static TextNetwork fromText(std::string_view text);
};

/// The network that AlignedWords uses. Only the tool that fits it assigns to it, while nothing is being matched.
TextNetwork& textNetwork();

/// Between those bits and the algorithm's score.
inline constexpr double evenTextScore = 60;
inline constexpr double textScorePerBit = 3;

Algorithm alignedWordsAlgorithm();

} // namespace onefold
