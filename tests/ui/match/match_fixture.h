#pragma once

#include "tests/ui/support/window_harness.h"
#include "ui/state/match_state.h"
#include "ui/widgets/message_label.h"
#include "ui/widgets/number_slider.h"
#include "ui/widgets/table_grid.h"

#include <QLabel>
#include <QSlider>
#include <QTabBar>
#include <QTreeView>

namespace onefold::test {

/// The window on its Match page.
struct MatchFixture : WindowHarness {
    static constexpr std::string_view people = "id,name,town,person\n"
                                               "1,Martha Oak,Leeds,a\n"
                                               "2,Marhta Oak,Leeds,a\n"
                                               "3,Peter Elm,York,b\n"
                                               "4,Peter Elms,Hull,b\n"
                                               "5,Petra Elk,York,c\n"
                                               "6,Zoe Quince,Bath,d";

    /// With `people`, matched on their names at an edit distance of 80 or better: 1 with 2, and 3 with 4.
    void startWithPeople()
    {
        addTable("people", tableOf(people));
        showPage(ui::PageId::Match);
        setup().setSettings({.rule = {.matchingMethod = MatchingMethod::BasedOnThreshold,
                                      .children = {comparing("name", "EditDistance")}}},
                            "Start");
        waitUntilIdle();
    }

    ui::MatchState& state() { return workspace().shared<ui::MatchState>(); }
    ui::MatchSetup& setup() { return state().setup(); }

    std::string text(const QString& label) { return find<QLabel>(label).text().toStdString(); }
    std::string message(const QString& name = "matchMessage")
    {
        return find<ui::MessageLabel>(name).text().toStdString();
    }

    /// One column of a grid as it is shown, joined by commas.
    std::string shown(const QString& grid, std::string_view column)
    {
        const ui::TableModel& model = find<ui::TableGrid>(grid).tableModel();
        return cellsOf(model.rows() ? model.table().gathered(*model.rows()) : model.table(), column);
    }

    void clickTab(const QString& title)
    {
        for (QTabBar* bar : window().page(ui::PageId::Match)->findChildren<QTabBar*>()) {
            for (int tab = 0; tab < bar->count(); ++tab) {
                if (bar->isVisible() && bar->isTabVisible(tab) && bar->tabText(tab) == title) {
                    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
                    waitUntilIdle();
                    return;
                }
            }
        }
        throw std::runtime_error("No tab is called " + title.toStdString());
    }

    void clickNode(const std::vector<int>& path)
    {
        auto& tree = find<QTreeView>("tree");
        QModelIndex index = tree.model()->index(0, 0);
        for (const int row : path) {
            index = tree.model()->index(row, 0, index);
        }
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualRect(index).center());
    }

    /// Presses the slider, moves it by way of another value, and lets go.
    void drag(ui::NumberSlider& slider, int position)
    {
        QTest::mousePress(slider.slider(), Qt::RightButton);
        slider.slider()->setValue((slider.slider()->value() + position) / 2);
        slider.slider()->setValue(position);
        QTest::mouseRelease(slider.slider(), Qt::RightButton);
        waitUntilIdle();
    }
    void drag(const QString& slider, int position) { drag(find<ui::NumberSlider>(slider), position); }
};

} // namespace onefold::test
