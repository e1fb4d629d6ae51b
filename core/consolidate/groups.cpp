#include "core/consolidate/groups.h"

#include "core/base/hash.h"
#include "core/consolidate/check.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

namespace onefold {
namespace {

/// Reports a missing group column together with the other problems.
const Column& groupCells(const Table& table, const ConsolidationSettings& settings)
{
    try {
        return table.column(requireColumn(table, settings.groupColumn));
    } catch (const Error& error) {
        std::vector<Problem> problems = checkConsolidation(settings, table);
        problems.insert(problems.begin(), {"The column to group by", error.what()});
        throw Error(std::move(problems));
    }
}

} // namespace

Groups groupsByColumn(const Table& table, const ConsolidationSettings& settings, const HandPicks& picks)
{
    // Ids that differ only in letter case are different ids in many systems, so the cells are only trimmed.
    const Column& cells = groupCells(table, settings);
    const Numbering numbering = numberDistinct(
        cells.size(),
        [&](Row row) {
            const std::string_view name = trimmed(cells[row]);
            return name == "0" || isBlank(name) ? 0 : nonBlankHash(hashText(name));
        },
        [&](Row a, Row b) { return trimmed(cells[a]) == trimmed(cells[b]); });
    const RowGroups rowsById(numbering.ids, numbering.firstRows.size());
    Groups groups{.values = picks.values};
    groups.list.reserve(rowsById.size());
    for (std::size_t id = blankValue + 1; id < rowsById.size(); ++id) {
        const std::span rows = rowsById[id];
        groups.list.push_back({std::string(trimmed(cells[rows.front()])), {rows.begin(), rows.end()}});
    }
    for (const Row master : picks.masters) {
        if (const ValueId id = numbering.ids[master]; id != blankValue) {
            RecordGroup& group = groups.list[id - 1];
            std::ranges::sort(group.rows, {}, [master](Row row) { return std::pair(row != master, row); });
            group.hasMaster = true;
        }
    }
    return groups;
}

} // namespace onefold
