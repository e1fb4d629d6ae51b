#include "core/compare/transformations/lexicon.h"

#include "core/compare/signature.h"
#include "core/compare/sound/codes.h"
#include "core/text/characters.h"
#include "core/text/words.h"

namespace onefold {
namespace {

std::uint16_t soundOf(std::string_view word)
{
    const std::string code = word.size() >= 2 && std::ranges::all_of(word, isAsciiLetter) ? soundexCode(word) : "";
    int number = 0;
    for (const char c : code) {
        number = 7 * number + (isDigit(c) ? c - '0' : c - 'A' + 1);
    }
    return static_cast<std::uint16_t>(number);
}

} // namespace

Lexicon::Lexicon(const Column& values, const DictionaryAdditions& dictionaries)
    : m_abbreviations("abbreviations", dictionaries), m_terms(values, wordCutter())
{
    const std::vector<std::string_view> texts = m_terms.texts(values, wordCutter());
    m_words = perValue(texts.size(), [&](ValueId id) {
        const Summary summary = characterSummary(texts[id]);
        return Word{texts[id],          m_abbreviations.entriesOf(texts[id]),
                    summary.signature,  static_cast<std::uint32_t>(summary.size),
                    soundOf(texts[id]), static_cast<std::uint8_t>(initialOf(texts[id]).size())};
    });
}

} // namespace onefold
