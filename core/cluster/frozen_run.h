#pragma once

#include "core/match/cleaned_tables.h"
#include "core/match/constraints.h"
#include "core/match/prepare/sources.h"
#include "core/run/run.h"

namespace onefold {

/// The ids of the records of a frozen job's tables.
class RecordIds {
public:
    RecordIds(const Frozen& frozen, const MatchTables& tables);

    std::string_view id(Row record) const;
    RecordName name(Row record) const;
    /// Throws an Error for an id that is blank or repeated.
    void check() const;

private:
    MatchTables m_tables;
    std::vector<SharedColumn> m_ids; ///< By table.
};

/// The frequencies of a frozen job, for the Matcher of some of its rows.
std::vector<FrozenCounts> frozenCounts(const Frozen& frozen, const MatchTables& cleaned);

/// runMatch() for whole groups of rows, in the order of their ids. No worker sees all collections, so each is numbered
/// by the id of its first record. The input's decisions hold besides the frozen ones.
Run runFrozen(const Frozen& frozen, RunInput input, Progress& progress);

} // namespace onefold
