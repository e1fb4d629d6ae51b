#pragma once

#include "ui/review/shown_records.h"

class QLabel;

namespace onefold::ui {

/// The other records that a linked row might belong with. It is hidden while there are none.
class CandidateList : public QWidget {
    Q_OBJECT

public:
    /// Each action switches to the candidate at its place.
    explicit CandidateList(const QList<QAction*>& switches);

    void showCandidates(const ShownRecords& shown);

private:
    struct Line {
        QWidget* whole;
        QLabel* values;
        QLabel* score;
    };

    std::vector<Line> m_lines;
};

} // namespace onefold::ui
