#include "core/match/prepare/neighbours.h"

#include "core/base/cancel_scope.h"
#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/text/utf8.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace onefold {
namespace {

using Term = std::uint32_t;
using Text = std::uint32_t;

/// Terms are told apart by a hash. Of a long text, only the start counts.
class TermCutter {
public:
    TermCutter(std::size_t gramLength, std::size_t termCount) : m_gramLength(gramLength), m_mask(termCount - 1) {}

    std::span<const Term> cut(std::string_view text, std::uint64_t area)
    {
        constexpr std::size_t mostPoints = 400;
        decodeUtf8(text, m_points);
        m_points.resize(std::min(m_points.size(), mostPoints));
        m_points.push_back(U' ');
        m_terms.clear();
        // Runs pass over spaces and punctuation, so that `KX-TG6700` and `KXTG 6700` have the same ones.
        m_letters.assign(1, U' ');
        std::size_t wordStart = 1;
        for (const char32_t point : m_points) {
            if (isWordCharacter(point)) {
                m_letters.push_back(point);
            } else if (wordStart < m_letters.size()) {
                add(std::u32string_view(m_letters).substr(std::exchange(wordStart, m_letters.size())), ~area);
            }
        }
        m_letters.push_back(U' ');
        for (std::size_t at = 0; at + m_gramLength <= m_letters.size(); ++at) {
            add(std::u32string_view(m_letters).substr(at, m_gramLength), area);
        }
        std::ranges::sort(m_terms);
        return {m_terms.begin(), std::unique(m_terms.begin(), m_terms.end())};
    }

private:
    void add(std::u32string_view points, std::uint64_t hash)
    {
        for (const char32_t point : points) {
            hash = (hash + point) * 0x9E3779B97F4A7C15;
        }
        m_terms.push_back(static_cast<Term>(mixBits(hash) & m_mask));
    }

    std::size_t m_gramLength;
    std::size_t m_mask;
    std::u32string m_points;
    std::u32string m_letters;
    std::vector<Term> m_terms;
};

/// The terms of each text, and the texts of each term. Terms are numbered from the rarest.
class TermIndex {
public:
    explicit TermIndex(const NeighbourTexts& texts) : m_isOfSecond(texts.isOfSecond)
    {
        numberByRarity(cutTerms(texts));
        invert();
    }

    std::size_t textCount() const { return m_textStarts.size() - 1; }
    std::size_t termCount() const { return m_weights.size(); }
    std::span<const Term> termsOf(Text text) const
    {
        return {m_terms.data() + m_textStarts[text], m_terms.data() + m_textStarts[text + 1]};
    }
    /// The texts with `term` that may be neighbours of `text`, in order.
    std::span<const Text> partnersOf(Text text, Term term) const
    {
        const std::size_t list = listOf(term, isLink() && !m_isOfSecond[text]);
        return {m_texts.data() + m_listStarts[list], m_texts.data() + m_listStarts[list + 1]};
    }
    /// What a shared term adds to the product of two vectors.
    float weightOf(Term term) const { return m_weights[term]; }
    float inverseLength(Text text) const { return m_inverseLengths[text]; }

private:
    bool isLink() const { return !m_isOfSecond.empty(); }
    std::size_t listOf(Term term, bool ofSecond) const { return isLink() ? 2 * term + (ofSecond ? 1 : 0) : term; }

    /// Returns the number of hashes that a term may have.
    std::size_t cutTerms(const NeighbourTexts& texts)
    {
        // Among many texts, every short run is too common to narrow the search.
        const std::size_t count = texts.texts.size();
        const std::size_t gramLength = count < 50'000 ? 3 : count < 300'000 ? 4 : 5;
        const std::size_t hashCount = std::clamp<std::size_t>(std::bit_ceil(256 * count), 1 << 16, 1 << 23);
        constexpr std::size_t textsPerTask = 8192;
        std::vector<Lists<Term>> parts(count / textsPerTask + 1);
        parallelRanges(count, textsPerTask, [&](std::size_t begin, std::size_t end) {
            TermCutter cutter(gramLength, hashCount);
            for (std::size_t text = begin; text < end; ++text) {
                parts[begin / textsPerTask].add(cutter.cut(texts.texts[text], texts.areas[text]));
            }
        });
        m_terms.reserve(std::transform_reduce(parts.begin(), parts.end(), std::size_t{0}, std::plus(),
                                              [](const Lists<Term>& part) { return part.all().size(); }));
        for (Lists<Term>& part : parts) {
            for (std::size_t text = 0; text < part.size(); ++text) {
                m_terms.insert(m_terms.end(), part[text].begin(), part[text].end());
                m_textStarts.push_back(m_terms.size());
            }
            part = {};
        }
        return hashCount;
    }

    void numberByRarity(std::size_t hashCount)
    {
        Buffer<std::uint32_t> byHash(hashCount, 0);
        for (const Term hash : m_terms) {
            ++byHash[hash];
        }
        std::vector<std::pair<std::uint32_t, Term>> used;
        for (Term hash = 0; hash < hashCount; ++hash) {
            if (byHash[hash] > 0) {
                used.emplace_back(byHash[hash], hash);
            }
        }
        std::ranges::sort(used);
        for (const auto& [texts, hash] : used) {
            byHash[hash] = static_cast<Term>(m_weights.size());
            const double rarity = std::log(static_cast<double>(textCount() + 1) / texts);
            m_weights.push_back(static_cast<float>(rarity * rarity));
        }
        m_inverseLengths.resize(textCount());
        parallelRanges(textCount(), 8192, [&](std::size_t begin, std::size_t end) {
            for (std::size_t text = begin; text < end; ++text) {
                const std::span terms(m_terms.data() + m_textStarts[text], m_terms.data() + m_textStarts[text + 1]);
                std::ranges::transform(terms, terms.begin(), [&](Term hash) { return byHash[hash]; });
                std::ranges::sort(terms);
                float squares = 0;
                for (const Term term : terms) {
                    squares += m_weights[term];
                }
                m_inverseLengths[text] = squares > 0 ? 1 / std::sqrt(squares) : 0;
            }
        });
    }

