#pragma once

#include "core/rules/consolidation.h"

#include <QCoreApplication>
#include <QStringList>

namespace onefold::ui {

/// How consolidation settings read. Each list is in the order of its enum.
class ConsolidationWords {
    Q_DECLARE_TR_FUNCTIONS(ConsolidationWords)

public:
    static QStringList modes();
    static QStringList joins();
    static QStringList operations();
    static QStringList actionKinds();

    /// What follows the column's name: "is the longest".
    static QString predicate(const RecordRule& simple);
    /// A whole rule in one line.
    static QString sentence(const RecordRule& rule);
    /// What follows the destination's name: "← sum of amount".
    static QString effect(const ConsolidationAction& action);
    /// What a condition that has actions does: "Keep street and city".
    static QString deed(const ConsolidationCondition& condition);
    /// Its name, or else "Keep phone from the record where updated is the newest".
    static QString sentence(const ConsolidationCondition& condition);
    static QStringList survivors();
};

} // namespace onefold::ui
