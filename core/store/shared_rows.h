#pragma once

#include "core/store/row_storage.h"
#include "core/store/stored_table.h"

// Next month's file is mostly this month's. Its version adds only the new rows to the storage of the one before, and
// lists which of that storage's rows it consists of. All of this is for use within Database::read or write.

namespace onefold {

/// Stores `rows` as `version` in `storage`, which has the same columns. Returns false, having done nothing, if they
/// have too little in common.
bool shareRows(Database& database, RowStorage& storage, TableVersion version, const Table& rows, Progress& progress);

/// Whether the version has such a list. If not, its rows are the first of its storage.
bool hasRowList(Database& database, TableVersion version);

Table loadVersion(Database& database, const RowStorage& storage, const TableInfo& version, Progress& progress);
/// The query that gives the version's rows.
std::string selectVersion(Database& database, const RowStorage& storage, const TableInfo& version);

/// Blanks the rows of a storage that none of `versions` has.
void eraseUnusedRows(Database& database, const RowStorage& storage, std::span<const TableInfo> versions);
/// Forgets the lists of versions that are gone.
void eraseUnusedRowLists(Database& database);

} // namespace onefold
