#include "core/match/prepare/comparison.h"

#include "core/match/prepare/long_values.h"

#include <cmath>

namespace onefold {

ValueTotals ValueTotals::of(std::span<const std::uint32_t> counts)
{
    ValueTotals totals;
    for (const double count : counts.subspan(1)) {
        totals.rows += count;
        totals.pairs += count * count;
    }
    return totals;
}

ComparedField fieldOf(const ComparisonSpec& spec, const NormalizedSources& sources, Progress& progress)
{
    std::vector<SharedValues> sides{sources.at(spec.suspect)};
    if (spec.candidate != spec.suspect) {
        sides.push_back(sources.at(spec.candidate));
    }
    SharedValues values = sides.front();
    if (sides.size() > 1 || spec.algorithm->standardize) {
        std::array<Column, 2> standardized;
        std::vector<RewrittenValues> columns;
        for (const SharedValues& side : sides) {
            const Column* rewritten = &side->vocabulary.values;
            if (spec.algorithm->standardize) {
                Column& column = standardized.at(columns.size());
                column = spec.algorithm->standardize(side->vocabulary, spec.options, spec.columnName, progress);
                rewritten = &column;
            }
            columns.push_back({*side, *rewritten});
        }
        values = std::make_shared<const DistinctValues>(mergeValues(columns));
    }
    const std::span<const ValueId> ids = values->ids;
    return {values, ids.first(sides.front()->ids.size()), ids.last(sides.back()->ids.size()), spec.firstCandidate,
            spec.algorithm->standardize != nullptr};
}

PreparedComparison prepareComparison(const ComparisonSpec& spec, const NormalizedSources& sources,
                                     const PreparedComparisons& earlier, const FieldMaker& makeField)
{
    const auto sibling = earlier.findIf([&](ComparisonSpec other) {
        other.options = spec.options;
        return other == spec;
    });
    if (auto scorer = sibling ? sibling->scorer->withOptions(spec.options) : nullptr) {
        return {sibling->field, std::move(scorer), sibling->isSimilarity, sibling->summaries, sibling->notices};
    }

    // The notices stay with the result, so that a run which reuses it can repeat them.
    Progress listener;
    PreparedComparison prepared{.field = makeField(spec, sources, listener),
                                .isSimilarity = spec.algorithm->givesEqualValues100()};
    prepared.scorer = prepareScorer(spec, prepared.field, listener);
    prepared.notices = listener.notices();
    const Vocabulary& vocabulary = prepared.field.values->vocabulary;
    const bool hasBound = prepared.scorer->bound() != Bound::None;
    prepared.summaries.resize(hasBound ? vocabulary.size() : 2);
    prepared.summaries[blankValue] = {.size = blankSize};
    parallelRanges(hasBound ? vocabulary.size() : 0, 16384, [&](std::size_t begin, std::size_t end) {
        for (auto id = static_cast<ValueId>(std::max<std::size_t>(begin, 1)); id < end; ++id) {
            prepared.summaries[id] = prepared.scorer->summary(id);
        }
    });
    return prepared;
}

PreparedComparison prepareRarity(const ComparedField& field)
{
    return prepareRarity(field, field.values->vocabulary.counts);
}

PreparedComparison prepareRarity(const ComparedField& field, std::span<const std::uint32_t> counts)
{
    const ValueTotals own = ValueTotals::of(counts);
    const double rows = own.rows + field.elsewhere.rows;
    const double agreeingPairs = own.pairs + field.elsewhere.pairs;
    PreparedComparison prepared{.field = field};
    prepared.summaries.resize(counts.size());
    prepared.summaries[blankValue] = {.size = blankSize};
    for (ValueId id = 1; id < counts.size(); ++id) {
        // A value that a frozen job's sample lacks is as rare as one that it has once.
        const double usualOverShare = rows == 0 ? 1 : agreeingPairs / (rows * std::max(counts[id], 1U));
        prepared.summaries[id] = {id, static_cast<float>(std::log2(usualOverShare))};
    }
    return prepared;
}

} // namespace onefold
