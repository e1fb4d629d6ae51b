#pragma once

#include <QWidget>

class QPushButton;

namespace onefold {
struct Field;
}

namespace onefold::ui {

class ColumnPicker;
class ConsolidationState;

/// The date that tells the newest record, and the ranking of sources. Both serve all columns and the master.
class RankingBar : public QWidget {
    Q_OBJECT

public:
    explicit RankingBar(ConsolidationState& state);

    void refresh(const std::vector<Field>& fields);

private:
    void fillSourceMenu();

    ConsolidationState& m_state;
    ColumnPicker* m_newestBy;
    ColumnPicker* m_sourceColumn;
    QPushButton* m_sources;
};

} // namespace onefold::ui
