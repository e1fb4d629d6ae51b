#include "core/workflow/run/outcome_of.h"

#include "core/base/parallel.h"
#include "core/consolidate/consolidation_run.h"
#include "core/text/column_names.h"
#include "core/workflow/review/review.h"

namespace onefold {
namespace {

constexpr std::size_t groupsATask = 2048;

RunMember memberOf(const Placement& line)
{
    const bool isDuplicate = line.type == RecordType::Duplicate;
    return {line.record, isDuplicate ? Fate::Merged : Fate::Kept,
            isDuplicate ? std::optional(line.roundedScore()) : std::nullopt};
}

void putKeptFirst(RunGroup& group)
{
    std::ranges::stable_sort(group.members, {}, &RunMember::fate);
}

RunGroup consolidatedGroup(const ConsolidationRun& run, std::size_t index, const MatchResult* match)
{
    GroupPreview preview = run.preview(index);
    const Table& before = run.consolidator().table();
    const bool isFilter = run.consolidator().settings().mode == ConsolidationMode::Filter;
    RunGroup group{std::move(preview.name)};
    for (const Row row : preview.rows) {
        group.members.push_back(match != nullptr ? memberOf(match->lines[row]) : RunMember{row});
        group.members.back().fate = isFilter ? Fate::Removed : Fate::Merged;
    }
    for (std::size_t at = 0; at < preview.survivors.size(); ++at) {
        RunMember& kept = group.members[preview.survivors[at]];
        kept.fate = Fate::Kept;
        for (std::size_t column = 0; column < before.columnCount(); ++column) {
            if (std::string& text = preview.after[at][column].text;
                text != before.cell(preview.rows[preview.survivors[at]], column)) {
                group.values.push_back({kept.record, before.names()[column], std::move(text)});
            }
        }
    }
    putKeptFirst(group);
    return group;
}

/// Returns the group's records, the master first.
std::vector<Row> electMaster(RunGroup& group, const Survivors& survivors, const FactBook& book,
                             std::span<const Row> seniority)
{
    std::vector<Row> records;
    std::ranges::transform(group.members, std::back_inserter(records), &RunMember::record);
    records = survivors.masterFirst(records);
    if (!seniority.empty() && chosenMaster(book, records) == noRow) {
        const auto senior = std::ranges::min_element(records, {}, [&](Row record) { return seniority[record]; });
        std::rotate(records.begin(), senior, senior + 1);
    }
    for (RunMember& member : group.members) {
        member.fate = member.record == records.front() ? Fate::Kept : Fate::Merged;
    }
    putKeptFirst(group);
    return records;
}

/// `written` has a row for each collection. The first ones are the groups of `outcome`, and the rest single records,
/// which get a group only if they have changed.
void addWrittenValues(RunOutcome& outcome, std::span<const std::vector<Row>> collections, const Table& written,
                      const MatchTables& originals)
{
    std::vector<std::array<std::optional<std::size_t>, 2>> places;
    for (const std::string& name : written.names()) {
        places.push_back({findColumn(originals.suspects, name), findColumn(originals.candidateTable(), name)});
    }
    const std::size_t groupCount = outcome.size();
    for (std::size_t at = 0; at < collections.size(); ++at) {
        const Row master = collections[at].front();
        const Table& table = originals.tableOf(master);
        std::vector<WrittenValue> values;
        for (std::size_t column = 0; column < places.size(); ++column) {
            const std::optional<std::size_t> own = places[column][originals.isCandidate(master) ? 1 : 0];
            if (own && table.cell(originals.rowOf(master), *own) != written.cell(at, column)) {
                values.push_back({master, table.names()[*own], std::string(written.cell(at, column))});
            }
        }
        if (at < groupCount) {
            outcome[at].values = std::move(values);
        } else if (!values.empty()) {
            outcome.push_back({.members = {{master}}, .values = std::move(values)});
        }
    }
}

} // namespace

RunOutcome outcomeOfMatch(const MatchResult& result, const Table& rows)
{
    const Column& numbers = rows.column(requireColumn(rows, "CollectionNumber"));
    const RowGroups collections = result.collections();
    RunOutcome outcome(collections.size() - 1);
    for (std::size_t at = 0; at < outcome.size(); ++at) {
        outcome[at].name = numbers[collections[at + 1].front()];
        for (const Row line : collections[at + 1]) {
            outcome[at].members.push_back(memberOf(result.lines[line]));
        }
    }
    return outcome;
}

RunOutcome outcomeOfConsolidation(const ConsolidationRun& run, const MatchResult* match, Progress& progress)
{
    RunOutcome outcome(run.groupCount());
    parallelRanges(outcome.size(), groupsATask, [&](std::size_t begin, std::size_t end) {
        progress.throwIfCancelled();
        for (std::size_t at = begin; at < end; ++at) {
            outcome[at] = consolidatedGroup(run, at, match);
        }
    });
    return outcome;
}

RunOutcome outcomeOfReview(Review& review, bool confirmedOnly, Progress& progress, std::span<const Row> seniority)
{
    RunOutcome outcome;
    review.inspect([&](const DecidedGrouping& grouping) {
        const Survivors& survivors = review.survivors();
        const MatchResult result = currentResult(grouping, confirmedOnly, progress);
        CollectionNumbers numbers = grouping.numbers();
        numbers.assign(result.lines, result.tables());
        outcome = outcomeOfMatch(result, numberedResultTable(result, survivors.shown(), numbers, progress));

        std::vector<std::vector<Row>> collections(outcome.size());
        parallelRanges(outcome.size(), groupsATask, [&](std::size_t begin, std::size_t end) {
            progress.throwIfCancelled();
            for (std::size_t at = begin; at < end; ++at) {
                collections[at] = electMaster(outcome[at], survivors, grouping.book(), seniority);
            }
        });
        for (const Placement& line : result.lines) {
            if (line.collection == 0) {
                collections.push_back({line.record});
            }
        }
        if (survivors.problems().empty()) {
            addWrittenValues(outcome, collections, survivors.ofEach(collections, progress), review.input().originals);
        }
    });
    return outcome;
}

} // namespace onefold
