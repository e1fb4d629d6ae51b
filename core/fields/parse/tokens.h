#pragma once

#include "core/fields/parse/dictionary.h"

namespace onefold {

struct Token {
    std::string_view text;
    std::string_view key;    ///< Empty for `#` and other punctuation.
    bool startsPart = false; ///< It follows a comma, a semicolon, a dash or a line break.
    bool isAside = false;    ///< It stands in brackets or quotation marks.
    bool hasDigit = false;
};

/// The words of a text, for the parsers. A parser keeps one for each thread, so that parsing allocates nothing.
class Tokens {
public:
    /// Both arguments must outlive the use of the tokens.
    void read(std::string_view text, const Dictionaries& dictionaries);

    /// Takes out the asides, unless there is nothing else.
    void dropAsides();

    int size() const { return static_cast<int>(m_tokens.size()); }
    const Token& operator[](int at) const { return m_tokens[static_cast<std::size_t>(at)]; }
    const Dictionaries& dictionaries() const { return *m_dictionaries; }

    /// The stretch of the text, and the key, of the tokens from `begin` up to `end`.
    std::string_view text(int begin, int end) const;
    std::string_view key(int begin, int end) const;

    bool is(WordList list, int at) const { return (*m_dictionaries)[list].contains((*this)[at].key); }

    /// The length of the longest of the dictionary's phrases that starts at `begin`, or 0.
    int phraseFrom(WordList list, int begin, int end) const;
    /// The same for a phrase that ends just before `end`.
    int phraseUpTo(WordList list, int begin, int end) const;

    /// Where the part that holds the token `at` starts, and where it ends, within the limit.
    int partStart(int at, int begin = 0) const;
    int partEnd(int at, int end) const;

private:
    void add(std::string_view word, bool startsPart, bool isAside);
    void makeKeys();
    bool isPhrase(WordList list, int begin, int end) const;

    const Dictionaries* m_dictionaries = nullptr;
    std::vector<Token> m_tokens;
    std::string m_keys; ///< End to end, so that a phrase's key is a view too.
    std::vector<std::size_t> m_keyEnds;
};

bool isAllDigits(std::string_view text);

} // namespace onefold
