#pragma once

#include "ui/widgets/table_grid.h"

namespace onefold::ui {

QString formatWeight(double weight, int decimals);

/// A list of frequent items, made ready to show.
struct ItemChart {
    /// In shares of the longest bar of its sketch.
    struct Bar {
        float lower = 0;
        float upper = 0;
        float exact = -1; ///< Negative while unknown.
        bool startsGroup = false;
    };

    /// `items` is as frequentItemsTable gives it, with or without exact counts; `measure` heads its figures.
    /// For a worker thread.
    static ItemChart of(const Table& items, const QString& measure, int decimals);

    Table shown;
    std::vector<Bar> bars;
    std::size_t itemColumn = 0; ///< 1 if the groups come before it.
};

/// A grid of items with a bar for each: solid up to its lower bound, and pale from there to its upper bound.
class ItemBars : public TableGrid {
    Q_OBJECT

public:
    ItemBars();

    void setChart(std::shared_ptr<const ItemChart> chart);
    const ItemChart& chart() const { return *m_chart; }
    void showGroup(std::string_view group);

private:
    class BarDelegate;

    std::shared_ptr<const ItemChart> m_chart = std::make_shared<const ItemChart>();
    QAbstractItemDelegate* m_barDelegate;
};

} // namespace onefold::ui
