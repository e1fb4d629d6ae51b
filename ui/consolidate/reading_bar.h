#pragma once

#include "ui/consolidate/consolidation_state.h"

#include <QWidget>

class QPushButton;

namespace onefold::ui {

class MessageLabel;

/// Asks how to read a column of dates or numbers where the result depends on that, and shows what was answered.
class ReadingBar : public QWidget {
    Q_OBJECT

public:
    explicit ReadingBar(ConsolidationState& state);

private:
    void refresh();
    void choose(std::size_t reading);
    static QString describe(const ColumnSpelling& reading);

    ConsolidationState& m_state;
    MessageLabel* m_message;
    std::array<QPushButton*, 2> m_buttons;
    QWidget* m_choices;
};

} // namespace onefold::ui
