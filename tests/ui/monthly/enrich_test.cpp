#include "tests/ui/support/window_harness.h"
#include "ui/start/errands.h"
#include "ui/state/match_setup.h"
#include "ui/widgets/table_grid.h"

#include <QListWidget>
#include <QTabBar>

using namespace onefold;
using namespace onefold::test;
using namespace onefold::ui;

namespace {

void chooseErrand(WindowHarness& app, const QString& title)
{
    app.showPage(PageId::Start);
    auto& list = app.find<QListWidget>("errands");
    const QRect place = list.visualItemRect(list.findItems(title, Qt::MatchExactly).at(0));
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, place.center());
    app.waitUntilIdle();
}

} // namespace

class EnrichDialogTest : public QObject {
    Q_OBJECT

private slots:
    void goesFromTheStartPageToAnExport()
    {
        WindowHarness app;
        app.window().closeProject();
        app.dialogs().files = {{app.scratch().write("orders.csv", "sku,count\nb,1\nz,2\nc,3\n")},
                               {app.scratch().write("stock.csv", "sku,shelf\na,A1\nb,B2\nc,C3\nc,C4\n")}};
        chooseErrand(app, "Look up in another table");
        app.click("confirmImport");
        app.click("confirmImport");
        QTRY_VERIFY(app.window().findChild<QListWidget*>("enrichColumns") != nullptr);
        app.choose("enrichOn", "sku");
        app.find<QListWidget>("enrichColumns").item(1)->setCheckState(Qt::Checked);
        app.waitUntilIdle();
        QCOMPARE(app.exported("enrichExport"),
                 "sku,count,shelf,MatchScore,MatchStatus\nb,1,B2,100,found\nz,2,,,none\nc,3,,100,doubtful\n");
        app.find<QTabBar>("enrichTabs").setCurrentIndex(3);
        QCOMPARE(app.exported("enrichExport"), "sku,count,shelf,MatchScore,MatchStatus\nz,2,,,none\n");
        app.click("enrichReview");
        QCOMPARE(app.window().currentPage(), PageId::Review);
        QCOMPARE(app.workspace().shared<MatchSetup>().settings().linkMode, LinkMode::BestForFirst);
    }

    void listsSharedValuesUnderTheTablesRule()
    {
        WindowHarness app;
        app.addTable("payees",
                     tableOf("name,email\nOak,a@b.example\nOak,A@b.example\nElm,a@b.example\nFir,f@b.example"));
        app.workspace().shared<MatchSetup>().setSettings({.rule = comparing("name", "ExactMatch")}, "Set");
        chooseErrand(app, "Find shared values");
        QCOMPARE(cellsOf(app.find<TableGrid>("sharedRows").table(), "name"), "Oak,Elm");
        QCOMPARE(app.find<QTabBar>("sharedTabs").tabText(0), "E-mail (1)");
        VERIFY_CONTAINS(app.exported("sharedExport"), "email,a@b.example,2,0,Elm");
    }

    void everyErrandHasItsAction()
    {
        WindowHarness app;
        for (const Errand& errand : errands()) {
            QVERIFY2(errand.action == nullptr || app.window().findChild<QAction*>(errand.action) != nullptr,
                     errand.action);
        }
    }
};

QTEST_MAIN(EnrichDialogTest)
#include "enrich_test.moc"
