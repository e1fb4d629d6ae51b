#include "core/fields/parse/address.h"

#include "core/fields/parse/known_names.h"
#include "core/fields/parse/postcodes.h"
#include "core/fields/parse/street_line.h"
#include "core/fields/parse/street_words.h"
#include "core/fields/parse/town_finder.h"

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
        int town = townStart(m_tokens, m_end, !m_address.region.empty() || !m_address.postcode.empty());
        // Before a region, a last word that is no part of a street is an unlisted town.
        if (const int last = m_end - 1; town == m_end && last > 1 && !m_address.region.empty() &&
                                        !m_tokens[last].hasDigit && m_tokens[last].key.size() > 2 && !isType(last) &&
                                        !isDirection(last) && !isDirection(last - 1) && !isUnitWord(m_tokens, last)) {
            town = last;
        }
        takeUpTo(town, m_address.town);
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

    int regionLength(int end) const
    {
        const int length = m_tokens.phraseUpTo(WordList::Regions, std::min(1, end), end);
        // No German address ends in its state's code, and St is among those.
        const std::string_view key = m_tokens.key(end - length, end);
        return key.size() == 2 && m_tokens.dictionaries()[WordList::Regions].find(key)->front().starts_with("DE")
                   ? 0
                   : length;
    }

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
        const int town = townStart(m_tokens, end, true);
        return town < end && (isKnownTown(m_tokens, town, end) || (town > 0 && m_tokens[town].startsPart));
    }

    /// A code that is not listed is still no town.
    bool endsInOtherCode() const
    {
        const int last = m_end - 1;
        return !m_address.postcode.empty() && last > 1 && m_tokens[last].startsPart && m_tokens[last].key.size() == 2 &&
               !m_tokens[last].hasDigit && !isDirection(last) && endsInTown(last);
    }

    bool isRegionFrom(int start) const
    {
        const bool hasPostcode = !m_address.postcode.empty();
        const int town = townStart(m_tokens, start, true);
        if (isUnmistakableRegion(start, m_end)) {
            return hasPostcode || m_tokens[start].startsPart || town < start;
        }
        if (endsInTown(start)) {
            // In `12 Jack Pine Ct` there is no street for a town to follow.
            const bool followsStreet =
                town > 1 && (isType(town - 1) || isDirection(town - 1) || m_tokens[town - 1].hasDigit);
            return hasPostcode || followsStreet || m_tokens.partStart(start) > 0;
        }
        const bool isTownToo = m_tokens.key(start, m_end).size() > 3 && isKnownTown(m_tokens, start, m_end);
        return hasPostcode && !isTownToo && (m_tokens[start].startsPart || town < start);
    }

    void takeRegion()
    {
        const int length = regionLength(m_end);
        if (length > 0 ? isRegionFrom(m_end - length) : endsInOtherCode()) {
            takeUpTo(m_end - std::max(length, 1), m_address.region);
            const bool isRepeated =
                m_end > 1 && m_tokens[m_end].key.size() == 2 && m_tokens[m_end - 1].key == m_tokens[m_end].key;
            m_end -= isRepeated ? 1 : 0;
        }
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
