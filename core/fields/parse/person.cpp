#include "core/fields/parse/person.h"

#include "core/fields/parse/tokens.h"
#include "core/text/characters.h"
#include "core/text/latin.h"
#include "core/text/utf8.h"
#include "core/text/words.h"

#include <utility>

namespace onefold {
namespace {

/// How many times likelier a word is to be a given name than a surname.
double givenOdds(std::string_view key)
{
    constexpr double unlisted = 3e-7;
    return (givenNameShare(key) + unlisted) / (surnameShare(key) + unlisted);
}

bool hasLowerCase(std::string_view text)
{
    return std::ranges::any_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
}

bool hasUpperCase(std::string_view text)
{
    return std::ranges::any_of(text, [](char c) { return c >= 'A' && c <= 'Z'; });
}

bool isPatronymic(std::string_view key)
{
    static constexpr auto endings =
        std::to_array<std::string_view>({"ovich", "evich", "ovna", "evna", "ович", "евич", "овна", "евна", "івна"});
    return std::ranges::any_of(endings, [&](std::string_view ending) { return key.ends_with(ending); });
}

/// Reads one person from a run of tokens, working inwards from both ends.
class NameReader {
public:
    NameReader(const Tokens& tokens, int begin, int end) : m_tokens(tokens), m_begin(begin), m_end(end) {}

    PersonName read()
    {
        m_begin = takeTitles(m_begin, 0);
        takeSuffixes();
        if (m_begin >= m_end) {
            return m_name;
        }
        if (const int comma = m_tokens.partEnd(m_begin, m_end); comma < m_end) {
            readFamilyFirst(comma);
        } else if (m_end - m_begin == 1) {
            readOneWord();
        } else if (const int familyEnd = leadingFamilyEnd(); familyEnd > m_begin) {
            readFamilyFirst(familyEnd);
        } else {
            readGivenFirst();
        }
        return m_name;
    }

private:
    std::string_view key(int at) const { return m_tokens[at].key; }

    bool isInitials(int at) const
    {
        const std::string_view text = m_tokens[at].text;
        return key(at).size() == 1 || (text.size() >= 3 && text.size() <= 6 && text[1] == '.');
    }

    bool isParticle(int at) const
    {
        return m_tokens.is(WordList::Particles, at) && m_tokens[at].text.size() > 1 && m_tokens[at].text[1] != '.';
    }

    /// Returns where the titles at `begin` end. `others` counts the name's words before them.
    int takeTitles(int begin, int others)
    {
        int at = begin;
        while (at < m_end) {
            int length = 0;
            for (const WordList list : {WordList::Titles, WordList::FemaleTitles, WordList::MaleTitles}) {
                length = std::max(length, m_tokens.phraseFrom(list, at, m_end));
            }
            const int next = at + length;
            if (length == 0 || (length > 1 && isInitials(at)) || (length == 1 && isNameHere(at, others))) {
                break;
            }
            at = next;
        }
        if (at > begin) {
            m_name.title = m_tokens.text(begin, at);
        }
        return at;
    }

    /// `Bishop, Ann`, `Major Lee` and `Mr Lord` use a title as a name.
    bool isNameHere(int at, int others) const
    {
        if (key(at).size() <= 3 || m_tokens[at].text.ends_with('.')) {
            return m_tokens[at].text.size() > 1 && m_tokens[at].text[1] == '.';
        }
        const int following = m_tokens.partEnd(at, m_end) - at - 1;
        return (following == 0 && surnameShare(key(at)) > 0) || (following + others < 2 && givenNameShare(key(at)) > 0);
    }

    void takeSuffixes()
    {
        while (m_end - m_begin > 1) {
            if (isGeneration(m_end - 1)) {
                m_name.generation = m_tokens[--m_end].text;
            } else if (const int length = credentialLength(); length > 0) {
                m_end -= length;
            } else {
                break;
            }
        }
    }

    bool isGeneration(int at) const
    {
        if (!m_name.generation.empty() || isAllDigits(key(at)) || !m_tokens.is(WordList::Generations, at)) {
            return false;
        }
        const int before = at - m_begin;
        if (key(at).size() == 1) {
            const bool isInverted = m_tokens.partEnd(m_begin, at) < at;
            return before >= 2 && (m_tokens[at].startsPart || (!isInverted && !m_tokens[at].text.ends_with('.'))) &&
                   (key(at) == "v" || m_tokens[at].startsPart);
        }
        const bool isAlsoName = (key(at).size() > 3 || key(at) == "vi");
        return before >= 2 || (!isAlsoName && !m_tokens[at].startsPart && m_tokens[at].text[1] != '.');
    }

