#include "core/cluster/frozen_run.h"

#include "core/consolidate/consolidation_run.h"
#include "core/match/matcher.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

#include <numeric>
#include <unordered_map>

namespace onefold {
namespace {

/// Finds the records that the job's decisions name, as far as they are among the rows at hand.
class Decisions {
public:
    Decisions(const Frozen& frozen, const RecordIds& ids, std::size_t recordCount) : m_frozen(frozen)
    {
        const bool hasAny =
            !frozen.together.empty() || !frozen.apart.empty() || !frozen.masters.empty() || !frozen.picks.empty();
        for (Row record = 0; hasAny && record < recordCount; ++record) {
            m_records.emplace(ids.name(record), record);
        }
    }

    void addTo(Constraints& constraints) const
    {
        for (const std::vector<RecordName>& names : m_frozen.together) {
            if (Constraints::Records records = present(names); records.size() > 1) {
                constraints.together.push_back(std::move(records));
            }
        }
        for (const auto& sides : m_frozen.apart) {
            Constraints::Separation separation;
            std::ranges::transform(sides, std::back_inserter(separation),
                                   [this](const auto& names) { return present(names); });
            if (std::erase(separation, Constraints::Records()) + 1 < sides.size()) {
                constraints.apart.push_back(std::move(separation));
            }
        }
    }

    HandPicks picks(std::span<const Row> recordOfLine) const
    {
        HandPicks picks;
        const RowGroups lines(m_records.empty() ? std::span<const Row>() : recordOfLine, m_records.size());
        for (const Row master : present(m_frozen.masters)) {
            picks.masters.insert(picks.masters.end(), lines[master].begin(), lines[master].end());
        }
        for (const Frozen::Pick& pick : m_frozen.picks) {
            for (const Row record : present({pick.record})) {
                for (const Row line : lines[record]) {
                    picks.values.push_back({line, pick.column, pick.text});
                }
            }
        }
        return picks;
    }

private:
    Constraints::Records present(const std::vector<RecordName>& names) const
    {
        Constraints::Records records;
        for (const RecordName& name : names) {
            if (const auto found = m_records.find(name); found != m_records.end()) {
                records.push_back(found->second);
            }
        }
        return records;
    }

    const Frozen& m_frozen;
    std::unordered_map<RecordName, Row> m_records;
};

Column collectionNames(const MatchResult& result, const RecordIds& ids)
{
    const MatchSettings& settings = result.plan().settings;
    std::vector<Row> suspects(result.collectionCount + 1, noRow);
    for (const Placement& line : result.lines) {
        if (line.type == RecordType::Suspect) {
            suspects[line.collection] = line.record;
        }
    }
    return Column::generate(result.lines.size(), [&](Row at, std::string& text) {
        const Placement& line = result.lines[at];
        const Row first = line.collection == 0 && settings.numberUniques ? line.record : suspects[line.collection];
        if (first != noRow) {
            text.append(settings.collectionPrefix).append(result.tables().isCandidate(first) ? "candidate-" : "");
            text.append(ids.id(first));
        }
        // 0 means no collection, so the ids 0, 00… each get one more zero.
        text += text.find_first_not_of('0') == std::string::npos ? "0" : "";
    });
}

FrozenResult consolidated(const FrozenResult& before, const ConsolidationSettings& settings, const HandPicks& picks,
                          Progress& progress)
{
    const ConsolidationRun run(before.rows, groupsByColumn(before.rows, settings, picks), settings, progress);
    FrozenResult after{run.result(), {}};
    for (Row row = 0; row < after.rows.rowCount(); ++row) {
        after.records.push_back(before.records[run.sourceOf(row)]);
    }
    return after;
}

} // namespace

RecordIds::RecordIds(const Frozen& frozen, const MatchTables& tables) : m_tables(tables)
{
    m_ids.push_back(tables.suspects.sharedColumn(requireColumn(tables.suspects, frozen.tables.front().idColumn)));
    if (tables.isLink()) {
        m_ids.push_back(
            tables.candidates->sharedColumn(requireColumn(*tables.candidates, frozen.tables.back().idColumn)));
    }
}

std::string_view RecordIds::id(Row record) const
{
    return (*m_ids[m_tables.isCandidate(record) ? 1 : 0])[m_tables.rowOf(record)];
}

RecordName RecordIds::name(Row record) const
{
    return RecordName(m_tables.isCandidate(record) ? "2:" : "1:").append(id(record));
}

void RecordIds::check() const
{
    for (const SharedColumn& column : m_ids) {
        const DistinctValues ids = distinctValues(*column);
        for (Row row = 0; row < column->size(); ++row) {
            if (isBlank(ids[row])) {
                throw Error("A row has no id. The id column must be filled and unique.");
            }
            if (ids.vocabulary.counts[ids.ids[row]] > 1) {
                throw Error(fmt::format(R"(Several rows have the id "{}". The id column must be unique.)", ids[row]));
            }
        }
    }
}

std::vector<FrozenCounts> frozenCounts(const Frozen& frozen, const MatchTables& cleaned)
{
    std::vector<FrozenCounts> all;
    for (std::size_t index = 0; index < frozen.tables.size(); ++index) {
        const Table& table = index == 0 ? cleaned.suspects : cleaned.candidateTable();
        for (const Frequency& frequency : frozen.tables[index].frequencies) {
            // A stage that does not read a column is not sent it.
            const std::optional<std::size_t> column = findColumn(table, frequency.column);
            if (!column) {
                continue;
            }
            if (all.empty() || all.back().column != table.sharedColumn(*column)) {
                all.push_back({table.sharedColumn(*column), {Column{""}, {0}}});
            }
            for (const std::string& value : frequency.values) {
                all.back().sample.values.append(value);
                all.back().sample.counts.push_back(frequency.rows);
            }
        }
    }
    return all;
}

FrozenResult runFrozen(const Job& job, const MatchTables& tables, Constraints decisions, Progress& progress)
{
    const RecordIds ids(*job.frozen, tables);
    ids.check();
    const Decisions decided(*job.frozen, ids, tables.recordCount());
    const MatchTables compared = cleanedTables(job, tables, progress);
    const MatchTables& shown = job.writeCleaned ? compared : tables;

    FrozenResult result{shown.suspects, std::vector<Row>(shown.suspects.rowCount())};
    std::iota(result.records.begin(), result.records.end(), Row{0});
    if (job.match) {
        decided.addTo(decisions);
        const MatchResult matched =
            Matcher(frozenCounts(*job.frozen, compared)).match(compared, *job.match, decisions, progress);
        result = {resultTable(matched, shown, progress), std::vector<Row>(matched.lines.size())};
        result.rows.replaceColumn(requireColumn(result.rows, "CollectionNumber"), collectionNames(matched, ids));
        std::ranges::transform(matched.lines, result.records.begin(), &Placement::record);
    }
    return job.consolidation ? consolidated(result, consolidationOf(job), decided.picks(result.records), progress)
                             : result;
}

} // namespace onefold
