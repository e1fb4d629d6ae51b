#include "core/fields/standard/places.h"

#include "core/fields/parse/address.h"
#include "core/fields/parse/postcodes.h"
#include "core/text/characters.h"
#include "core/text/letter_case.h"
#include "core/text/normalize.h"
#include "core/text/words.h"

namespace onefold {
namespace {

struct PostcodeLayout {
    std::string_view countries;
    std::string_view shapes; ///< As hasShape takes them, with `|` between.
    std::size_t mostZeros;   ///< At the start.
};

constexpr auto postcodeLayouts = std::to_array<PostcodeLayout>({
    {"US PR", "99999|99999-9999", 2},
    {"DE FR IT ES FI MX", "99999", 1},
    {"AU NO NZ", "9999", 1},
    {"AT BE CH DK HU LU", "9999", 0},
    {"GB", "A9 9AA|A99 9AA|AA9 9AA|AA99 9AA|A9A 9AA|AA9A 9AA", 0},
    {"CA", "A9A 9A9", 0},
    {"NL", "9999 AA", 0},
    {"PT", "9999-999", 0},
    {"PL", "99-999", 2},
    {"BR", "99999-999", 1},
    {"JP", "999-9999", 2},
    {"SE CZ GR", "999 99", 0},
    {"IN RU", "999999", 0},
    // Letters tell these from all others.
    {"", "A9 9AA|A99 9AA|AA9 9AA|AA99 9AA|A9A 9AA|AA9A 9AA|A9A 9A9", 0},
});

const PostcodeLayout* layoutOf(std::string_view country)
{
    const auto* found = std::ranges::find_if(postcodeLayouts, [&](const PostcodeLayout& layout) {
        return country.empty() ? layout.countries.empty() : layout.countries.find(country) != std::string_view::npos;
    });
    return found == postcodeLayouts.end() ? nullptr : found;
}

std::optional<std::string> laidOut(std::string code, std::string_view shape, std::size_t mostZeros)
{
    const std::size_t gap = shape.find_first_of(" -");
    const std::size_t length = shape.size() - (gap == std::string_view::npos ? 0 : 1);
    mostZeros = std::min<std::size_t>(mostZeros, length > 7 ? 1 : 2); // Seven digits are likelier a slip than a ZIP+4.
    if (isAllDigits(code) && code.front() != '0' && code.size() < length && code.size() + mostZeros >= length) {
        code.insert(0, length - code.size(), '0');
    }
    if (gap < code.size()) {
        code.insert(gap, 1, shape[gap]);
    }
    return hasShape(code, shape) ? std::optional(code) : std::nullopt;
}

/// `spelling` in the letter case of `word`.
std::string likeWord(std::string_view spelling, std::string_view word, std::string_view street)
{
    std::string upper;
    appendUpperCase(street, upper);
    std::string result;
    if (upper == street) {
        appendUpperCase(spelling, result);
    } else if (word.front() >= 'a' && word.front() <= 'z') {
        appendLowerCase(spelling, result);
    } else {
        result = spelling;
    }
    return result;
}

class StreetWriter {
public:
    StreetWriter(std::string_view street, bool isShort, const Dictionaries& dictionaries)
        : m_street(street), m_isShort(isShort)
    {
        m_tokens.read(street, dictionaries);
        m_words.resize(static_cast<std::size_t>(m_tokens.size()));
    }

    std::string written()
    {
        int first = 0;
        int last = m_tokens.size() - 1;
        if (last >= 2 && m_tokens.is(WordList::StreetTypes, last - 1) && rewrite(WordList::Directions, last)) {
            --last;
        }
        if (last >= 1 && rewrite(WordList::StreetTypes, last)) {
            // In `North Street` and `E Street` the direction is the name.
            first += last >= 2 && rewrite(WordList::Directions, first) ? 1 : 0;
        } else if (last >= first) {
            rewriteEnding(last);
        }
        std::string result;
        const char* done = m_street.data();
        for (int at = 0; at < m_tokens.size(); ++at) {
            const std::string& word = m_words[static_cast<std::size_t>(at)];
            result.append(done, m_tokens[at].text.data()).append(word.empty() ? m_tokens[at].text : word);
            done = m_tokens[at].text.data() + m_tokens[at].text.size();
        }
        return result.append(done, m_street.data() + m_street.size());
    }

private:
    const std::string& spellingIn(const DictionaryEntry& entry) const
    {
        return entry[m_isShort && entry.size() > 1 ? 1 : 0];
    }

