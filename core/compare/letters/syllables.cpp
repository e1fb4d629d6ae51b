#include "core/compare/letters/letters.h"
#include "core/compare/signature.h"
#include "core/compare/spelling/edit_distance.h"
#include "core/compare/terms.h"
#include "core/text/characters.h"
#include "core/text/words.h"

#include <unicode/utf8.h>

#include <atomic>

namespace onefold {
namespace {

constexpr std::size_t longestSyllable = 8;
/// The cost of a whole syllable. Every length divides it, so that all costs are whole numbers.
constexpr std::uint32_t wholeCost = 840;

bool isVowel(char c)
{
    return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u' || c == 'y';
}

void appendInPieces(std::string_view text, std::vector<std::string_view>& syllables)
{
    while (!text.empty()) {
        std::size_t size = 0;
        U8_FWD_N(text, size, text.size(), longestSyllable);
        syllables.push_back(text.substr(0, size));
        text.remove_prefix(size);
    }
}

/// A syllable starts at the last consonant before each later run of vowels; ch, ph, sh and th count as one.
void appendSyllables(std::string_view word, std::vector<std::string_view>& syllables)
{
    std::size_t start = 0;
    bool hasVowel = false;
    for (std::size_t at = 0; at < word.size(); ++at) {
        if (isVowel(word[at]) && hasVowel && isAsciiLetter(word[at - 1]) && !isVowel(word[at - 1])) {
            const bool isPair =
                word[at - 1] == 'h' && std::string_view("cpst").find(word[at - 2]) != std::string_view::npos;
            const std::size_t cut = at - (isPair ? 2 : 1);
            appendInPieces(word.substr(start, cut - start), syllables);
            start = cut;
        }
        hasVowel = hasVowel || isVowel(word[at]);
    }
    appendInPieces(word.substr(start), syllables);
}

void cutSyllables(std::string_view value, std::vector<std::string_view>& syllables)
{
    thread_local std::vector<std::string_view> words;
    splitWords(value, words);
    for (const std::string_view word : words) {
        appendSyllables(word, syllables);
    }
}

class SyllableScorer final : public Scorer {
public:
    explicit SyllableScorer(const Column& values)
        : m_terms(values, cutSyllables), m_texts(m_terms.texts(values, cutSyllables)),
          m_summaries(perValue(m_texts.size(), [this](ValueId id) { return characterSummary(m_texts[id]); })),
          m_side(std::min<std::size_t>(m_texts.size(), 2048)), m_knownCosts(m_side * m_side)
    {
    }

    double score(ValueId suspect, ValueId candidate) const override { return scoreFrom(suspect, candidate, 0); }

    double scoreFrom(ValueId suspect, ValueId candidate, double floor) const override
    {
        const std::span<const TermId> a = m_terms.lists[suspect];
        const std::span<const TermId> b = m_terms.lists[candidate];
        thread_local std::vector<std::uint32_t> row;
        row.resize(std::max(row.size(), b.size() + 1));
        std::uint32_t* costs = row.data();
        for (std::uint32_t column = 0; column <= b.size(); ++column) {
            costs[column] = column * wholeCost;
        }
        const std::size_t whole = wholeCost * std::max(a.size(), b.size());
        const std::size_t most = mostLost(whole, floor);
        for (const TermId left : a) {
            if (costs[0] > most && *std::min_element(costs, costs + b.size() + 1) > most) {
                return 0;
            }
            std::uint32_t diagonal = costs[0];
            std::uint32_t cost = costs[0] += wholeCost;
            for (std::size_t column = 0; column < b.size(); ++column) {
                const std::uint32_t above = costs[column + 1];
                cost =
                    std::min(std::min(diagonal + replacingCost(left, b[column]), above + wholeCost), cost + wholeCost);
                costs[column + 1] = cost;
                diagonal = above;
            }
        }
        return whole == 0 ? 0 : percent(whole - costs[b.size()], whole);
    }

    Bound bound() const override { return Bound::LostShare; }

    /// A character that the other value lacks costs at least its share of the longest syllable.
    Summary summary(ValueId value) const override
    {
        std::string characters;
        float longest = 1;
        for (const TermId syllable : m_terms.lists[value]) {
            characters += m_texts[syllable];
            longest = std::max(longest, m_summaries[syllable].size);
        }
        const auto count = static_cast<float>(std::max<std::size_t>(m_terms.lists[value].size(), 1));
        return {characterSummary(characters).signature, 1 / (longest * count)};
    }

private:
    /// Syllables with low ids are the common ones. Their costs are kept, plus 1, by whichever thread first needs them.
    std::uint32_t replacingCost(TermId a, TermId b) const
    {
        if (a >= m_side || b >= m_side) {
            return computedCost(a, b);
        }
        std::atomic<std::uint16_t>& known = m_knownCosts[a * m_side + b];
        std::uint32_t cost = known.load(std::memory_order_relaxed);
        if (cost == 0) {
            cost = computedCost(a, b) + 1;
            known.store(static_cast<std::uint16_t>(cost), std::memory_order_relaxed);
        }
        return cost - 1;
    }

    std::uint32_t computedCost(TermId a, TermId b) const
    {
        if ((m_summaries[a].signature & m_summaries[b].signature) == 0) {
            return wholeCost;
        }
        const auto longer = static_cast<std::uint32_t>(std::max(m_summaries[a].size, m_summaries[b].size));
        return static_cast<std::uint32_t>(editDistance(m_texts[a], m_texts[b])) * wholeCost / longer;
    }

    Terms m_terms;
    std::vector<std::string_view> m_texts;
    Buffer<Summary> m_summaries;
    std::size_t m_side;
    mutable std::vector<std::atomic<std::uint16_t>> m_knownCosts;
};

} // namespace

std::unique_ptr<Scorer> syllableScorer(const Preparation& given)
{
    return std::make_unique<SyllableScorer>(given.vocabulary.values);
}

} // namespace onefold
