#pragma once

#include "core/compare/algorithm.h"
#include "core/compare/value_lists.h"
#include "core/fields/parse/dictionary.h"

namespace onefold {

/// What a text names.
enum class TextKind { Organisation, Product, Title };

/// The values of a column cut into words, with what the column says of each word.
class WordedValues {
public:
    enum class Shape : std::uint8_t { Plain, Minor, Mark, Number, Size, Code };

    struct Word {
        std::uint32_t term = 0;
        std::uint16_t start = 0; ///< In the value's letters.
        std::uint8_t length = 0;
        Shape shape = Shape::Plain;
        bool isAside = false;   ///< In brackets or after a comma.
        bool continues = false; ///< Joined to the word before it, as in `KX-TG6700`.
    };

    struct Term {
        float rows = 0;
        float weight = 0; ///< Near 0 for a word that all rows have, and 1 for one that only a pair has.
        std::span<const std::uint32_t> abbreviations;
    };

    struct Value {
        std::string_view letters; ///< Its words run together.
        std::span<const Word> words;
        std::uint64_t legalForm; ///< 0 for none.

        std::string_view text(const Word& word) const { return letters.substr(word.start, word.length); }
    };

    /// Later words are passed over: a name has said what it names by then.
    static constexpr std::size_t mostWords = 48;

    WordedValues(const Vocabulary& vocabulary, TextKind kind, const DictionaryAdditions& dictionaries);

    Value operator[](ValueId value) const { return {m_letters[value], m_words[value], m_legalForms[value]}; }
    const Term& termOf(const Word& word) const { return m_terms[word.term]; }
    double rowCount() const { return m_rowCount; }

private:
    Dictionary m_abbreviations;
    Column m_letters;
    ValueLists<Word> m_words;
    Buffer<std::uint64_t> m_legalForms;
    std::vector<Term> m_terms;
    double m_rowCount = 0;
};

} // namespace onefold
