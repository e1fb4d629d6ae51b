#include "core/fields/parse/street_line.h"

#include "core/base/one_of.h"
#include "core/fields/parse/street_words.h"
#include "core/text/characters.h"

#include <utility>

namespace onefold {
namespace {

bool isOrdinal(const Token& token)
{
    const std::string_view key = token.key;
    if (key.size() > 2 && isAllDigits(key.substr(0, key.size() - 2))) {
        return isOneOf(key.substr(key.size() - 2), {"st", "nd", "rd", "th"});
    }
    return isOneOf(key, {"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
                         "ground", "top"});
}

bool isNumberWord(std::string_view key)
{
    return isOneOf(key, {"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
                         "twelve", "twenty", "thirty", "forty", "fifty"});
}

bool isLetter(const Token& token)
{
    return token.key.size() == 1 && !token.hasDigit && token.key != "&";
}

bool isFraction(const Token& token)
{
    return isOneOf(token.text, {"1/2", "1/4", "3/4", "½"});
}

/// Wisconsin's `W210 N16570`.
bool isGridNumber(std::string_view key)
{
    return key.size() > 2 && isOneOf(key.substr(0, 1), {"n", "s", "e", "w"}) && isDigit(key[1]);
}

struct Range {
    int begin = 0;
    int end = 0;

    bool isEmpty() const { return begin >= end; }
    void include(Range other)
    {
        *this = isEmpty() ? other : Range{std::min(begin, other.begin), std::max(end, other.end)};
    }
};

class StreetLineReader {
public:
    StreetLineReader(const Tokens& tokens, int end) : m_tokens(tokens), m_end(std::min(end, mostTokens)) {}

    void read(Address& address)
    {
        for (int at = 0; at < m_end; ++at) {
            if (isFree(at) && !takeBox(at)) {
                takeUnit(at);
            }
        }
        if (!takeLeadingNumber() && !takeTrailingNumber()) {
            takeStreetWithoutNumber();
        }
        address.number = m_tokens.text(m_number.begin, m_number.end);
        address.street = m_tokens.text(m_street.begin, m_street.end);
        address.unit = m_tokens.text(m_unit.begin, m_unit.end);
        address.box = m_tokens.text(m_box.begin, m_box.end);
        // Australia and Scotland write flat 3 of number 12 as 3/12.
        const std::size_t slash = address.number.find('/');
        if (slash != std::string_view::npos && m_number.end - m_number.begin == 1 && m_number.begin < m_street.begin &&
            address.unit.empty() && !isFraction(m_tokens[m_number.begin])) {
            address.unit = address.number.substr(0, slash);
            address.number.remove_prefix(slash + 1);
        }
    }

private:
    static constexpr int mostTokens = 64;

    bool isFree(int at) const { return at >= 0 && at < m_end && ((m_taken >> at) & 1) == 0; }
    bool continues(int at) const { return isFree(at) && !m_tokens[at].startsPart; }
    bool isType(int at) const { return m_tokens.is(WordList::StreetTypes, at); }
    bool isDirection(int at) const { return m_tokens.is(WordList::Directions, at); }

    void take(int begin, int end)
    {
        for (int at = begin; at < end; ++at) {
            m_taken |= std::uint64_t{1} << at;
        }
    }

    /// The end of the free tokens that run on from `at` within its part.
    int runEnd(int at) const
    {
        ++at;
        while (continues(at)) {
            ++at;
        }
        return at;
    }

    /// The number that a word for a unit or a box introduces, looked for from `at`.
    Range valueFrom(int at) const
    {
        while (at < m_end && (isNumberSign(m_tokens[at]) || m_tokens[at].key.empty()) && at + 1 < m_end) {
            ++at;
        }
        if (at >= m_end || m_tokens[at].key.empty()) {
            return {};
        }
        const Token& token = m_tokens[at];
        const bool isLast = !continues(at + 1);
        const bool isLetters =
            (token.key.size() <= 2 && (isLast || isLetter(token)) && (!isType(at) || isLetter(token))) ||
            (isLast && isNumberWord(token.key));
        if (!token.hasDigit && (!isLetters || token.startsPart)) {
            return {};
        }
        int end = at + 1;
        const bool endsAfterOne = continues(end) && !continues(end + 1);
        if (endsAfterOne && at > 1 &&
            (isLetter(m_tokens[end]) || isDirection(end) || (isLetter(token) && m_tokens[end].hasDigit))) {
            ++end;
        }
        return {at, end};
    }

    bool takeBox(int at)
    {
        const int length = m_tokens.phraseFrom(WordList::Boxes, at, m_end);
        const Range value = length > 0 ? valueFrom(at + length) : Range{};
        if (value.isEmpty()) {
            return false;
        }
        m_box.include(value);
        take(at, value.end);
        return true;
    }

