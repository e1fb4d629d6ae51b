#include "core/workflow/tables/project.h"
#include "tests/ui/support/window_harness.h"
#include "ui/review/queue_list.h"
#include "ui/review/records_view.h"
#include "ui/state/match_setup.h"
#include "ui/widgets/table_grid.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QHeaderView>
#include <QLabel>
#include <QProcess>
#include <QScrollBar>

using namespace onefold;
using namespace onefold::test;

namespace {

// In the queue: gh (75), abc (a chain), the near miss ij (73). de (100) needs no look.
constexpr auto companies = "id,name,phone\na,Elm Co,1\nb,Elm Co.,1\nc,Elk Co,1\nd,OAK LTD,4\ne,Oak Ltd,5\nf,Birch,6\n"
                           "g,Juniper,7\nh,Junipor1,8\ni,Hawthorn in,9\nj,Hawthorn,10";
constexpr auto projectVariable = "ONEFOLD_PROJECT_TO_DECIDE";

/// A steward at the keyboard.
class Steward : public WindowHarness {
public:
    void start(const Table& rows)
    {
        addTable("companies", rows);
        setThreshold(75);
        showPage(ui::PageId::Review);
    }

    void setThreshold(double threshold)
    {
        const RuleNode rule{.threshold = threshold,
                            .matchingMethod = MatchingMethod::BasedOnThreshold,
                            .children = {comparing("name", "EditDistance")}};
        workspace().shared<ui::MatchSetup>().setSettings({.rule = rule, .grouping = Grouping::Connected}, "Rule");
        waitUntilIdle();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        waitUntilIdle();
    }

    /// Besides text: ⏎ and the arrows.
    void keys(const QString& sequence)
    {
        const QMap<QChar, Qt::Key> special{{u'⏎', Qt::Key_Return},
                                           {u'↑', Qt::Key_Up},
                                           {u'↓', Qt::Key_Down},
                                           {u'→', Qt::Key_Right},
                                           {u'←', Qt::Key_Left}};
        for (const QChar key : sequence) {
            if (special.contains(key)) {
                press(special[key]);
            } else {
                QTest::keyClick(QApplication::focusWidget(), key.toLatin1());
                waitUntilIdle();
            }
        }
    }

    const ui::ShownRecords& records(const char* view = "records")
    {
        return find<ui::RecordsView>(view).shown().value();
    }
    std::string shown(const char* view = "records")
    {
        Table ids;
        ids.addColumn("id", records(view).review().survivors().ids().gathered(records(view).records()));
        return cellsOf(ids, "id");
    }
    std::string survivor(std::size_t field) { return records().survivorCell(field).text; }
    std::string sheetLabels()
    {
        QStringList labels;
        for (const ui::SheetRow& row : find<ui::FieldSheet>("fieldSheet").rows()) {
            labels << row.label;
        }
        return labels.join(u'|').toStdString();
    }
    std::string label(const char* name) { return find<QLabel>(name).text().toStdString(); }
    std::string message(const char* name) { return find<ui::MessageLabel>(name).text().toStdString(); }

    std::string exportedAs(const QString& form)
    {
        choose("exportForm", form);
        const std::string text = exported();
        window().activateWindow();
        find("records").setFocus();
        waitUntilIdle();
        return text;
    }
    std::string survivingIds() { return cellsOf(tableOf(exportedAs("Old id → surviving id")), "surviving_id"); }
};

} // namespace

