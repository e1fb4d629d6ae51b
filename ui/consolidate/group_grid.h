#pragma once

#include "core/workflow/run/consolidation.h"
#include "ui/widgets/table_grid.h"

namespace onefold::ui {

/// One group with a line for each column: what survives and why, beside the records that it came from.
class GroupGrid : public TableGrid {
    Q_OBJECT

public:
    GroupGrid();

    /// Columns that lose a value come first, then those in which the records differ. `leading` comes before all.
    void showGroup(const ConsolidationPreview& preview, std::size_t group, std::optional<std::size_t> leading);

    /// The row of the run and the column under the cursor; nothing on a survivor or a label.
    std::optional<std::pair<Row, std::string>> currentCell() const;

private:
    void orderLines(std::optional<std::size_t> leading);
    Table tableOfGroup() const;
    QString numberOf(Row row) const;
    QString reasonFor(std::size_t column) const;
    CellLook lookOfResult(std::size_t record, std::size_t column) const;
    CellLook lookOfRecord(Row row, std::size_t column) const;

    std::shared_ptr<const ConsolidationRun> m_run;
    std::vector<Row> m_wholeRows; ///< As in ConsolidationPreview.
    GroupPreview m_group;
    std::size_t m_resultCount = 0;
    std::vector<Row> m_records;       ///< Those that are shown.
    std::vector<std::size_t> m_lines; ///< The column that each line shows.
    std::size_t m_differingCount = 0;
};

} // namespace onefold::ui
