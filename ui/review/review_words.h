#pragma once

#include "core/workflow/review/review.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>
#include <QStringList>

namespace onefold::ui {

/// How items and decisions read. Each list is in the order of its enum.
class ReviewWords {
    Q_DECLARE_TR_FUNCTIONS(ReviewWords)

public:
    static QStringList filters();
    static QStringList exportForms();

    static QString title(const ReviewItem& item);
    /// Empty for an item that is simply open.
    static QString status(const ReviewItem& item);
    static Tone tone(const ReviewItem& item);
    /// Behind its verdict.
    static Tone fill(const ReviewItem& item);
    /// "3 records"; empty for a pair.
    static QString size(const ReviewItem& item);
    /// "93%" for a chance, else "score 86".
    static QString score(double score, const Review& review);
    /// "Likely the same · 93%".
    static QString verdict(const ReviewItem& item, const Review& review);
    /// "Records 2 and 3".
    static QString pair(const ItemDetail& detail, RecordPair records);

    /// That the group seems to be several, or holds a mismatch. Empty if neither.
    static QString doubt(const ItemDetail& detail);
    /// What else needs care: a contradiction, a picked value whose source has changed.
    static QStringList warnings(const ItemDetail& detail, const Survivors& survivors);
    static QStringList notes(const ItemDetail& detail);
    /// "confirmation by ann, 31 Jan 2027 09:30 (entry 7)".
    static QString decision(const DecisionStamp& stamp);
};

} // namespace onefold::ui
