#include "core/workflow/combine/combine.h"
#include "core/workflow/files/input.h"
#include "core/workflow/files/output.h"
#include "core/workflow/tables/project.h"
#include "tests/ui/monthly/monthly_fixture.h"

using namespace onefold;
using namespace onefold::test;

class ReimportTest : public QObject {
    Q_OBJECT

    static void start(MonthlyFixture& app, std::string_view rows)
    {
        app.addTable("crm", tableOf("Contact ID,Name,Phone\n" + std::string(rows)));
        app.showPage(ui::PageId::Match);
        app.setup().setSettings({.rule = {.children = {comparing("Name", "EditDistance")}}}, "Start");
        app.waitUntilIdle();
    }

    static void exportForReimport(MonthlyFixture& app)
    {
        app.trigger("reimport");
        app.clickAndChoose("reimportSave", {"jan.csv"});
        VERIFY_CONTAINS(app.message("taskMessage"), "Exported to jan.csv");
        app.closeDialog();
    }

private slots:
    void theFilesDoNotDependOnTheOrderOfRows()
    {
        for (const char* rows :
             {"20,Martha Oak,\n100,Martha Oak,555\n30,Elm,1", "30,Elm,1\n100,Martha Oak,555\n20,Martha Oak,"}) {
            MonthlyFixture app;
            start(app, rows);
            exportForReimport(app);
            QCOMPARE(app.file("jan.csv"), "Contact ID,Name,Phone\n20,Martha Oak,555\n");
            QCOMPARE(app.file("jan_retired.csv"), "Contact ID,surviving_id\n100,20\n");
            QCOMPARE(app.file("jan_cells.csv"), "Contact ID,column,before,after\n20,Phone,,555\n");
        }
    }

    void nextMonthIsOneStepAndTheMasterStays()
    {
        MonthlyFixture app;
        start(app, "20,Martha Oak,\n100,Martha Oak,555\n30,Elm,1");
        exportForReimport(app);
        app.workspace().change({}, [](Project& project, Progress& progress) {
            keepTable(project, "older", tableOf("a\n1"), {.madeFrom = {project.table("crm").version}}, progress);
        });
        app.waitUntilIdle();

        app.trigger("repeat");
        app.scratch().write("wrong.csv", "Contact ID,Title\n1,Dr\n");
        app.clickAndChoose("repeatStart", {"wrong.csv", "feb.csv"});
        VERIFY_CONTAINS(app.message("taskMessage"), "Name");
        QCOMPARE(app.tableRows("crm").rowCount(), 3U);
        QVERIFY(!app.workspace().project()->table("older").isStale);

        app.scratch().write("new.csv",
                            "Name;Contact ID;Phone\nMartha Oak;5;555\nMartha Oak;20;555\nElm;30;1\nElm;7;1\n");
        app.clickAndChoose("repeatStart", {"new.csv", "new.csv"});
        VERIFY_CONTAINS(app.message("taskMessage"), "never overwritten");
        app.clickAndChoose("repeatStart", {"new.csv", "feb.csv"});
        VERIFY_CONTAINS(app.message("taskMessage"), "4 rows in = 2 kept + 2 merged");
        QCOMPARE(app.file("feb_retired.csv"), "Contact ID,surviving_id\n5,20\n30,7\n");
        QVERIFY(app.workspace().project()->table("older").isStale);
    }

    void doubtfulGroupsWaitForADecisionAndRepeatEndsOnWhatIsNew()
    {
        MonthlyFixture app;
        start(app, "1,Martha,\n2,Marsha,\n3,Elm,1\n4,Elm,1");
        exportForReimport(app);
        QCOMPARE(app.file("jan_retired.csv"), "Contact ID,surviving_id\n4,3\n");

        app.trigger("repeat");
        app.scratch().write("new.csv", "Contact ID,Name,Phone\n1,Martha,\n2,Marsha,\n3,Elm,2\n5,Oak,\n6,Ash,\n");
        const int height = app.find("repeatRun").height();
        app.clickAndChoose("repeatStart", {"new.csv", "feb.csv"});
        VERIFY_CONTAINS(app.message("taskMessage"), "2 rows added, 1 changed and 1 gone since the last file.");
        VERIFY_CONTAINS(app.message("taskMessage"), "1 doubtful group was left unmerged");
        QCOMPARE(app.find("repeatRun").height(), height);
        app.click("Go to Review");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        app.trigger("confirm");
        exportForReimport(app);
        QCOMPARE(app.file("jan_retired.csv"), "Contact ID,surviving_id\n2,1\n");
    }

