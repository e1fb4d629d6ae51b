#include "core/workflow/run/enrichment.h"

#include "core/base/names.h"
#include "core/fields/field_kind.h"
#include "core/review/confidence.h"
#include "core/text/column_names.h"

#include <fmt/core.h>

#include <unordered_map>

namespace onefold {
namespace {

constexpr std::array<std::string_view, 3> statusNames{"found", "doubtful", "none"};

/// In percent. A look-up overwrites nothing and shows its score, so it asks for less than a merge that nobody has seen.
constexpr double leastChance = 80;

struct Partner {
    Row row = noRow; ///< Of the reference.
    int score = 0;
    Finding finding = Finding::None;
};

class PartnerJudge {
public:
    PartnerJudge(const Run& run, const Table& offered) : m_run(run), m_offered(offered)
    {
        for (const Constraints::Records& same : run.decisions.together) {
            for (const Row record : same) {
                if (!run.originals.isCandidate(record)) {
                    m_decided.emplace(record, &same);
                }
            }
        }
        if (!run.result.plan().settings.weighRivals) {
            findDisagreeingTwins();
        }
    }

    Finding findingOf(Row row, const Placement& partner) const
    {
        const auto [first, last] = m_decided.equal_range(row);
        if (std::any_of(first, last,
                        [&](const auto& same) { return std::ranges::count(*same.second, partner.record) > 0; })) {
            return Finding::Found;
        }
        const MatchSettings& settings = m_run.result.plan().settings;
        const bool isWeak = scoresChance(settings.rule) ? partner.score < leastChance
                                                        : confidenceOf(settings.rule, partner.score, true).isDoubtful();
        const bool isDoubtful = isWeak || (!settings.weighRivals && hasEqualRival(row, partner));
        return isDoubtful ? Finding::Doubtful : Finding::Found;
    }

private:
    bool bringTheSame(Row a, Row b) const
    {
        for (std::size_t column = 0; column < m_offered.columnCount(); ++column) {
            if (m_offered.cell(m_run.originals.rowOf(a), column) != m_offered.cell(m_run.originals.rowOf(b), column)) {
                return false;
            }
        }
        return true;
    }

    /// The first of the records that the rule cannot tell from this one.
    Row standIn(Row row, Row candidate) const
    {
        return m_run.result.plan().twins().standIn({row, candidate}).candidate;
    }

    void findDisagreeingTwins()
    {
        m_isAmbiguous.resize(m_run.originals.recordCount());
        for (Row record = m_run.originals.firstCandidate(); record < m_isAmbiguous.size() && record > 0; ++record) {
            if (const Row first = standIn(0, record); !bringTheSame(first, record)) {
                m_isAmbiguous[first] = true;
            }
        }
    }

    /// Where the reference has an id twice, with different values to bring, neither is known to be right.
    bool hasEqualRival(Row row, const Placement& partner) const
    {
        const RecordPair pair = m_run.result.plan().twins().standIn({row, partner.record});
        return m_isAmbiguous[pair.candidate] ||
               std::ranges::any_of(m_run.result.matches.links->from(pair.suspect), [&](const Link& link) {
                   return link.score >= partner.score - scoreTolerance && !bringTheSame(link.candidate, partner.record);
               });
    }

    const Run& m_run;
    const Table& m_offered;
    std::unordered_multimap<Row, const Constraints::Records*> m_decided;
    std::vector<bool> m_isAmbiguous; ///< By record.
};

std::vector<Partner> partnersOf(const Run& run, const Table& offered)
{
    const PartnerJudge judge(run, offered);
    std::vector<Partner> partners(run.originals.suspects.rowCount());
    Row row = 0;
    for (const Placement& line : run.result.lines) {
        if (!run.originals.isCandidate(line.record)) {
            row = line.record;
        } else if (line.type == RecordType::Duplicate && partners[row].finding != Finding::Found) {
            partners[row] = {run.originals.rowOf(line.record), line.roundedScore(), judge.findingOf(row, line)};
        }
    }
    return partners;
}

} // namespace

Job exactLookUpJob(const std::string& column, const std::string& referenceColumn)
{
    RuleNode rule = comparing(column, "ExactMatch", 100);
    rule.candidateField = referenceColumn;
    const MatchKey key{.parts = {{.column = column, .candidateColumn = referenceColumn}}};
    return asLookUp({.step = MatchSettings{.rule = {.children = {std::move(rule)}}, .keys = {key}}});
}

Job asLookUp(Job job)
{
    job.tableCount = 2;
    job.consolidation.reset();
    if (job.match()) {
        job.match()->linkMode = LinkMode::BestForFirst;
        job.match()->maxDuplicates = 0;
    }
    if (job.mapping()) {
        job.mapping()->linkMode = LinkMode::BestForFirst;
    }
    return job;
}

Table enrichedRows(const Run& run, std::span<const std::string> bring, Progress& progress)
{
    const Table& reference = run.shown().candidateTable();
    Table offered;
    for (const std::string& name : bring) {
        const std::size_t index = requireColumn(reference, name);
        offered.addColumn(reference.names()[index], reference, index);
    }
    const std::vector<Partner> partners = partnersOf(run, offered);
    std::vector<Row> rows(partners.size());
    std::ranges::transform(partners, rows.begin(), [](const Partner& partner) {
        return partner.finding == Finding::Found ? partner.row : noRow;
    });

    Table added = offered.gathered(rows);
    added.addColumn("MatchScore", Column::generate(rows.size(), [&](Row row, std::string& text) {
                        text = partners[row].finding == Finding::None ? "" : std::to_string(partners[row].score);
                    }));
    added.addColumn("MatchStatus", Column::generate(rows.size(), [&](Row row, std::string& text) {
                        text = statusNames.at(static_cast<std::size_t>(partners[row].finding));
                    }));
    Table result = run.shown().suspects;
    for (std::size_t index = 0; index < added.columnCount(); ++index) {
        result.addColumn(unusedName(added.names()[index], result.names()), added, index);
        if (result.statedKind(result.columnCount() - 1) == FieldKind::RecordId) {
            result.stateKind(result.columnCount() - 1, std::nullopt);
        }
    }
    const auto count = [&](Finding finding) {
        return withSeparators(static_cast<std::uint64_t>(std::ranges::count(partners, finding, &Partner::finding)));
    };
    progress.notice(fmt::format("Of {}: {} found, {} doubtful and left blank, {} without a partner.",
                                counted(rows.size(), "row"), count(Finding::Found), count(Finding::Doubtful),
                                count(Finding::None)));
    return result;
}

std::vector<Row> rowsWith(const Table& enriched, Finding finding)
{
    const Column& statuses = enriched.column(enriched.columnCount() - 1);
    std::vector<Row> rows;
    for (Row row = 0; row < statuses.size(); ++row) {
        if (statuses[row] == statusNames.at(static_cast<std::size_t>(finding))) {
            rows.push_back(row);
        }
    }
    return rows;
}

} // namespace onefold
