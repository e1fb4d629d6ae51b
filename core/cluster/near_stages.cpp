// A point goes to its own cell, and a centre to every cell within the radius, so each point meets all its centres once.
// The SQL gives each centre one more column, its rank by id, which tells its copies from other centres.

#include "core/cluster/stages.h"
#include "core/geo/cells.h"
#include "core/text/column_names.h"

#include <map>

namespace onefold {
namespace {

WireLayout layoutOf(const Task& task, bool isShuffled)
{
    WireLayout layout{task.columns(), isShuffled, isShuffled};
    if (layout.columns.size() > 1) {
        layout.columns.back().push_back(unusedName("onefold_rank", layout.columns.back()));
    }
    return layout;
}

/// A batch's centres, each once, in the order of their ids.
struct Centres {
    LocatedTable table;
    std::vector<Row> rows; ///< In the batch.
    Column ranks;
};

Centres centresOf(const Batch& batch, const NearSettings& settings, Progress& progress)
{
    if (settings.at) {
        return {tableOfPlaces({*settings.at}), {}, {"1"}};
    }
    const Table& copies = batch.parts.back().rows;
    const Column& ranks = copies.column(copies.columnCount() - 1);
    std::map<std::pair<std::size_t, std::string_view>, Row> byRank; // The shorter number is the smaller.
    for (Row row = 0; row < ranks.size(); ++row) {
        byRank.try_emplace({ranks[row].size(), ranks[row]}, row);
    }
    std::vector<Row> rows;
    for (const auto& [rank, row] : byRank) {
        rows.push_back(row);
    }
    Table unranked;
    for (std::size_t index = 0; index + 1 < copies.columnCount(); ++index) {
        unranked.addColumn(copies.names()[index], copies.column(index).gathered(rows));
    }
    return {settings.locateCentres(unranked, progress), rows, ranks.gathered(rows)};
}

} // namespace

void writeCells(const Task& task)
{
    const NearSettings& settings = *task.job.radius();
    const Radius diameter(2 * settings.query().radius.reach());
    readBatches(task.input, layoutOf(task, false), task.batchBytes, [&](const Batch& batch) {
        WireRow cells;
        WireRow line;
        for (const WireTable& part : batch.parts) {
            const bool areCentres = &part == &batch.parts.back();
            const std::vector<Place> places = (areCentres ? settings.locateCentres(part.rows, task.progress)
                                                          : settings.locatePoints(part.rows, task.progress))
                                                  .places;
            for (Row row = 0; row < places.size(); ++row) {
                cells.clear();
                for (std::size_t column = 0; column < part.rows.columnCount(); ++column) {
                    cells.addOrNull(part.rows.cell(row, column), part.isNull(row, column));
                }
                Cells keys = cellsNear(places[row], diameter);
                // A centre without a location still has its row among the counts.
                keys.count = areCentres ? std::max<std::size_t>(keys.count, 1) : std::min<std::size_t>(keys.count, 1);
                for (const std::uint64_t key : keys) {
                    line.add(static_cast<std::int64_t>(key))
                        .add(areCentres ? 2 : 1)
                        .addPacked(cells)
                        .writeTo(task.output);
                }
            }
        }
    });
}

std::vector<std::string> writeNeighbours(const Task& task)
{
    const NearSettings& settings = *task.job.radius();
    const RadiusQuery query = settings.query();
    std::vector<std::string> names;
    readBatches(task.input, layoutOf(task, !settings.at), task.batchBytes, [&](const Batch& batch) {
        const LocatedTable points = settings.locatePoints(batch.parts.front().rows, task.progress);
        const Centres centres = centresOf(batch, settings, task.progress);
        const NearAnswer answer = findNear(points.places, centres.table.places, query, mostNearPairs, task.progress);
        Table rows = nearTable(points, centres.table, query, answer, 0, answer.rows.size(), task.progress);
        names = rows.names();
        if (query.form == NearForm::Counts) {
            rows.addColumn({}, centres.ranks); // For the SQL to add up each centre's counts by.
        }
        const std::size_t pointColumns = query.form == NearForm::Counts ? 0 : points.rows.columnCount();
        writeRows(rows, task.output, [&](Row row, std::size_t column) {
            return column < pointColumns
                       ? !batch.parts.front().isNull(answer.rows[row].point, column)
                       : !batch.parts.back().isNull(centres.rows[answer.rows[row].centre], column - pointColumns);
        });
    });
    return names;
}

} // namespace onefold