    int credentialLength() const
    {
        if (m_end - m_begin < 3) {
            return 0;
        }
        const int last = m_end - 1;
        const int part = m_tokens.partStart(last, m_begin);
        const bool followsWholeName = part - m_begin >= 2 && !isParticle(m_begin);
        if (const int length = m_tokens.phraseUpTo(WordList::Credentials, m_begin + 2, m_end);
            length > 0 && (length == 1 || key(last).size() > 1 || m_end - length == part)) {
            const bool isAlsoName = length == 1 && m_tokens[last].text.find('.') == std::string_view::npos &&
                                    surnameShare(key(last)) + givenNameShare(key(last)) > 0 && key(last) != "md";
            if (!isAlsoName || followsWholeName) {
                return length;
            }
        }
        // Capitals among ordinary words are degrees that no list has.
        const std::string_view word = m_tokens[last].text;
        const std::string_view name = m_tokens.text(m_begin, last);
        const bool isAcronym = key(last).size() >= 3 && hasUpperCase(word) && !hasLowerCase(word) &&
                               givenNameShare(key(last)) + surnameShare(key(last)) == 0;
        const bool isPlaced = followsWholeName || word.find('-') != std::string_view::npos;
        return isAcronym && isPlaced && hasLowerCase(name) && hasListedCredential(word, followsWholeName) ? 1 : 0;
    }

    bool hasListedCredential(std::string_view word, bool followsComma) const
    {
        return followsComma ||
               m_tokens.dictionaries()[WordList::Credentials].contains(dictionaryKey(word.substr(0, word.find('-'))));
    }

    void readOneWord()
    {
        const std::string_view word = m_tokens[m_begin].text;
        if (isEastAsian(word) && codePointCount(word) > 1) {
            m_name.family = initialOf(word);
            if (codePointCount(word) > 3) {
                m_name.family = word.substr(0, 2 * m_name.family.size());
            }
            m_name.given = word.substr(m_name.family.size());
        } else if (m_name.title.empty() && (isInitials(m_begin) || givenOdds(key(m_begin)) > 1)) {
            m_name.given = word;
        } else {
            m_name.family = word;
        }
    }

    /// Where the surname ends if, without a comma to say so, it comes first.
    int leadingFamilyEnd() const
    {
        const int count = m_end - m_begin;
        const int second = m_begin + 1;
        const int last = m_end - 1;
        if (isEastAsian(m_tokens[m_begin].text) ||
            (count == 3 && isPatronymic(key(last)) && !isPatronymic(key(second)) && givenOdds(key(m_begin)) <= 1 &&
             givenOdds(key(second)) > 1)) {
            return second;
        }
        if (isInitials(m_begin) || count > 3 || !m_name.title.empty()) {
            return m_begin;
        }
        const std::string_view first = m_tokens[m_begin].text;
        if (key(m_begin).size() > 3 && hasUpperCase(first) && !hasLowerCase(first) &&
            hasUpperCase(m_tokens[last].text) && hasLowerCase(m_tokens[last].text) && givenOdds(key(m_begin)) <= 1) {
            return second; // DUPONT Marie
        }
        const double firstOdds = givenOdds(key(m_begin));
        if (isInitials(last)) {
            return firstOdds < 1 || (count == 3 && firstOdds < givenOdds(key(second))) ? second : m_begin;
        }
        // Nearly all lists that use no comma put the given name first.
        constexpr double oddsAgainst = 1000;
        const double lastOdds = givenOdds(key(last));
        const bool middleFits = count == 2 || givenOdds(key(second)) > 1;
        return middleFits && firstOdds <= 1 && lastOdds > 1 && lastOdds > oddsAgainst * firstOdds ? second : m_begin;
    }

    void readFamilyFirst(int familyEnd)
    {
        int given = familyEnd;
        if (familyEnd - m_begin > 1 && key(familyEnd - 1).size() > 1 &&
            m_tokens.is(WordList::Generations, familyEnd - 1)) {
            m_name.generation = m_tokens[--familyEnd].text;
        } else if (given + 1 < m_end && m_tokens[given + 1].startsPart && m_tokens.is(WordList::Generations, given)) {
            m_name.generation = m_tokens[given++].text;
        }
        m_name.family = m_tokens.text(m_begin, familyEnd);
        given = takeTitles(given, 1);
        if (given < m_end) {
            m_name.given = m_tokens[given].text;
            m_name.middle = m_tokens.text(given + 1, m_end);
        }
    }

    void readGivenFirst()
    {
        int family = surnameStart(m_end - 1);
        if (family - 1 > m_begin && isFirstOfTwoSurnames(family - 1)) {
            family = surnameStart(family - 1);
        } else if (family - 2 > m_begin && key(family - 1) == "y" && isIberianSurname(key(family - 2))) {
            family = surnameStart(family - 2);
        }
        if (family == m_begin + 1 && isParticle(m_begin) &&
            (givenNameShare(key(m_begin)) == 0 || !m_name.title.empty() || m_end - m_begin > 2) &&
            (m_end - m_begin > 2 || givenOdds(key(m_begin)) < 1) && key(m_begin) != "al" && m_name.generation.empty() &&
            !hasOnlySurnameUse(m_begin)) {
            m_name.family = m_tokens.text(m_begin, m_end);
            return;
        }
        m_name.given = m_tokens[m_begin].text;
        m_name.middle = m_tokens.text(m_begin + 1, family);
        m_name.family = m_tokens.text(family, m_end);
    }

