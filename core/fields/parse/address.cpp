#include "core/fields/parse/address.h"

#include "core/fields/parse/known_names.h"
#include "core/fields/parse/postcodes.h"
#include "core/fields/parse/street_line.h"
#include "core/fields/parse/street_words.h"

namespace onefold {
namespace {

/// Takes the country, postcode, region and town off the end of an address, leaving its street line.
class PlaceReader {
public:
    PlaceReader(const Tokens& tokens, Address& address) : m_tokens(tokens), m_address(address), m_end(tokens.size()) {}

    /// Returns where the street line ends.
    int read()
    {
        takeCountry();
        if (!takeFinalPostcode() && takePostcodeAndTown()) {
            return m_end;
        }
        takeRegion();
        takeUpTo(townStart(m_end, !m_address.region.empty() || !m_address.postcode.empty()), m_address.town);
        return m_end;
    }

private:
    void takeUpTo(int begin, std::string_view& part)
    {
        part = m_tokens.text(begin, m_end);
        m_end = begin;
    }

    bool isType(int at) const { return m_tokens.is(WordList::StreetTypes, at); }
    bool isDirection(int at) const { return m_tokens.is(WordList::Directions, at); }
    int regionLength(int end) const { return m_tokens.phraseUpTo(WordList::Regions, std::min(1, end), end); }

    void takeCountry()
    {
        const int length = m_tokens.phraseUpTo(WordList::Countries, std::min(2, m_end), m_end);
        if (length == 0 || regionLength(m_end) > length) {
            return;
        }
        const int start = m_end - length;
        const bool isRegionToo = regionLength(m_end) == length;
        const int postcode = postcodeLengthUpTo(m_tokens, start);
        bool isCountry = false;
        if (postcode > 0 && start - postcode > 1) {
            // In `12 Rue Neuve, 1234 Luxembourg` it is the town.
            isCountry = isRegionToo ? regionLength(start - postcode) > 0
                                    : !m_tokens[start - postcode].startsPart || m_tokens[start].startsPart;
        } else if (m_tokens[start].startsPart && middlePostcode(start) > 0) {
            isCountry = true;
        } else if (!isRegionToo && m_tokens.key(start, m_end).size() > 2) {
            const bool isThirdPart = m_tokens[start].startsPart && m_tokens.partStart(start - 1) > 0;
            const bool isName = m_tokens.key(start, m_end).size() > 3 || m_tokens.key(start, m_end) == "usa";
            isCountry = isName && (isThirdPart || middlePostcode(start) > 0 ||
                                   (regionLength(start) > 0 && !isType(start - 1) && !isDirection(start - 1)));
        } else {
            isCountry = m_tokens[start].key == "uk" || (m_tokens[start].key == "us" && regionLength(start) > 0);
        }
        if (isCountry) {
            takeUpTo(start, m_address.country);
        }
    }

    bool takeFinalPostcode()
    {
        int length = postcodeLengthUpTo(m_tokens, m_end);
        const int last = m_end - 1;
        if (length == 0 && last > 1 && isAllDigits(m_tokens[last].key) && m_tokens[last].key.size() >= 3) {
            // A code of Australia, or one that has lost its zeros, is known only by the region before it.
            const int region = regionLength(last);
            const bool isPlain =
                region > 0 && isUnmistakableRegion(last - region, last) && !followsRoute(m_tokens, last);
            length = isPlain || (region > 0 && endsInTown(last - region)) ? 1 : 0;
        }
        const int start = m_end - length;
        if (length == 0 || start == 0 || (followsUnitOrBox(m_tokens, start) && regionLength(start) == 0)) {
            return false;
        }
        takeUpTo(start, m_address.postcode);
        return true;
    }

    /// The place of a postcode that stands before its town, as in most of Europe, or 0.
    int middlePostcode(int end) const
    {
        for (int at = 1; at + 1 < end; ++at) {
            const int town = at + postcodeLengthBeforeTown(m_tokens, at, end);
            if (town == at || followsUnitOrBox(m_tokens, at) || followsRoute(m_tokens, at)) {
                continue;
            }
            const int townEnd = m_tokens.partEnd(town, end);
            bool isStreet = isType(townEnd - 1) || isDirection(town) || m_tokens[town].hasDigit;
            for (int word = town + 1; word < townEnd; ++word) {
                isStreet = isStreet || isType(word) || (isUnitWord(m_tokens, word) && word + 1 < townEnd);
            }
            const bool followsStreet = m_tokens[at].startsPart || m_tokens[at - 1].hasDigit ||
                                       (m_tokens[0].hasDigit && m_tokens[at].key.size() == 5) ||
                                       m_tokens[at - 1].key.size() == 1;
            if (!isStreet && followsStreet &&
                (m_tokens[at].key.size() > 4 || town > at + 1 || regionLength(end) == 0 ||
                 m_tokens[end - 1].key.size() > 2)) {
                return at;
            }
        }
        return 0;
    }

