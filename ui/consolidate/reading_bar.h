#pragma once

#include "ui/consolidate/consolidation_state.h"

#include <QWidget>

class QPushButton;

namespace onefold::ui {

class MessageLabel;

/// Asks what the result depends on and only the steward knows: how a column's dates or numbers are written, or
/// whether yes or no survives in a flag.
class ReadingBar : public QWidget {
    Q_OBJECT

public:
    explicit ReadingBar(ConsolidationState& state);

private:
    void refresh();
    void ask(const QString& question, const QStringList& answers);
    void choose(std::size_t answer);
    static QString describe(const ColumnSpelling& reading);

    ConsolidationState& m_state;
    MessageLabel* m_message;
    std::array<QPushButton*, 3> m_buttons;
    QWidget* m_choices;
};

} // namespace onefold::ui
