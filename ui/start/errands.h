#pragma once

#include <QStringList>

#include <span>

namespace onefold::ui {

/// One answer to the Start page's "What do you want to do?".
struct Errand {
    const char* action; ///< The object name of the page's action that does it; null for finding duplicates.
    const char* iconName;
    QString title;
    QString description;
    QStringList files; ///< What to ask for, for each table that it needs.
};

std::span<const Errand> errands();

} // namespace onefold::ui