    bool takePostcodeAndTown()
    {
        const int postcode = middlePostcode(m_end);
        if (postcode == 0) {
            return false;
        }
        const int town = postcode + postcodeLengthBeforeTown(m_tokens, postcode, m_end);
        int townEnd = m_tokens.partEnd(town, m_end);
        if (townEnd < m_end) {
            m_address.region = m_tokens.text(townEnd, m_end);
        } else if (townEnd - town > 1 && (m_tokens[townEnd - 1].isAside || m_tokens[townEnd - 1].key.size() == 2) &&
                   !m_tokens[townEnd - 1].hasDigit && !m_tokens[townEnd - 2].isAside) {
            m_address.region = m_tokens[--townEnd].text; // Roma (RM)
        }
        for (int at = town + 1; at < townEnd; ++at) {
            townEnd = m_tokens[at].key == "cedex" ? at : townEnd;
        }
        m_address.town = m_tokens.text(town, townEnd);
        m_address.postcode = m_tokens.text(postcode, town);
        m_end = postcode;
        return true;
    }

    /// Not `Ct`, `NE`, `Fl` or `Washington`.
    bool isUnmistakableRegion(int begin, int end) const
    {
        const std::string_view key = m_tokens.key(begin, end);
        return key.size() <= 3 && !isUnitWord(m_tokens, begin) && standardStreetWord(key) == key && !isType(begin) &&
               !m_tokens.dictionaries()[WordList::Directions].contains(key) && !followsUnitOrBox(m_tokens, begin) &&
               key != "mt" && !followsRoute(m_tokens, begin) && begin > 1;
    }

    bool endsInTown(int end) const
    {
        const int town = townStart(end, true);
        return town < end && (isKnownTown(m_tokens, town, end) || (town > 0 && m_tokens[town].startsPart));
    }

    void takeRegion()
    {
        const int length = regionLength(m_end);
        const int start = m_end - length;
        if (length == 0) {
            return;
        }
        const bool hasPostcode = !m_address.postcode.empty();
        const bool isCode = m_tokens.key(start, m_end).size() <= 3;
        const bool isSetOff = m_tokens[start].startsPart;
        const bool isTownToo = !isCode && (isKnownTown(m_tokens, start, m_end) ||
                                           m_tokens.phraseUpTo(WordList::Regions, start, m_end) == 0);
        bool isRegion = endsInTown(start);
        if (!isRegion && isUnmistakableRegion(start, m_end)) {
            isRegion = hasPostcode || isSetOff || townStart(start, true) < start;
        } else if (!isRegion && !isTownToo && hasPostcode) {
            isRegion = isSetOff || townStart(start, true) < start;
        }
        if (isRegion) {
            takeUpTo(start, m_address.region);
            if (length == 1 && m_end > 1 && m_tokens[m_end - 1].key == m_tokens[m_end].key && isCode) {
                --m_end;
            }
        }
    }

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

    /// Where the town that ends at `end` starts; `end` if there is none. It `isExpected` before a region or a postcode.
    int townStart(int end, bool isExpected) const
    {
        if (end == 0) {
            return end;
        }
        const int earliest = earliestTown(end);
        if (earliest == end) {
            return end;
        }
        if (m_tokens[earliest].startsPart || earliest == 0) {
            if (const int town = townOfWholePart(earliest, end, isExpected); town >= 0) {
                return town;
            }
        }
        // After a house number the street needs a name, which a direction alone is not.
        const bool isInStreet = earliest == 0 || m_tokens[earliest].startsPart || isHouseNumber(earliest - 1);
        const int afterName = isInStreet ? earliest + (isDirection(earliest) && end - earliest > 2 ? 2 : 1) : earliest;
        if (afterName >= end) {
            return end;
        }
        const int known = knownTownStart(afterName, end);
        int afterType = isInStreet ? end : afterStreetType(earliest - 1, end);
        for (int at = afterName; at < std::min(known, end - 1); ++at) {
            if (isType(at) && (afterType == end || !isInStreet || at >= afterType)) {
                afterType = afterStreetType(at, end);
            }
        }
        if (!isExpected) {
            const bool followsStreet = known <= afterType && afterType < end;
            return followsStreet && !isType(end - 1) && !isDirection(end - 1) &&
                           standardStreetWord(m_tokens[end - 1].key) == m_tokens[end - 1].key
                       ? known
                       : end;
        }
        if (known >= end - 1 && (isType(end - 1) || isDirection(end - 1))) {
            return end;
        }
        if (afterType < end) {
            const bool isKnownWhole =
                known < end && (known <= afterType || standardStreetWord(m_tokens[known].key) == m_tokens[known].key) &&
                end - known > 1;
            return isKnownWhole ? known : std::min(known, afterType);
        }
        return known < end ? known : (m_address.region.empty() && m_end == end ? end : end - 1);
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
    Address& m_address;
    int m_end;
};

const Tokens& tokensOf(std::string_view text, const Dictionaries& dictionaries)
{
    thread_local Tokens tokens;
    tokens.read(text, dictionaries);
    return tokens;
}

} // namespace

Address parseAddress(std::string_view text, const Dictionaries& dictionaries)
{
    const Tokens& tokens = tokensOf(text, dictionaries);
    Address address;
    readStreetLine(tokens, PlaceReader(tokens, address).read(), address);
    return address;
}

Address parseStreetLine(std::string_view text, const Dictionaries& dictionaries)
{
    const Tokens& tokens = tokensOf(text, dictionaries);
    Address address;
    readStreetLine(tokens, tokens.size(), address);
    return address;
}

} // namespace onefold
