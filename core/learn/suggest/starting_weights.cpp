#include "core/learn/suggest/starting_weights.h"

#include "core/compare/shipped_weights.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

#include <fmt/core.h>

namespace onefold {

StartingWeights::StartingWeights(std::string_view text)
{
    for (const std::string_view line : split(text, '\n')) {
        if (const std::vector<std::string_view> cells = split(line, '\t'); cells.size() == 3 + relationCount) {
            std::ranges::transform(std::span(cells).last(relationCount),
                                   m_shares[fmt::format("{}\t{}\t{}", cells[0], cells[1], cells[2])].begin(),
                                   [](std::string_view cell) { return parseNumber(cell).value(); });
        }
    }
}

const StartingWeights& StartingWeights::shipped()
{
    static const StartingWeights weights(shippedWeights("grades"));
    return weights;
}

std::string StartingWeights::keyOf(Subject subject, std::string_view topic, int score)
{
    // An item's codes are copied and mistyped as a person's are.
    const Subject fitted = subject == Subject::Item ? Subject::Person : subject;
    return fmt::format("{}\t{}\t{}", isKnownByText(subject) ? "thing" : nameOf(fitted), topic, score);
}

GradeShares StartingWeights::of(Subject subject, const Signal& signal) const
{
    GradeShares shares;
    for (const Grade& grade : signal.grades) {
        const auto found = m_shares.find(keyOf(subject, signal.topic, grade.score));
        const double even = 1.0 / static_cast<double>(std::ranges::count(signal.grades, grade.basis, &Grade::basis));
        shares.push_back(found == m_shares.end() ? ByRelation{even, even, even} : found->second);
    }
    return shares;
}

double StartingWeights::pairsPerRow(Subject subject, Relation relation) const
{
    const auto found = m_shares.find(keyOf(subject, "pairs per row", 0));
    return found == m_shares.end() ? 1 : found->second[relation];
}

} // namespace onefold
