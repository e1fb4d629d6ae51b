#include "tests/ui/support/window_harness.h"
#include "ui/widgets/table_grid.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTabWidget>
#include <QToolButton>

using namespace onefold;
using namespace onefold::test;
using namespace onefold::ui;

namespace {

constexpr auto trees = "name,height,phone\nOak,30,01-23\nElm,9,n/a\nOak,100,\nAsh,25,45 67";

QString shown(WindowHarness& ui, int column)
{
    const QAbstractItemModel& model = *ui.find<TableGrid>("rows").model();
    QStringList cells;
    for (int row = 0; row < model.rowCount(); ++row) {
        cells += model.index(row, column).data().toString();
    }
    return cells.join(',');
}

void clickCell(WindowHarness& ui, QAbstractItemView& view, int row, int column = 0)
{
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(view.model()->index(row, column)).center());
    ui.waitUntilIdle();
}

void clickHeader(WindowHarness& ui, int column)
{
    QHeaderView& header = *ui.find<TableGrid>("rows").horizontalHeader();
    QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {header.sectionViewportPosition(column) + 20, 5});
    ui.waitUntilIdle();
}

} // namespace

class BrowsingTest : public QObject {
    Q_OBJECT

private slots:
    void sortsSearchesFiltersAndExportsWhatIsShown()
    {
        WindowHarness ui;
        ui.addTable("trees", tableOf(trees));
        for (const char* order : {"9,25,30,100", "100,30,25,9", "30,9,100,25", "9,25,30,100"}) {
            clickHeader(ui, 1);
            QCOMPARE(shown(ui, 1), order);
        }
        ui.type("search", "OAK");
        QCOMPARE(ui.find<QLabel>("shownCount").text(), "2 of 4");
        ui.trigger("addFilter");
        ui.choose("filterTest", "is at least");
        ui.type("filterText", "50");
        QCOMPARE(ui.exported(), "name,height,phone\nOak,100,\n");
        ui.click("removeFilter");
        QCOMPARE(shown(ui, 1), "30,100");
    }

    void eachTableKeepsItsFiltersOrderAndColumns()
    {
        WindowHarness ui;
        const TableId table = ui.addTable("trees", tableOf(trees));
        clickCell(ui, ui.find<QListWidget>("topValues"), 0);
        clickHeader(ui, 1);
        clickHeader(ui, 1);
        clickCell(ui, ui.find<TableGrid>("rows"), 0, 1);
        ui.trigger("moveColumnLeft");
        clickCell(ui, ui.find<TableGrid>("rows"), 0, 2);
        ui.trigger("hideColumn");

        ui.workspace().showPage(PageId::Tables, ui.addTable("others", tableOf(trees)));
        ui.waitUntilIdle();
        QCOMPARE(shown(ui, 1), "30,9,100,25");
        QCOMPARE(ui.find<TableGrid>("rows").horizontalHeader()->hiddenSectionCount(), 0);

        ui.reopen();
        ui.workspace().showPage(PageId::Tables, table);
        ui.waitUntilIdle();
        auto& grid = ui.find<TableGrid>("rows");
        grid.selectAll();
        grid.copySelection();
        QCOMPARE(QGuiApplication::clipboard()->text(), "100\tOak\n30\tOak");
        QCOMPARE(ui.find<QToolButton>("columns").text(), "1 hidden");
        QCOMPARE(ui.exported(), "name,height,phone\nOak,100,\nOak,30,01-23\n");
        ui.trigger("resetColumns");
        QCOMPARE(grid.horizontalHeader()->visualIndex(2), 2);
        QVERIFY(!grid.isColumnHidden(2));
    }

    void frozenColumnsStayInViewAndStillSort()
    {
        Table wide = tableOf(trees);
        for (int column = 0; column < 30; ++column) {
            wide.addColumn("column " + std::to_string(column), wide.sharedColumn(2));
        }
        WindowHarness ui;
        ui.addTable("trees", wide);
        auto& grid = ui.find<TableGrid>("rows");
        clickCell(ui, grid, 0, 0);
        ui.trigger("freezeColumns");
        auto& frozen = ui.find<QTableView>("frozenColumns");
        QTest::keyClick(&grid, Qt::Key_End);
        QCOMPARE(frozen.width(), grid.columnWidth(0));
        QCOMPARE(frozen.viewport()->mapTo(&grid, QPoint()), grid.viewport()->pos());
        for (int step = 0; step < 20; ++step) {
            QTest::keyClick(&grid, Qt::Key_Left);
            QVERIFY(grid.visualRect(grid.currentIndex()).left() >= frozen.width());
        }
        const int scrolled = grid.horizontalScrollBar()->value();
        clickCell(ui, frozen, 1, 0);
        QCOMPARE(grid.currentRow(), 1);
        QTest::mouseClick(frozen.horizontalHeader()->viewport(), Qt::LeftButton, {}, {20, 5});
        ui.waitUntilIdle();
        QCOMPARE(shown(ui, 0), "Ash,Elm,Oak,Oak");
        QCOMPARE(grid.horizontalScrollBar()->value(), scrolled);
    }

