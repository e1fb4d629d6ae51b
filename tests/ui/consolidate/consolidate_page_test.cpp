#include "tests/ui/support/window_harness.h"
#include "ui/state/match_setup.h"
#include "ui/widgets/table_grid.h"

#include <QLabel>
#include <QTabBar>
#include <QTabWidget>

using namespace onefold;
using namespace onefold::test;

namespace {

void clickTab(WindowHarness& harness, int index)
{
    QTabBar* bar = harness.find<QTabWidget>("views").tabBar();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
}

std::string previewOf(WindowHarness& harness, std::string_view column)
{
    return cellsOf(harness.find<ui::TableGrid>("groupPreview").table(), column);
}

} // namespace

class ConsolidatePageTest : public QObject {
    Q_OBJECT

private slots:
    void asksHowToReadDatesThatDecideTheResult()
    {
        WindowHarness harness;
        harness.addTable("visits", tableOf("who,seen\nann,03/04/2021\nann,04/03/2021"));
        harness.open(harness.scratch().write("newest.json", R"({"mode": "filter", "groupBy": "who",
            "consolidationConditions": [{"consolidationRule":
                {"conditionClass": "simpleRule", "fieldName": "seen", "operation": "NEWEST"}}]})"));
        harness.showPage(ui::PageId::Consolidate);
        harness.click("Day first");
        QCOMPARE(harness.exported(), "who,seen\nann,03/04/2021\n");
        harness.click("Ask again");
        harness.click("Month first");
        QCOMPARE(harness.exported(), "who,seen\nann,04/03/2021\n");
    }

    void theDuplicateSyncSampleIsBuiltWithTheMouse()
    {
        WindowHarness harness;
        harness.addTable("sample", tableOf("column1,column2,column3,column5\nDuplicate,87,1,ANNA ABNEY\n"
                                           "Duplicate,77,1,ANNA A ANN\nSuspect,,1,ANNA A ABN"));
        harness.showPage(ui::PageId::Consolidate);
        harness.choose("groupBy", "column3");
        harness.choose("mode", "Synchronize the records");
        clickTab(harness, 1);
        harness.click("Condition");
        harness.click("Test");
        harness.choose("fieldName", "column2");
        harness.choose("operation", "is the highest");
        harness.choose("valueNumeric", "Numbers");
        harness.click("Action");
        harness.choose("destination", "column5");
        QCOMPARE(previewOf(harness, "column5"), "ANNA ABNEY,ANNA A ANN,ANNA A ABN,ANNA ABNEY,ANNA ABNEY,ANNA ABNEY,"
                                                "Row 1,Condition 1: column2 is the highest");
        QCOMPARE(harness.find<QLabel>("totals").text(), "2 cells change in 1 group · 3 → 3 rows");

        harness.click("Test");
        harness.choose("operation", "is");
        harness.type("value", "Suspect");
        const std::string printed = "column1,column2,column3,column5\nDuplicate,87,1,ANNA ABNEY\n"
                                    "Duplicate,77,1,ANNA A ANN\nSuspect,,1,ANNA ABNEY\n";
        QCOMPARE(harness.exported(), printed);

        const std::string rules = harness.scratch().path("rules.json");
        harness.dialogs().files.push_back({rules});
        harness.trigger("saveRules");
        QCOMPARE(runCli({"run", rules, harness.workspace().project()->path() + ":sample"}).out, printed);
        harness.reopen();
        harness.showPage(ui::PageId::Consolidate);
        QCOMPARE(harness.exported(), printed);
        QCOMPARE(cellsOf(harness.tableRows("sample"), "column5"), "ANNA ABNEY,ANNA A ANN,ANNA A ABN");
    }

    void aPlaceholderNeverBeatsARealValue()
    {
        WindowHarness harness;
        harness.addTable("people", tableOf("name,dob\nAnn,1900-01-01\nAnn,1900-01-01\nAnn,1980-05-17\nBo,1900-01-01"));
        auto& setup = harness.workspace().shared<ui::MatchSetup>();
        const CleaningStep blank{.columns = {"dob"}, .values = {"1900-01-01"}};
        const CleaningStep join{.kind = CleaningStep::Kind::Join, .columns = {"name", "dob"}, .into = {"both"}};
        setup.setJob({.cleaning = {{blank, join}}, .match = MatchSettings{.rule = comparing("name", "ExactMatch")}},
                     "Start");
        harness.showPage(ui::PageId::Consolidate);
        harness.click("Keep them");
        const std::string exported = harness.exported();
        VERIFY_CONTAINS(exported, "Ann,1980-05-17\n");
        VERIFY_CONTAINS(exported, "Bo,1900-01-01\n");

        const std::string job = harness.scratch().path("job.json");
        harness.dialogs().files.push_back({job});
        harness.trigger("saveJob");
        const std::string project = harness.workspace().project()->path();
        QCOMPARE(runCli({"run", job, project}).out, exported);
        QCOMPARE(runCli({"run", job, "-"}, textOf(harness.tableRows("people"))).out, exported);
        VERIFY_CONTAINS(runCli({"review", project, "--rule", job, "--show", "survivors"}).out, "Ann,1980-05-17\n");
    }

    void theSimpleViewWritesTheSameTree()
    {
        WindowHarness harness;
        harness.addTable("people", tableOf("CollectionNumber,name,street,city,updated\n1,Al,,York,2020-01-01\n"
                                           "1,Albert,1 Mill Lane,Leeds,2019-01-01\n0,Bo,,,\n2,Cy,,,\n2,Cy,,Hull,"));
        harness.showPage(ui::PageId::Consolidate);
        QCOMPARE(previewOf(harness, "city"), "York,Leeds,Leeds,Row 2,Most common, together");
        QCOMPARE(harness.exported(), runCli({"best-of-breed", harness.workspace().project()->path()}).out);
        harness.click("Keep them");
        QVERIFY(!harness.find("simpleBanner").isVisible());
        harness.choose("Value for name", "Longest");
        QCOMPARE(previewOf(harness, "name"), "Al,Albert,Albert,Row 2,Longest");
        harness.choose("Value for name", "Newest");
        QCOMPARE(previewOf(harness, "name"), "Al,Albert,Al,Row 1,Newest");
        harness.trigger("undo");
        harness.choose("Value for city", "All distinct values");
        harness.trigger("nextGroup");
        QCOMPARE(harness.find<QLabel>("groupPlace").text(), "Group 2 of 2");
        VERIFY_CONTAINS(harness.exported(), "BestOfBreed,1,Albert,1 Mill Lane,York; Leeds,2020-01-01\n,0,Bo");

        clickTab(harness, 1);
        harness.click("Condition");
        clickTab(harness, 0);
        QVERIFY(!harness.find("Value for name").isEnabled());
    }
};

QTEST_MAIN(ConsolidatePageTest)
#include "consolidate_page_test.moc"
