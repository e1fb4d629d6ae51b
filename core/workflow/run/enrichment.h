#pragma once

#include "core/run/run.h"

namespace onefold {

/// What became of one row of a look-up.
enum class Finding : std::uint8_t { Found, Doubtful, None };

/// A job that gives each row the one of the reference that has the same value in a column.
Job exactLookUpJob(const std::string& column, const std::string& referenceColumn);

/// `job`, so changed that each row of the first table takes its one best partner.
Job asLookUp(Job job);

/// Every row of the first table, in order: its own columns, those to `bring` from its partner, `MatchScore` and
/// `MatchStatus`. A partner that Review would ask about gives nothing until the pair is confirmed.
Table enrichedRows(const Run& run, std::span<const std::string> bring, Progress& progress);

/// The rows of such a table that have that status.
std::vector<Row> rowsWith(const Table& enriched, Finding finding);

} // namespace onefold
