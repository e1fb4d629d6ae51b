#pragma once

#include "core/workflow/tables/profile.h"

#include <QListWidget>

namespace onefold::ui {

/// Values with their counts, each over a bar. It is as tall as its rows.
class CountBars : public QListWidget {
    Q_OBJECT

public:
    explicit CountBars(const QString& accessibleName);

    /// A count of `fullCount` fills the width.
    void setCounts(std::vector<ValueCount> counts, std::size_t fullCount);

signals:
    void valueChosen(const std::string& value);

private:
    std::vector<ValueCount> m_counts;
};

} // namespace onefold::ui