    bool rewrite(WordList list, int at)
    {
        const DictionaryEntry* entry = m_tokens.dictionaries()[list].find(m_tokens[at].key);
        // Broadway is a name as much as a kind, and Str may be German or English.
        if (entry == nullptr || entry->front() == "Broadway" || m_tokens[at].key.starts_with("stra") ||
            m_tokens[at].key == "str") {
            return false;
        }
        m_words[static_cast<std::size_t>(at)] = likeWord(spellingIn(*entry), m_tokens[at].text, m_street);
        return true;
    }

    /// `Hauptstraße` and `Berliner Str.`
    void rewriteEnding(int at)
    {
        const std::string_view word = m_tokens[at].text;
        const std::string_view key = m_tokens[at].key;
        if (!key.ends_with(m_isShort ? "strasse" : "str") ||
            (key == "str" && (at == 0 || !m_tokens[at - 1].key.ends_with("er")))) {
            return;
        }
        std::string lower(word);
        std::ranges::transform(lower, lower.begin(), lowerAscii);
        if (const std::size_t ending = lower.rfind("str"); ending != std::string::npos) {
            m_words[static_cast<std::size_t>(at)] =
                std::string(word.substr(0, ending + 3)) + likeWord(m_isShort ? "." : "aße", word, m_street);
        }
    }

    std::string_view m_street;
    bool m_isShort;
    Tokens m_tokens;
    std::vector<std::string> m_words; ///< By token; empty for those that stay.
};

} // namespace

std::string standardStreet(std::string_view text, bool isShort, const Dictionaries& dictionaries)
{
    const std::string_view street = parseAddress(text, dictionaries).street;
    if (street.empty()) {
        return std::string(text);
    }
    const auto start = static_cast<std::size_t>(street.data() - text.data());
    return std::string(text).replace(start, street.size(), StreetWriter(street, isShort, dictionaries).written());
}

const DictionaryEntry* findRegion(std::string_view text, std::string_view country, const Dictionaries& dictionaries)
{
    const Dictionary& regions = dictionaries[WordList::Regions];
    for (const std::uint32_t number : regions.entriesOf(dictionaryKey(text))) {
        const DictionaryEntry& entry = regions.standardEntry(number);
        if (entry.size() > 1 && entry.front().starts_with(country)) {
            return &entry;
        }
    }
    return nullptr;
}

bool hasListedRegions(std::string_view country)
{
    return country == "US" || country == "CA" || country == "AU" || country == "DE" || country == "BR";
}

std::optional<std::string> standardRegion(std::string_view text, bool asCode, const ValueContext& context)
{
    const DictionaryEntry* entry = findRegion(text, context.country, context.dictionaries);
    // A code alone names no country: CA is also Cagliari and Cádiz.
    if (entry == nullptr || (context.country.empty() && dictionaryKey(text).size() <= 3)) {
        return std::nullopt;
    }
    return asCode ? entry->front().substr(entry->front().find('-') + 1) : (*entry)[1];
}

std::optional<std::string> standardCountry(std::string_view text, bool asCode, const Dictionaries& dictionaries)
{
    const DictionaryEntry* entry = dictionaries[WordList::Countries].find(dictionaryKey(text));
    if (entry == nullptr || text.find('/') != std::string_view::npos) { // N/A is not Namibia.
        return std::nullopt;
    }
    return (*entry)[asCode || entry->size() == 1 ? 0 : 1];
}

std::optional<std::string> standardPostcode(std::string_view text, std::string_view country)
{
    const PostcodeLayout* layout = layoutOf(country);
    if (layout == nullptr) {
        return std::nullopt;
    }
    text = trimmed(text);
    text.remove_suffix(text.ends_with(".0") ? 2 : 0);
    if (text.size() > 2 && text[1] == '-' && country.starts_with(text.front())) {
        text.remove_prefix(2); // D-10115
    }
    std::string code;
    appendUpperCase(dictionaryKey(text), code);
    for (const std::string_view shape : split(layout->shapes, '|')) {
        // A hyphen elsewhere than in the layout shows that it is another country's.
        const std::size_t hyphen = text.rfind('-');
        if (isAllDigits(code) && hyphen != std::string_view::npos &&
            text.size() - hyphen != shape.size() - shape.find_first_of(" -")) {
            continue;
        }
        if (auto result = laidOut(code, shape, layout->mostZeros)) {
            return result;
        }
    }
    return std::nullopt;
}

bool hasKnownPostcodes(std::string_view country)
{
    return !country.empty() && layoutOf(country) != nullptr;
}

} // namespace onefold
