// The first three stages only find sets of records that no collection reaches out of. The last runs the whole job on
// such sets, so keys that collide or sets that are too large cost time, and never change the result.

#include "core/base/hash.h"
#include "core/cluster/frozen_run.h"
#include "core/cluster/job_columns.h"
#include "core/cluster/stages.h"
#include "core/match/group/disjoint_sets.h"
#include "core/match/group/grouping.h"
#include "core/match/matcher.h"
#include "core/match/rivals/contest.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

namespace onefold {
namespace {

using Names = std::vector<std::string>;

/// Each batch prepares the frozen values too, so it should not be much smaller than they are.
std::size_t batchBytesOf(const Task& task)
{
    std::size_t values = 0;
    for (const FrozenTable& table : task.job.frozen->tables) {
        for (const Frequency& frequency : table.frequencies) {
            values += frequency.values.size();
        }
    }
    return task.batchBytes * (1 + values / 200'000);
}

/// The job's match with the blocks in a column of their own, and no setting that could hide a link.
MatchSettings linkSettings(const Job& job, const std::string& blockColumn)
{
    MatchSettings settings{.rule = scannedRule(*job.match(), job.tableCount == 2),
                           .keys = expressKeysOf(*job.match()),
                           .guards = job.match()->guards,
                           .dictionaries = job.match()->dictionaries,
                           .maxPairs = job.match()->maxPairs,
                           .grouping = Grouping::Connected};
    settings.keys.push_back({.parts = {{.column = blockColumn}}});
    return settings;
}

/// Records that a guard joins need no key, so its values are a block of their own. None if one of them is blank.
std::optional<std::uint64_t> blockOf(const GuardSpec& guard, const MatchTables& tables, Row record)
{
    std::uint64_t hash = 0;
    for (const GuardSpec::Part& part : guard.parts) {
        const Column& cells = *(tables.isCandidate(record) ? part.sides.back() : part.sides.front()).front();
        const std::string value = guardedValue(part.kind, normalized(cells[tables.rowOf(record)]));
        if (value.empty()) {
            return std::nullopt;
        }
        hash = combineHashes(hash, hashText(value));
    }
    return hash;
}

std::vector<GuardSpec> joiningGuards(const Job& job, const MatchTables& tables)
{
    std::vector<GuardSpec> specs;
    for (const Guard& guard : job.match()->guards) {
        if (guard.type == Guard::Type::AlwaysMerge) {
            specs.emplace_back(guard.columns, tables);
        }
    }
    return specs;
}

void blocksOf(Row record, std::span<const SharedKey> keys, std::span<const GuardSpec> guards, const MatchTables& tables,
              std::vector<std::uint64_t>& blocks)
{
    blocks.clear();
    std::vector<std::uint64_t> hashes;
    for (std::size_t key = 0; key < keys.size(); ++key) {
        keys[key]->hashesOf(record, hashes);
        for (const std::uint64_t hash : hashes) {
            blocks.push_back(combineHashes(key, hash));
        }
    }
    for (const GuardSpec& guard : guards) {
        if (const auto block = blockOf(guard, tables, record)) {
            blocks.push_back(*block);
        }
    }
}

/// For each column of the result, the input column of its name, if there is one.
std::vector<std::optional<std::size_t>> originsOf(const Table& result, const Table& input)
{
    std::vector<std::optional<std::size_t>> origins;
    for (const std::string& name : result.names()) {
        origins.push_back(findColumn(input, name));
    }
    return origins;
}

} // namespace

void writeBlockKeys(const Task& task)
{
    const Job& job = task.job;
    readBatches(task.input, {task.columns()}, batchBytesOf(task), [&](const Batch& batch) {
        const RecordIds ids(*job.frozen, batch.tables());
        ids.check();
        const MatchTables tables = cleanedTables(job, batch.tables(), task.progress);
        const auto keys =
            Matcher(frozenCounts(*job.frozen, tables)).index(tables, blockKeysOf(*job.match()), task.progress);
        const std::vector<GuardSpec> guards = joiningGuards(job, tables);
        const std::array sent{sourceOf(tables.suspects, comparedColumns(job, 0)),
                              tables.isLink() ? sourceOf(*tables.candidates, comparedColumns(job, 1)) : Source()};
        WireRow cells;
        WireRow line;
        std::vector<std::uint64_t> blocks;
        for (Row record = 0; record < tables.recordCount(); ++record) {
            const int table = tables.isCandidate(record) ? 2 : 1;
            cells.clear();
            for (const SharedColumn& column : table == 1 ? sent.front() : sent.back()) {
                cells.add((*column)[tables.rowOf(record)]);
            }
            cells.add(ids.name(record));
            blocksOf(record, keys, guards, tables, blocks);
            for (const std::uint64_t block : blocks) {
                line.add(static_cast<std::int64_t>(block)).add(table).addPacked(cells).writeTo(task.output);
            }
        }
    });
}

void writeLinks(const Task& task)
{
    const Job& job = task.job;
    WireLayout layout{{}, true, true};
    Names taken;
    for (std::size_t table = 0; table < job.frozen->tables.size(); ++table) {
        const Names& names = layout.columns.emplace_back(comparedColumns(job, table));
        taken.insert(taken.end(), names.begin(), names.end());
    }
    for (Names& names : layout.columns) {
        names.push_back(unusedName("onefold_record", taken));
    }
    const std::string blockColumn = unusedName("onefold_block", taken);
    const MatchSettings settings = linkSettings(job, blockColumn);

    readBatches(task.input, layout, batchBytesOf(task), [&](Batch batch) {
        for (WireTable& part : batch.parts) {
            part.rows.addColumn(blockColumn, Column::generate(part.keys.size(), [&](Row row, std::string& text) {
                                    text = std::to_string(part.keys[row]);
                                }));
        }
        const MatchTables tables = batch.tables();
        const auto nameOf = [&](Row record) {
            const Table& table = tables.tableOf(record);
            return table.cell(tables.rowOf(record), table.columnCount() - 2);
        };
        Matcher matcher(frozenCounts(*job.frozen, tables));
        const Matches matches = matcher.findMatches(matcher.plan(tables, settings, task.progress), task.progress);
        // One link a record, to the first of its set, connects as much as all its links would.
        const RowGroups sets = connectedComponents(matches, {}).records;
        WireRow line;
        for (std::size_t set = 1; set < sets.size(); ++set) {
            for (const Row record : sets[set].subspan(1)) {
                line.add(nameOf(sets[set].front())).add(nameOf(record)).writeTo(task.output);
            }
        }
    });
}

void writeComponents(const Task& task)
{
    Column ends; // Two for each link.
    readBatches(task.input, {{{"one", "other"}}}, task.batchBytes, [&](const Batch& batch) {
        const Table& links = batch.parts.front().rows;
        for (Row row = 0; row < links.rowCount(); ++row) {
            ends.append(links.cell(row, 0));
            ends.append(links.cell(row, 1));
        }
    });
    for (const std::vector<RecordName>& records : task.job.frozen->together) {
        for (const RecordName& record : records) {
            ends.append(records.front());
            ends.append(record);
        }
    }
    const DistinctValues records = distinctValues(ends);
    const Column& names = records.vocabulary.values;
    DisjointSets sets(names.size());
    for (std::size_t end = 0; end < ends.size(); end += 2) {
        sets.join(records.ids[end], records.ids[end + 1]);
    }
    // Links arrive in any order, and a second attempt at this task must number the sets as the first did.
    std::vector<std::uint64_t> numbers(names.size());
    for (ValueId record = blankValue + 1; record < names.size(); ++record) {
        numbers[sets.find(record)] += hashText(names[record]);
    }
    WireRow line;
    for (ValueId record = blankValue + 1; record < names.size(); ++record) {
        line.add(names[record]).add(static_cast<std::int64_t>(numbers[sets.find(record)])).writeTo(task.output);
    }
}

Names writeGroups(const Task& task)
{
    Names names;
    Job job = task.job;
    job.frozen.reset(); // It is large, and each batch's run takes a copy of the job.
    readBatches(task.input, {task.columns(), true}, batchBytesOf(task), [&](const Batch& batch) {
        const MatchTables tables = batch.tables();
        const Run run = runFrozen(*task.job.frozen, {job, {}, tables}, task.progress);
        const auto consolidated = job.consolidation ? consolidate(run, consolidationOf(job), task.progress) : nullptr;
        const Table& rows = consolidated ? consolidated->result() : run.rows;
        const std::array origins{originsOf(rows, tables.suspects), originsOf(rows, tables.candidateTable())};
        writeRows(rows, task.output, [&](Row row, std::size_t column) {
            const Row record = run.recordOf(consolidated ? consolidated->sourceOf(row) : row);
            const std::size_t table = tables.isCandidate(record) ? 1 : 0;
            const std::optional<std::size_t> origin = origins.at(table)[column];
            return origin && !batch.parts[table].isNull(tables.rowOf(record), *origin);
        });
        names = rows.names();
    });
    return names;
}

void writeDropped(const Task& task)
{
    Job job = task.job;
    job.frozen.reset();
    readBatches(task.input, {task.columns(), true}, batchBytesOf(task), [&](const Batch& batch) {
        const MatchTables tables = batch.tables();
        const Run run = runFrozen(*task.job.frozen, {job, {}, tables}, task.progress);
        const RecordIds records(*task.job.frozen, tables);
        const Column ids = Column::generate(run.rows.rowCount(),
                                            [&](Row row, std::string& text) { text = records.id(run.recordOf(row)); });
        writeRows(consolidate(run, consolidationOf(job), task.progress)->droppedTable(&ids), task.output);
    });
}

} // namespace onefold
