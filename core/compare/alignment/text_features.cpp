#include "core/compare/alignment/text_features.h"

#include "core/compare/alignment/word_alignment.h"
#include "core/compare/parts/parts.h"
#include "core/compare/registry.h"
#include "core/compare/spelling/edit_distance.h"
#include "core/compare/spelling/jaro_winkler.h"
#include "core/text/characters.h"

#include <cassert>
#include <cmath>

namespace onefold {
namespace {

using Shape = WordedValues::Shape;
using Side = WordAlignment::Side;
using Tie = WordAlignment::Tie;
using Word = WordedValues::Word;

/// Sums over some words of one value.
struct Weights {
    float all = 0;
    float tied = 0;
    float loose = 0;
    float looseCount = 0;
    float rarestLoose = 0;
    float rarestTied = 0;

    void add(float weight, bool isTied)
    {
        all += weight;
        (isTied ? tied : loose) += weight;
        looseCount += isTied ? 0 : 1;
        float& rarest = isTied ? rarestTied : rarestLoose;
        rarest = std::max(rarest, weight);
    }
    float covered() const { return all > 0 ? tied / all : 0; }
};

/// How one value fares against the other.
struct Reading {
    Weights whole;
    Weights head;
    Weights aside;
    Weights numbers;
    Weights codes;
    float squares = 0;
    float equalSquares = 0;
    float tiedSquares = 0;
    float commonLoose = 0; ///< Such as `women's`, `north` or `black`: common words that tell things apart.
    float looseMarks = 0;
    float looseSizes = 0;
    float tiedSizes = 0;
    float firstIsTied = 0;
    float outOfOrder = 0;
    std::array<float, static_cast<std::size_t>(Tie::None) + 1> ties{};
    /// A slip makes a word that no other row has. Two words that both occur often are two words.
    float slipRows = 0;
    float slipInShortWord = 0;
};

Reading readingOf(const WordedValues& values, const Side& side, const Side& other)
{
    constexpr float common = 0.7F;
    Reading reading;
    std::size_t lastPartner = 0;
    bool isFirst = true;
    for (std::size_t at = 0; at < side.value.words.size(); ++at) {
        const Word& word = side.value.words[at];
        const Tie how = side.ties[at];
        const bool isTied = how != Tie::None;
        if (word.shape == Shape::Minor) {
            continue;
        }
        const Word& partner = isTied ? other.value.words[side.partners[at]] : word;
        const float weight = how == Tie::Slip || how == Tie::Variant || how == Tie::Shortened
                                 ? std::min(values.termOf(word).weight, values.termOf(partner).weight)
                                 : values.termOf(word).weight;
        reading.whole.add(weight, isTied);
        (word.isAside ? reading.aside : reading.head).add(weight, isTied);
        reading.squares += weight * weight;
        reading.tiedSquares += isTied ? weight * weight : 0;
        reading.equalSquares += how == Tie::Equal ? weight * weight : 0;
        reading.ties.at(static_cast<std::size_t>(how)) += 1;
        reading.firstIsTied += static_cast<float>(std::exchange(isFirst, false) && isTied);
        reading.outOfOrder +=
            static_cast<float>(isTied && side.partners[at] < std::exchange(lastPartner, side.partners[at]));
        reading.commonLoose +=
            static_cast<float>(!isTied && !word.isAside && word.shape == Shape::Plain && weight < common);
        reading.looseMarks += static_cast<float>(word.shape == Shape::Mark && !isTied);
        if (word.shape == Shape::Number || word.shape == Shape::Code) {
            (word.shape == Shape::Number ? reading.numbers : reading.codes).add(weight, isTied);
        } else if (word.shape == Shape::Size) {
            (isTied ? reading.tiedSizes : reading.looseSizes) += 1;
        }
        if (how == Tie::Slip) {
            reading.slipRows =
                std::max(reading.slipRows, std::min(values.termOf(word).rows, values.termOf(partner).rows));
            reading.slipInShortWord = std::max(reading.slipInShortWord, 4.0F / std::max(word.length, partner.length));
        }
    }
    return reading;
}

/// Whether both state a size in one unit, and none of those agree.
bool sizesConflict(const Side& one, const Side& other)
{
    const auto unitOf = [](const Side& side, std::size_t at) {
        const std::string_view text = side.value.text(side.value.words[at]);
        return side.value.words[at].shape == Shape::Size ? text.substr(text.find_last_of("0123456789") + 1) : "";
    };
    const auto states = [&](const Side& side, std::string_view unit, bool isTied) {
        for (std::size_t at = 0; at < side.value.words.size(); ++at) {
            if (unitOf(side, at) == unit && (side.ties[at] != Tie::None) == isTied) {
                return true;
            }
        }
        return false;
    };
    for (std::size_t at = 0; at < one.value.words.size(); ++at) {
        const std::string_view unit = unitOf(one, at);
        if (!unit.empty() && states(other, unit, false) && !states(one, unit, true)) {
            return true;
        }
    }
    return false;
}

/// Model numbers: the runs of joined words that have a digit.
struct ModelNumbers {
    explicit ModelNumbers(const WordedValues::Value& value)
    {
        for (std::size_t first = 0, end = 0; first < value.words.size() && size < texts.size(); first = end) {
            bool hasCode = false;
            for (end = first; end < value.words.size() && (end == first || value.words[end].continues); ++end) {
                hasCode = hasCode || value.words[end].shape == Shape::Code || value.words[end].shape == Shape::Number;
            }
            const std::size_t start = value.words[first].start;
            const std::string_view text =
                value.letters.substr(start, value.words[end - 1].start + value.words[end - 1].length - start);
            constexpr std::size_t shortest = 4;
            if (hasCode && text.size() >= shortest + (std::ranges::all_of(text, isDigit) ? 1 : 0)) {
                texts.at(size++) = text;
            }
        }
    }

