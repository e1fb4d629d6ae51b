#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;
class QSpinBox;

namespace onefold::ui {

class QueueList;
class ReviewState;

/// The filters, the queue and the progress made.
class QueuePane : public QWidget {
    Q_OBJECT

public:
    QueuePane(ReviewState& state, QAction* checkSample);

    void startSearch();

signals:
    /// The keys should go back to the records.
    void filtered();

private:
    QSpinBox* makeLimit(const char* name, const QString& accessibleName, int minimum, int maximum, int value);
    QWidget* makeFilters();
    void applyFilter();
    void clearLimits();
    void refresh();

    ReviewState& m_state;
    QComboBox* m_show;
    QLineEdit* m_search;
    QSpinBox* m_fewest;
    QSpinBox* m_most;
    QSpinBox* m_lowest;
    QSpinBox* m_highest;
    QueueList* m_list;
    QProgressBar* m_bar;
    QLabel* m_progress;
    QLabel* m_sure;
};

} // namespace onefold::ui
