#include "core/workflow/tuning/comparing.h"

#include "core/match/cleaned_tables.h"
#include "core/match/tuning.h"
#include "core/review/mapped_pairs.h"
#include "core/workflow/tuning/mapping_views.h"

#include <fmt/core.h>

namespace onefold {
namespace {

/// Runs one rule after another, each against the first.
class RuleTrials {
public:
    static constexpr std::array countNames{"matching_pairs", "collections", "duplicates", "gained", "lost"};

    std::array<std::uint64_t, countNames.size()> run(const MatchTables& tables, const Job& job,
                                                     const Constraints& decisions, Progress& progress)
    {
        const MatchResult result = m_matcher.match(tables, job.match.value(), decisions, progress);
        const MatchDifference difference = m_first ? differenceOf(*m_first, result.matches) : MatchDifference();
        m_first = m_first.value_or(result.matches);
        return {result.matches.pairCount(), result.collectionCount, result.duplicateCount, difference.gained,
                difference.lost};
    }

private:
    Matcher m_matcher;
    std::optional<Matches> m_first;
};

class MappingTrials {
public:
    static constexpr std::array countNames{"mapped_pairs", "gained", "lost"};

    std::array<std::uint64_t, countNames.size()> run(const MatchTables& tables, const Job& job,
                                                     const Constraints& decisions, Progress& progress)
    {
        const MappingResult result = withDecisions(
            m_mapper.map(tables, job.mapping.value(), progress, NearMisses::Skipped), decisions, progress);
        if (!m_first) {
            m_first = result;
        }
        const MappingDifference difference = differenceOf(*m_first, result);
        return {result.mapped.size(), difference.gained.size(), difference.lost.size()};
    }

private:
    Mapper m_mapper;
    std::optional<MappingResult> m_first;
};

template <typename Trials>
Table tabulate(const MatchTables& tables, std::span<const NamedJob> variants, const Constraints& decisions,
               Progress& progress)
{
    Trials trials;
    Column names;
    std::array<Column, Trials::countNames.size()> counts;
    MatchTables compared;
    const Job* previous = nullptr;
    for (const auto& [name, job] : variants) {
        if (previous == nullptr || previous->cleaning != job.cleaning) {
            compared = cleanedTables(job, tables, progress);
        }
        previous = &job;
        names.append(name);
        for (std::size_t index = 0; const std::uint64_t count : trials.run(compared, job, decisions, progress)) {
            counts.at(index++).append(std::to_string(count));
        }
    }
    Table table;
    table.addColumn("rule", std::move(names));
    for (std::size_t index = 0; index < counts.size(); ++index) {
        table.addColumn(Trials::countNames.at(index), std::move(counts.at(index)));
    }
    return table;
}

} // namespace

Table compareJobs(const MatchTables& tables, std::span<const NamedJob> variants, const Constraints& decisions,
                  Progress& progress)
{
    const bool byWeights = variants.front().job.mapping.has_value();
    for (const auto& [name, job] : variants) {
        if (byWeights ? !job.mapping : !job.match) {
            throw Error(byWeights ? fmt::format("{} holds no transformation weights to compare with those of {}.", name,
                                                variants.front().name)
                                  : name + " holds no match rule.");
        }
    }
    if (byWeights && !tables.isLink()) {
        throw Error("Transformation weights match two tables. Name the second one too.");
    }
    return (byWeights ? tabulate<MappingTrials> : tabulate<RuleTrials>)(tables, variants, decisions, progress);
}

} // namespace onefold
