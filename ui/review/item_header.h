#pragma once

#include "ui/review/shown_records.h"

class QLabel;

namespace onefold::ui {

class Pill;

/// Who an item is, how far it can be trusted, and in one sentence why.
class ItemHeader : public QWidget {
    Q_OBJECT

public:
    /// `why` shows the arithmetic.
    explicit ItemHeader(QAction* why);

    void showItem(const ShownRecords& shown, const ReviewView& view);
    void showReason(const ShownRecords& shown, RecordPair pair);

private:
    QLabel* m_title;
    Pill* m_verdict;
    QLabel* m_measures;
    QLabel* m_reason;
};

} // namespace onefold::ui
