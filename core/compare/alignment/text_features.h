#pragma once

#include "core/compare/alignment/worded_values.h"

namespace onefold {

/// Measures two texts for the network that judges them: what they share, and what is added or replaced.
class TextFeatures {
public:
    static constexpr std::size_t count = 76;
    using Values = std::array<float, count>;

    TextFeatures(const Vocabulary& vocabulary, TextKind kind, const DictionaryAdditions& dictionaries);

    bool hasWords(ValueId value) const { return !m_values[value].words.empty(); }
    /// The same whichever comes first.
    Values operator()(ValueId first, ValueId second) const;
    /// A rough measure that needs no network: the share of the words that are aligned, and of the letters.
    static float likeness(const Values& features) { return features[1] + features[62]; }

private:
    const Column& m_texts;
    WordedValues m_values;
    std::unique_ptr<Scorer> m_nGrams;
    TextKind m_kind;
};

} // namespace onefold
