#include "tests/ui/support/window_harness.h"
#include "ui/state/match_setup.h"
#include "ui/widgets/message_label.h"
#include "ui/widgets/table_grid.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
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

/// The line of one column: its records, the results, and the reason.
std::string previewOf(WindowHarness& harness, std::string_view column)
{
    const Table& shown = harness.find<ui::TableGrid>("groupPreview").table();
    std::string line;
    for (Row row = 0; row < shown.rowCount(); ++row) {
        for (std::size_t place = 1; place < shown.columnCount() && shown.cell(row, 0) == column; ++place) {
            line.append(place > 1 ? "," : "").append(shown.cell(row, place));
        }
    }
    return line;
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
                                                "Keep column5 from the record where column2 is the highest");
        QCOMPARE(harness.find<QLabel>("totals").text(), "2 cells change in 1 group · 3 → 3 rows · 2 values dropped");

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
        setup.setJob({.cleaning = {{blank, join}}, .step = MatchSettings{.rule = comparing("name", "ExactMatch")}},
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

    void eachColumnHasItsChoiceAndItsCountOfDroppedValues()
    {
        WindowHarness harness;
        harness.addTable("people", tableOf("CollectionNumber,first_name,street,city,updated\n1,Al,,York,2020-01-01\n"
                                           "1,Albert,1 Mill Lane,Leeds,2019-01-01\n0,Bo,,,\n2,Cy,,,\n2,Cyril,,Hull,"));
        harness.showPage(ui::PageId::Consolidate);
        QCOMPARE(previewOf(harness, "first_name"), "Al,Albert,Albert,fullest");
        QCOMPARE(harness.find<QComboBox>("Value for city").currentText(), "With street");
        QCOMPARE(harness.exported(), runCli({"best-of-breed", harness.workspace().project()->path()}).out);
        harness.click("Keep them");
        QVERIFY(!harness.find("simpleBanner").isVisible());
        harness.choose("Value for first_name", "Newest");
        QCOMPARE(previewOf(harness, "first_name"), "Al,Albert,Al,newer");
        harness.trigger("undo");

        harness.trigger("nextGroup");
        QCOMPARE(harness.find<QLabel>("groupPlace").text(), "Group 2 of 2");
        harness.click("1 dropped");
        QCOMPARE(harness.find<QLabel>("groupPlace").text(), "Group 1 of 1");
        QCOMPARE(harness.find<ui::TableGrid>("groupPreview").table().cell(0, 0), "city");
        VERIFY_CONTAINS(harness.exported("exportDropped"), "city,York,Leeds,no place\n");
        harness.choose("Value for city", "All distinct values");
        VERIFY_CONTAINS(harness.exported(), "BestOfBreed,1,Albert,1 Mill Lane,York; Leeds,2020-01-01\n,0,Bo");
    }

    void aConditionTakesOverOnlyItsOwnColumn()
    {
        WindowHarness harness;
        harness.addTable("people", tableOf("CollectionNumber,first_name,do_not_call\n1,Al,no\n1,Albert,yes"));
        harness.showPage(ui::PageId::Consolidate);
        clickTab(harness, 1);
        harness.click("Condition");
        harness.click("Action");
        clickTab(harness, 0);
        QCOMPARE(harness.find<QComboBox>("Value for first_name").currentText(), "By a condition");
        QCOMPARE(harness.find<QComboBox>("Value for do_not_call").currentText(), "Yes if any");
        VERIFY_CONTAINS(harness.exported(), "1,Al,yes\n");
        harness.choose("Value for first_name", "Longest");
        VERIFY_CONTAINS(harness.exported(), "1,Albert,yes\n");
    }

    void asksOnceAboutAFlagAndRanksSources()
    {
        WindowHarness harness;
        harness.addTable("firms",
                         tableOf("CollectionNumber,source,company,vip\n1,srm,Oak Works Ltd,yes\n1,erp,Oak Ltd,no\n"
                                 "2,srm,Elm Ltd,no\n2,erp,Elm Ltd,yes"));
        harness.showPage(ui::PageId::Consolidate);
        VERIFY_CONTAINS(harness.find<ui::MessageLabel>("reading").text().toStdString(), "In 2 groups");
        harness.click("Yes if any");
        harness.find<QPushButton>("sources").menu()->actions().front()->trigger();
        VERIFY_CONTAINS(harness.exported(), "BestOfBreed,1,erp,Oak Ltd,yes\nBestOfBreed,2,erp,Elm Ltd,yes\n");
    }
};

QTEST_MAIN(ConsolidatePageTest)
#include "consolidate_page_test.moc"
