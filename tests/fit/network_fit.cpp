#include "tests/fit/network_fit.h"

#include "core/learn/suggest/estimation.h"

#include <cmath>

namespace onefold::test {
namespace {

using Candidate = NameQuestions::Candidate;
using Layer = TextNetwork::Layer;

/// Calls `visit` with the corresponding weights of each network.
template <typename Visit, typename... Networks>
void forEachWeight(Visit visit, Networks&... networks)
{
    for (std::size_t unit = 0; unit < TextNetwork::width; ++unit) {
        visit(networks.biases[unit]...);
        visit(networks.outputs[unit]...);
    }
    for (std::size_t feature = 0; feature < TextFeatures::count; ++feature) {
        for (std::size_t unit = 0; unit < TextNetwork::width; ++unit) {
            visit(networks.inputs[feature][unit]...);
        }
    }
    visit(networks.bias...);
}

/// The slope of the loss in each candidate's bits. Rivals share one chance with there being no partner at all.
void errorsOf(std::span<const Candidate> candidates, bool areRivals, std::vector<float>& odds)
{
    float all = 1;
    float right = 0;
    for (std::size_t at = 0; at < odds.size(); ++at) {
        all += odds[at];
        right += candidates[at].isSame ? odds[at] : 0;
    }
    for (std::size_t at = 0; at < odds.size(); ++at) {
        const float truth = !candidates[at].isSame ? 0 : areRivals ? odds[at] / right : 1;
        odds[at] = odds[at] / (areRivals ? all : 1 + odds[at]) - truth;
    }
}

void addGradient(const TextNetwork& network, const NameQuestions& lesson, std::span<const Candidate> candidates,
                 TextNetwork& gradient)
{
    thread_local std::vector<Layer> hidden;
    thread_local std::vector<float> errors;
    hidden.clear();
    errors.clear();
    float matches = 0;
    for (const Candidate& candidate : candidates) {
        const float bits = network.bits(hidden.emplace_back(network.hidden(candidate.features))) +
                           static_cast<float>(lesson.priorBits);
        errors.push_back(std::exp2(std::clamp(bits, -40.0F, 40.0F)));
        matches += candidate.isSame ? 1 : 0;
    }
    errorsOf(candidates, lesson.areRivals, errors);
    // A row counts once, however many copies it has.
    const float weight = lesson.areRivals ? 1 : 1 / std::max(1.0F, matches);
    for (std::size_t at = 0; at < candidates.size(); ++at) {
        const float error = errors[at] * weight;
        if (std::abs(error) < 1e-4F) {
            continue;
        }
        Layer slopes;
        for (std::size_t unit = 0; unit < slopes.size(); ++unit) {
            slopes[unit] = hidden[at][unit] > 0 ? error * network.outputs[unit] : 0;
            gradient.outputs[unit] += error * hidden[at][unit];
            gradient.biases[unit] += slopes[unit];
        }
        gradient.bias += error;
        for (std::size_t feature = 0; feature < TextFeatures::count; ++feature) {
            const float value = candidates[at].features[feature];
            for (std::size_t unit = 0; unit < slopes.size(); ++unit) {
                gradient.inputs[feature][unit] += value * slopes[unit];
            }
        }
    }
}

} // namespace

NameQuestions::NameQuestions(const Lesson& lesson)
    : name(lesson.name), weight(lesson.weight), areRivals(lesson.sample.tables.isLink())
{
    const Observations observed = lesson.observe();
    const auto& field = observed.plan().program.comparisons.front()->field;
    const Subject subject = lesson.draft.subject;
    const TextFeatures features(field.values->vocabulary,
                                subject == Subject::Organisation ? TextKind::Organisation
                                : subject == Subject::Product    ? TextKind::Product
                                                                 : TextKind::Title,
                                {});
    std::vector<std::vector<RecordPair>> pairsOf(lesson.sample.tables.recordCount());
    for (const Observations::Pair& pair : observed.pairs()) {
        for (const Row record : {pair.records.suspect, pair.records.candidate}) {
            if (field.suspectId(pair.records.suspect) != blankValue &&
                field.candidateId(pair.records.candidate) != blankValue) {
                pairsOf[record].push_back(pair.records);
            }
        }
    }
    double matched = 0.5;
    constexpr std::size_t mostQuestions = 2600;
    constexpr std::size_t mostCandidates = 24;
    for (Row record = 0; record < pairsOf.size() && questions.size() < mostQuestions; ++record) {
        if (observed.isWatched(record)) {
            matched += std::ranges::any_of(pairsOf[record], [&](RecordPair pair) { return lesson.truth.areSame(pair); })
                           ? 1
                           : 0;
            questions.push_back({});
        }
    }
    priorBits = bitsOfMatchedShare(matched / (static_cast<double>(questions.size()) + 1));
    Row first = 0;
    while (!observed.isWatched(first)) {
        ++first;
    }
    parallelFor(questions.size(), [&](std::size_t index) {
        std::vector<Candidate>& candidates = questions[index];
        for (const RecordPair pair : pairsOf[first + index]) {
            candidates.push_back({features(field.suspectId(pair.suspect), field.candidateId(pair.candidate)),
                                  lesson.truth.areSame(pair)});
        }
        // The least alike teach nothing, and would take most of the time.
        std::ranges::stable_sort(candidates, std::greater(),
                                 [](const Candidate& candidate) { return TextFeatures::likeness(candidate.features); });
        candidates.resize(std::min(candidates.size(), mostCandidates));
        candidates.shrink_to_fit();
    });
}

TextNetwork fitNetwork(std::span<const NameQuestions* const> lessons)
{
    Random random(1);
    TextNetwork network;
    forEachWeight([&](float& weight) { weight = static_cast<float>(random.fraction() - 0.5) * 0.4F; }, network);
    network.bias = -5;
    std::vector<double> totals;
    for (const NameQuestions* lesson : lessons) {
        totals.push_back(lesson->weight + (totals.empty() ? 0 : totals.back()));
    }
    constexpr int steps = 4000;
    constexpr int batch = 48;
    constexpr float decay = 0.06F;
    constexpr float firstRate = 0.015F;
    TextNetwork momentum;
    TextNetwork squares;
    for (int step = 1; step <= steps; ++step) {
        TextNetwork gradient;
        for (int drawn = 0; drawn < batch; ++drawn) {
            const NameQuestions& lesson = *lessons[static_cast<std::size_t>(
                std::ranges::upper_bound(totals, random.fraction() * totals.back()) - totals.begin())];
            addGradient(network, lesson, lesson.questions[random.below(lesson.questions.size())], gradient);
        }
        const float rate = firstRate * (1 - static_cast<float>(step) / static_cast<float>(steps + 1));
        const float warmth = 1 - std::pow(0.99F, static_cast<float>(step));
        forEachWeight(
            [&](float& weight, float slope, float& mean, float& square) {
                mean += 0.1F * (slope - mean);
                square += 0.01F * (slope * slope - square);
                weight -= rate * (mean / (std::sqrt(square / warmth) + 1e-3F) + decay * weight);
            },
            network, gradient, momentum, squares);
    }
    return TextNetwork::fromText(network.toText());
}

} // namespace onefold::test
