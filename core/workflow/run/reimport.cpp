#include "core/workflow/run/reimport.h"

#include "core/fields/fields.h"
#include "core/rules/json.h"
#include "core/table/table_of_rows.h"
#include "core/text/column_names.h"
#include "core/workflow/review/review.h"
#include "core/workflow/run/outcome_of.h"
#include "core/workflow/run/output_set.h"

#include <fmt/core.h>

#include <unordered_set>

namespace onefold {
namespace {

constexpr std::string_view mastersKind = "masters";

/// The ids that have survived a merge in earlier exports of a table, the longest-standing first.
class FormerMasters {
public:
    FormerMasters(const Project& project, const TableInfo& table)
        : m_key(fmt::format("{}:{}", table.id, table.idColumn))
    {
        if (const std::optional<std::string> text = project.document(mastersKind, m_key)) {
            JsonReader::parse(*text, [&](JsonReader& json) { json.read("ids", m_ids); });
        }
    }

    std::vector<Row> seniority(const SharedColumn& ids) const
    {
        std::vector<Row> ranks(ids->size(), noRow);
        const IdLookup lookup(ids);
        for (Row rank = 0; rank < m_ids.size(); ++rank) {
            if (const Row row = lookup.find(m_ids[rank]); row != noRow) {
                ranks[row] = rank;
            }
        }
        return ranks;
    }

    void save(Project& project, const RunOutcome& outcome, const Column& ids, std::span<const Row> seniority)
    {
        std::unordered_set<std::string_view> retired;
        for (const RunGroup& group : outcome) {
            for (const RunMember& member : group.members) {
                if (member.fate == Fate::Merged) {
                    retired.insert(ids[member.record]);
                } else if (group.members.size() > 1 && seniority[member.record] == noRow) {
                    m_ids.emplace_back(ids[member.record]);
                }
            }
        }
        std::erase_if(m_ids, [&](const std::string& id) { return retired.contains(id); });
        if (!project.isReadOnly()) {
            project.saveDocument(mastersKind, m_key, Json().set("ids", m_ids).text(false));
        }
    }

private:
    std::string m_key;
    std::vector<std::string> m_ids;
};

void requireIds(const TableInfo& table, const std::string& idColumn)
{
    if (idColumn.empty()) {
        throw Error(fmt::format(R"(Name the column of "{}" that holds the source system's ids.)", table.name));
    }
}

std::array<OutputPart, 3> filesOf(const RunOutcome& outcome, const Table& rows, std::size_t idColumn)
{
    const Column& ids = rows.column(idColumn);
    const std::vector idName{rows.names()[idColumn]};
    TableOfRows retired({idName.front(), unusedName("surviving_id", idName)});
    TableOfRows cells(
        {idName.front(), unusedName("column", idName), unusedName("before", idName), unusedName("after", idName)});
    std::vector<Row> changed;
    std::vector<HandPicks::Value> values;
    for (const RunGroup& group : outcome) {
        const Row master = group.members.front().record;
        for (const RunMember& member : std::span(group.members).subspan(1)) {
            retired.add({ids[member.record], ids[master]});
        }
        for (const WrittenValue& value : group.values) {
            cells.add({ids[master], value.column, rows.cell(master, requireColumn(rows, value.column)), value.text});
            values.push_back({static_cast<Row>(changed.size()), value.column, value.text});
        }
        if (!group.values.empty()) {
            changed.push_back(master);
        }
    }
    return {{{"", withValues(rows.gathered(changed), values)}, {"_retired", retired.take()}, {"_cells", cells.take()}}};
}

} // namespace

RunRecipe reimportRecipe(Project& project, const TableInfo& table, const std::string& idColumn, Job job,
                         bool confirmedOnly, Progress& progress)
{
    if (job.tableCount != 1) {
        throw Error("An export for re-import is of the duplicates within one table.");
    }
    std::string ids = idColumn.empty() ? table.idColumn : idColumn;
    ids = ids.empty() ? lastingIdColumnOf(project.loadRows(table.version, progress)) : ids;
    requireIds(table, ids);
    return {RunRecipe::Form::Reimport,
            {ids == table.idColumn ? table : project.setIdColumn(table.name, ids, progress)},
            std::move(job),
            {.confirmedOnly = confirmedOnly}};
}

RunOutcome writeReimport(Project& project, Review& review, bool confirmedOnly, const Output& output, Progress& progress)
{
    const ReviewInput& input = review.input();
    const TableInfo& table = input.scope.tables.front();
    requireIds(table, table.idColumn);
    throwIfAny(review.survivors().problems());
    const Table& rows = input.originals.suspects;
    const std::size_t idColumn = requireColumn(rows, table.idColumn);

    FormerMasters masters(project, table);
    const std::vector<Row> seniority = masters.seniority(rows.sharedColumn(idColumn));
    RunOutcome outcome = outcomeOfReview(review, confirmedOnly, progress, seniority);
    // The source system finds a record by its id, so no rule may change that.
    for (RunGroup& group : outcome) {
        std::erase_if(group.values, [&](const WrittenValue& value) { return value.column == rows.names()[idColumn]; });
    }
    writeSet(filesOf(outcome, rows, idColumn), output, progress);
    masters.save(project, outcome, rows.column(idColumn), seniority);
    return outcome;
}

} // namespace onefold