    std::span<const std::string_view> all() const { return std::span(texts).first(size); }

    std::array<std::string_view, 8> texts;
    std::size_t size = 0;
};

struct ModelReading {
    float longestFound = 0;
    float longestMissed = 0;
    float nearest = 0;     ///< The likeness of a missed one to one of the other's.
    float otherDigits = 0; ///< Whether the two part at a digit, as models do; colours and regions are letters.
    float sharedStart = 0;
};

ModelReading modelReadingOf(const ModelNumbers& own, const ModelNumbers& others, std::string_view otherLetters)
{
    constexpr float longCode = 10;
    ModelReading reading;
    for (const std::string_view model : own.all()) {
        const bool isFound = otherLetters.find(model) != std::string_view::npos;
        float& longest = isFound ? reading.longestFound : reading.longestMissed;
        longest = std::max(longest, std::min(static_cast<float>(model.size()) / longCode, 1.5F));
        for (const std::string_view other : isFound ? others.all().first(0) : others.all()) {
            const float likeness = static_cast<float>(editScore(model, other)) / 100;
            if (likeness > reading.nearest) {
                const auto [ours, theirs] = std::ranges::mismatch(model, other);
                reading.nearest = likeness;
                reading.sharedStart =
                    static_cast<float>(ours - model.begin()) / static_cast<float>(std::min(model.size(), other.size()));
                reading.otherDigits =
                    ours != model.end() && theirs != other.end() && isDigit(*ours) && isDigit(*theirs) ? likeness : 0;
            }
        }
    }
    return reading;
}

std::string_view headOf(const WordedValues::Value& value)
{
    const auto aside = std::ranges::find(value.words, true, &Word::isAside);
    return aside == value.words.end() || aside->start == 0 ? value.letters : value.letters.substr(0, aside->start);
}

std::string looseLetters(const Side& side)
{
    std::string letters;
    for (std::size_t at = 0; at < side.value.words.size(); ++at) {
        if (side.ties[at] == Tie::None && side.value.words[at].shape != Shape::Minor) {
            letters += side.value.text(side.value.words[at]);
        }
    }
    return letters;
}

/// Counts and sums matter by their ratio.
float damped(float amount)
{
    return std::log1p(amount);
}

class Writer {
public:
    void add(std::initializer_list<float> features) { m_next = std::ranges::copy(features, m_next).out; }
    void addFlags(std::initializer_list<bool> flags) { m_next = std::ranges::copy(flags, m_next).out; }
    /// The lesser says what both have, such as a word replaced; the greater what either has, such as a word added.
    void addBoth(float a, float b) { add({std::min(a, b), std::max(a, b)}); }

    void addWeights(const Weights& a, const Weights& b)
    {
        addBoth(a.covered(), b.covered());
        addBoth(damped(a.loose), damped(b.loose));
        addBoth(a.rarestLoose, b.rarestLoose);
        add({damped(std::min(a.tied, b.tied)), std::min(a.rarestTied, b.rarestTied)});
    }

    void addSpelling(std::string_view a, std::string_view b)
    {
        constexpr std::size_t longest = 64;
        const std::size_t edits = editDistance(a.substr(0, longest), b.substr(0, longest));
        const auto longer = static_cast<float>(std::clamp<std::size_t>(std::max(a.size(), b.size()), 1, longest));
        add({1 - static_cast<float>(edits) / longer});
        addFlags({a == b, edits <= 1});
    }