    /// `Le`, `Lo` and `Du` are names in their own right.
    bool hasOnlySurnameUse(int at) const { return m_end - m_begin == 2 && surnameShare(key(at)) > 0; }

    int surnameStart(int at) const
    {
        while (at - 1 > m_begin && isParticle(at - 1)) {
            --at;
        }
        return at;
    }

    bool isFirstOfTwoSurnames(int at) const
    {
        if (isInitials(at) || givenOdds(key(at)) > 1) {
            return false;
        }
        const bool hasMiddleName = at - m_begin >= 2 && !isInitials(m_begin);
        return (isIberianSurname(key(at)) && (isIberianSurname(key(m_end - 1)) || hasMiddleName)) ||
               (hasMiddleName && givenOdds(key(at)) < 0.1);
    }

    const Tokens& m_tokens;
    int m_begin;
    int m_end;
    PersonName m_name;
};

/// The place of the `and` between two people, or 0.
int conjunctionIn(const Tokens& tokens)
{
    for (int at = 1; at + 1 < tokens.size(); ++at) {
        const Token& token = tokens[at];
        if (token.key == "and" || token.key == "&" || token.key == "und" || token.key == "et" || token.text == "+") {
            return at;
        }
        // In a text of one letter case these may as well be initials.
        if ((token.text == "y" || token.text == "e" || token.text == "en") && hasUpperCase(tokens[at + 1].text) &&
            givenOdds(tokens[at + 1].key) > 1) {
            return at;
        }
    }
    return 0;
}

PersonName readCouple(const Tokens& tokens, int conjunction)
{
    PersonName first = NameReader(tokens, 0, conjunction).read();
    PersonName second = NameReader(tokens, conjunction + 1, tokens.size()).read();
    if (first.given.empty() && first.family.empty()) {
        const std::string_view lastTitle = second.title.empty() ? first.title : second.title;
        second.title = {tokens[0].text.data(), lastTitle.data() + lastTitle.size()};
        return second;
    }
    const bool isInverted = tokens.partEnd(0, conjunction) < conjunction;
    if (isInverted && (second.given.empty() || dictionaryKey(second.family).size() <= 1)) {
        second.given = second.given.empty() ? second.family : second.given;
        second.family = first.family;
    } else if (first.given.empty() && !second.given.empty()) {
        first.given = std::exchange(first.family, second.family);
    } else if (!isInverted &&
               (dictionaryKey(first.family).size() <= 1 || givenOdds(dictionaryKey(first.family)) > 100)) {
        first.middle = std::exchange(first.family, second.family);
    }
    first.partnerGiven = second.given;
    first.partnerFamily = second.family;
    return first;
}

} // namespace

PersonName parsePerson(std::string_view text, const Dictionaries& dictionaries)
{
    thread_local Tokens tokens;
    tokens.read(text, dictionaries);
    std::string_view generationAside;
    if (const int last = tokens.size() - 1;
        last > 0 && tokens[last].isAside && tokens[last].key.size() > 1 && tokens.is(WordList::Generations, last)) {
        generationAside = tokens[last].text;
    }
    tokens.dropAsides();
    const int conjunction = conjunctionIn(tokens);
    PersonName name = conjunction > 0 ? readCouple(tokens, conjunction) : NameReader(tokens, 0, tokens.size()).read();
    if (name.generation.empty()) {
        name.generation = generationAside;
    }
    return name;
}

Sex sexOfTitle(std::string_view title, const Dictionaries& dictionaries)
{
    thread_local Tokens tokens;
    tokens.read(title, dictionaries);
    bool isFemale = false;
    bool isMale = false;
    for (int at = 0; at < tokens.size(); ++at) {
        isFemale = isFemale || tokens.phraseFrom(WordList::FemaleTitles, at, tokens.size()) > 0;
        // These are also short for Sister and Frau.
        isMale = isMale || (tokens[at].key != "sr" && tokens[at].key != "fr" &&
                            tokens.phraseFrom(WordList::MaleTitles, at, tokens.size()) > 0);
    }
    if (isFemale == isMale) {
        return Sex::Unknown;
    }
    return isFemale ? Sex::Female : Sex::Male;
}

Sex parseSex(std::string_view text, const Dictionaries& dictionaries)
{
    const DictionaryEntry* entry = dictionaries[WordList::Sexes].find(dictionaryKey(text));
    if (entry != nullptr && (entry->front() == "F" || entry->front() == "M")) {
        return entry->front() == "F" ? Sex::Female : Sex::Male;
    }
    return Sex::Unknown;
}

int generationNumber(std::string_view text, const Dictionaries& dictionaries)
{
    const DictionaryEntry* entry = dictionaries[WordList::Generations].find(dictionaryKey(text));
    return entry != nullptr && isDigit(entry->front().front()) ? entry->front().front() - '0' : 0;
}

} // namespace onefold
