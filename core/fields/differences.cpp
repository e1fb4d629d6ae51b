#include "core/fields/differences.h"

#include "core/base/one_of.h"
#include "core/fields/values.h"
#include "core/text/normalize.h"
#include "core/text/utf8.h"
#include "core/text/words.h"

#include <algorithm>
#include <set>

namespace onefold {
namespace {

using enum FieldKind;
using Words = std::vector<std::string_view>;

/// Marks are worked out while the user scrolls, so the work on one value is bounded.
constexpr std::size_t mostWords = 200;
constexpr std::size_t longestSlippedWord = 64;
/// `VGN-Z591` is `VGNZ591`.
constexpr std::size_t mostWordsRunTogether = 3;

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// Equal for the spellings of one word: `Court` and `CT`.
std::string keyOf(FieldKind kind, std::string_view word)
{
    const bool hasSpellings = isOneOf(kind, {Address, Street, Unit, PostBox, Town, Organisation});
    const std::string key = hasSpellings ? comparableValue(kind, word) : std::string();
    return key.empty() ? normalized(word) : key;
}

/// Calls `visit(key, first, last)` for each word, and for each few in a row that might be written as one.
template <typename Visit>
void forEachRun(FieldKind kind, const Words& words, Visit visit)
{
    for (std::size_t first = 0; first < words.size(); ++first) {
        visit(keyOf(kind, words[first]), first, first);
        std::string run = normalized(words[first]);
        for (std::size_t last = first + 1; last < std::min(words.size(), first + mostWordsRunTogether); ++last) {
            if (isDigit(words[last - 1].back()) && isDigit(words[last].front())) {
                break;
            }
            appendNormalized(words[last], run);
            visit(run, first, last);
        }
    }
}

Words wordsLacking(FieldKind kind, const Words& words, const Words& others)
{
    std::set<std::string> keys;
    forEachRun(kind, others, [&](const std::string& key, std::size_t, std::size_t) { keys.insert(key); });
    Words lacking = words;
    forEachRun(kind, words, [&](const std::string& key, std::size_t first, std::size_t last) {
        if (keys.contains(key)) {
            std::ranges::fill(std::span(lacking).subspan(first, last - first + 1), std::string_view());
        }
    });
    std::erase(lacking, std::string_view());
    return lacking;
}

/// The letters and digits of `text`, each as a view into it.
Words lettersOf(std::string_view text)
{
    Words letters;
    for (std::string_view word : splitWords(text)) {
        for (const char32_t point : decodeUtf8(word)) {
            const std::size_t size = std::min(encodeUtf8({&point, 1}).size(), word.size());
            letters.push_back(word.substr(0, size));
            word.remove_prefix(size);
        }
    }
    return letters;
}

/// The letters of `word` that a slip or two made differ from `other`; for a missing letter, its neighbour. Nothing if
/// the two are further apart.
Words slipsIn(std::string_view word, std::string_view other)
{
    if (std::max(word.size(), other.size()) > longestSlippedWord) {
        return {};
    }
    const Words ours = lettersOf(word);
    const Words theirs = lettersOf(other);
    const auto isSame = [&](std::size_t i, std::size_t j) {
        return i < ours.size() && j < theirs.size() && normalized(ours[i]) == normalized(theirs[j]);
    };
    const std::size_t length = std::max(ours.size(), theirs.size());
    // In a short number, one digit makes another number.
    const std::size_t shortest = std::ranges::all_of(word, isDigit) ? 5 : 4;
    std::size_t allowed = length < shortest || ours.empty() ? 0 : length < 8 ? 1 : 2;
    Words slips;
    for (std::size_t i = 0, j = 0; i < ours.size() || j < theirs.size();) {
        if (isSame(i, j)) {
            ++i;
            ++j;
            continue;
        }
        if (allowed-- == 0) {
            return {};
        }
        slips.push_back(ours[std::min(i, ours.size() - 1)]);
        const std::size_t ourRest = ours.size() - i;
        const std::size_t theirRest = theirs.size() - j;
        if (ourRest == theirRest && isSame(i, j + 1) && isSame(i + 1, j)) {
            slips.push_back(ours[++i]);
            ++j;
        }
        i += ourRest >= theirRest ? 1 : 0;
        j += theirRest >= ourRest ? 1 : 0;
    }
    return slips;
}

/// Parts of `text` in order, as ranges. Those with no letter between them become one.
std::vector<ByteRange> rangesOf(const Words& parts, std::string_view text)
{
    std::vector<ByteRange> ranges;
    for (const std::string_view part : parts) {
        const auto begin = static_cast<std::size_t>(part.data() - text.data());
        const std::size_t end = ranges.empty() ? 0 : std::min(ranges.back().end, begin);
        if (ranges.empty() || !splitWords(text.substr(end, begin - end)).empty()) {
            ranges.push_back({begin});
        }
        ranges.back().end = begin + part.size();
    }
    return ranges;
}

Words differingWords(FieldKind kind, std::string_view text, std::string_view other)
{
    const Words ours = splitWords(text);
    const Words theirs = splitWords(other);
    if (std::max(ours.size(), theirs.size()) > mostWords) {
        return {};
    }
    const Words lacking = wordsLacking(kind, ours, theirs);
    // Prose that is mostly marked shows less than prose with no marks.
    constexpr std::size_t mostWordsMarked = 4;
    const std::size_t longestName = isOneOf(kind, {Description, Notes}) ? 8 : 30;
    if (std::max(ours.size(), theirs.size()) > longestName && lacking.size() > mostWordsMarked) {
        return {};
    }
    const Words spare = wordsLacking(kind, theirs, ours);
    Words parts;
    for (const std::string_view word : lacking) {
        Words slips;
        for (auto near = spare.begin(); near != spare.end() && slips.empty(); ++near) {
            slips = slipsIn(word, *near);
        }
        std::ranges::copy(slips.empty() ? Words{word} : slips, std::back_inserter(parts));
    }
    return parts;
}

} // namespace

std::vector<ByteRange> marksAgainst(std::string_view text, std::string_view other, FieldKind kind)
{
    if (text == other || isOneOf(kind, {RecordId, Source}) || isBlank(text) || isBlank(other) ||
        comparableValue(kind, text) == comparableValue(kind, other)) {
        return {};
    }
    if (isOneOf(kind, {Phone, Postcode, BankAccount, VatId, TaxId, Gtin, Isbn, PartNumber, Identifier, BirthDate})) {
        const Words slips = slipsIn(text, other);
        return rangesOf(slips.empty() ? Words{trimmed(text)} : slips, text);
    }
    if (isOneOf(kind, {CreatedDate, ChangedDate, ActivityDate, Date, Total, Amount, Longitude, Latitude})) {
        return rangesOf({trimmed(text)}, text);
    }
    return rangesOf(differingWords(kind, text, other), text);
}

} // namespace onefold
