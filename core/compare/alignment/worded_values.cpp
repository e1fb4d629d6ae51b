#include "core/compare/alignment/worded_values.h"

#include "core/base/hash.h"
#include "core/fields/parse/measures.h"
#include "core/fields/parse/organisation.h"
#include "core/fields/values.h"
#include "core/text/characters.h"

#include <cmath>

namespace onefold {
namespace {

using Shape = WordedValues::Shape;

struct Token {
    std::string text;
    Shape shape = Shape::Plain;
    bool isAside = false;
    bool continues = false;
};
using Tokens = std::vector<Token>;

bool isLetterOrDigit(char c)
{
    return isAsciiLetter(c) || isDigit(c) || static_cast<unsigned char>(c) >= 0x80;
}

/// Reads the word at `at`. An apostrophe is passed over, and a decimal mark kept as a point.
std::string readWord(std::string_view text, std::size_t& at)
{
    constexpr std::size_t longest = 60;
    std::string word;
    for (; at < text.size(); ++at) {
        const char next = at + 1 < text.size() ? text[at + 1] : ' ';
        if (isLetterOrDigit(text[at])) {
            word.push_back(text[at]);
        } else if ((text[at] == '.' || text[at] == ',') && isDigit(word.back()) && isDigit(next)) {
            const std::size_t digits = std::min(text.find_first_not_of("0123456789", at + 1), text.size()) - at - 1;
            word.append(text[at] == ',' && digits == 3 ? "" : ".");
        } else if (text[at] != '\'' || !isAsciiLetter(next)) {
            break;
        }
    }
    word.resize(std::min(word.size(), longest));
    return word;
}

void cut(std::string_view text, Tokens& tokens)
{
    int depth = 0;
    bool isPastComma = false;
    bool continues = false;
    for (std::size_t at = 0; at < text.size() && tokens.size() < WordedValues::mostWords;) {
        const char c = text[at];
        if (isLetterOrDigit(c)) {
            tokens.push_back({readWord(text, at), Shape::Plain, depth > 0 || isPastComma, continues});
            continues = true;
            continue;
        }
        if (c == '&' || c == '+') {
            tokens.push_back({c == '+' && continues ? "plus" : "and", Shape::Plain, depth > 0 || isPastComma});
        }
        depth = std::max(0, depth + static_cast<int>(c == '(' || c == '[') - static_cast<int>(c == ')' || c == ']'));
        isPastComma = isPastComma || (!tokens.empty() && (c == ',' || c == '|' || text.substr(at, 3) == " - "));
        continues = continues && (c == '-' || c == '/' || c == '.' || c == '_');
        ++at;
    }
}

/// `B.B.C.` is `BBC`.
void joinInitials(Tokens& tokens)
{
    const auto isLetter = [](const Token& token) { return token.text.size() == 1 && !isDigit(token.text[0]); };
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        std::size_t end = at + 1;
        for (const bool starts = isLetter(tokens[at]);
             starts && end < tokens.size() && tokens[end].continues && isLetter(tokens[end]); ++end) {
            tokens[at].text += tokens[end].text;
        }
        tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(at + 1),
                     tokens.begin() + static_cast<std::ptrdiff_t>(end));
    }
}

bool isRomanNumeral(std::string_view word)
{
    return word.size() <= 4 && word.find_first_not_of("ivx") == std::string_view::npos;
}

Shape shapeOfWord(std::string_view word)
{
    if (std::ranges::any_of(word, isDigit)) {
        return Shape::Code;
    }
    return word.size() == 1 || isRomanNumeral(word) ? Shape::Mark : isMinorWord(word) ? Shape::Minor : Shape::Plain;
}

