#include "core/match/scan/evaluator.h"

#include <cmath>
#include <numeric>

namespace onefold {
namespace {

using Operation = Step::Operation;

double scoreOfMissing(MissingDataMethod method, double blanks)
{
    const bool counts =
        method == MissingDataMethod::CountAs100 || (method == MissingDataMethod::CompareBlanks && blanks == bothBlank);
    return counts ? 100 : 0;
}

template <typename Result, typename Read>
std::vector<Result> bestOfBothWays(const Program& program, std::span<const RecordPair> pairs, Result worst, Read read)
{
    std::vector<Result> results(pairs.size(), worst);
    parallelRanges(pairs.size(), 512, [&](std::size_t begin, std::size_t end) {
        std::vector<RecordPair> batch(pairs.data() + begin, pairs.data() + end);
        for (std::size_t index = begin; index < end && !program.isSymmetric; ++index) {
            batch.push_back({pairs[index].candidate, pairs[index].suspect});
        }
        Evaluator evaluator(program, {program.root.verdict, program.root.score});
        evaluator.evaluate(batch);
        for (std::size_t index = 0; index < batch.size(); ++index) {
            Result& best = results[begin + index % (end - begin)];
            best = std::max(best, read(evaluator, index));
        }
    });
    return results;
}

} // namespace

Evaluator::Evaluator(const Program& program) : m_program(program), m_steps(program.steps.size())
{
    std::iota(m_steps.begin(), m_steps.end(), std::size_t{0});
}

Evaluator::Evaluator(const Program& program, std::initializer_list<std::size_t> results)
    : m_program(program), m_steps(program.stepsFor(results))
{
}

void Evaluator::evaluate(std::span<const RecordPair> pairs, std::span<KnownScore> known)
{
    m_count = pairs.size();
    m_values.resize(m_count * m_program.steps.size());
    m_isExpress.resize(m_count);
    std::ranges::transform(pairs, m_isExpress.begin(), [&](RecordPair pair) { return m_program.isExpress(pair); });
    for (const std::size_t stepIndex : m_steps) {
        const Step& step = m_program.steps[stepIndex];
        double* out = m_values.data() + stepIndex * m_count;
        if (step.operation == Operation::Compare) {
            compare(step.comparison, pairs, known, out);
        } else if (step.operation == Operation::Rarity) {
            const PreparedComparison& rarity = *m_program.comparisons[step.comparison];
            std::ranges::transform(pairs, out, [&](RecordPair pair) {
                return rarity.field.agrees(pair) ? rarity.summaries[rarity.field.suspectId(pair.suspect)].size : 0.0;
            });
        } else {
            for (std::size_t index = 0; index < m_count; ++index) {
                out[index] = compute(step, index);
            }
        }
    }
}

void Evaluator::compare(std::size_t comparisonIndex, std::span<const RecordPair> pairs, std::span<KnownScore> known,
                        double* out)
{
    const PreparedComparison& comparison = *m_program.comparisons[comparisonIndex];
    const auto knownAt = [&](std::size_t index) -> KnownScore& {
        return known[index * m_program.comparisons.size() + comparisonIndex];
    };
    const double floor = m_floors[comparisonIndex];
    const ComparedField& field = comparison.field;
    m_unscored.clear();
    for (std::size_t index = 0; index < m_count; ++index) {
        if (known.empty() || knownAt(index) == unknownScore) {
            m_unscored.push_back(
                {index, field.suspectId(pairs[index].suspect), field.candidateId(pairs[index].candidate)});
        } else {
            out[index] = knownAt(index);
        }
    }
    for (const Unscored& pair : m_unscored) {
        prefetch(field.values->vocabulary.values[pair.suspect].data());
        prefetch(field.values->vocabulary.values[pair.candidate].data());
    }
    for (const auto [index, suspect, candidate] : m_unscored) {
        if (suspect == blankValue || candidate == blankValue) {
            out[index] = suspect == candidate ? bothBlank : oneBlank;
        } else {
            out[index] = suspect == candidate && comparison.isSimilarity
                             ? 100
                             : comparison.scorer->scoreFrom(suspect, candidate, floor);
            if (out[index] < floor) {
                continue; // It may not be exact, and so is not remembered.
            }
        }
        if (const auto whole = static_cast<KnownScore>(out[index]); !known.empty() && whole == out[index]) {
            knownAt(index) = whole;
        }
    }
}

double Evaluator::compute(const Step& step, std::size_t index) const
{
    const double input = value(step.inputs.front().step, index);
    switch (step.operation) {
    case Operation::FillMissing:
        return input < 0 ? scoreOfMissing(step.missing, input) : input;
    case Operation::Judge:
        return input < 0 ? input : 100 * static_cast<int>(satisfies(input, step.test, step.number));
    case Operation::Negate:
        return input < 0 ? input : 100 - input;
    case Operation::Weigh:
        return weigh(step, index);
    default:
        return combine(step, index);
    }
}

double Evaluator::combine(const Step& step, std::size_t index) const
{
    double highest = bothBlank;
    double lowest = 100;
    double mostBlank = oneBlank;
    double count = 0;
    double sum = 0;
    double squares = 0;
    double weights = 0;
    double weightedSum = 0;
    for (const Step::Input& input : step.inputs) {
        const double score = value(input.step, index);
        highest = std::max(highest, score);
        mostBlank = std::min(mostBlank, score);
        if (score >= 0) {
            lowest = std::min(lowest, score);
            count += 1;
            sum += score;
            squares += score * score;
            weights += input.weight;
            weightedSum += input.weight * score;
        }
    }
    if (count == 0) {
        return step.operation == Operation::BestOf ? mostBlank : highest;
    }
    switch (step.scoring) {
    case ScoringMethod::Maximum:
        return highest;
    case ScoringMethod::Minimum:
        return lowest;
    case ScoringMethod::VectorSummation:
        return std::sqrt(squares / count);
    default:
        return step.scoring == ScoringMethod::WeightedAverage && weights > 0 ? weightedSum / weights : sum / count;
    }
}

double Evaluator::evidence(const Step& step, std::size_t index) const
{
    double sum = step.number;
    for (const Step::Input& input : step.inputs) {
        const double given = value(input.step, index);
        if (m_program.steps[input.step].operation == Operation::Rarity) {
            sum += input.weight * given;
        } else {
            sum += given < 0 ? 0 : levelBits(input.levels, input.interpolate, given);
        }
    }
    return sum;
}

double Evaluator::weigh(const Step& step, std::size_t index) const
{
    double highest = bothBlank;
    for (const Step::Input& input : step.inputs) {
        if (m_program.steps[input.step].operation != Operation::Rarity) {
            highest = std::max(highest, value(input.step, index));
        }
        if (highest >= 0) {
            return scoreOfBits(evidence(step, index));
        }
    }
    return highest;
}

double Evaluator::bits(std::size_t stepIndex, std::size_t index) const
{
    const Step& step = m_program.steps[stepIndex];
    if (step.operation == Operation::Weigh && value(stepIndex, index) >= 0) {
        return evidence(step, index);
    }
    const bool isMinimum = step.operation == Operation::Combine && step.scoring == ScoringMethod::Minimum;
    const bool isMaximum = step.operation == Operation::Combine && step.scoring == ScoringMethod::Maximum;
    std::optional<double> picked;
    for (const Step::Input& input : step.inputs) {
        if ((isMinimum || isMaximum || step.operation == Operation::FillMissing) && value(input.step, index) >= 0) {
            const double own = bits(input.step, index);
            picked = isMinimum ? std::min(picked.value_or(own), own) : std::max(picked.value_or(own), own);
        }
    }
    return picked.value_or(bitsOfScore(std::clamp(value(stepIndex, index), scoreTolerance, 100 - scoreTolerance)));
}

std::vector<Verdict> judgePairs(const Program& program, std::span<const RecordPair> pairs)
{
    return bestOfBothWays(program, pairs, Verdict(), [&](const Evaluator& evaluator, std::size_t index) {
        return Verdict{evaluator.holds(index), evaluator.score(index),
                       evaluator.value(program.root.ownScore, index) >= 0};
    });
}

std::vector<double> bitsOfPairs(const Program& program, std::span<const RecordPair> pairs)
{
    return bestOfBothWays(
        program, pairs, std::numeric_limits<double>::lowest(),
        [&](const Evaluator& evaluator, std::size_t index) { return evaluator.bits(program.root.score, index); });
}

} // namespace onefold
