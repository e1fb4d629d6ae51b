#pragma once

#include "core/workflow/run/repeat.h"

#include <QWidget>

namespace onefold::ui {

/// A diagram of how a project's tables and exports were made from its files, with the stale ones marked.
class ChainView : public QWidget {
    Q_OBJECT

public:
    void setChain(std::span<const ChainStep> chain);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Box {
        QRect place;
        QString name;
        QString detail;
        bool isStale = false;
        std::vector<std::size_t> from;
    };

    static QString detailOf(const ChainStep& step);

    std::vector<Box> m_boxes;
};

} // namespace onefold::ui
