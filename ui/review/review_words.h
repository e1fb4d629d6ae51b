#pragma once

#include "core/workflow/review/review.h"
#include "ui/theme/theme.h"

#include <QCoreApplication>
#include <QStringList>

namespace onefold::ui {

/// Where a record is shown, from 1.
std::uint64_t placeIn(const ItemDetail& detail, Row record);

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
    /// "3 records · weakest link 86".
    static QString measures(const ReviewItem& item);

    /// What needs care: a chain, a contradiction, a picked value whose source has changed.
    static QStringList warnings(const ItemDetail& detail, const Survivors& survivors);
    static QStringList notes(const ItemDetail& detail);
    static QString origin(const SurvivingValue& value);
    /// "confirmation by ann, 31 Jan 2027 09:30 (entry 7)".
    static QString decision(const DecisionStamp& stamp);
};

} // namespace onefold::ui