    void takeUnit(int at)
    {
        const Token& token = m_tokens[at];
        Range value;
        if (m_tokens.is(WordList::Floors, at) && isFree(at - 1) && !token.startsPart && endsFloor(at)) {
            m_unit.include({at - 1, at});
            take(at - 1, at + 1);
            return;
        }
        if (isUnitWord(m_tokens, at) ||
            (token.text == "#" && at > 0 && (!followsRoute(m_tokens, at + 1) || (at > 2 && isType(at - 1))))) {
            const int next = at + 1 < m_end && token.text == "#" && isUnitWord(m_tokens, at + 1) ? at + 2 : at + 1;
            value = valueFrom(next);
        } else if (isJoinedUnit(token)) {
            value = {at, at + 1};
        }
        if (value.isEmpty() && at > 1 && (!continues(at + 1) || m_tokens.is(WordList::Floors, at + 1)) &&
            m_tokens.is(WordList::UnnumberedUnits, at) &&
            (token.startsPart || isType(at - 1) || m_tokens[at - 1].hasDigit || token.key == "rear")) {
            value = {at, at + 1};
        }
        if (!value.isEmpty()) {
            m_unit.include(value);
            take(at, value.end);
        }
    }

    /// `3rd Floor` and `2. OG`.
    bool endsFloor(int at) const
    {
        const Token& before = m_tokens[at - 1];
        const bool isNumbered = at + 1 < m_end && continues(at + 1) && m_tokens[at + 1].hasDigit;
        return isOrdinal(before) || (before.hasDigit && at > 1 && !isNumbered && !continues(at + 1));
    }

    /// `Suite100`.
    bool isJoinedUnit(const Token& token) const
    {
        const auto letters = static_cast<std::size_t>(std::ranges::find_if(token.key, isDigit) - token.key.begin());
        return token.hasDigit && letters > 2 &&
               m_tokens.dictionaries()[WordList::Units].contains(token.key.substr(0, letters));
    }

    bool isHouseNumber(int at) const
    {
        const Token& token = m_tokens[at];
        return isFree(at) && token.hasDigit && (isDigit(token.key.front()) || (at == 0 && isGridNumber(token.key))) &&
               !isOrdinal(token) && !followsRoute(m_tokens, at);
    }

    int numberEnd(int at) const
    {
        const int next = at + 1;
        if (!continues(next)) {
            return next;
        }
        const Token& token = m_tokens[next];
        const bool isSuffix = isFraction(token) || token.key == "bis" || (token.key == "ter" && continues(next + 1)) ||
                              (isGridNumber(m_tokens[at].key) && isGridNumber(token.key));
        return isSuffix ? next + 1 : next;
    }

    bool leadsWords(int number) const
    {
        const int after = numberEnd(number);
        if (!continues(after)) {
            return false;
        }
        const std::string_view last = m_tokens[runEnd(after) - 1].key;
        return last.size() > 1 && !isAllDigits(last);
    }

    bool opensStreet(int at) const
    {
        const bool startsRun = !continues(at) || !isFree(at - 1) || isNumberSign(m_tokens[at - 1]);
        return at == 0 ||
               (startsRun && !hasNumberedStreetBefore(at) && (leadsWords(at) || continues(numberEnd(at) + 1)));
    }

    /// In `1 Lincoln Center 5400 Main St` the earlier number is a building's name.
    bool outranks(int at, int earlier) const
    {
        const bool leadsStreet = leadsWords(at) && hasType(numberEnd(at), runEnd(numberEnd(at)));
        const bool isEarlierWeak = earlier < 0 || !hasType(earlier + 1, at) || !m_tokens[earlier].hasDigit;
        return leadsStreet && isEarlierWeak && at > earlier + 2 &&
               (m_tokens[at].startsPart || m_tokens[at].key.size() > 1);
    }

    /// `12 Mill Road`, `12, rue du Moulin`, `Rose House, 12 Mill Road`.
    bool takeLeadingNumber()
    {
        int number = isFree(0) && isNumberWord(m_tokens[0].key) ? 0 : -1;
        for (int at = 0; at < m_end; ++at) {
            if (isHouseNumber(at) && ((number < 0 && opensStreet(at)) || outranks(at, number))) {
                number = at;
            }
        }
        if (number < 0) {
            return false;
        }
        m_number = {number, numberEnd(number)};
        int street = m_number.end;
        while (street < m_end && !isFree(street)) {
            ++street;
        }
        if (street < m_end) {
            m_street = {street, runEnd(street)};
            takeBareUnit();
        }
        return true;
    }

    bool hasType(int begin, int end) const
    {
        for (int at = begin; at < end; ++at) {
            if (isType(at)) {
                return true;
            }
        }
        return false;
    }

    /// `Calle Mayor 5, 3º B` and `Rua Augusta, 150`: what follows such a street is no other street's number.
    bool hasNumberedStreetBefore(int end) const
    {
        for (int at = 0; at < end; ++at) {
            if (isFree(at) && (isHouseNumber(at) ||
                               (isStreetType(m_tokens[at].key, m_tokens.dictionaries()) && (at == 0 || !isType(at))))) {
                return true;
            }
        }
        return false;
    }

