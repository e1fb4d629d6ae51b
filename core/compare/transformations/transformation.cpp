#include "core/compare/transformations/transformation.h"

#include "core/compare/transformations/transformation_scorer.h"
#include "core/text/words.h"

namespace onefold {
namespace {

constexpr std::array<const char*, transformationNames.size()> optionNames{
    "equality", "abbreviation", "prefix", "suffix", "substring", "soundex", "wordDrop", "wordAdd"};

std::unique_ptr<Scorer> prepare(const Preparation& given)
{
    return std::make_unique<TransformationScorer>(
        std::make_shared<const Lexicon>(given.vocabulary.values, given.dictionaries), given.options);
}

/// A value without words counts as missing.
Column wordsOnly(const Vocabulary& vocabulary, const Options& /*options*/, std::string_view /*columnName*/,
                 Progress& /*progress*/)
{
    return Column::generate(vocabulary.size(), [&](Row value, std::string& text) {
        thread_local std::vector<std::string_view> words;
        splitWords(vocabulary.values[value], words);
        text = joinWords(words);
    });
}

} // namespace

Algorithm transformationsAlgorithm()
{
    Algorithm algorithm{.name = "Transformations",
                        .label = "Transformation weights",
                        .description =
                            "Pairs the words of both values and averages the weights of the ways in which they pair.",
                        .family = Algorithm::Family::Words,
                        .prepare = prepare,
                        .standardize = wordsOnly,
                        .isSimilarity = false};
    for (std::size_t index = 0; index < optionNames.size(); ++index) {
        algorithm.options.push_back({.name = optionNames[index],
                                     .label = std::string(transformationNames[index]),
                                     .kind = OptionSpec::Kind::Number,
                                     .defaultValue = index == indexOf(Transformation::Equality) ? 1.0 : 0.0,
                                     .maximum = 1});
    }
    return algorithm;
}

TransformationWeights weightsOf(const Options& options)
{
    TransformationWeights weights{};
    std::ranges::transform(optionNames, weights.begin(), [&](const char* name) { return options.number(name); });
    return weights;
}

Options optionsOf(const TransformationWeights& weights)
{
    Options options;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        options.values[optionNames[index]] = weights[index];
    }
    return options;
}

} // namespace onefold
