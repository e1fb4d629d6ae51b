#include "core/workflow/tables/project.h"
#include "tests/ui/support/window_harness.h"
#include "ui/review/queue_list.h"
#include "ui/state/match_setup.h"
#include "ui/widgets/table_grid.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLabel>
#include <QProcess>

using namespace onefold;
using namespace onefold::test;

namespace {

// In the queue: gh (75), the near miss ij (73), abc (83), de (100).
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
        const QMap<QChar, Qt::Key> special{
            {u'⏎', Qt::Key_Return}, {u'↑', Qt::Key_Up}, {u'↓', Qt::Key_Down}, {u'→', Qt::Key_Right}};
        for (const QChar key : sequence) {
            if (special.contains(key)) {
                press(special[key]);
            } else {
                QTest::keyClick(QApplication::focusWidget(), key.toLatin1());
                waitUntilIdle();
            }
        }
    }

    std::string shown(std::string_view column = "id")
    {
        return cellsOf(find<ui::TableGrid>("records").table(), column);
    }
    std::string survivor(std::size_t column)
    {
        return std::string(find<ui::TableGrid>("survivor").table().cell(0, column + 1));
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
        QCOMPARE(steward.shown(), "g,h");
        steward.keys("r");
        QCOMPARE(steward.label("itemTitle"), "Near miss");
        steward.keys("cs");
        QCOMPARE(steward.shown(), "d,e");
        steward.keys("c");
        VERIFY_CONTAINS(steward.message("outcome"), "the last one");
        QCOMPARE(steward.label("progress"), "3 of 4 decided · 1 skipped");
        QCOMPARE(steward.survivingIds(), "a,a,a,d,d,f,g,h,i,i");

        steward.keys("uuu");
        QCOMPARE(steward.label("itemTitle"), "Near miss");
        steward.trigger("redo");
        steward.reopen();
        steward.showPage(ui::PageId::Review);
        QCOMPARE(steward.label("progress"), "2 of 4 decided");
        steward.keys("uul");
        QCOMPARE(steward.shown(), "g,h");
        QCOMPARE(cellsOf(steward.find<ui::TableGrid>("log").table(), "action"),
                 "reject,confirm,skip,confirm,undo,undo,undo,redo,undo,undo");
    }

    void recordsAreTakenOutSplitMergedAndMoved()
    {
        Steward steward;
        steward.start(tableOf(companies));
        steward.keys("g1⏎");
        VERIFY_CONTAINS(steward.message("warnings"), "A chain: records 2 and 3");
        steward.keys("t");
        QCOMPARE(steward.shown(), "a,b");
        steward.keys("um2⏎g1⏎");
        QCOMPARE(steward.shown(), "a,b,c,d,e");
        steward.keys("↓ ↓ x");
        QCOMPARE(steward.shown(), "a,b,c");
        VERIFY_CONTAINS(steward.message("warnings"), "contradicts the merge");
        steward.keys("v3⏎");
        QCOMPARE(steward.survivingIds(), "a,a,c,d,d,f,c,c,i,j");
        steward.keys("m99⏎");
        VERIFY_CONTAINS(steward.message("outcome"), "no collection 99");
    }

    void valuesMastersAndNotesAreKept()
    {
        Steward steward;
        steward.start(tableOf(companies));
        steward.keys("g2⏎→→⏎→e555⏎nSame <b>owner⏎");
        QCOMPARE(steward.survivor(1), "Oak Ltd");
        VERIFY_CONTAINS(steward.message("notes"), "Same <b>owner");
        steward.keys("af");
        QCOMPARE(steward.shown(), "e,d");
        steward.press(Qt::Key_Delete);
        QCOMPARE(steward.survivor(2), "5");
        steward.keys("u");

        auto& records = steward.find<ui::TableGrid>("records");
        QTest::mouseClick(records.viewport(), Qt::LeftButton, {},
                          records.visualRect(records.model()->index(1, 2)).center());
        steward.waitUntilIdle();
        steward.keys("g1⏎");
        QCOMPARE(records.table().names(), (std::vector<std::string>{"Record", "id", "name"}));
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
        QCOMPARE(steward.shown(), "i,j");
        steward.keys("/oak⏎");
        VERIFY_CONTAINS(steward.label("itemMeasures"), "1 of 1 in the queue");
        steward.type("search", "");
        steward.type("fewestRecords", "3");
        QCOMPARE(steward.shown(), "a,b,c");
        steward.type("fewestRecords", "2");
        steward.type("highestScore", "74");
        QCOMPARE(steward.shown(), "i,j");
        steward.type("highestScore", "100");
        steward.choose("show", "To review");
        steward.keys("b80");
        VERIFY_CONTAINS(steward.label("answerHint"), "2 groups");
        steward.keys("⏎");
        steward.click("confirmedOnly");
        QCOMPARE(steward.survivingIds(), "a,a,a,d,d,f,g,h,i,j");
        steward.choose("show", "Confirmed");
        QCOMPARE(steward.shown(), "a,b,c");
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
        QCOMPARE(steward.label("itemTitle"), "Collection 2");
        VERIFY_CONTAINS(steward.label("itemMeasures"), "Changed · 1 of 1 in the queue");
    }

    void undecidedPairsOfTransformationWeightsAreDecided()
    {
        Steward steward;
        steward.openSample("Transformation weights");
        steward.showPage(ui::PageId::Review);
        steward.choose("show", "Near misses");
        QCOMPARE(steward.label("progress"), "0 of 2 decided");
        steward.keys("c");
        QCOMPARE(steward.label("progress"), "1 of 2 decided");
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
        QCOMPARE(steward.label("progress"), "1 of 4 decided");
    }
};

QTEST_MAIN(ReviewPageTest)
#include "review_page_test.moc"
