#include "core/fields/parse/town_finder.h"

#include "core/fields/parse/known_names.h"
#include "core/fields/parse/street_line.h"
#include "core/fields/parse/street_words.h"

namespace onefold {
namespace {

class TownFinder {
public:
    explicit TownFinder(const Tokens& tokens) : m_tokens(tokens) {}

    int start(int end, bool isExpected) const
    {
        const int earliest = end == 0 ? end : earliestTown(end);
        if (earliest == end) {
            return end;
        }
        const bool isWholePart = earliest == 0 || m_tokens[earliest].startsPart;
        const int town = isWholePart ? townOfWholePart(earliest, end, isExpected) : -1;
        return town >= 0 ? town : startAfterStreet(earliest, end, isExpected);
    }

private:
    bool isType(int at) const { return m_tokens.is(WordList::StreetTypes, at); }
    bool isDirection(int at) const { return m_tokens.is(WordList::Directions, at); }

    /// The first token that can belong to a town which ends at `end`: after all numbers, units and boxes.
    int earliestTown(int end) const
    {
        const int part = m_tokens.partStart(end - 1);
        for (int at = end - 1; at >= part; --at) {
            const Token& token = m_tokens[at];
            const bool isValue =
                token.key.size() <= 2 && (followsUnitOrBox(m_tokens, at) || followsRoute(m_tokens, at));
            const bool isFloor = at > 0 && m_tokens[at - 1].hasDigit && m_tokens.is(WordList::Floors, at);
            if (token.hasDigit || (isValue && !isUnitWord(m_tokens, at - 1)) || (isValue && token.key.size() == 1) ||
                isFloor || token.key == "unit") {
                return at + 1;
            }
        }
        return part;
    }

    /// After `St` and any further kinds of street and directions, which `Street Ct NE` has.
    int afterStreetType(int type, int end) const
    {
        int at = type + 1;
        while (at + 1 < end && ((isType(at) && m_tokens[at].key != "st") || isDirection(at))) {
            ++at;
        }
        return at;
    }

    int knownTownStart(int begin, int end) const
    {
        constexpr int mostWords = 4;
        for (int at = std::max(begin, end - mostWords); at < end; ++at) {
            if (isKnownTown(m_tokens, at, end)) {
                return at;
            }
        }
        return end;
    }

    /// The start of a town that shares its part with the street or a unit, from `earliest` on.
    int startAfterStreet(int earliest, int end, bool isExpected) const
    {
        // After a house number the street needs a name, which a direction alone is not.
        const bool isInStreet = earliest == 0 || m_tokens[earliest].startsPart || isHouseNumber(earliest - 1);
        const int nameLength = isDirection(earliest) && end - earliest > 2 ? 2 : 1;
        const int afterName = isInStreet ? earliest + nameLength : earliest;
        if (afterName >= end) {
            return end;
        }
        const int known = knownTownStart(afterName, end);
        const int street = streetEnd(afterName, known, end, isInStreet);
        if (!isExpected) {
            return known <= street && street < end && !isStreetWord(end - 1) ? known : end;
        }
        if (known >= end - 1 && (isType(end - 1) || isDirection(end - 1))) {
            return end;
        }
        if (known == end) {
            return street;
        }
        if (known == earliest + 1 && isDirection(earliest) && m_tokens[earliest].key.size() > 2 &&
            followsUnitOrBox(m_tokens, earliest - 1)) {
            return earliest; // Suite 4 North Bay Village
        }
        const bool followsLetter =
            known > 0 && m_tokens[known - 1].key.size() == 1 && !isDirection(known - 1); // Box 42 D Salem
        return followsLetter || (end - known > 1 && !isStreetWord(known)) ? known : std::min(known, street);
    }

    /// After the last kind of street before `known`, or `end` if a street has none.
    int streetEnd(int begin, int known, int end, bool isInStreet) const
    {
        int street = isInStreet ? end : afterStreetType(begin - 1, end);
        for (int at = begin; at < std::min(known, end - 1); ++at) {
            if (isType(at) && (street == end || !isInStreet || at >= street)) {
                street = afterStreetType(at, end);
            }
        }
        return street;
    }

    bool isStreetWord(int at) const
    {
        return isType(at) || isDirection(at) || standardStreetWord(m_tokens[at].key) != m_tokens[at].key;
    }

    bool isHouseNumber(int at) const
    {
        return m_tokens[at].hasDigit && (at == 0 || m_tokens[at].startsPart) &&
               isAllDigits(m_tokens[at].key.substr(0, 1)) && m_tokens.partStart(at) == at &&
               (at == 0 || !m_tokens[0].hasDigit);
    }

    /// For a part between commas without a number: where its town starts, `end` if it has none, or -1 if it must be
    /// searched like a street.
    int townOfWholePart(int begin, int end, bool isExpected) const
    {
        if (end - begin == 1 && isDirection(begin)) {
            return end;
        }
        if (isKnownTown(m_tokens, begin, end) && (isExpected || (begin > 0 && !isType(end - 1)))) {
            return begin;
        }
        if (begin == 0) {
            return -1;
        }
        int town = begin;
        while (town < end && isDirection(town) &&
               (m_tokens[town].key.size() == 2 || town + 1 == end || isKnownTown(m_tokens, town + 1, end))) {
            ++town;
        }
        if (town == end) {
            return end;
        }
        const bool isStreet =
            (end - town > 1 && (isType(end - 1) || m_tokens.is(WordList::LeadingStreetTypes, town))) ||
            (begin == 1 && m_tokens[0].hasDigit);
        if (isStreet || isUnitWord(m_tokens, town) || m_tokens.is(WordList::UnnumberedUnits, end - 1)) {
            return isExpected ? -1 : end;
        }
        return town;
    }

    const Tokens& m_tokens;
};

} // namespace

int townStart(const Tokens& tokens, int end, bool isExpected)
{
    return TownFinder(tokens).start(end, isExpected);
}

} // namespace onefold
