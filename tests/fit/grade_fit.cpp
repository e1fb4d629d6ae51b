#include "tests/fit/grade_fit.h"

#include "core/learn/suggest/estimation.h"

#include <fmt/format.h>

#include <cmath>

namespace onefold::test {
namespace {

struct Mean {
    ByRelation logs{};
    ByRelation weights{};
    std::string basis; ///< The shares of one basis are made to add up to 1.

    void add(std::size_t relation, double share, double weight)
    {
        logs.at(relation) += weight * std::log(share);
        weights.at(relation) += weight;
    }
    double of(std::size_t relation) const
    {
        return weights.at(relation) > 0 ? std::exp(logs.at(relation) / weights.at(relation)) : 1;
    }
};

struct Counts {
    std::vector<GradeShares> bySignal;
    ByRelation pairs{};
};

Counts countsOf(const Lesson& lesson)
{
    const std::vector<Signal>& signals = lesson.draft.signals;
    const Observations observed = lesson.observe();
    const std::vector<int>& families = lesson.truth.families;
    Counts counts;
    std::ranges::transform(signals, std::back_inserter(counts.bySignal),
                           [](const Signal& signal) { return GradeShares(signal.grades.size()); });
    for (std::size_t index = 0; index < observed.pairs().size(); ++index) {
        const Observations::Pair& pair = observed.pairs()[index];
        const bool byText = isKnownByText(lesson.draft.subject);
        const bool areKin = !families.empty() && families[pair.records.suspect] == families[pair.records.candidate];
        const Relation relation = lesson.truth.areSame(pair.records) ? Same : byText || areKin ? Related : Unrelated;
        // A match that was drawn for thousands of pairs is a fluke.
        const double weight =
            relation == Unrelated
                ? pair.weight
                : std::min(pair.weight, 20.0F) * (byText && relation == Related ? lookalikeWeight(pair.nameBits) : 1);
        counts.pairs[relation] += weight;
        const std::span<const std::uint8_t> grades = observed.gradesOf(index);
        for (std::size_t signal = 0; signal < signals.size(); ++signal) {
            // The first signal of a person is the given name, and its first grade the same.
            const bool isBesideThePoint =
                signals[signal].topic == "generation" && relation == Related && grades[0] != 0;
            if (grades[signal] != Observations::blank && !isBesideThePoint) {
                counts.bySignal[signal][grades[signal]][relation] += weight;
            }
        }
    }
    return counts;
}

void addShares(const Lesson& lesson, const Signal& signal, const GradeShares& counts,
               std::map<std::string, Mean>& means)
{
    for (std::size_t grade = 0; grade < signal.grades.size(); ++grade) {
        Mean& mean = means[StartingWeights::keyOf(lesson.draft.subject, signal.topic, signal.grades[grade].score)];
        mean.basis = StartingWeights::keyOf(lesson.draft.subject, signal.topic, signal.grades[grade].basis);
        for (std::size_t relation = 0; relation < relationCount; ++relation) {
            double total = 0;
            for (std::size_t other = 0; other < counts.size(); ++other) {
                total += signal.grades[other].basis == signal.grades[grade].basis ? counts[other][relation] : 0;
            }
            // A lesson with few such pairs cannot show a rare grade to be rare.
            constexpr double unseen = 0.3;
            constexpr double enough = 300;
            mean.add(relation, (counts[grade][relation] + unseen) / (total + 1),
                     lesson.weight * std::pow(total / (total + enough), 2));
        }
    }
}

} // namespace

std::string fitGrades(std::span<const Lesson* const> lessons)
{
    std::map<std::string, Mean> means;
    for (const Lesson* lesson : lessons) {
        if (lesson->draft.signals.back().role == Signal::Role::Name) {
            continue;
        }
        const Counts counts = countsOf(*lesson);
        for (std::size_t signal = 0; signal < counts.bySignal.size(); ++signal) {
            // The pairs that differ in a guarded variant were never observed.
            if (const Signal::Role role = lesson->draft.signals[signal].role;
                role != Signal::Role::Name && role != Signal::Role::Variant) {
                addShares(*lesson, lesson->draft.signals[signal], counts.bySignal[signal], means);
            }
        }
        if (!lesson->truth.families.empty() && !isKnownByText(lesson->draft.subject)) {
            for (const Relation relation : {Same, Related}) {
                means[StartingWeights::keyOf(lesson->draft.subject, "pairs per row", 0)].add(
                    relation, counts.pairs[relation] / static_cast<double>(lesson->sample.records.size()), 1);
            }
        }
    }
    std::map<std::string, ByRelation> sums;
    for (const auto& [key, mean] : means) {
        for (std::size_t relation = 0; relation < relationCount; ++relation) {
            sums[mean.basis][relation] += mean.of(relation);
        }
    }
    std::string text;
    for (const auto& [key, mean] : means) {
        text += key;
        for (std::size_t relation = 0; relation < relationCount; ++relation) {
            text += fmt::format("\t{:.3g}", mean.of(relation) / (mean.basis.empty() ? 1 : sums[mean.basis][relation]));
        }
        text += '\n';
    }
    return text;
}

} // namespace onefold::test
