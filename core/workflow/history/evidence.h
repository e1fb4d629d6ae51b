#pragma once

#include "core/workflow/history/html.h"
#include "core/workflow/history/recorded_run.h"

namespace onefold {

/// A recorded run made ready to be explained, with its tables, job and decisions as they were then.
class RunEvidence {
public:
    RunEvidence(const Project& project, RecordedRun run, Progress& progress);

    const RecordedRun& run() const { return m_run; }
    /// A printable HTML page on the group that the record was in, or on the record alone.
    std::string sheetOf(Row record) const;

private:
    void addRecords(const RunGroup& group, HtmlPage& page) const;
    void addValues(const RunGroup& group, HtmlPage& page) const;
    void addDropped(const RunGroup& group, HtmlPage& page) const;
    void addReasons(std::span<const Row> records, HtmlPage& page) const;
    void addDecisions(std::span<const Row> records, HtmlPage& page) const;

    RecordedRun m_run;
    MatchTables m_tables;
    Column m_ids;
    RunOutcome m_outcome;
    FactBook m_book;
    std::shared_ptr<const Plan> m_plan; ///< Null if the groups came from a column.
};

} // namespace onefold