    void aNewSourceIsCombinedAnew()
    {
        MonthlyFixture app;
        const std::vector sources{app.addTable("a", tableOf("name\nOak")), app.addTable("b", tableOf("name\nElm"))};
        app.workspace().change({}, [sources](Project& project, Progress& progress) {
            const Combination::Origin name{"name"};
            combineTables(project, "both", sources, {.sources = {{"a"}, {"b"}}, .columns = {{"name", {name, name}}}},
                          progress);
        });
        app.waitUntilIdle();
        app.showPage(ui::PageId::Match);
        app.setup().choose({app.workspace().tables().back().id});
        app.setup().setSettings({.rule = {.children = {comparing("name", "ExactMatch")}}}, "Start");
        app.showPage(ui::PageId::Review);
        app.exported();

        app.trigger("repeat");
        app.choose("repeatTable", "b");
        app.scratch().write("new.csv", "name\nOak\nAsh\n");
        app.clickAndChoose("repeatStart", {"new.csv", "feb.csv"});
        VERIFY_CONTAINS(app.message("taskMessage"), "3 rows in = 2 kept + 1 merged");
        VERIFY_CONTAINS(app.file("feb.csv"), "ReviewStatus");
    }

    void aColleaguesAnswersComeBackIntoTheLog()
    {
        MonthlyFixture app;
        start(app, "1,Martha Oak,\n2,Martha Oaks,\n3,Peter Elm,\n4,Peter Elms,\n5,Zoe,\n6,Zoe,");
        app.trigger("askColleague");
        app.clickAndChoose("colleagueSend", {"ask.xlsx"});
        Progress progress;
        Table book = readInput({app.scratch().path("ask.xlsx")}, progress).rows;
        QCOMPARE(cellsOf(book, "Contact ID"), "3,4,1,2");
        QCOMPARE(book.names()[1] + book.names()[2], "DecisionNote");

        const auto answer = [&](Column decisions) {
            book.replaceColumn(1, std::move(decisions));
            book.replaceColumn(2, {"Father and son", "", "", ""});
            writeTable(book.gathered(std::vector<Row>{3, 0, 2, 1}), {app.scratch().path("ask.xlsx")}, progress);
            app.clickAndChoose("colleagueTakeBack", {"ask.xlsx"});
            return app.message("taskMessage");
        };
        app.type("colleagueName", "colleague");
        VERIFY_CONTAINS(answer({"", "perhaps", "Same", ""}), "\"perhaps\" is neither");
        QCOMPARE(answer({"", "different", "Same", ""}), "Added 3 answers to the log.");
        QCOMPARE(answer({"", "different", "Same", ""}), "The workbook holds no new answers.");
        app.closeDialog();
        QCOMPARE(cellsOf(app.state().snapshot()->rows, "MatchRecordType"), "S,D,U,U,S,D");

        app.trigger("reimport");
        app.click("reimportConfirmed");
        app.clickAndChoose("reimportSave", {"jan.csv"});
        QCOMPARE(app.file("jan_retired.csv"), "Contact ID,surviving_id\n2,1\n");
        app.closeDialog();
        app.trigger("history");
        app.type("historySearch", "3");
        VERIFY_CONTAINS(app.historyPage(), "Father and son");
        VERIFY_CONTAINS(app.historyPage(), "colleague");
    }
};

QTEST_MAIN(ReimportTest)
#include "reimport_test.moc"
