#include "core/workflow/spellings/spelling_keys.h"

#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/fields/parse/organisation.h"
#include "core/fields/values.h"
#include "core/text/characters.h"
#include "core/text/words.h"

namespace onefold {
namespace {

constexpr std::size_t shortestWithSlip = 4;
constexpr std::size_t shortestWithTwoSlips = 9;
constexpr std::size_t longestWithSlip = 80;
constexpr std::size_t longestWithTwoSlips = 40;
/// A key has hundreds of forms with two letters left out, which only a short list can afford.
constexpr std::size_t mostKeysWithTwoSlips = 30'000;
constexpr std::size_t mostPartners = 6;

/// Punctuation goes, but not where it is part of the meaning: `C++`, `A-`, `-5`, `1.5`, `<10`.
std::string withoutPunctuation(std::string text)
{
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        const char before = at > 0 ? text[at - 1] : ' ';
        const char after = at + 1 < text.size() ? text[at + 1] : ' ';
        const bool isInNumber = isDigit(after) && (isDigit(before) || (before == ' ' && (c == '-' || c == '.')));
        const bool isSign = std::string_view("#<>=%$*").find(c) != std::string_view::npos ||
                            ((c == '+' || c == '-') && before != ' ' && (after == ' ' || after == '+'));
        if (isAsciiLetter(c) || isDigit(c) || static_cast<unsigned char>(c) >= 0x80 ||
            (c != ' ' && (isInNumber || isSign))) {
            result += c;
        } else if (c != '\'' && (c != '.' || (at > 1 && isAsciiLetter(text[at - 2])))) {
            result += ' ';
        }
    }
    return result;
}

std::string_view fullWord(std::string_view word, const Dictionaries& dictionaries)
{
    if (word.size() >= 3) {
        const Dictionary& abbreviations = dictionaries[WordList::Abbreviations];
        // Only a short form with one meaning is spelt out.
        if (abbreviations.entriesOf(word).size() == 1 && word.size() <= 5) {
            return abbreviations.firstKey(word);
        }
    }
    return word;
}

struct Form {
    std::uint64_t hash;
    Row key;

    bool operator==(const Form&) const = default;
    bool operator<(const Form& other) const { return hash != other.hash ? hash < other.hash : key < other.key; }
};

/// Calls `visit` with the key, and with each text that leaving out up to `count` of its letters gives.
template <typename Visit>
void forEachForm(std::string& key, std::size_t from, int count, const Visit& visit)
{
    visit(key);
    for (std::size_t at = from; count > 0 && at < key.size(); ++at) {
        if (const char c = key[at]; isAsciiLetter(c) && (at == from || key[at - 1] != c)) {
            key.erase(at, 1);
            forEachForm(key, at, count - 1, visit);
            key.insert(at, 1, c);
        }
    }
}

int slipsAllowed(std::size_t length, std::size_t keyCount)
{
    if (length + 2 >= shortestWithTwoSlips && length <= longestWithTwoSlips && keyCount <= mostKeysWithTwoSlips) {
        return 2;
    }
    return length >= shortestWithSlip && length <= longestWithSlip ? 1 : 0;
}

void addPairs(std::vector<Form>& forms, const Column& keys, std::vector<std::pair<Row, Row>>& pairs)
{
    std::sort(forms.begin(), forms.end());
    forms.erase(std::unique(forms.begin(), forms.end()), forms.end());
    for (std::size_t first = 0, at = 1; at < forms.size(); ++at) {
        first = forms[at].hash == forms[first].hash ? first : at;
        for (std::size_t other = first; other < std::min(at, first + mostPartners); ++other) {
            const std::string_view a = keys[forms[other].key];
            const std::string_view b = keys[forms[at].key];
            if (areWithin(a, b, std::max(a.size(), b.size()) >= shortestWithTwoSlips ? 2 : 1)) {
                pairs.emplace_back(forms[other].key, forms[at].key);
            }
        }
    }
}

} // namespace

