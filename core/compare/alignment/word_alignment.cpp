#include "core/compare/alignment/word_alignment.h"

#include "core/compare/parts/parts.h"
#include "core/compare/spelling/edit_distance.h"

namespace onefold {
namespace {

using Shape = WordedValues::Shape;
using Side = WordAlignment::Side;
using Tie = WordAlignment::Tie;
using Word = WordedValues::Word;

void tie(Side& side, std::size_t word, std::size_t partner, Tie how)
{
    if (how < side.ties[word]) {
        side.ties[word] = how;
        side.partners[word] = static_cast<std::uint8_t>(partner);
    }
}

void tieRun(Side& one, std::size_t word, Side& other, std::size_t first, std::size_t end, Tie how)
{
    tie(one, word, first, how);
    for (std::size_t at = first; at < end; ++at) {
        tie(other, at, word, how);
    }
}

/// The end of the run of words from `first` that spell `text`, or `first`.
std::size_t endOfJoined(const WordedValues::Value& value, std::size_t first, std::string_view text)
{
    const std::size_t start = value.words[first].start;
    for (std::size_t at = first + 1; at < value.words.size() && value.letters.substr(start).starts_with(text); ++at) {
        if (value.words[at].start + value.words[at].length == start + text.size()) {
            return at + 1;
        }
    }
    return first;
}

/// The same for their initials, with or without those of minor words.
std::size_t endOfAcronym(const WordedValues::Value& value, std::size_t first, std::string_view text)
{
    std::size_t at = first;
    for (; at < value.words.size() && !text.empty(); ++at) {
        if (value.text(value.words[at]).front() == text.front()) {
            text.remove_prefix(1);
        } else if (at == first || value.words[at].shape != Shape::Minor) {
            break;
        }
    }
    return text.empty() ? at : first;
}

void tieRuns(Side& one, Side& other)
{
    constexpr std::size_t longestAcronym = 7;
    for (std::size_t word = 0; word < one.value.words.size(); ++word) {
        const std::string_view text = one.value.text(one.value.words[word]);
        const bool mayBeAcronym = one.value.words[word].shape == Shape::Plain && text.size() <= longestAcronym;
        for (std::size_t first = 0; first < other.value.words.size() && one.ties[word] == Tie::None; ++first) {
            if (text.size() < 2 || other.value.letters[other.value.words[first].start] != text.front()) {
                continue;
            }
            if (const std::size_t end = endOfJoined(other.value, first, text); end > first) {
                tieRun(one, word, other, first, end, Tie::Joined);
            } else if (const std::size_t last = mayBeAcronym ? endOfAcronym(other.value, first, text) : first;
                       last > first && (text.size() > 2 || other.ties[first] == Tie::None)) {
                tieRun(one, word, other, first, last, Tie::Acronym);
            }
        }
    }
}

/// `gp` for `group`.
bool isContraction(std::string_view shorter, std::string_view longer)
{
    std::size_t at = 0;
    for (const char c : shorter) {
        at = longer.find(c, at);
        if (at++ == std::string_view::npos) {
            return false;
        }
    }
    return shorter.front() == longer.front() && (shorter.back() == longer.back() || longer.starts_with(shorter));
}

Tie tieOfWords(std::string_view a, std::string_view b)
{
    if (a.size() > b.size()) {
        std::swap(a, b);
    }
    if (a.size() >= 3 && b.size() == a.size() + 1 && b.starts_with(a) && b.back() == 's') {
        return Tie::Variant;
    }
    if ((a.size() >= 3 && b.size() >= 4 && isOneSlipApart(a, b)) ||
        (a.size() >= 7 && b.size() <= a.size() + 2 && editDistance(a, b, 2) <= 2)) {
        return Tie::Slip;
    }
    constexpr std::size_t stem = 6;
    const bool shareStem = a.size() >= stem && b.starts_with(a.substr(0, std::max(stem - 1, a.size() - 3)));
    return shareStem || ((a.size() < stem || b.starts_with(a)) && isContraction(a, b)) ? Tie::Shortened : Tie::None;
}

bool isSpelt(const Word& word)
{
    return word.shape == Shape::Plain || word.shape == Shape::Mark || word.shape == Shape::Minor;
}

/// All pairs of loose words are tried before any is taken as tied, so neither side goes first.
void tieLooseWords(const WordedValues& values, Side& one, Side& other)
{
    const auto isLoose = [](Tie how) { return how >= Tie::Variant && how != Tie::Acronym; };
    for (std::size_t a = 0; a < one.value.words.size(); ++a) {
        const Word& first = one.value.words[a];
        for (std::size_t b = 0; b < other.value.words.size() && isLoose(one.ties[a]) && isSpelt(first); ++b) {
            const Word& second = other.value.words[b];
            if (isLoose(other.ties[b]) && isSpelt(second) &&
                (first.shape == Shape::Plain || second.shape == Shape::Plain)) {
                const bool areListed =
                    Dictionary::areLinked(values.termOf(first).abbreviations, values.termOf(second).abbreviations);
                const Tie how = areListed ? Tie::Variant : tieOfWords(one.value.text(first), other.value.text(second));
                tie(one, a, b, how);
                tie(other, b, a, how);
            }
        }
    }
}

} // namespace

WordAlignment::WordAlignment(const WordedValues& values, ValueId first, ValueId second)
    : sides{{{values[first]}, {values[second]}}}
{
    // The order is by content, so that a pair gives the same whichever is the suspect.
    if (sides[1].value.letters < sides[0].value.letters ||
        (sides[1].value.letters == sides[0].value.letters &&
         sides[1].value.words.size() < sides[0].value.words.size())) {
        std::swap(sides[0], sides[1]);
    }
    auto& [one, other] = sides;
    one.ties.fill(Tie::None);
    other.ties.fill(Tie::None);
    for (std::size_t a = 0; a < one.value.words.size(); ++a) {
        for (std::size_t b = 0; b < other.value.words.size(); ++b) {
            if (one.value.words[a].term == other.value.words[b].term) {
                tie(one, a, b, Tie::Equal);
                tie(other, b, a, Tie::Equal);
            }
        }
    }
    tieRuns(one, other);
    tieRuns(other, one);
    tieLooseWords(values, one, other);
}

} // namespace onefold
