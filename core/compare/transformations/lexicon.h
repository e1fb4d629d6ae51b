#pragma once

#include "core/compare/terms.h"
#include "core/fields/parse/dictionary.h"

namespace onefold {

/// The words of some values, with all that decides how each pairs with another.
class Lexicon {
public:
    struct Word {
        std::string_view text;
        std::span<const std::uint32_t> entries; ///< In the dictionary of abbreviations.
        std::uint64_t characters = 0;           ///< A signature, which lies within that of any word that contains this.
        std::uint32_t length = 0;
        std::uint16_t sound = 0;      ///< The Soundex code as a number below `soundCount`; 0 if it pairs by none.
        std::uint8_t initialSize = 0; ///< In bytes; 0 if it starts with a digit.
    };

    static constexpr std::size_t soundCount = 27 * 7 * 7 * 7;
    static constexpr std::size_t shortestAffix = 2;
    static constexpr std::size_t shortestSubstring = 3;

    Lexicon(const Column& values, const DictionaryAdditions& dictionaries);

    std::span<const TermId> wordsOf(ValueId value) const { return m_terms.lists[value]; }
    /// By id; the first is empty.
    std::span<const Word> words() const { return m_words; }

private:
    Dictionary m_abbreviations;
    Terms m_terms;
    Buffer<Word> m_words;
};

} // namespace onefold
