#pragma once

#include "core/consolidate/consolidator.h"
#include "core/consolidate/groups.h"

#include <mutex>

namespace onefold {

/// What consolidating did to the whole table.
struct ConsolidationCounts {
    std::size_t changedCells = 0; ///< For best of breed, against the template.
    std::size_t changedGroups = 0;
    std::vector<std::size_t> changesByColumn;
    std::vector<std::size_t> lostByColumn;       ///< Dropped values that found no place.
    std::vector<std::size_t> supersededByColumn; ///< All other dropped values.
    std::vector<std::string> sources;            ///< Those of the grouped records, or the first few dozen.
    std::vector<bool> isGroupChanged;            ///< Also where a filter dropped a record, or a value found no place.
};

/// One group before and after.
struct GroupPreview {
    std::string name;
    std::vector<Row> rows;
    Selection survivors; ///< The places in `rows` of the records that those of `after` are built on.
    std::vector<std::vector<TracedValue>> after;
    std::vector<DroppedValue> dropped;
};

/// A table with its groups consolidated. Rows in no group pass through.
class ConsolidationRun {
public:
    ConsolidationRun(const Table& table, Groups groups, const ConsolidationSettings& settings, Progress& progress,
                     Purpose purpose = Purpose::Export);
    ConsolidationRun(const ConsolidationRun&) = delete;
    ConsolidationRun& operator=(const ConsolidationRun&) = delete;

    /// Made when it is first asked for, which a preview never does.
    const Table& result() const;
    const std::vector<std::string>& resultNames() const { return m_resultNames; }
    std::size_t resultRowCount() const { return m_members.size(); }
    /// Of a column of the consolidator's table.
    const ChangedCells& changes(std::size_t column) const { return m_written.changes[column]; }
    SharedColumn resultColumn(std::size_t column) const;
    /// The input row that a row of the result is built on.
    Row sourceOf(Row row) const { return m_members[row].row; }
    /// The rows of the result that are a group's master or in no group, whatever the mode.
    std::vector<Row> survivorRows() const;
    const Consolidator& consolidator() const { return m_consolidator; }

    /// Each with its master first, if that wins ties.
    const Groups& groups() const { return m_given; }
    std::size_t groupCount() const { return m_groups.size(); }
    Row masterOf(std::size_t group) const { return m_groups[group][m_masters[group]]; }
    GroupPreview preview(std::size_t group) const;
    ConsolidationCounts counts(Progress& progress) const;

    const std::vector<DroppedValue>& dropped() const { return m_written.dropped; }
    /// A row for each, group by group. Records are named by `ids`; by default by the table's id column or row numbers.
    Table droppedTable(const Column* ids = nullptr) const;
    const std::vector<Dispute>& disputes() const { return m_written.disputes; }

private:
    void chooseMasters(Progress& progress);
    void listEveryRow();
    void listKept(Progress& progress);
    void listBestOfBreed();
    Column recordTypes() const;
    Selection survivorsOf(std::size_t index) const;
    std::vector<HandPicks::Value> pickedCells() const;

    Consolidator m_consolidator;
    Groups m_given;
    std::vector<Group> m_groups;
    std::vector<std::uint32_t> m_masters;          ///< By group, as places.
    std::vector<bool> m_isGrouped;                 ///< By input row.
    std::multimap<Row, HandPicks::Value> m_picked; ///< By the first row of the group, or the row that is in none.
    Buffer<Member> m_members;                      ///< One for each row of the result.
    Consolidated m_written;
    std::vector<std::string> m_resultNames;
    mutable std::mutex m_resultTurn;
    mutable std::optional<Table> m_result;
};

} // namespace onefold