/// `64 Go` and `64GB` both become the size `64gb`.
void findShapes(Tokens& tokens)
{
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        Token& token = tokens[at];
        const std::size_t digits = std::min(token.text.find_first_not_of("0123456789."), token.text.size());
        const bool isNumber = digits == token.text.size();
        const bool hasNext = isNumber && at + 1 < tokens.size();
        const std::string_view unit =
            digits == 0 ? "" : standardUnit(hasNext ? tokens[at + 1].text : token.text.substr(digits));
        if (unit.empty() && !isNumber) {
            token.shape = shapeOfWord(token.text);
            continue;
        }
        token.text.resize(digits);
        while (token.text.find('.') != std::string::npos && (token.text.back() == '0' || token.text.back() == '.')) {
            token.text.pop_back();
        }
        token.text += unit;
        token.shape = unit.empty() ? Shape::Number : Shape::Size;
        if (!unit.empty() && hasNext) {
            tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(at + 1));
        }
    }
}

/// Takes the legal forms out, and returns a hash of the last. A short one is a form only at the end of a name.
std::uint64_t takeLegalForm(Tokens& tokens)
{
    std::uint64_t form = 0;
    for (std::size_t at = tokens.size(); at-- > 1;) {
        const bool isAtEnd = at + 1 == tokens.size() || tokens[at + 1].isAside != tokens[at].isAside;
        const bool isLinking = form != 0 && isAtEnd && tokens[at].text == "and";
        const std::string_view standard = standardLegalForm(tokens[at].text);
        if (isLinking || (!standard.empty() && (isAtEnd || tokens[at].text.size() > 2))) {
            form = form == 0 ? hashText(standard) : form;
            tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(at));
        }
    }
    return form;
}

} // namespace

WordedValues::WordedValues(const Vocabulary& vocabulary, TextKind kind, const DictionaryAdditions& dictionaries)
    : m_abbreviations("abbreviations", dictionaries), m_legalForms(vocabulary.size(), 0)
{
    std::vector<std::string> letters(vocabulary.size());
    ValueLists<Word> words(vocabulary.size(), [&](ValueId value, std::vector<Word>& items) {
        thread_local Tokens tokens;
        tokens.clear();
        cut(latinText(vocabulary.values[value]), tokens);
        joinInitials(tokens);
        m_legalForms[value] = kind == TextKind::Product ? 0 : takeLegalForm(tokens);
        findShapes(tokens);
        for (const Token& token : tokens) {
            items.push_back({0, static_cast<std::uint16_t>(letters[value].size()),
                             static_cast<std::uint8_t>(token.text.size()), token.shape, token.isAside,
                             token.continues});
            letters[value] += token.text;
        }
    });
    m_letters =
        Column::generate(letters.size(), [&](Row value, std::string& text) { text = std::move(letters[value]); });

    Buffer<std::string_view> texts;
    for (std::size_t value = 0; value < words.size(); ++value) {
        for (const Word& word : words[value]) {
            texts.push_back(m_letters[value].substr(word.start, word.length));
        }
    }
    const Numbering terms = numberDistinct(
        texts.size(), [&](Row at) { return nonBlankHash(hashText(texts[at])); },
        [&](Row a, Row b) { return texts[a] == texts[b]; });
    Buffer<Word> numbered(words.items().begin(), words.items().end());
    m_terms.resize(terms.firstRows.size());
    std::vector<std::size_t> lastValue(m_terms.size());
    for (std::size_t value = 1; value < words.size(); ++value) {
        m_rowCount += vocabulary.counts[value];
        for (std::size_t at = words.startOf(value); at < words.startOf(value + 1); ++at) {
            const ValueId term = numbered[at].term = terms.ids[at];
            if (std::exchange(lastValue[term], value) != value) {
                m_terms[term].rows += static_cast<float>(vocabulary.counts[value]);
            }
        }
    }
    m_words = std::move(words).withItems(std::move(numbered));

    // A short table says little about which words are common, so it counts as the start of a longer one.
    const double rows = m_rowCount + 100;
    for (std::size_t term = 1; term < m_terms.size(); ++term) {
        m_terms[term].weight =
            static_cast<float>(std::log(rows / std::max(m_terms[term].rows, 2.0F)) / std::log(rows / 2));
        m_terms[term].abbreviations = m_abbreviations.entriesOf(texts[terms.firstRows[term]]);
    }
}

} // namespace onefold
