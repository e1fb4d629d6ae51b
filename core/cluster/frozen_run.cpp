#include "core/cluster/frozen_run.h"

#include "core/match/matcher.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

#include <unordered_map>

namespace onefold {
namespace {

/// Adds the job's own decisions, as far as their records are among the rows at hand.
Decisions withFrozen(Decisions decisions, const Frozen& frozen, const RecordIds& ids, const MatchTables& tables)
{
    std::unordered_map<RecordName, Row> records;
    const bool hasAny =
        !frozen.together.empty() || !frozen.apart.empty() || !frozen.masters.empty() || !frozen.picks.empty();
    for (Row record = 0; hasAny && record < tables.recordCount(); ++record) {
        records.emplace(ids.name(record), record);
    }
    const auto present = [&](const std::vector<RecordName>& names) {
        Constraints::Records found;
        for (const RecordName& name : names) {
            if (const auto record = records.find(name); record != records.end()) {
                found.push_back(record->second);
            }
        }
        return found;
    };

    for (const std::vector<RecordName>& names : frozen.together) {
        if (Constraints::Records same = present(names); same.size() > 1) {
            decisions.together.push_back(std::move(same));
        }
    }
    for (const auto& sides : frozen.apart) {
        Constraints::Separation separation;
        std::ranges::transform(sides, std::back_inserter(separation), present);
        if (std::erase(separation, Constraints::Records()) + 1 < sides.size()) {
            decisions.apart.push_back(std::move(separation));
        }
    }
    const auto book = std::make_shared<FactBook>(tables.recordCount());
    for (const Row master : present(frozen.masters)) {
        book->add({DecisionAction::ChooseMaster}, {.about = {master}});
    }
    for (const Frozen::Pick& pick : frozen.picks) {
        book->add({.action = DecisionAction::TypeValue, .column = pick.column, .text = pick.text},
                  {.about = present({pick.record})});
    }
    std::vector<DecidedTable> identified;
    for (const FrozenTable& table : frozen.tables) {
        identified.push_back({.idColumn = table.idColumn});
    }
    return {static_cast<Constraints&&>(decisions), 0, book, std::make_shared<RecordNames>(tables, identified),
            frozen.isOfProject};
}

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

Run runFrozen(const Frozen& frozen, RunInput input, Progress& progress)
{
    const RecordIds ids(frozen, input.originals);
    ids.check();
    input.decisions = withFrozen(std::move(input.decisions), frozen, ids, input.originals);
    input.cleaned = cleanedTables(input.job, input.originals, progress);
    const Engines engines{std::make_shared<Matcher>(frozenCounts(frozen, *input.cleaned))};
    Run run = runMatch(std::move(input), progress, engines);
    if (run.isMatched()) {
        run.rows.replaceColumn(requireColumn(run.rows, collectionColumn), collectionNames(run.result, ids));
    }
    return run;
}

} // namespace onefold
