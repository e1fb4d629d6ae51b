#include "core/workflow/tables/project.h"
#include "tests/ui/support/window_harness.h"
#include "ui/state/match_state.h"
#include "ui/widgets/message_label.h"
#include "ui/widgets/table_grid.h"

#include <QAbstractItemModelTester>
#include <QMenu>
#include <QPushButton>

using namespace onefold;
using namespace onefold::test;
using namespace onefold::ui;

namespace {

struct Fixture : WindowHarness {
    Fixture()
    {
        addTable("erp", tableOf("id,Vendor,Town\n1,Oak Ltd,York\n2,Oak Ltd,Hull"));
        addTable("crm", tableOf("id,Supplier Name,Site\n1,OAK LTD,York\n2,Elm Co,Bath"));
        addTable("web", tableOf("name\nElm Co"));
        workspace().showPage(PageId::Tables, workspace().tables().front().id);
        trigger("combineTables");
        new QAbstractItemModelTester(grid().model(), &grid());
        click("Include crm");
        click("Include web");
    }

    QTableView& grid() { return find<QTableView>("combineMapping"); }
    std::string preview() { return textOf(find<TableGrid>("combinePreview").table()); }
    std::string problem() { return find<MessageLabel>("combineMessage").text().toStdString(); }

    void pair(int row, int column, const QString& choice)
    {
        QTest::mouseClick(grid().viewport(), Qt::LeftButton, {},
                          grid().visualRect(grid().model()->index(row, column)).center());
        auto& menu = find<QMenu>("combineChoices");
        const QList<QAction*> actions = menu.actions();
        const auto action = std::ranges::find(actions, choice, &QAction::text);
        QVERIFY(action != actions.end());
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(*action).center());
    }

    void finish()
    {
        click("combineSave");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
};

} // namespace

class CombineDialogTest : public QObject {
    Q_OBJECT

private slots:
    void severalListsBecomeOne()
    {
        Fixture f;
        QVERIFY(f.preview().starts_with("source,id,Vendor,Town,Site\n"));
        f.pair(2, 2, "Site");
        f.click("erp has no duplicates");
        f.finish();
        QCOMPARE(textOf(f.tableRows("combined")), "source,id,Vendor,Town\nerp,1,Oak Ltd,York\nerp,2,Oak Ltd,Hull\n"
                                                  "crm,1,OAK LTD,York\ncrm,2,Elm Co,Bath\nweb,,Elm Co,\n");

        auto& match = f.workspace().shared<MatchState>();
        match.setup().choose({f.workspace().tables().back().id});
        match.setup().setSettings({.rule = {.children = {comparing("Vendor", "ExactMatch")}}}, "Set rule");
        f.showPage(PageId::Match);
        QTRY_VERIFY(match.isCurrent());
        QCOMPARE(cellsOf(match.snapshot()->rows, "CollectionNumber"), "1,0,1,2,2");
    }

    void theSavedMappingBringsAStaleTableUpToDate()
    {
        Fixture f;
        f.pair(2, 2, "Site");
        f.finish();
        f.workspace().change({}, [](Project& project, Progress& progress) {
            replaceTable(project, "crm", {.location = "june", .text = "Site,Supplier Name,id\nRye,Fir Inc,3"},
                         progress);
        });
        f.waitUntilIdle();
        f.reopen();
        QVERIFY(f.workspace().tables().back().isStale);
        f.workspace().showPage(PageId::Tables, f.workspace().tables().back().id);
        f.trigger("combineTables");
        f.finish();
        QCOMPARE(cellsOf(f.tableRows("combined"), "Town"), "York,Hull,Rye,");
        QVERIFY(!f.workspace().tables().back().isStale);
        f.trigger("undo");
        QCOMPARE(cellsOf(f.tableRows("combined"), "Town"), "York,Hull,York,Bath,");
    }

    void namesWhatIsWrongAndChangesNothing()
    {
        Fixture f;
        const QModelIndex town = f.grid().model()->index(2, 0);
        f.grid().model()->setData(town, "vendor");
        VERIFY_CONTAINS(f.problem(), "Two columns are named");
        QVERIFY(!f.find<QPushButton>("combineSave").isEnabled());
        f.grid().setCurrentIndex(town);
        QTest::keyClick(&f.grid(), Qt::Key_Space);
        f.click("Include crm");
        QCOMPARE(f.preview(), "source,id,Vendor\nerp,1,Oak Ltd\nerp,2,Oak Ltd\nweb,,Elm Co\n");
        f.type("combineName", "crm");
        VERIFY_CONTAINS(f.problem(), "already has a table");
        QCOMPARE(f.workspace().tables().size(), 3U);
    }
};

QTEST_MAIN(CombineDialogTest)
#include "combine_dialog_test.moc"