    const TextFeatures::Values& values() const
    {
        assert(m_next == m_values.data() + m_values.size());
        return m_values;
    }

private:
    TextFeatures::Values m_values{};
    float* m_next = m_values.data();
};

void addWords(Writer& out, const Reading& a, const Reading& b)
{
    const float norm = std::max(std::sqrt(a.squares * b.squares), 1e-6F);
    out.add({std::sqrt(a.equalSquares * b.equalSquares) / norm, std::sqrt(a.tiedSquares * b.tiedSquares) / norm});
    out.addWeights(a.whole, b.whole);
    out.addWeights(a.head, b.head);
    out.addBoth(damped(a.head.looseCount), damped(b.head.looseCount));
    out.addBoth(damped(a.aside.all), damped(b.aside.all));
    out.addBoth(a.aside.rarestLoose, b.aside.rarestLoose);
    out.addBoth(a.aside.covered(), b.aside.covered());
    out.addBoth(damped(a.commonLoose), damped(b.commonLoose));
    out.addBoth(a.firstIsTied, b.firstIsTied);
    out.add({damped(a.outOfOrder + b.outOfOrder), damped(std::max(a.slipRows, b.slipRows)) / 2,
             std::max(a.slipInShortWord, b.slipInShortWord)});
    for (const Tie how : {Tie::Joined, Tie::Acronym, Tie::Slip, Tie::Shortened}) {
        out.add({damped((a.ties.at(static_cast<std::size_t>(how)) + b.ties.at(static_cast<std::size_t>(how))) / 2)});
    }
}

void addFigures(Writer& out, const Reading& a, const Reading& b, const WordAlignment& alignment)
{
    const auto& [one, other] = alignment.sides;
    out.addBoth(damped(a.looseMarks), damped(b.looseMarks));
    out.addBoth(damped(a.numbers.looseCount), damped(b.numbers.looseCount));
    out.addBoth(a.codes.rarestLoose, b.codes.rarestLoose);
    out.add({std::min(a.numbers.rarestTied, b.numbers.rarestTied), std::max(a.codes.rarestTied, b.codes.rarestTied),
             damped(std::min(a.tiedSizes, b.tiedSizes)), damped(a.looseSizes + b.looseSizes)});
    out.addFlags({a.looseSizes > 0 && b.looseSizes > 0 && sizesConflict(one, other)});

    const ModelNumbers ours(one.value);
    const ModelNumbers theirs(other.value);
    const ModelReading first = modelReadingOf(ours, theirs, other.value.letters);
    const ModelReading second = modelReadingOf(theirs, ours, one.value.letters);
    out.addBoth(first.longestFound, second.longestFound);
    out.addBoth(first.longestMissed, second.longestMissed);
    out.addBoth(first.nearest, second.nearest);
    out.add({std::min(first.otherDigits, second.otherDigits), std::max(first.sharedStart, second.sharedStart)});
}

std::unique_ptr<Scorer> nGramScorer(const Vocabulary& vocabulary, const DictionaryAdditions& dictionaries)
{
    const Algorithm& tfIdf = requireAlgorithm("TfIdf");
    return tfIdf.prepare(
        {vocabulary, Options{{{"terms", std::string("NGrams")}}}.withDefaults(tfIdf.options), dictionaries});
}

} // namespace

TextFeatures::TextFeatures(const Vocabulary& vocabulary, TextKind kind, const DictionaryAdditions& dictionaries)
    : m_texts(vocabulary.values), m_values(vocabulary, kind, dictionaries),
      m_nGrams(nGramScorer(vocabulary, dictionaries)), m_kind(kind)
{
}

TextFeatures::Values TextFeatures::operator()(ValueId first, ValueId second) const
{
    const WordAlignment alignment(m_values, first, second);
    const auto& [one, other] = alignment.sides;
    const Reading a = readingOf(m_values, one, other);
    const Reading b = readingOf(m_values, other, one);

    Writer out;
    addWords(out, a, b);
    addFigures(out, a, b, alignment);
    out.addSpelling(one.value.letters, other.value.letters);
    out.addSpelling(headOf(one.value), headOf(other.value));
    const std::string ourRest = looseLetters(one).substr(0, 32);
    const std::string theirRest = looseLetters(other).substr(0, 32);
    out.add({static_cast<float>(m_nGrams->score(first, second)) / 100,
             ourRest.empty() || theirRest.empty() ? 0 : static_cast<float>(jaroWinklerScore(ourRest, theirRest)) / 100,
             // The longer the table, the more lookalikes it holds.
             static_cast<float>(std::log10(m_values.rowCount() + 100) / 2 - 2)});
    const bool haveForms = one.value.legalForm != 0 && other.value.legalForm != 0;
    out.addFlags(
        {first == second, haveForms && one.value.legalForm == other.value.legalForm,
         haveForms && one.value.legalForm != other.value.legalForm,
         !haveForms && one.value.legalForm != other.value.legalForm,
         one.value.letters.starts_with(other.value.letters) || other.value.letters.starts_with(one.value.letters),
         m_kind == TextKind::Organisation, m_kind == TextKind::Product, m_kind == TextKind::Title});
    out.addBoth(damped(a.head.all), damped(b.head.all));
    // A slip may fall in a legal form or a space, and so change how the words are cut.
    out.addFlags({isOneSlipApart(m_texts[first], m_texts[second])});
    return out.values();
}

} // namespace onefold
