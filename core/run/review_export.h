#pragma once

#include "core/run/run.h"

namespace onefold {

enum class ExportForm {
    Rows,       ///< Every row, with the match columns and `ReviewStatus`.
    Survivors,  ///< One record a collection, and the unique records.
    Duplicates, ///< The rows that are in a collection, collection by collection.
    Uniques,
    Pairs, ///< `left, right, score, CollectionNumber, ReviewStatus`.
    Ids,   ///< `old_id, surviving_id, CollectionNumber`, for every record.
    Labels,
    Log,
};

struct ReviewExport {
    ExportForm form = ExportForm::Rows;
    /// Only what decisions have confirmed makes a collection. The other records count as unique, so none is lost.
    bool confirmedOnly = false;
};

/// Any form but Labels and Log, which are of the decisions alone. Survivors and Ids need the run `consolidated`.
Table exportTable(ExportForm form, const Run& run, const ConsolidationRun* consolidated, Progress& progress);

/// The names of its columns, without the work.
std::vector<std::string> exportColumns(ExportForm form, const Table& rows, const Table& survivors);

} // namespace onefold