    bool startsBareUnit(int at) const
    {
        const bool mayStartName = at <= m_street.begin + (isDirection(m_street.begin) ? 2 : 1) &&
                                  (isDirection(at - 1) || isLetter(m_tokens[at - 1]) || isType(at - 1));
        if (mayStartName || m_street.end - at > 2 || hasType(at + 1, m_street.end)) {
            return false;
        }
        const bool isLastLetter =
            isLetter(m_tokens[at]) && !isDirection(at) && isType(at - 1) && at + 1 == m_street.end;
        return (m_tokens[at].hasDigit ? !isOrdinal(m_tokens[at]) : isLastLetter) && !followsRoute(m_tokens, at);
    }

    /// The `1A` of `1604 W Farwell 1A`, and the `NE` of `Peachtree St, NE`.
    void takeBareUnit()
    {
        int next = m_street.end;
        if (isFree(next) && isDirection(next) && !continues(next + 1)) {
            m_street.end = ++next;
        }
        if (!m_unit.isEmpty()) {
            return;
        }
        for (int at = m_street.begin + 1; at < m_street.end; ++at) {
            if (startsBareUnit(at)) {
                m_unit = {at, m_street.end};
                m_street.end = isNumberSign(m_tokens[at - 1]) ? at - 1 : at;
                return;
            }
        }
        if (isFree(next) && runEnd(next) - next <= 2 && m_tokens[runEnd(next) - 1].hasDigit &&
            !followsRoute(m_tokens, runEnd(next) - 1)) {
            m_unit = {next, runEnd(next)};
        }
    }

    /// `Hauptstraße 5 a`, `Via 4 Novembre 12`, `Calle Mayor, 5, 3º B`.
    bool takeTrailingNumber()
    {
        int street = 0;
        for (int at = 1; at < m_end; ++at) {
            if (!isHouseNumber(at)) {
                street = !m_tokens[at].startsPart && isFree(at - 1) ? street : at;
                continue;
            }
            int end = numberEnd(at);
            if (continues(end) && isLetter(m_tokens[end]) && !continues(end + 1)) {
                ++end;
            }
            const bool isInName = continues(end) && !m_tokens[end].hasDigit && isHouseNumberFrom(end);
            if (isInName || !isFree(street) || street == at) {
                continue;
            }
            m_number = {at, end};
            m_street = {street, at - 1 > street && isNumberSign(m_tokens[at - 1]) ? at - 1 : at};
            if (m_unit.isEmpty() && isFree(end) &&
                (m_tokens[end].hasDigit ||
                 (continues(end) && m_tokens[runEnd(end) - 1].key.size() <= 3 && !hasType(end, runEnd(end))))) {
                m_unit = {end, runEnd(end)};
            }
            return true;
        }
        return false;
    }

    bool isHouseNumberFrom(int begin) const
    {
        for (int at = begin; at < m_end && at <= runEnd(begin); ++at) {
            if (isHouseNumber(at)) {
                return true;
            }
        }
        return false;
    }

    void takeStreetWithoutNumber()
    {
        for (int at = 0; at < m_end; ++at) {
            if (isFree(at)) {
                const Range run{at, runEnd(at)};
                if (m_street.isEmpty() || (hasType(run.begin, run.end) && !hasType(m_street.begin, m_street.end))) {
                    m_street = run;
                }
                at = run.end - 1;
            }
        }
    }

    const Tokens& m_tokens;
    int m_end;
    std::uint64_t m_taken = 0;
    Range m_number;
    Range m_street;
    Range m_unit;
    Range m_box;
};

} // namespace

bool isNumberSign(const Token& token)
{
    return token.text == "#" || isOneOf(token.key, {"no", "nr", "num", "number", "n°"});
}

bool isUnitWord(const Tokens& tokens, int at)
{
    return tokens.is(WordList::Units, at) || tokens.is(WordList::Floors, at);
}

bool followsRoute(const Tokens& tokens, int at)
{
    if (at > 0 && isNumberSign(tokens[at - 1])) {
        --at;
    }
    if (at == 0 || (at < tokens.size() && tokens[at].startsPart)) {
        return false;
    }
    // A road with a name of its own, such as `Pacific Highway`, has no number, but few have a bare unit either.
    return tokens.phraseUpTo(WordList::Routes, 0, at) > 0 ||
           (at == 2 && tokens[0].hasDigit && tokens[1].key.size() <= 2);
}

bool followsUnitOrBox(const Tokens& tokens, int at)
{
    return at > 0 && !tokens[at].startsPart &&
           (tokens[at - 1].text == "#" || isUnitWord(tokens, at - 1) || tokens.phraseUpTo(WordList::Boxes, 0, at) > 0 ||
            (at > 1 && isNumberSign(tokens[at - 1]) && followsUnitOrBox(tokens, at - 1)));
}

void readStreetLine(const Tokens& tokens, int end, Address& address)
{
    StreetLineReader(tokens, end).read(address);
}

} // namespace onefold
