#pragma once

#include "core/run/run.h"

namespace onefold {

/// The table's bank accounts, VAT and tax ids, phones and e-mail addresses.
std::vector<std::string> columnsWorthSharing(const Table& table);

/// The values that several groups of a one-table run have, in any spelling and in any of the `columns` of one kind; a
/// record in no group counts as one. Placeholders are passed over. For each value there is a row for one record of each
/// group: `SharedKind`, `SharedValue`, `SharedBy`, `CollectionNumber` and its own columns. With no `columns`, they are
/// columnsWorthSharing(); an Error if there are none.
Table sharedValueRows(const Run& run, std::vector<std::string> columns, Progress& progress);

} // namespace onefold
