#pragma once

#include "core/workflow/tables/profile.h"
#include "core/workflow/tables/row_view.h"
#include "ui/shell/task_runner.h"

#include <QWidget>

class QLabel;

namespace onefold::ui {

class CountBars;
class LengthChart;

/// What one column holds. It is worked out only while the panel is in view.
class ProfilePanel : public QWidget {
    Q_OBJECT

public:
    explicit ProfilePanel(Workspace& workspace);

    void setColumn(const Table& table, std::size_t column);

signals:
    void filterRequested(const onefold::RowFilter& filter);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showProfile(const ColumnProfile& profile);

    TaskRunner m_profiler;
    Table m_table;
    std::size_t m_column = 0;
    SharedColumn m_profiled;
    QLabel* m_name;
    QLabel* m_summary;
    CountBars* m_filled;
    CountBars* m_values;
    CountBars* m_patterns;
    QLabel* m_invalidCount;
    CountBars* m_invalid;
    QLabel* m_lengthSummary;
    LengthChart* m_lengths;
    QWidget* m_content = nullptr;
};

} // namespace onefold::ui
