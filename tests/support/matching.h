#pragma once

#include "core/match/matcher.h"
#include "tests/support/testing.h"

namespace onefold::test {

inline MatchResult match(const MatchTables& tables, const MatchSettings& settings, const Constraints& constraints = {})
{
    Progress progress;
    return Matcher().match(tables, settings, constraints, progress);
}

/// One column of the result, joined by commas.
inline std::string column(const MatchResult& result, std::string_view name = "CollectionNumber")
{
    Progress progress;
    return cellsOf(resultTable(result, progress), name);
}

} // namespace onefold::test
