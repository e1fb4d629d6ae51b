#include "core/fields/detect/header.h"

#include "core/base/hash.h"
#include "core/fields/detect/phrases.h"
#include "core/text/characters.h"
#include "core/text/normalize.h"
#include "core/text/words.h"

#include <charconv>
#include <unordered_map>

namespace onefold::detect {
namespace {

using Strength = Header::Strength;

/// Without spaces, and with `ae`, `oe` and `ue` as the umlauts that they may stand for.
std::string keyOf(std::string_view phrase)
{
    std::string key;
    char before = ' ';
    for (const char c : phrase) {
        if (c != ' ' && (c != 'e' || (before != 'a' && before != 'o' && before != 'u'))) {
            key += c;
        }
        before = c;
    }
    return key;
}

struct Entry {
    std::vector<Header::Meaning> meanings;
    Header::Role role;
};

class HeaderWords {
public:
    HeaderWords()
    {
        readPhrases("headers", [this](std::string_view label, std::string_view phrase) {
            const std::size_t mark = std::string_view("? !=").find(label.back());
            const bool isMarked = mark != std::string_view::npos;
            const std::string_view sense = label.substr(0, label.size() - (isMarked ? 1 : 0));
            const std::size_t slash = sense.find('/');
            m_entries[keyOf(phrase)].meanings.push_back({requireKind(sense.substr(0, slash)),
                                                         isMarked ? static_cast<Strength>(mark) : Strength::Plain,
                                                         slash == std::string_view::npos ? 0 : hashText(sense)});
        });
        int rank = 0;
        std::string_view last;
        readPhrases("roles", [&](std::string_view label, std::string_view phrase) {
            rank += std::exchange(last, label) == label ? 0 : 1;
            m_entries[keyOf(phrase)].role = {rank, label.ends_with('!'), label.ends_with('=')};
        });
    }

    const Entry* find(const std::string& key) const
    {
        const auto found = m_entries.find(key);
        return found == m_entries.end() ? nullptr : &found->second;
    }

    /// `rechnungsstrasse` as `rechnung` and `strasse`. A long known word is also split from an unknown one.
    std::vector<std::string> partsOf(const std::string& word) const
    {
        constexpr std::size_t shortest = 3;
        constexpr std::size_t shortestAlone = 5;
        constexpr std::size_t longest = 40;
        std::vector<std::string> parts{word};
        if (find(word) != nullptr || word.size() > longest) {
            return parts;
        }
        for (std::size_t cut = shortest; cut + 2 <= word.size(); ++cut) {
            const std::string head = word.substr(0, cut);
            const std::string tail = word.substr(cut);
            const std::string stem = head.ends_with('s') && find(head) == nullptr ? head.substr(0, cut - 1) : head;
            const bool knowsHead = find(stem) != nullptr;
            const bool knowsTail = find(tail) != nullptr;
            if (knowsHead && knowsTail) {
                return {stem, tail};
            }
            if (parts.size() == 1 && ((knowsTail && tail.size() >= shortestAlone) ||
                                      (knowsHead && stem.size() > shortestAlone && tail.size() > shortest))) {
                parts = {stem, tail};
            }
        }
        return parts;
    }

private:
    std::unordered_map<std::string, Entry> m_entries;
};

const HeaderWords& headerWords()
{
    static const HeaderWords words;
    return words;
}

/// `BillingZIPCode2` as `Billing ZIP Code 2`.
std::string withBreaks(std::string_view name)
{
    const auto isUpper = [](char c) { return lowerAscii(c) != c; };
    const auto isLower = [&](char c) { return isAsciiLetter(c) && !isUpper(c); };
    std::string spaced;
    for (std::size_t at = 0; at < name.size(); ++at) {
        const char before = at > 0 ? name[at - 1] : ' ';
        const bool startsWord = isLower(before) || (isUpper(before) && at + 1 < name.size() && isLower(name[at + 1]));
        if (isDigit(before) != isDigit(name[at]) || (isUpper(name[at]) && startsWord)) {
            spaced += ' ';
        }
        spaced += name[at];
    }
    return spaced;
}

void readWords(std::string_view name, Header& header)
{
    const std::string text = normalized(withBreaks(name));
    for (const std::string_view word : splitWords(text)) {
        if (int number = 0; std::from_chars(word.data(), word.data() + word.size(), number).ec == std::errc()) {
            header.numbers.push_back(number);
            continue;
        }
        header.startsWithNumbered = !header.numbers.empty();
        for (std::string& part : headerWords().partsOf(keyOf(word))) {
            header.words.push_back(std::move(part));
        }
    }
}

struct Phrase {
    std::size_t first = 0;
    std::size_t end = 0;
    Header::Meaning meaning;
};

std::vector<Phrase> findPhrases(Header& header)
{
    constexpr std::size_t mostWords = 5;
    const std::size_t count = header.words.size();
    std::vector<Phrase> phrases;
    std::vector<bool> isKnown(count);
    for (std::size_t first = 0; first < count; ++first) {
        std::string key;
        for (std::size_t end = first + 1; end <= std::min(count, first + mostWords); ++end) {
            key += header.words[end - 1];
            const Entry* entry = headerWords().find(key);
            if (entry == nullptr) {
                continue;
            }
            std::fill_n(isKnown.begin() + static_cast<std::ptrdiff_t>(first), end - first, true);
            header.role = entry->role.rank > header.role.rank ? entry->role : header.role;
            for (const Header::Meaning& meaning : entry->meanings) {
                if (meaning.strength != Strength::Whole || end - first == count) {
                    phrases.push_back({first, end, meaning});
                }
            }
        }
    }
    for (std::size_t index = 0; index < count; ++index) {
        header.unknownWords += isKnown[index] || header.words[index].size() < 3 ? "" : header.words[index];
    }
    return phrases;
}

} // namespace

bool Header::means(FieldKind kind) const
{
    return std::ranges::find(meanings, kind, &Meaning::kind) != meanings.end();
}

Header readHeader(std::string_view name)
{
    constexpr std::size_t longest = 200;
    Header header;
    readWords(name.substr(0, longest), header);
    const std::vector<Phrase> phrases = findPhrases(header);
    // The `street` of `street number` counts only if the whole does not fit. Of equals, the last is what is meant.
    const auto rank = [&](const Phrase& phrase) {
        const bool standsAlone = std::ranges::none_of(phrases, [&](const Phrase& other) {
            return other.first <= phrase.first && other.end >= phrase.end &&
                   other.end - other.first > phrase.end - phrase.first;
        });
        return std::tuple(standsAlone, phrase.meaning.strength, phrase.end);
    };
    std::vector<Phrase> ranked = phrases;
    std::ranges::stable_sort(ranked, std::greater(), rank);
    for (const Phrase& phrase : ranked) {
        header.meanings.push_back(phrase.meaning);
    }
    return header;
}

} // namespace onefold::detect
