#include "tests/ui/support/window_harness.h"
#include "ui/tables/kind_list.h"

#include <QMenu>
#include <QTabWidget>

using namespace onefold;
using namespace onefold::test;
using namespace onefold::ui;

namespace {

QString shownKind(WindowHarness& ui, const QString& list, int row)
{
    ui.waitUntilIdle();
    const QTreeWidgetItem* item = ui.find<KindList>(list).topLevelItem(row);
    return item != nullptr ? item->text(1) : QString();
}

void chooseKind(WindowHarness& ui, const QString& name, int row, const QString& kind)
{
    auto& list = ui.find<KindList>(name);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(row, 1)).center());
    auto& menu = ui.find<QMenu>("kindMenu");
    const QList<QAction*> actions = menu.findChildren<QAction*>();
    const auto chosen = std::ranges::find(actions, kind, &QAction::text);
    QVERIFY(chosen != actions.end());
    (*chosen)->trigger();
    menu.close();
    ui.waitUntilIdle();
}

} // namespace

class KindsTest : public QObject {
    Q_OBJECT

private slots:
    void areShownChangedAndKept()
    {
        WindowHarness ui;
        ui.open(ui.scratch().write("list.csv", "Contact ID,Surname,where,ref\nC7,Oak,Aby,r1\nC9,Elm,Ely,r2\n"));
        QCOMPARE(shownKind(ui, "importKinds", 1), "Family name");
        chooseKind(ui, "importKinds", 2, "Town");
        QCOMPARE(shownKind(ui, "importKinds", 2), "Town");
        ui.click("confirmImport");
        QCOMPARE(ui.workspace().tables().front().idColumn, "Contact ID");

        ui.reopen();
        ui.showPage(PageId::Tables);
        ui.find<QTabWidget>("sidePanels").setCurrentWidget(&ui.find<KindList>("kinds"));
        QCOMPARE(shownKind(ui, "kinds", 2), "Town");
        chooseKind(ui, "kinds", 3, "Record id");
        QCOMPARE(ui.workspace().tables().front().idColumn, "ref");
        chooseKind(ui, "kinds", 1, "Brand");
        QCOMPARE(ui.tableRows("list").statedKind(1), FieldKind::Brand);
        ui.trigger("undo");
        ui.trigger("undo");
        QCOMPARE(shownKind(ui, "kinds", 1), "Family name");
        QCOMPARE(ui.workspace().tables().front().idColumn, "Contact ID");
    }
};

QTEST_MAIN(KindsTest)
#include "kinds_test.moc"