class ReviewPageTest : public QObject {
    Q_OBJECT

private slots:
    void oneKeyEachConfirmsRejectsSkipsAndUndoes()
    {
        Steward steward;
        steward.start(tableOf(companies));
        const QAbstractItemModelTester tester(steward.find<ui::QueueList>("queue").model());
        QCOMPARE(steward.label("sure"), "1 group needs no look");
        QCOMPARE(steward.label("itemTitle"), "Juniper");
        steward.keys("r");
        QCOMPARE(steward.shown(), "a,b,c");
        steward.keys("s");
        QCOMPARE(steward.label("itemVerdict"), "Not merged, but close · score 73");
        steward.keys("c");
        VERIFY_CONTAINS(steward.message("outcome"), "the last one");
        QCOMPARE(steward.label("progress"), "2 decided · 0 to go · 1 skipped");
        QCOMPARE(steward.survivingIds(), "a,a,a,d,d,f,g,h,i,i");

        steward.keys("uu");
        QCOMPARE(steward.shown(), "a,b,c");
        steward.trigger("redo");
        steward.reopen();
        steward.showPage(ui::PageId::Review);
        QCOMPARE(steward.label("progress"), "1 decided · 1 to go · 1 skipped");
        steward.keys("uul");
        QCOMPARE(steward.shown(), "g,h");
        QCOMPARE(cellsOf(steward.find<ui::TableGrid>("log").table(), "action"),
                 "reject,skip,confirm,undo,undo,redo,undo,undo");
    }

    void whatDiffersComesFirstAndTheArithmeticOnlyOnRequest()
    {
        Steward steward;
        steward.start(tableOf(
            "id,country,town,name,phone,fax\na,,Leeds,Juniper,0113 496 0101,\nb,,LEEDS,Junipor,0113 496 0777,"));
        steward.choose("show", "Everything");
        QCOMPARE(steward.sheetLabels(),
                 "What differs|name|phone|What agrees|town|Other columns|id|▸ 2 more columns agree or are empty");
        QCOMPARE(steward.label("itemReason"), "Similar name");
        QVERIFY(!steward.window().page(ui::PageId::Review)->findChild<QLabel*>("verdict")->isVisible());
        steward.keys("fw");
        VERIFY_CONTAINS(steward.sheetLabels(), "are empty|country|fax");
        QVERIFY(steward.find("verdict").isVisible());
    }

    void aLargeGroupSortsKeepsItsPlaceAndSplitsByAColumn()
    {
        Table table;
        table.addColumn("name", Column::generate(80, [](Row, std::string& text) { text = "Oak"; }));
        table.addColumn("town",
                        Column::generate(80, [](Row row, std::string& text) { text = row % 4 ? "York" : "Bath"; }));
        table.addColumn("id", Column::generate(80, [](Row row, std::string& text) { text = std::to_string(row); }));
        Steward steward;
        steward.start(table);
        steward.choose("show", "Need no look");
        auto& grid = steward.find<ui::TableGrid>("groupGrid");
        grid.scrollToBottom();
        grid.setCurrentIndex(grid.model()->index(77, 1));
        const int scrolled = grid.verticalScrollBar()->value();
        steward.keys(" ");
        QVERIFY(scrolled > 0);
        QCOMPARE(grid.verticalScrollBar()->value(), scrolled);
        emit grid.horizontalHeader()->sectionClicked(2);
        QCOMPARE(grid.model()->index(19, 2).data(), "Bath");
        QCOMPARE(steward.find<ui::RecordsView>("records").chosenRecords(), std::vector<Row>{77});
        steward.keys("d");
        QCOMPARE(steward.records().records().size(), 20U);
        QCOMPARE(steward.label("sure"), "2 groups need no look");
    }

    void oneKeySwitchesALinkToAnotherCandidate()
    {
        Steward steward;
        const ui::TableChoice both{steward.addTable("firms", tableOf("id,name\na,Elm Co")),
                                   steward.addTable("leads", tableOf("id,name\nx,Elm Co.\ny,Elk Co"))};
        auto& setup = steward.workspace().shared<ui::MatchSetup>();
        setup.choose(both);
        steward.setThreshold(85);
        steward.showPage(ui::PageId::Review);
        QCOMPARE(steward.shown(), "a,x");
        QCOMPARE(steward.label("candidate"), "Elk Co");
        steward.keys("1");
        QCOMPARE(steward.shown(), "a,y");
        QCOMPARE(cellsOf(tableOf(steward.exportedAs("Pairs with scores")), "right"), "y");
    }

