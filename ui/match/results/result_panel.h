#pragma once

#include "core/match/matches.h"

#include <QWidget>

namespace onefold::ui {

/// A tab below the editors. It does its work only while it is in view, and has a pair explained beside it.
class ResultPanel : public QWidget {
    Q_OBJECT

public:
    /// What the explanation says while no pair is chosen; empty where the panel has no pairs.
    virtual QString hint() const { return tr("Choose a row to see how the rule scored it."); }

    void refill()
    {
        if (isVisible()) {
            fill();
        }
    }

signals:
    /// A null `plan` for no pair.
    void pairChosen(const std::shared_ptr<const onefold::Plan>& plan, onefold::RecordPair pair);

protected:
    /// Called when the panel comes into view, and by refill() while it is.
    virtual void fill() = 0;

    void showEvent(QShowEvent* /*event*/) override { fill(); }
};

} // namespace onefold::ui