    void invert()
    {
        m_listStarts.assign((isLink() ? 2 : 1) * termCount() + 1, 0);
        const auto forEachEntry = [this](auto visit) {
            for (auto text = static_cast<Text>(textCount()); text-- > 0;) {
                for (const Term term : termsOf(text)) {
                    visit(text, m_listStarts[listOf(term, isLink() && m_isOfSecond[text])]);
                }
            }
        };
        forEachEntry([](Text, std::size_t& count) { ++count; });
        std::partial_sum(m_listStarts.begin(), m_listStarts.end(), m_listStarts.begin());
        m_texts.resize(m_terms.size());
        forEachEntry([this](Text text, std::size_t& start) { m_texts[--start] = text; });
    }

    const std::vector<bool>& m_isOfSecond;
    Buffer<Term> m_terms;
    Buffer<std::size_t> m_textStarts{0};
    Buffer<Text> m_texts;
    Buffer<std::size_t> m_listStarts;
    Buffer<float> m_weights;
    Buffer<float> m_inverseLengths;
};

/// One for each thread.
class Search {
public:
    Search(const TermIndex& index, std::size_t allowance)
        : m_index(index), m_allowance(allowance), m_products(index.textCount(), 0), m_ownWeights(index.termCount(), 0),
          m_met(allowance + 1)
    {
    }

    void run(Text text, std::span<Text> nearest)
    {
        gather(text);
        keepBest(10 + 3 * nearest.size());
        measureExactly(text);
        keepBest(nearest.size());
        std::ranges::fill(std::ranges::transform(m_found, nearest.begin(), &Found::text).out, nearest.end(),
                          noNeighbour);
    }

private:
    struct Found {
        float likeness;
        Text text;
    };

    /// Measures likeness by the rarest terms alone.
    void gather(Text text)
    {
        std::size_t left = m_allowance;
        std::size_t metCount = 0;
        for (const Term term : m_index.termsOf(text)) {
            std::span<const Text> partners = m_index.partnersOf(text, term);
            if (partners.size() > left) {
                const auto place =
                    static_cast<std::size_t>(std::ranges::lower_bound(partners, text) - partners.begin());
                partners = partners.subspan(std::min(place - std::min(place, left / 2), partners.size() - left), left);
            }
            const float weight = m_index.weightOf(term);
            for (const Text partner : partners) {
                m_met[metCount] = partner;
                metCount += m_products[partner] == 0 ? 1 : 0;
                m_products[partner] += weight;
            }
            if (left -= partners.size(); left == 0) {
                break;
            }
        }
        m_found.resize(metCount);
        std::ranges::transform(std::span(m_met).first(metCount), m_found.begin(), [&](Text partner) {
            return Found{std::exchange(m_products[partner], 0.0F) * m_index.inverseLength(partner), partner};
        });
        std::erase_if(m_found, [text](const Found& found) { return found.text == text; });
    }

    void measureExactly(Text text)
    {
        for (const Found& found : m_found) {
            prefetch(m_index.termsOf(found.text).data());
        }
        for (const Term term : m_index.termsOf(text)) {
            m_ownWeights[term] = m_index.weightOf(term);
        }
        for (Found& found : m_found) {
            float product = 0;
            for (const Term term : m_index.termsOf(found.text)) {
                product += m_ownWeights[term];
            }
            found.likeness = product * m_index.inverseLength(found.text);
        }
        for (const Term term : m_index.termsOf(text)) {
            m_ownWeights[term] = 0;
        }
    }

    void keepBest(std::size_t count)
    {
        if (m_found.size() > count) {
            std::ranges::nth_element(
                m_found, m_found.begin() + static_cast<std::ptrdiff_t>(count), {}, [](const Found& found) {
                    return (std::uint64_t{~std::bit_cast<std::uint32_t>(found.likeness)} << 32) | found.text;
                });
            m_found.resize(count);
        }
    }

    const TermIndex& m_index;
    std::size_t m_allowance;
    Buffer<float> m_products;   ///< By text; 0 between searches.
    Buffer<float> m_ownWeights; ///< By term; the same.
    Buffer<Text> m_met;
    Buffer<Found> m_found;
};

} // namespace

Buffer<std::uint32_t> nearestNeighbours(const NeighbourTexts& texts, std::size_t count)
{
    const TermIndex index(texts);
    // How many entries of the index one search may read.
    const std::size_t allowance = std::clamp<std::size_t>(50'000'000 / (index.textCount() + 1), 400, 10'000);
    Buffer<Text> nearest(index.textCount() * count);
    const Progress* progress = CancelScope::current();
    // A search has tables as large as the index's, so each makes many.
    parallelRanges(index.textCount(), 1024 + index.textCount() / 64, [&](std::size_t begin, std::size_t end) {
        Search search(index, allowance);
        for (auto text = static_cast<Text>(begin); text < end; ++text) {
            if (progress != nullptr) {
                progress->throwIfCancelled();
            }
            search.run(text, std::span(nearest).subspan(text * count, count));
        }
    });
    return nearest;
}

} // namespace onefold
