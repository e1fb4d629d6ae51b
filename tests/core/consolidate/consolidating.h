#pragma once

#include "core/run/run.h"

namespace onefold::test {

/// The result for a table that has a group column.
inline Table consolidateGroups(const Table& table, const ConsolidationSettings& settings, Progress& progress)
{
    return consolidate(runMatch({.originals = {table}}, progress), settings, progress)->result();
}

} // namespace onefold::test