bool areWithin(std::string_view a, std::string_view b, int slips)
{
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    a.remove_prefix(same);
    b.remove_prefix(same);
    if (a.empty() || b.empty() || slips == 0) {
        return std::ssize(a) + std::ssize(b) <= slips;
    }
    const bool isSwap = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
    return areWithin(a.substr(1), b.substr(1), slips - 1) || areWithin(a.substr(1), b, slips - 1) ||
           areWithin(a, b.substr(1), slips - 1) || (isSwap && areWithin(a.substr(2), b.substr(2), slips - 1));
}

std::string spellingWords(FieldKind kind, std::string_view text, const Dictionaries& dictionaries)
{
    const bool hasOwnForm = isAddressKind(kind) || isNameKind(kind) || kind == FieldKind::Sex || isFlagKind(kind);
    // Dates, amounts and phones have steps of their own, which know more.
    if (!hasOwnForm && !admitsTypos(kind)) {
        return latinText(text);
    }
    if (hasOwnForm) {
        const bool losesSome = kind == FieldKind::Postcode || kind == FieldKind::PersonName;
        const std::string words =
            losesSome ? withoutPunctuation(latinText(text)) : comparableValue(kind, text, dictionaries);
        return kind == FieldKind::PersonName ? joinWords(splitWords(words)) : words;
    }
    const OrganisationName firm =
        kind == FieldKind::Organisation ? parseOrganisation(text, dictionaries) : OrganisationName{text};
    std::string words;
    for (const std::string_view part : {firm.name, standardLegalForm(firm.legalForm, dictionaries), firm.branch}) {
        const std::string plain = withoutPunctuation(latinText(part));
        for (const std::string_view word : split(plain, ' ')) {
            if (!word.empty() && word != "and" && word != "und" && word != "the") {
                (words += words.empty() ? "" : " ") += fullWord(word, dictionaries);
            }
        }
    }
    return words.empty() ? latinText(text) : words;
}

bool admitsTypos(FieldKind kind)
{
    using enum FieldKind;
    constexpr std::array kinds{Other,   Source, PersonName,  GivenName, MiddleName, FamilyName, Organisation,
                               Address, Street, Town,        Region,    Country,    Tags,       Notes,
                               Product, Title,  Description, Brand,     Variant,    Category};
    return std::ranges::find(kinds, kind) != kinds.end();
}

std::vector<std::pair<Row, Row>> nearKeys(const Column& keys, Progress& progress)
{
    // Two keys are near only if leaving letters out of each gives the same text. Those texts are sorted in shards.
    constexpr std::size_t shardCount = 256;
    constexpr std::size_t batch = 8192;
    std::vector<std::array<std::vector<Form>, shardCount>> batches(keys.size() / batch + 1);
    parallelRanges(keys.size(), batch, [&](std::size_t begin, std::size_t end) {
        progress.throwIfCancelled();
        std::string key;
        for (std::size_t index = begin; index < end; ++index) {
            key = keys[index];
            forEachForm(key, 0, slipsAllowed(key.size(), keys.size()), [&](std::string_view form) {
                const std::uint64_t hash = hashText(form);
                batches[begin / batch][hash % shardCount].push_back({hash, static_cast<Row>(index)});
            });
        }
    });
    std::vector<std::vector<std::pair<Row, Row>>> found(shardCount);
    parallelFor(shardCount, [&](std::size_t shard) {
        progress.throwIfCancelled();
        std::vector<Form> forms;
        for (auto& shards : batches) {
            forms.insert(forms.end(), shards[shard].begin(), shards[shard].end());
            std::vector<Form>().swap(shards[shard]);
        }
        addPairs(forms, keys, found[shard]);
    });
    std::vector<std::pair<Row, Row>> pairs;
    for (const auto& more : found) {
        pairs.insert(pairs.end(), more.begin(), more.end());
    }
    std::ranges::sort(pairs);
    pairs.erase(std::unique(pairs.begin(), pairs.end()), pairs.end());
    return pairs;
}

} // namespace onefold