    void aSampleIsJudgedBlindAndGivesFigures()
    {
        Steward steward;
        steward.start(tableOf(companies));
        steward.keys("h");
        QVERIFY(!steward.window().findChild<QLabel*>("itemVerdict")->isVisible());
        for (int pair = 1; pair <= 6; ++pair) {
            QCOMPARE(steward.label("sampleCount"), std::to_string(pair) + " of 6");
            steward.keys(steward.shown("sampleRecords") == "g,h" ? "r" : "c");
        }
        QCOMPARE(steward.find("sampleResult").findChild<QLabel*>()->text(), "80.0% of the merges are right");
        steward.click("Back to the Queue");
        QCOMPARE(steward.survivingIds(), "a,a,a,d,d,f,g,h,i,i");
    }

    void recordsAreTakenOutSplitMergedAndMoved()
    {
        Steward steward;
        steward.start(tableOf(companies));
        steward.keys("j");
        VERIFY_CONTAINS(steward.message("doubt"), "Records 2 and 3 do not match");
        steward.keys("t");
        QCOMPARE(steward.shown(), "a,b");
        steward.keys("um2⏎g1⏎");
        QCOMPARE(steward.shown(), "a,b,c,d,e");
        steward.keys("↓↓↓ ↓ x");
        QCOMPARE(steward.shown(), "a,b,c");
        VERIFY_CONTAINS(steward.message("warnings"), "contradicts the merge");
        steward.keys("→v3⏎");
        QCOMPARE(steward.survivingIds(), "a,a,c,d,d,f,c,c,i,j");
        steward.keys("m99⏎");
        VERIFY_CONTAINS(steward.message("outcome"), "no collection 99");
    }

    void valuesMastersAndNotesAreKept()
    {
        Steward steward;
        steward.start(tableOf(companies));
        steward.keys("g2⏎e555⏎↓⏎nSame <b>owner⏎");
        QCOMPARE(steward.survivor(1), "Oak Ltd");
        VERIFY_CONTAINS(steward.message("notes"), "Same <b>owner");
        steward.keys("a↑");
        QCOMPARE(steward.shown(), "e,d");
        steward.press(Qt::Key_Delete);
        QCOMPARE(steward.survivor(2), "5");
        steward.keys("u");

        auto& sheet = steward.find<ui::FieldSheet>("fieldSheet");
        const QPoint name = sheet.visualRect(sheet.model()->index(3, 2)).center();
        QTest::mouseClick(sheet.viewport(), Qt::LeftButton, {}, name);
        steward.waitUntilIdle();
        QCOMPARE(steward.survivor(1), "Oak Ltd");
        QTest::mouseDClick(sheet.viewport(), Qt::LeftButton, {}, name);
        steward.waitUntilIdle();
        steward.reopen();
        steward.showPage(ui::PageId::Review);
        VERIFY_CONTAINS(steward.exportedAs("One record a collection"), "2,e,OAK LTD,555");
        steward.showPage(ui::PageId::Consolidate);
        VERIFY_CONTAINS(steward.exported(), ",e,OAK LTD,555");
    }

    void theQueueIsFilteredAndAcceptedInBulk()
    {
        Steward steward;
        steward.start(tableOf(companies));
        steward.keys("jjk");
        QCOMPARE(steward.shown(), "a,b,c");
        steward.keys("/elk⏎");
        VERIFY_CONTAINS(steward.label("itemMeasures"), "1 of 1");
        steward.type("search", "");
        steward.trigger("showLimits");
        steward.type("fewestRecords", "3");
        QCOMPARE(steward.shown(), "a,b,c");
        steward.type("fewestRecords", "2");
        steward.type("highestScore", "74");
        QCOMPARE(steward.shown(), "i,j");
        steward.type("highestScore", "100");
        steward.choose("show", "Everything");
        steward.keys("b70");
        VERIFY_CONTAINS(steward.label("answerHint"), "2 groups");
        steward.keys("⏎");
        steward.click("confirmedOnly");
        QCOMPARE(steward.survivingIds(), "a,b,c,d,d,f,g,g,i,j");
        steward.choose("show", "Confirmed");
        QCOMPARE(steward.shown(), "g,h");
    }

