#include "core/compare/words/words.h"

#include "core/compare/plain_scorer.h"
#include "core/compare/signature.h"
#include "core/compare/spelling/edit_distance.h"
#include "core/compare/terms.h"
#include "core/text/words.h"

#include <cmath>

namespace onefold {
namespace {

/// Compares values by how often they have each term. A Measure gives a term's `weight(term, count)` in its value, and
/// the `share` from 0 to 1 of two values with those total weights. The share is at most the sum, over shared terms, of
/// the geometric mean of their parts of the two totals.
template <typename Measure>
class BagScorer final : public Scorer {
public:
    BagScorer(TermBags bags, Measure measure)
        : m_bags(std::move(bags)), m_measure(std::move(measure)),
          m_totals(perValue(m_bags.size(), [this](ValueId value) {
              double total = 0;
              for (const auto& [term, count] : m_bags[value]) {
                  total += m_measure.weight(term, count);
              }
              return total;
          }))
    {
    }

    double score(ValueId suspect, ValueId candidate) const override
    {
        const double a = m_totals[suspect];
        const double b = m_totals[candidate];
        return a == 0 || b == 0 ? 0 : percent(m_measure.share(m_bags, suspect, candidate, a, b));
    }

    Bound bound() const override { return Bound::Weighted; }

    Summary summary(ValueId value) const override
    {
        WeightedSignatureBuilder signature;
        for (const auto& [term, count] : m_bags[value]) {
            signature.add(term, m_measure.weight(term, count) / m_totals[value]);
        }
        return signature.summary(value);
    }

private:
    TermBags m_bags;
    Measure m_measure;
    Buffer<double> m_totals;
};

struct Cosine {
    std::vector<double> squaredRarity; ///< By term.

    double weight(TermId term, double count) const { return count * count * squaredRarity[term]; }
    double share(const TermBags& bags, ValueId a, ValueId b, double totalA, double totalB) const
    {
        return bags.sum(a, b, [&](TermId term, double inA, double inB) { return inA * inB * squaredRarity[term]; }) /
               std::sqrt(totalA * totalB);
    }
};

struct Euclidean {
    static double weight(TermId /*term*/, double count) { return count * count; }
    static double share(const TermBags& bags, ValueId a, ValueId b, double totalA, double totalB)
    {
        const double product = bags.sum(a, b, [](TermId, double inA, double inB) { return inA * inB; });
        return 1 - std::sqrt(1 - 2 * product / (totalA + totalB));
    }
};

struct JensenShannon {
    static double weight(TermId /*term*/, double count) { return count; }
    static double share(const TermBags& bags, ValueId a, ValueId b, double totalA, double totalB)
    {
        return bags.sum(a, b, [&](TermId, double inA, double inB) {
            const double p = inA / totalA;
            const double q = inB / totalB;
            return inA == 0 ? 0 : (p * std::log2(1 + q / p) + q * std::log2(1 + p / q)) / 2;
        });
    }
};

template <typename Measure>
std::unique_ptr<Scorer> wordCountScorer(const Preparation& given)
{
    return std::make_unique<BagScorer<Measure>>(TermBags(Terms(given.vocabulary.values, wordCutter())), Measure());
}

std::unique_ptr<Scorer> tfIdfScorer(const Preparation& given)
{
    const std::string& terms = given.options.text("terms");
    const int size = given.options.integer("size");
    TermBags bags(Terms(given.vocabulary.values, terms == "Words"        ? wordCutter()
                                                 : terms == "NGrams"     ? wordNGramCutter(size)
                                                 : terms == "CodeNGrams" ? codeNGramCutter(size)
                                                                         : joinedNGramCutter(size)));
    std::vector<double> rowsWith(bags.idCount());
    double rows = 0;
    for (std::size_t value = 1; value < bags.size(); ++value) {
        rows += given.vocabulary.counts[value];
        for (const TermBags::Entry& entry : bags[value]) {
            rowsWith[entry.term] += given.vocabulary.counts[value];
        }
    }
    for (double& count : rowsWith) {
        count = std::pow(1 + std::log((1 + rows) / (1 + count)), 2);
    }
    return std::make_unique<BagScorer<Cosine>>(std::move(bags), Cosine{std::move(rowsWith)});
}

std::unique_ptr<Scorer> tokenSortScorer(const Preparation& given)
{
    const Column& values = given.vocabulary.values;
    Column sorted = Column::generate(values.size(), [&](Row value, std::string& text) {
        thread_local std::vector<std::string_view> words;
        splitWords(values[value], words);
        std::ranges::sort(words);
        text = words.empty() ? values[value] : joinWords(words);
    });
    return plainScorer(std::move(sorted), editScore, Bound::ShareOfLonger, characterSummary);
}

} // namespace

std::vector<Algorithm> wordAlgorithms()
{
    constexpr auto family = Algorithm::Family::Words;
    return {
        {.name = "TokenSort",
         .label = "Words in any order",
         .description = "Edit distance after sorting the words and dropping punctuation.",
         .family = family,
         .prepare = tokenSortScorer},
        {.name = "TfIdf",
         .label = "Rare words (TF-IDF)",
         .description =
             "The cosine of shared words or n-grams, in which rare ones count more. Good for titles and company names.",
         .family = family,
         .options = {{.name = "terms",
                      .label = "Compare",
                      .kind = OptionSpec::Kind::Choice,
                      .defaultValue = std::string("Words"),
                      .choices = {"Words", "NGrams", "JoinedNGrams", "CodeNGrams"}},
                     {.name = "size",
                      .label = "N-gram size",
                      .kind = OptionSpec::Kind::Integer,
                      .defaultValue = 3.0,
                      .minimum = 1,
                      .maximum = 8}},
         .prepare = tfIdfScorer,
         .countsWords = true},
        {.name = "EuclideanDistance",
         .label = "Word counts (Euclidean)",
         .description = "Takes off the distance between the two values' word counts, relative to their sizes.",
         .family = family,
         .prepare = wordCountScorer<Euclidean>},
        {.name = "KullbackLeiblerDistance",
         .label = "Word shares (Kullback-Leibler)",
         .description = "Takes off the Jensen-Shannon divergence of the two values' word shares.",
         .family = family,
         .prepare = wordCountScorer<JensenShannon>},
    };
}

} // namespace onefold