    void profilesTheCurrentColumnAndFiltersByItsBars()
    {
        WindowHarness ui;
        ui.addTable("trees", tableOf(trees));
        QCOMPARE(ui.find<QLabel>("profileSummary").text(), "Text · 3 distinct values");
        clickCell(ui, ui.find<QListWidget>("topValues"), 0);
        QCOMPARE(shown(ui, 1), "30,100");
        clickCell(ui, ui.find<TableGrid>("rows"), 0, 2);
        QCOMPARE(ui.find<QLabel>("profileName").text(), "phone");
        clickCell(ui, ui.find<QListWidget>("filledCounts"), 1);
        QCOMPARE(shown(ui, 1), "100");
    }

    void cleaningLeavesTheStoredValuesAlone()
    {
        WindowHarness ui;
        ui.addTable("trees", tableOf(trees));
        clickCell(ui, ui.find<TableGrid>("rows"), 0, 2);
        ui.find<QTabWidget>("sidePanels").setCurrentIndex(1);
        ui.trigger("Digits only");
        QCOMPARE(shown(ui, 2), "0123,,,4567");

        clickCell(ui, ui.find<TableGrid>("rows"), 0, 0);
        ui.trigger("Replace by dictionary");
        QTest::keyClicks(&ui.find<QPlainTextEdit>("replacements"), "oak = Quercus");
        ui.waitUntilIdle();
        QCOMPARE(ui.exported(), "name,height,phone\nQuercus,30,0123\nElm,9,\nQuercus,100,\nAsh,25,4567\n");
        ui.trigger("undo");
        QCOMPARE(shown(ui, 0), "Oak,Elm,Oak,Ash");

        ui.reopen();
        QCOMPARE(shown(ui, 2), "01-23,n/a,,45 67");
        QCOMPARE(ui.find<QListWidget>("cleaningSteps").count(), 2);
    }

    void aFaultyStepIsNamedAndNothingIsExported()
    {
        WindowHarness ui;
        ui.addTable("trees", tableOf(trees));
        ui.find<QTabWidget>("sidePanels").setCurrentIndex(1);
        ui.trigger("Join columns");
        ui.type("joinInto", "phone");
        VERIFY_CONTAINS(ui.find<MessageLabel>("cleaningProblem").text().toStdString(), "step 1");
        QVERIFY(!ui.find("export").isEnabled());
        ui.trigger("Remove step");
        QVERIFY(ui.find("export").isEnabled());
    }

    void renamesIdentifiesAndRemovesWithUndo()
    {
        WindowHarness ui;
        ui.addTable("trees", tableOf(trees));
        ui.trigger("Rename");
        auto* editor = ui.find("tables").findChild<QLineEdit*>();
        QTest::keyClicks(editor, "wood");
        QTest::keyClick(editor, Qt::Key_Return);
        ui.waitUntilIdle();
        QCOMPARE(ui.find<QLabel>("tableName").text(), "wood");

        emit ui.find<QMenu>("idColumns").aboutToShow();
        ui.trigger("height");
        QCOMPARE(ui.workspace().tables().front().idColumn, "height");

        ui.dialogs().confirmations = {false, true};
        ui.trigger("Remove…");
        QCOMPARE(ui.workspace().tables().size(), std::size_t{1});
        ui.trigger("Remove…");
        QVERIFY(ui.workspace().tables().empty());

        for (int step = 0; step < 3; ++step) {
            ui.trigger("undo");
        }
        QCOMPARE(ui.workspace().tables().front().name, "trees");
        QCOMPARE(ui.workspace().tables().front().idColumn, "");
        QCOMPARE(shown(ui, 0), "Oak,Elm,Oak,Ash");
    }
};

QTEST_MAIN(BrowsingTest)
#include "browsing_test.moc"
