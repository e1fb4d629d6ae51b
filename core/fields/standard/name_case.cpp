#include "core/fields/standard/name_case.h"

#include "core/fields/parse/person.h"
#include "core/fields/parse/street_line.h"
#include "core/text/characters.h"
#include "core/text/letter_case.h"

namespace onefold {
namespace {

bool isInOneCase(std::string_view text)
{
    std::string other;
    appendLowerCase(text, other);
    if (other == text) {
        return true;
    }
    other.clear();
    appendUpperCase(text, other);
    return other == text;
}

void appendCapitalised(std::string_view word, std::string& result)
{
    const std::size_t start = result.size();
    appendTitleCase(word, result);
    for (std::size_t at = result.find("Mc", start); at != std::string::npos; at = result.find("Mc", at + 2)) {
        if (at + 3 < result.size() && result[at + 2] >= 'a' && result[at + 2] <= 'z') {
            result[at + 2] = static_cast<char>(result[at + 2] - 'a' + 'A');
        }
    }
}

/// MacLeod has a twin in McLeod, which Machado lacks.
bool isScottish(std::string_view key)
{
    return key.size() >= 7 && key.starts_with("mac") && key[3] != 'k' &&
           surnameShare("mc" + std::string(key.substr(3))) > surnameShare(key);
}

/// Rewrites each token by `append(at, result)`, and keeps what lies between them.
template <typename Append>
std::string recased(std::string_view text, const Tokens& tokens, Append append)
{
    std::string result;
    const char* done = text.data();
    for (int at = 0; at < tokens.size(); ++at) {
        result.append(done, tokens[at].text.data());
        append(at, result);
        done = tokens[at].text.data() + tokens[at].text.size();
    }
    return result.append(done, text.data() + text.size());
}

bool liesIn(std::string_view word, std::string_view part)
{
    return !part.empty() && word.data() >= part.data() && word.data() < part.data() + part.size();
}

/// The dictionary's own spelling, if it differs from the word only in case.
const std::string* listedSpelling(const Tokens& tokens, WordList list, int at)
{
    const DictionaryEntry* entry = tokens.dictionaries()[list].find(tokens[at].key);
    if (entry == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(*entry, [&](const std::string& spelling) {
        return std::ranges::equal(spelling, tokens[at].text, {}, lowerAscii, lowerAscii);
    });
    return found == entry->end() ? nullptr : &*found;
}

} // namespace

std::string inNameCase(std::string_view text, bool isSurname, const Dictionaries& dictionaries)
{
    if (!isInOneCase(text)) {
        return std::string(text);
    }
    const PersonName name = parsePerson(text, dictionaries);
    thread_local Tokens tokens;
    tokens.read(text, dictionaries);
    return recased(text, tokens, [&](int at, std::string& result) {
        const std::string_view word = tokens[at].text;
        const bool isInSurname = isSurname || liesIn(word, name.family) || liesIn(word, name.partnerFamily);
        const std::string* listed = nullptr;
        if (liesIn(word, name.generation)) {
            listed = listedSpelling(tokens, WordList::Generations, at);
        } else if (isInSurname && at + 1 < tokens.partEnd(at, tokens.size()) &&
                   (isSurname || liesIn(tokens[at + 1].text, name.family) ||
                    liesIn(tokens[at + 1].text, name.partnerFamily))) {
            listed = listedSpelling(tokens, WordList::Particles, at);
        } else if (!isInSurname && at > 1 && !liesIn(word, name.given) && !liesIn(word, name.middle)) {
            listed = listedSpelling(tokens, WordList::Credentials, at);
        }
        const std::string_view key = tokens[at].key;
        if (listed != nullptr) {
            result += *listed;
        } else if (at > 0 && (key == "and" || key == "und" || key == "et" || (isInSurname && key == "y"))) {
            appendLowerCase(word, result);
        } else if (key.size() == 2 && word.size() == 2 && key.find_first_of("aeiouy") == std::string_view::npos &&
                   !isInSurname && liesIn(word, name.given) && key != "ng") {
            appendUpperCase(word, result); // DJ
        } else if (isInSurname && word.size() == key.size() && isScottish(key)) {
            appendCapitalised(word.substr(3), result += "Mac");
        } else {
            appendCapitalised(word, result);
        }
    });
}

std::string inPlaceCase(std::string_view text, const Dictionaries& dictionaries)
{
    if (!isInOneCase(text)) {
        return std::string(text);
    }
    thread_local Tokens tokens;
    tokens.read(text, dictionaries);
    return recased(text, tokens, [&](int at, std::string& result) {
        const auto& [word, key, startsPart, isAside, hasDigit] = tokens[at];
        const bool isOrdinal =
            hasDigit && key.size() > 2 && isAllDigits(key.substr(0, key.size() - 2)) &&
            (key.ends_with("st") || key.ends_with("nd") || key.ends_with("rd") || key.ends_with("th"));
        const bool isCode = key.size() <= 2 && (key.size() == 1 || key == "po" || key == "us" || key == "rr" ||
                                                tokens.is(WordList::Directions, at) || followsUnitOrBox(tokens, at));
        const bool isInside = at > 0 && !startsPart && !tokens[at - 1].hasDigit && at + 1 < tokens.size() &&
                              !tokens.is(WordList::Directions, at - 1);
        if (isOrdinal || (isInside && !isCode && tokens.is(WordList::MinorWords, at))) {
            appendLowerCase(word, result);
        } else if (hasDigit || isCode) {
            appendUpperCase(word, result);
        } else {
            appendCapitalised(word, result);
        }
    });
}

} // namespace onefold
