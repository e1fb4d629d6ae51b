#pragma once

#include "core/rules/consolidation.h"

namespace onefold {

/// Whether matching or consolidating adds a column of this name.
bool isAddedColumn(std::string_view name);

/// What each column of `table` holds. Added columns and the one to group by are left out: no value of theirs is lost.
Fields mergedFields(const Table& table, const ConsolidationSettings& settings);

/// The choice that loses least of a column of this kind, where no source is preferred.
Survivor suggestedFor(FieldKind kind);

/// One choice for each of `fields`: those of the settings, and for the rest the suggested one or Own.
std::vector<ColumnChoice> choicesFor(const Fields& fields, const ConsolidationSettings& settings);

/// The last condition that writes to `column`, and so comes before its choice; null if there is none.
const ConsolidationCondition* conditionFor(const ConsolidationSettings& settings, const std::string& column);
/// Removes the actions that write to `column`, and the conditions that had no others.
void releaseFromConditions(ConsolidationSettings& settings, const std::string& column);

/// Whether any of them asks which record is the newer.
bool goesByDates(std::span<const ColumnChoice> choices);
/// The columns that tell which record is the newer. The first that is filled counts.
std::vector<std::string> recencyColumns(const Fields& fields, const Survivorship& survivorship);
/// Empty if there is none.
std::string sourceColumn(const Fields& fields, const Survivorship& survivorship);

/// The parts of a name, or of an address, the leading one first. Empty if `kind` is a part of neither.
std::span<const FieldKind> partsWith(FieldKind kind);

} // namespace onefold
