#pragma once

#include "core/rules/survivorship.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QScrollArea;
class QToolButton;

namespace onefold::ui {

class ConsolidationState;
class MessageLabel;
class RankingBar;

/// One choice a column, with the count of the values that it drops.
class SimpleView : public QWidget {
    Q_OBJECT

public:
    explicit SimpleView(ConsolidationState& state);

signals:
    void droppedValuesAsked(const std::string& column);

private:
    struct Line {
        std::string column;
        QLabel* name;
        QComboBox* survivor;
        QToolButton* dropped;
    };

    void refresh();
    void showBanner();
    void makeLines();
    void show(const Line& line, const Field& field);
    void showCount(const Line& line);
    void choose(const std::string& column, int entry);
    void followBanner();

    ConsolidationState& m_state;
    MessageLabel* m_banner;
    RankingBar* m_ranking;
    QScrollArea* m_scroller;
    Fields m_fields;
    std::vector<ColumnChoice> m_choices; ///< One for every column, the suggested ones included.
    std::vector<Line> m_lines;
};

} // namespace onefold::ui
