#pragma once

#include "core/base/progress.h"
#include "core/fields/parse/dictionary.h"
#include "core/table/distinct_values.h"
#include "core/table/table.h"

namespace onefold {

/// The rows whose cell is filled but cannot be what the column's kind says: a phone that is too short, an IBAN with
/// wrong check digits, the 30th of February. Nothing for a kind that any text can be.
std::optional<std::vector<Row>> invalidRows(const Table& table, std::size_t column, Progress& progress,
                                            const Dictionaries& dictionaries = Dictionaries::builtIn());
/// The same where the column's `values` have been numbered already.
std::optional<std::vector<Row>> invalidRows(const Table& table, std::size_t column, const DistinctValues& values,
                                            Progress& progress,
                                            const Dictionaries& dictionaries = Dictionaries::builtIn());

} // namespace onefold
