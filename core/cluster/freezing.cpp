#include "core/cluster/freezing.h"

#include "core/base/names.h"
#include "core/cluster/frozen_run.h"
#include "core/cluster/job_columns.h"
#include "core/consolidate/choices.h"
#include "core/consolidate/comparable_column.h"
#include "core/fields/fields.h"
#include "core/io/table_columns.h"
#include "core/match/matcher.h"
#include "core/review/survivors.h"
#include "core/run/match_readings.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

#include <ranges>

namespace onefold {
namespace {

void refuseUndistributable(const Job& job, Progress& progress)
{
    if (job.mapping()) {
        throw Error("Mapping rules cannot be distributed: they find their pairs through an index of a whole table. "
                    "Use a two-table match with keys and the Transformations algorithm.");
    }
    if (!job.match() && !job.consolidation && !job.frequent() && !job.radius()) {
        throw Error("The job has no step to run.");
    }
    if (job.match() && job.match()->window > 0 && job.tableCount == 1) {
        throw Error(
            "The sliding window cannot be distributed: it needs all rows in one order. Use the keys as blocks.");
    }
    if (job.match() && job.consolidation &&
        !isSameName(job.consolidation->groupColumn, ConsolidationSettings().groupColumn)) {
        throw Error(
            fmt::format(R"(Consolidating a match by "{}" cannot be distributed in one job. Run two jobs in turn.)",
                        job.consolidation->groupColumn));
    }
    if (!job.match() && (job.writeCleaned || !job.consolidation) && !job.cleaning.empty()) {
        throw Error("Cleaning without a match cannot be distributed.");
    }
    if (job.match() && blockKeysOf(*job.match()).front().parts.empty()) {
        progress.notice("The job has no key, so one worker will compare every record with every other.");
    }
}

const Table& tableAt(const MatchTables& tables, std::size_t index)
{
    return index == 0 ? tables.suspects : tables.candidateTable();
}

template <typename T>
T entryFor(const std::vector<T>& list, std::size_t table)
{
    return list.empty() ? T() : list[std::min(table, list.size() - 1)];
}

FrozenTable shapeOf(const Job& job, std::size_t index, const TuningSample* sample, const TableShapes& shapes,
                    Progress& progress)
{
    FrozenTable table{entryFor(shapes.columns, index)};
    if (needsIds(job, index)) {
        table.idColumn = entryFor(shapes.idColumns, index);
        if (table.idColumn.empty() && sample != nullptr) {
            table.idColumn = idColumnOf(tableAt(sample->tables, index));
        }
        if (table.idColumn.empty()) {
            table.idColumn = "id";
        }
    }
    if (table.columns.empty() && sample != nullptr && !job.frequent()) {
        table.columns = tableAt(sample->tables, index).names();
    } else if (table.columns.empty()) {
        table.columns = index < job.headers.size() && !job.frequent() ? job.headers[index] : namedColumns(job, index);
        if (!table.idColumn.empty() && std::ranges::count(table.columns, normalized(table.idColumn), normalized) == 0) {
            table.columns.insert(table.columns.begin(), table.idColumn);
        }
        if (!job.frequent()) {
            progress.notice(
                "The result has only the columns that the job names. Give a sample, or a list of columns, for more.");
        }
    }
    if (!table.idColumn.empty() && std::ranges::count(table.columns, normalized(table.idColumn), normalized) == 0) {
        throw Error(
            std::vector<Problem>{{"The id column", unknownNameMessage("column", table.idColumn, table.columns)}});
    }
    return table;
}

void requireNothingToSettle(const Job& job)
{
    std::vector<std::string> names = countedColumns(job, 0);
    names = names.empty() && job.tableCount > 1 ? countedColumns(job, 1) : names;
    for (const std::string& name :
         job.consolidation ? spelledColumns(*job.consolidation) : std::vector<std::string>()) {
        if (std::ranges::count(job.consolidation->spellings, name, &ColumnSpelling::column) == 0) {
            names.push_back(name);
        }
    }
    if (!names.empty()) {
        throw Error(fmt::format(R"(The job goes by the frequencies or the spelling of "{}" over all rows, which no )"
                                "worker sees. Give the table that it was tuned on as a sample.",
                                names.front()));
    }
}

void addFrequencies(const Table& table, const std::string& name, std::vector<Frequency>& frequencies)
{
    const std::size_t index = requireColumn(table, name);
    const Vocabulary vocabulary = normalizedValues(table.column(index)).vocabulary;
    std::map<std::uint32_t, std::vector<std::string>> byCount{{1, {}}}; // So that an empty column is frozen too.
    for (std::size_t id = blankValue + 1; id < vocabulary.size(); ++id) {
        byCount[vocabulary.counts[id]].emplace_back(vocabulary.values[id]);
    }
    for (auto& [count, values] : byCount) {
        frequencies.push_back({table.names()[index], count, std::move(values)});
    }
}

void freezeDecisions(const Constraints& decisions, const RecordIds& ids, Frozen& frozen)
{
    const auto namesOf = [&](const Constraints::Records& records) {
        std::vector<RecordName> names;
        std::ranges::transform(records, std::back_inserter(names), [&](Row record) { return ids.name(record); });
        return names;
    };
    std::ranges::transform(decisions.together, std::back_inserter(frozen.together), namesOf);
    for (const Constraints::Separation& separation : decisions.apart) {
        std::ranges::transform(separation, std::back_inserter(frozen.apart.emplace_back()), namesOf);
    }
}

void freezePicks(const Run& run, const RecordIds& ids, Frozen& frozen, Progress& progress)
{
    const Groups groups = groupsOf(run, consolidationOf(run.job), progress);
    for (const RecordGroup& group : groups.list) {
        if (group.hasMaster) {
            frozen.masters.push_back(ids.name(run.recordOf(group.rows.front())));
        }
    }
    for (const HandPicks::Value& value : groups.values) {
        frozen.picks.push_back({ids.name(run.recordOf(value.row)), value.column, value.text});
    }
    frozen.isOfProject = run.decisions.areOfProject;
}

/// Each worker sees other rows, so none may judge for itself what a guarded column holds.
void freezeKinds(std::vector<Guard>& guards, const MatchTables* sample)
{
    for (Guard& guard : guards) {
        for (GuardColumn& column : guard.columns) {
            Table header;
            header.addColumn(column.column, Column());
            column.kind = kindOf(column, sample != nullptr ? *sample : MatchTables{header});
        }
    }
}

/// A worker cannot tell a record's nearest neighbours, but most of them share one of its rare words or n-grams.
void replaceNeighbours(std::vector<MatchKey>& keys, Progress& progress)
{
    using enum KeyPart::Pieces;
    const auto isNeighbours = [](const KeyPart& part) { return part.active && part.pieces == Neighbours; };
    for (const MatchKey& key : std::exchange(keys, {})) {
        MatchKey rest = key;
        if (std::erase_if(rest.parts, isNeighbours) == 0) {
            keys.push_back(key);
            continue;
        }
        progress.notice(fmt::format("Nearest neighbours cannot be distributed, so rare words and rare n-grams take the "
                                    "place of the key {}. They may find other pairs.",
                                    describe(key)));
        for (KeyPart part : key.parts | std::views::filter(isNeighbours)) {
            for (const KeyPart::Pieces pieces : {RareWords, RareNGrams}) {
                part.pieces = pieces;
                part.pieceCount = pieces == RareWords ? 3 : 6;
                keys.emplace_back(rest).parts.push_back(part);
            }
        }
    }
}

/// A worker's few rows must not decide what a column holds or how it is written. A question that the sample leaves
/// open is asked even if its own result would not change, since that of the whole table may.
void freezeChoices(const Run& run, Job& job, Progress& progress)
{
    ConsolidationSettings& settings = *job.consolidation;
    settings.survivorship.fields = mergedFields(run.rows, settings);
    const ConsolidationSettings applied =
        run.decisions.areOfProject && job.match() ? suggestedIfBare(settings) : settings;
    for (const std::string& name : spelledColumns(applied)) {
        const auto isGiven = [&](const ColumnSpelling& given) { return normalized(given.column) == normalized(name); };
        if (std::ranges::none_of(settings.spellings, isGiven)) {
            settings.spellings.push_back(spellingOf(run.rows.column(requireColumn(run.rows, name)), name));
        }
    }
    const auto consolidated = consolidate(run, consolidationOf(job), progress, Purpose::Preview);
    if (!consolidated->disputes().empty()) {
        throw UndecidedFlags(consolidated->disputes());
    }
}

void freezeChoicesByHeaders(Job& job)
{
    ConsolidationSettings& settings = *job.consolidation;
    Fields& fields = settings.survivorship.fields;
    if (fields.empty() && settings.survivorship.suggests && settings.mode == ConsolidationMode::BestOfBreed) {
        throw Error("What survives goes by what each column holds, which no worker sees. Give the table that the job "
                    "was tuned on as a sample.");
    }
    if (fields.empty()) {
        fields = mergedFields(emptyTable(job.frozen->tables.front().columns), settings);
    }
}

void learnFrom(const TuningSample& sample, Job& job, Progress& progress)
{
    Frozen& frozen = *job.frozen;
    const RecordIds ids(frozen, sample.tables);
    ids.check();
    freezeDecisions(sample.decisions, ids, frozen);
    const MatchTables compared = cleanedTables(job, sample.tables, progress);
    if (job.match()) {
        freezeKinds(job.match()->guards, &compared);
        if (const std::vector<Ambiguity> open = unsettledColumns(job.match()->rule, compared); !open.empty()) {
            throw AmbiguousColumn(open.front(), whereToSettleMatch);
        }
    }
    for (std::size_t index = 0; index < frozen.tables.size(); ++index) {
        for (const std::string& name : countedColumns(job, index)) {
            progress.begin("Counting values");
            addFrequencies(tableAt(compared, index), name, frozen.tables[index].frequencies);
        }
    }
    if (!job.consolidation) {
        return;
    }
    const Run run = runMatch({job, {}, sample.tables, sample.decisions, compared}, progress);
    freezePicks(run, ids, frozen, progress);
    freezeChoices(run, job, progress);
}

} // namespace

bool needsIds(const Job& job, std::size_t table)
{
    return !job.frequent() && (!job.radius() || table > 0);
}

Job frozenJob(Job job, const TuningSample* sample, const TableShapes& shapes, Progress& progress)
{
    refuseUndistributable(job, progress);
    if (job.frozen) {
        if (sample != nullptr || !shapes.columns.empty() || !shapes.idColumns.empty()) {
            throw Error(
                "This job is frozen already, with its columns and ids. Start from the job that it was made from.");
        }
        return job;
    }
    if (job.match()) {
        replaceNeighbours(job.match()->keys, progress);
    }
    Frozen frozen;
    for (std::size_t index = 0; std::cmp_less(index, job.tableCount); ++index) {
        frozen.tables.push_back(shapeOf(job, index, sample, shapes, progress));
    }
    job.frozen = std::move(frozen);
    if (sample == nullptr) {
        if (job.consolidation) {
            freezeChoicesByHeaders(job);
        }
        requireNothingToSettle(job);
        if (job.match()) {
            freezeKinds(job.match()->guards, nullptr);
        }
    } else if (job.match() || job.consolidation) {
        learnFrom(*sample, job, progress);
    }
    return job;
}

} // namespace onefold
