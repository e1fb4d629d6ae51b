#include "tests/ui/support/window_harness.h"
#include "ui/widgets/message_label.h"
#include "ui/widgets/table_grid.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QMenu>
#include <QPushButton>

using namespace onefold;
using namespace onefold::test;
using namespace onefold::ui;

namespace {

const std::string header = "item,estimate,lower_bound,upper_bound\n";

void countNamesByTown(WindowHarness& window)
{
    window.addTable("people", tableOf("name,town\nAnn,Ely\nAnn,Ely\nBo,Ely\nAnn,Rye\nCy,Rye\nCy,Rye"));
    window.showPage(PageId::Sketches);
    window.choose("item", "name");
    window.choose("group", "town");
}

void toggle(WindowHarness& window, const char* list, int row)
{
    auto& view = window.find<QTableView>(list);
    view.setCurrentIndex(view.model()->index(row, 0));
    QTest::keyClick(&view, Qt::Key_Space);
    window.waitUntilIdle();
}

void saveSketch(WindowHarness& window, int choice)
{
    window.find<QPushButton>("saveSketch").menu()->actions().at(choice)->trigger();
    window.waitUntilIdle();
}

} // namespace

class SketchesPageTest : public QObject {
    Q_OBJECT

private slots:
    void listsGroupsAndMergesTheTickedOnes()
    {
        WindowHarness window;
        countNamesByTown(window);
        const QAbstractItemModelTester tester(window.find<QTableView>("groups").model());
        QCOMPARE(window.exported(), "town," + header + "Ely,Ann,2,2,2\nEly,Bo,1,1,1\nRye,Cy,2,2,2\nRye,Ann,1,1,1\n");
        window.click("merged");
        QCOMPARE(window.exported(), header + "Ann,3,3,3\nCy,2,2,2\nBo,1,1,1\n");
        toggle(window, "groups", 0);
        QCOMPARE(window.exported(), header + "Cy,2,2,2\nAnn,1,1,1\n");
        window.trigger("undo");
        QCOMPARE(window.exported(), "town," + header + "Rye,Cy,2,2,2\nRye,Ann,1,1,1\n");
    }

    void showsTheRowsOfAValue()
    {
        WindowHarness window;
        countNamesByTown(window);
        auto& bars = window.find<TableGrid>("bars");
        QTest::mouseClick(bars.viewport(), Qt::LeftButton, {}, bars.visualRect(bars.model()->index(0, 2)).center());
        window.waitUntilIdle();
        QCOMPARE(window.exported("exportRows"), "name,town\nAnn,Ely\nAnn,Ely\n");
    }

    void addsUpMoneyAndTreatsAValueAsBlank()
    {
        WindowHarness window;
        window.addTable("gifts", tableOf("town,gift\nEly,106.5\nELY,1\nEly,2\ntbd,500\nRye,20"));
        window.showPage(PageId::Sketches);
        window.choose("item", "town");
        window.choose("weight", "gift");
        auto& bars = window.find<TableGrid>("bars");
        QCOMPARE(cellsOf(bars.table(), "gift"), "500.00,109.50,20.00");
        bars.showRow(1);
        window.waitUntilIdle();
        QCOMPARE(window.exported("exportRows"), "town,gift\nEly,106.5\nELY,1\nEly,2\n");
        bars.showRow(0);
        window.click("treatAsBlank");
        QCOMPARE(cellsOf(bars.table(), "Value"), "Ely,Rye");
        window.trigger("undo");
        QCOMPARE(cellsOf(bars.table(), "Value"), "tbd,Ely,Rye");
    }

    void tidiesTheSpellingsOfTheCountedColumn()
    {
        WindowHarness window;
        window.addTable("gifts", tableOf("id,City\n1,Portland\n2,Portland\n3,Portland\n4,Portland."));
        window.showPage(PageId::Sketches);
        window.choose("item", "City");
        QCOMPARE(cellsOf(window.find<TableGrid>("bars").table(), "Count"), "3,1");
        window.click("tidySpellings");
        window.click("applySpellings");
        QCOMPARE(cellsOf(window.find<TableGrid>("bars").table(), "Count"), "4");
    }

    void savesLoadsAndRemovesSketches()
    {
        WindowHarness window;
        countNamesByTown(window);
        window.click("merged");
        const std::string file = window.scratch().path("monday.sk");
        window.dialogs().files.push_back({file});
        saveSketch(window, 1);
        saveSketch(window, 0);

        window.reopen();
        window.open(file);
        toggle(window, "saved", 1);
        QCOMPARE(window.exported(), header + "Ann,9,9,9\nCy,6,6,6\nBo,3,3,3\n");
        window.dialogs().confirmations.push_back(true);
        window.click("removeSketch");
        QCOMPARE(window.exported(), header + "Ann,6,6,6\nCy,4,4,4\nBo,2,2,2\n");

        window.open(window.scratch().write("cut.sk", readFile(file).substr(0, 40)));
        VERIFY_CONTAINS(window.messages(), "truncated");
    }

    void offersALargerSizeAndChecksExactCounts()
    {
        WindowHarness window;
        window.addTable("codes", tableOf("code\nx\nb\nc\nd\ne\nf\ng\nx"));
        window.showPage(PageId::Sketches);
        window.choose("item", "code");
        window.choose("size", "8");
        VERIFY_CONTAINS(window.find<MessageLabel>("sketchMessage").text().toStdString(),
                        "Nothing is provably frequent");
        window.click("possible");
        window.click("checkExact");
        QCOMPARE(window.exported(), "item,estimate,lower_bound,upper_bound,exact\nx,2,1,2,2\n");
        window.click("Try size 64");
        VERIFY_CONTAINS(window.exported(), "x,2,2,2,2\nb,1,1,1,1\n");

        window.choose("weight", "code");
        VERIFY_CONTAINS(window.find<MessageLabel>("sketchMessage").text().toStdString(), "not a number");
    }
};

QTEST_MAIN(SketchesPageTest)
#include "sketches_page_test.moc"
