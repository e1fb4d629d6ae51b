#include "core/compare/alignment/text_network.h"

#include "core/compare/plain_scorer.h"
#include "core/compare/shipped_weights.h"

#include <fmt/format.h>

#include <cmath>
#include <sstream>

namespace onefold {
namespace {

class AlignedWordsScorer final : public Scorer {
public:
    AlignedWordsScorer(const Preparation& given, TextKind kind) : m_features(given.vocabulary, kind, given.dictionaries)
    {
    }

    double score(ValueId suspect, ValueId candidate) const override
    {
        if (!m_features.hasWords(suspect) || !m_features.hasWords(candidate)) {
            return 0;
        }
        const float bits = m_network.bits(m_network.hidden(m_features(suspect, candidate)));
        return std::clamp(std::round(evenTextScore + textScorePerBit * bits), 0.0, 100.0);
    }

    Bound bound() const override { return Bound::None; }
    Summary summary(ValueId /*value*/) const override { return {}; }

private:
    TextFeatures m_features;
    const TextNetwork& m_network = textNetwork();
};

} // namespace

TextNetwork::Layer TextNetwork::hidden(const TextFeatures::Values& features) const
{
    Layer sums = biases;
    for (std::size_t feature = 0; feature < features.size(); ++feature) {
        if (const float value = features[feature]; value != 0) {
            for (std::size_t unit = 0; unit < width; ++unit) {
                sums[unit] += value * inputs[feature][unit];
            }
        }
    }
    for (float& sum : sums) {
        sum = std::max(sum, 0.0F);
    }
    return sums;
}

float TextNetwork::bits(const Layer& hidden) const
{
    return std::inner_product(hidden.begin(), hidden.end(), outputs.begin(), bias);
}

std::string TextNetwork::toText() const
{
    std::string text;
    for (const Layer& layer : inputs) {
        text += fmt::format("{:.3f}\n", fmt::join(layer, " "));
    }
    return text + fmt::format("{:.3f}\n{:.3f}\n{:.3f}\n", fmt::join(biases, " "), fmt::join(outputs, " "), bias);
}

TextNetwork TextNetwork::fromText(std::string_view text)
{
    std::istringstream numbers{std::string(text)};
    numbers.imbue(std::locale::classic());
    TextNetwork network;
    const auto read = [&](Layer& layer) { std::ranges::for_each(layer, [&](float& weight) { numbers >> weight; }); };
    std::ranges::for_each(network.inputs, read);
    read(network.biases);
    read(network.outputs);
    numbers >> network.bias;
    return network;
}

TextNetwork& textNetwork()
{
    static TextNetwork network = TextNetwork::fromText(shippedWeights("text"));
    return network;
}

Algorithm alignedWordsAlgorithm()
{
    static const std::vector<std::string> kinds{"Organisation", "Product", "Title"};
    return {.name = "AlignedWords",
            .label = "Names of things",
            .description =
                "Aligns the words, allows for slips and abbreviations, and counts a replaced word, number or "
                "size against. From 60 the two more likely name one thing than not.",
            .family = Algorithm::Family::Words,
            .options = {{.name = "of",
                         .label = "Names of",
                         .kind = OptionSpec::Kind::Choice,
                         .defaultValue = kinds.back(),
                         .choices = kinds}},
            .prepare =
                [](const Preparation& given) {
                    const auto kind = std::ranges::find(kinds, given.options.text("of")) - kinds.begin();
                    return std::make_unique<AlignedWordsScorer>(given, static_cast<TextKind>(kind));
                },
            .judgesEqualValues = true,
            .countsWords = true};
}

} // namespace onefold
