#include "core/fields/parse/tokens.h"

#include "core/text/characters.h"

#include <utility>

namespace onefold {
namespace {

constexpr int longestPhrase = 5;

enum class Mark : std::uint8_t { None, Space, Break, Open, Close, Quote, Alone };

struct FoundMark {
    Mark mark = Mark::None;
    std::size_t length = 1;
};

FoundMark markAt(std::string_view text, std::size_t at)
{
    switch (text[at]) {
    case ' ':
    case '\t':
        return {Mark::Space};
    case ',':
    case ';':
    case '|':
    case '\n':
    case '\r':
        return {Mark::Break};
    case '(':
    case '[':
        return {Mark::Open};
    case ')':
    case ']':
        return {Mark::Close};
    case '"':
        return {Mark::Quote};
    case '#':
        return {Mark::Alone};
    case '\'':
        return text.substr(at).starts_with("''") ? FoundMark{Mark::Quote, 2} : FoundMark{};
    case '\xC2':
    case '\xE2':
    case '\xE3':
    case '\xEF':
        break;
    default:
        return {};
    }
    static constexpr auto wide = std::to_array<std::pair<std::string_view, Mark>>({{"\u00A0", Mark::Space},
                                                                                   {"\u202F", Mark::Space},
                                                                                   {"\u3000", Mark::Space},
                                                                                   {"“", Mark::Quote},
                                                                                   {"”", Mark::Quote},
                                                                                   {"„", Mark::Quote},
                                                                                   {"«", Mark::Quote},
                                                                                   {"»", Mark::Quote},
                                                                                   {"，", Mark::Break},
                                                                                   {"（", Mark::Open},
                                                                                   {"）", Mark::Close}});
    for (const auto& [spelling, mark] : wide) {
        if (text.substr(at).starts_with(spelling)) {
            return {mark, spelling.size()};
        }
    }
    return {};
}

/// `Ste.5300` and `Hauptstr.5` are two words, and so is `Dr.Smith`.
bool endsAbbreviation(std::string_view text, std::size_t start, std::size_t dot)
{
    if (text[dot] != '.' || dot < start + 2 || dot + 1 >= text.size() || !isAsciiLetter(text[dot - 1]) ||
        !isAsciiLetter(text[dot - 2])) {
        return false;
    }
    const std::string_view next = text.substr(dot + 1, 4);
    return isDigit(next.front()) || (next.size() == 4 && std::ranges::all_of(next, isAsciiLetter));
}

} // namespace

void Tokens::read(std::string_view text, const Dictionaries& dictionaries)
{
    m_dictionaries = &dictionaries;
    m_tokens.clear();
    bool startsPart = false;
    bool isAside = false;
    std::size_t start = 0;
    const auto finishWord = [&](std::size_t end) {
        const std::string_view word = text.substr(start, end - start);
        if (word == "-" || word == "–" || word == "—") {
            startsPart = true;
        } else if (!word.empty() && word != ".") {
            add(word, std::exchange(startsPart, false), isAside);
        }
        start = end;
    };
    for (std::size_t at = 0; at < text.size();) {
        const auto [mark, length] = markAt(text, at);
        if (mark != Mark::None) {
            finishWord(at);
            if (mark == Mark::Alone) {
                finishWord(at + length);
            }
            start = at + length;
            startsPart = startsPart || mark == Mark::Break;
            isAside = mark == Mark::Quote ? !isAside : mark == Mark::Open || (isAside && mark != Mark::Close);
        } else if (endsAbbreviation(text, start, at)) {
            finishWord(at + 1);
        }
        at += length;
    }
    finishWord(text.size());
    makeKeys();
}

void Tokens::add(std::string_view word, bool startsPart, bool isAside)
{
    m_tokens.push_back({word, {}, startsPart && !m_tokens.empty(), isAside, std::ranges::any_of(word, isDigit)});
}

void Tokens::makeKeys()
{
    m_keys.clear();
    m_keyEnds.clear();
    for (const Token& token : m_tokens) {
        appendDictionaryKey(token.text, m_keys);
        m_keyEnds.push_back(m_keys.size());
    }
    std::size_t start = 0;
    for (std::size_t at = 0; at < m_tokens.size(); ++at) {
        m_tokens[at].key = std::string_view(m_keys).substr(start, m_keyEnds[at] - start);
        start = m_keyEnds[at];
    }
}

void Tokens::dropAsides()
{
    if (!std::ranges::all_of(m_tokens, &Token::isAside) &&
        std::erase_if(m_tokens, [](const Token& token) { return token.isAside; }) > 0) {
        makeKeys();
    }
}

std::string_view Tokens::text(int begin, int end) const
{
    if (begin >= end) {
        return {};
    }
    const std::string_view last = (*this)[end - 1].text;
    return {(*this)[begin].text.data(), last.data() + last.size()};
}

std::string_view Tokens::key(int begin, int end) const
{
    if (begin >= end) {
        return {};
    }
    const std::string_view last = (*this)[end - 1].key;
    return {(*this)[begin].key.data(), last.data() + last.size()};
}

bool Tokens::isPhrase(WordList list, int begin, int end) const
{
    return !(*this)[begin].key.empty() && !(*this)[end - 1].key.empty() &&
           (*m_dictionaries)[list].contains(key(begin, end));
}

int Tokens::phraseFrom(WordList list, int begin, int end) const
{
    for (int length = std::min(longestPhrase, end - begin); length > 0; --length) {
        if (isPhrase(list, begin, begin + length)) {
            return length;
        }
    }
    return 0;
}

int Tokens::phraseUpTo(WordList list, int begin, int end) const
{
    for (int length = std::min(longestPhrase, end - begin); length > 0; --length) {
        if (isPhrase(list, end - length, end) && partStart(end - 1, end - length) == end - length) {
            return length;
        }
    }
    return 0;
}

int Tokens::partStart(int at, int begin) const
{
    while (at > begin && !(*this)[at].startsPart) {
        --at;
    }
    return at;
}

int Tokens::partEnd(int at, int end) const
{
    ++at;
    while (at < end && !(*this)[at].startsPart) {
        ++at;
    }
    return at;
}

bool isAllDigits(std::string_view text)
{
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

} // namespace onefold
