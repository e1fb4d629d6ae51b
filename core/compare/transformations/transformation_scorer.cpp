#include "core/compare/transformations/transformation_scorer.h"

namespace onefold {
namespace {

using Word = Lexicon::Word;
using enum Transformation;

/// The first way in which two different words pair, or WordDrop. Only the first matters: if both are still free in that
/// pass, one of them is taken in it.
Transformation transformationOf(const Word& a, const Word& b)
{
    if (Dictionary::areLinked(a.entries, b.entries)) {
        return Abbreviation;
    }
    const Word& shorter = a.length < b.length ? a : b;
    const Word& longer = a.length < b.length ? b : a;
    if ((shorter.characters & ~longer.characters) == 0 && a.length != b.length) {
        const bool isAffix = shorter.length >= Lexicon::shortestAffix;
        if ((isAffix || shorter.initialSize > 0) && longer.text.starts_with(shorter.text)) {
            return isAffix ? Prefix : Abbreviation;
        }
        if (isAffix && longer.text.ends_with(shorter.text)) {
            return Suffix;
        }
        if (shorter.length >= Lexicon::shortestSubstring && longer.text.find(shorter.text) != std::string_view::npos) {
            return Substring;
        }
    }
    return a.sound != 0 && a.sound == b.sound ? Soundex : WordDrop;
}

/// The words of one value that are not paired yet, in order.
class FreeWords {
public:
    explicit FreeWords(std::span<const TermId> words) : m_count(words.size())
    {
        if (m_count > m_few.size()) {
            m_many.resize(m_count);
            m_words = m_many.data();
        }
        for (std::size_t at = 0; at < m_count; ++at) {
            m_words[at] = words[at];
        }
    }
    FreeWords(const FreeWords&) = delete;
    FreeWords& operator=(const FreeWords&) = delete;

    TermId* begin() { return m_words; }
    TermId* end() { return m_words + m_count; }
    void remove(TermId* word) { m_count = static_cast<std::size_t>(std::shift_left(word, end(), 1) - m_words); }

private:
    std::array<TermId, 16> m_few;
    std::vector<TermId> m_many;
    TermId* m_words = m_few.data();
    std::size_t m_count;
};

} // namespace

TransformationScorer::TransformationScorer(std::shared_ptr<const Lexicon> lexicon, const Options& weights)
    : m_weights(weightsOf(weights)), m_lexicon(std::move(lexicon))
{
}

std::unique_ptr<Scorer> TransformationScorer::withOptions(const Options& options) const
{
    return std::make_unique<TransformationScorer>(m_lexicon, options);
}

template <typename Note>
void TransformationScorer::pairWords(ValueId suspect, ValueId candidate, Note note) const
{
    FreeWords first(m_lexicon->wordsOf(suspect));
    FreeWords second(m_lexicon->wordsOf(candidate));
    const auto pass = [&](Transformation transformation, auto pairs) {
        for (TermId* word = first.begin(); word != first.end();) {
            TermId* partner = std::ranges::find_if(second, [&](TermId other) { return pairs(*word, other); });
            if (partner == second.end()) {
                ++word;
            } else {
                note(transformation, *word, *partner);
                first.remove(word);
                second.remove(partner);
            }
        }
    };
    pass(Equality, std::equal_to());

    // The first of these passes sees every pair that stays free, and so which of the others are worth making.
    const std::span<const Word> words = m_lexicon->words();
    unsigned wanted = 1U << indexOf(Abbreviation);
    for (const Transformation transformation : {Abbreviation, Prefix, Suffix, Substring, Soundex}) {
        if (((wanted >> indexOf(transformation)) & 1) != 0) {
            pass(transformation, [&](TermId a, TermId b) {
                const Transformation found = transformationOf(words[a], words[b]);
                wanted |= 1U << indexOf(found);
                return found == transformation;
            });
        }
    }
    for (const TermId word : first) {
        note(WordDrop, word, 0);
    }
    for (const TermId word : second) {
        note(WordAdd, 0, word);
    }
}

double TransformationScorer::score(ValueId suspect, ValueId candidate) const
{
    double sum = 0;
    pairWords(suspect, candidate, [&](Transformation transformation, TermId /*first*/, TermId /*second*/) {
        sum += (transformation < WordDrop ? 2 : 1) * m_weights[indexOf(transformation)];
    });
    return 100 * sum / static_cast<double>(m_lexicon->wordsOf(suspect).size() + m_lexicon->wordsOf(candidate).size());
}

std::vector<WordPairing> TransformationScorer::pairings(ValueId suspect, ValueId candidate) const
{
    std::vector<WordPairing> found;
    pairWords(suspect, candidate, [&](Transformation transformation, TermId first, TermId second) {
        found.push_back({std::string(m_lexicon->words()[first].text), std::string(m_lexicon->words()[second].text),
                         transformation});
    });
    return found;
}

} // namespace onefold