    void decisionsOutliveTheRuleAndStayInTheirSet()
    {
        Steward steward;
        steward.start(tableOf(companies));
        steward.dialogs().files.push_back(
            {steward.scratch().write("labels.csv", "left,right,match\nf,g,yes\nd,e,no\n")});
        steward.keys("i");
        steward.setThreshold(100);
        QCOMPARE(steward.survivingIds(), "a,b,c,d,e,f,f,h,i,j");
        QCOMPARE(steward.exportedAs("Decisions as labels"), "left,right,match\nd,e,no\nf,g,yes\n");
        steward.type("decisionSet", "Household");
        QCOMPARE(steward.survivingIds(), "a,b,c,d,d,f,g,h,i,j");
    }

    void afterAnAppendOnlyWhatIsNewWaits()
    {
        Steward steward;
        steward.start(tableOf(companies));
        steward.keys("g2⏎c");
        const Input more{.location = steward.scratch().write("more.csv", "id,name,phone\nk,Oak Ltd.,\n")};
        steward.workspace().change(
            {}, [more](Project& project, Progress& progress) { appendToTable(project, "companies", more, progress); });
        steward.waitUntilIdle();
        QCOMPARE(steward.label("itemMeasures"), "Collection 2 · 3 records · Changed · 1 of 1");
    }

    void undecidedPairsOfTransformationWeightsAreDecided()
    {
        Steward steward;
        steward.openSample("Transformation weights");
        steward.showPage(ui::PageId::Review);
        steward.choose("show", "Near misses");
        QCOMPARE(steward.label("progress"), "0 decided · 2 to go");
        steward.keys("c");
        QCOMPARE(steward.label("progress"), "1 decided · 1 to go");
        const Table pairs = tableOf(steward.exportedAs("Pairs with scores"));
        QCOMPARE(pairs.rowCount(), 2U);
        VERIFY_CONTAINS(textOf(pairs), ",confirmed");
    }

    void aGroupOfFiveThousandOpens()
    {
        Table table;
        table.addColumn("name", Column::generate(5000, [](Row, std::string& text) { text = "Oak"; }));
        Steward steward;
        steward.start(table);
        steward.choose("show", "Need no look");
        steward.keys("t");
        VERIFY_CONTAINS(steward.label("itemMeasures"), "4,999 records");
    }

    /// The other half of the test below, which runs it in a process of its own.
    void decideAndDie()
    {
        if (!qEnvironmentVariableIsSet(projectVariable)) {
            QSKIP("Run by aProgramKilledRightAfterADecisionReopensWithIt");
        }
        Steward steward;
        steward.open(qEnvironmentVariable(projectVariable).toStdString());
        steward.showPage(ui::PageId::Review);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_R);
        while (steward.shown() == "g,h") {
            QCoreApplication::processEvents();
        }
        std::_Exit(9);
    }

    void aProgramKilledRightAfterADecisionReopensWithIt()
    {
        Steward steward;
        steward.start(tableOf(companies));
        const std::string project = steward.workspace().project()->path();
        steward.window().closeProject();
        steward.waitUntilIdle();

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(projectVariable, QString::fromStdString(project));
        environment.insert("TMPDIR", QString::fromStdString(steward.scratch().path("")));
        QProcess child;
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(), {"decideAndDie"});
        QVERIFY(child.waitForFinished());
        QCOMPARE(child.exitCode(), 9);

        steward.open(project);
        steward.showPage(ui::PageId::Review);
        QCOMPARE(steward.label("progress"), "1 decided · 2 to go");
    }
};

QTEST_MAIN(ReviewPageTest)
#include "review_page_test.moc"
