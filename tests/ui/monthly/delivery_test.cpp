#include "core/text/column_names.h"
#include "core/workflow/history/run_report.h"
#include "core/workflow/run/export_run.h"
#include "tests/ui/monthly/monthly_fixture.h"
#include "ui/review/records_view.h"
#include "ui/tables/row_browser.h"

#include <QLineEdit>

using namespace onefold;
using namespace onefold::test;

class DeliveryTest : public QObject {
    Q_OBJECT

    static void keepAs(MonthlyFixture& app, const QString& name)
    {
        app.click("export");
        app.type("exportTableName", name);
    }

    static ui::RowBrowser& browserOf(MonthlyFixture& app)
    {
        return *app.window().page(ui::PageId::Tables)->findChild<ui::RowBrowser*>();
    }

    static std::size_t runCount(MonthlyFixture& app) { return recordedRuns(*app.workspace().project()).size(); }

private slots:
    void consolidateFollowsAColleaguesAnswers()
    {
        MonthlyFixture app;
        app.startWithPeople();
        app.showPage(ui::PageId::Consolidate);
        app.trigger("askColleague");
        app.type("colleagueName", "colleague");
        app.clickAndChoose("colleagueSend", {"ask.csv"});
        QString answers = QString::fromStdString(app.file("ask.csv"));
        app.scratch().write("ask.csv", answers.replace("\n2,,", "\n2,different,").toStdString());
        app.clickAndChoose("colleagueTakeBack", {"ask.csv"});
        app.closeDialog();
        QCOMPARE(cellsOf(app.state().snapshot()->rows, "MatchRecordType"), "S,D,U,U,U,U");
        VERIFY_CONTAINS(app.exported(), "4,Peter Elms");
    }

    void anExportHonoursWhatAnotherProgramHasJustDecided()
    {
        MonthlyFixture app;
        app.startWithPeople();
        app.showPage(ui::PageId::Consolidate);
        const std::string labels = app.scratch().write("labels.csv", "left,right,match\n3,4,no\n");
        QCOMPARE(runCli({"decisions", app.workspace().project()->path() + ":people", "--import", labels}).status, 0);
        VERIFY_CONTAINS(app.exported(), "4,Peter Elms");
        QCOMPARE(recordedRun(*app.workspace().project(), 0).lastDecision, 1);
    }

    void aStaleTableIsNotConsolidated()
    {
        MonthlyFixture app;
        app.startWithPeople();
        keepAs(app, "matched");
        app.workspace().change({}, [](Project& project, Progress& progress) {
            project.saveTable("people", {tableOf("id,name,town,person\n9,New,Ely,z")}, progress);
        });
        app.waitUntilIdle();
        app.setup().choose({app.workspace().tables().back().id});
        app.showPage(ui::PageId::Consolidate);
        VERIFY_CONTAINS(errorOf([&] { app.exported(); }), "was made from data that has changed since");
    }

    void replacingAKeptTableCanBeUndone()
    {
        MonthlyFixture app;
        app.startWithPeople();
        keepAs(app, "result");
        app.showPage(ui::PageId::Consolidate);
        keepAs(app, "result");
        QCOMPARE(app.tableRows("result").rowCount(), 4U);
        app.trigger("undo");
        QCOMPARE(app.tableRows("result").rowCount(), 6U);
    }

    void aLockedProjectWritesNoFileAndLosesNoAnswer()
    {
        MonthlyFixture app;
        app.startWithPeople();
        app.clickTab("Teach");
        Project other(app.workspace().project()->path());
        other.transaction([&] {
            VERIFY_CONTAINS(errorOf([&] { app.exported(); }), "is locked");
            app.click("answerYes");
        });
        QCOMPARE(runCount(app), 0U);
        app.trigger("undo");
        QVERIFY(app.state().snapshot()->decisions == Constraints());
        app.trigger("redo");
        QCOMPARE(app.state().snapshot()->decisions.together.size(), 1U);
    }

    void aReadOnlyProjectExportsAndSaysThatItKeepsNoRecord()
    {
        MonthlyFixture app;
        app.startWithPeople();
        // SQLite only reads a file of a later write version, which holds for every user, unlike a permission.
        std::string bytes = readFile(app.workspace().project()->path());
        bytes.at(18) = 3;
        app.open(app.scratch().write("protected.onefold", bytes));
        for (const ui::PageId page : {ui::PageId::Match, ui::PageId::Review, ui::PageId::Consolidate}) {
            app.showPage(page);
            VERIFY_CONTAINS(app.exported(), "Zoe Quince");
        }
        VERIFY_CONTAINS(app.messages(), "keeps no record");
        keepAs(app, "result");
        VERIFY_CONTAINS(app.messages(), "Nothing was changed");
        QVERIFY(app.file("protected.onefold") == bytes);
    }

    void droppingTheNewFileRedoesTheCleanListAndTheMailing()
    {
        MonthlyFixture app;
        app.startWithPeople();
        app.showPage(ui::PageId::Consolidate);
        keepAs(app, "clean");
        app.workspace().showPage(ui::PageId::Tables, app.workspace().tables().back().id);
        app.waitUntilIdle();
        browserOf(app).addFilter({requireColumn(app.tableRows("clean"), "town"), RowFilter::Test::Is, "Leeds"});
        app.waitUntilIdle();
        const std::string january = app.exported();

        app.open(app.scratch().write("february.csv", "town,id,name,person\nLeeds,1,Martha Oak,a\nLeeds,8,Ivo Larch,e\n"
                                                     "Leeds,9,Ivo Larche,e\nEly,10,Ann Yew,f\n"));
        app.click("replaceAndRefresh");
        QCOMPARE(cellsOf(app.tableRows("clean"), "id"), "1,8,10");
        const RecordedRun mailing = recordedRun(*app.workspace().project(), 0);
        QCOMPARE(totalsInWords(mailing), "3 rows in = 2 kept + 0 merged + 1 removed + 0 rejected");
        VERIFY_CONTAINS(readFile(mailing.output.path), "Ivo Larch");
        QCOMPARE(app.file("exported.csv"), january);

        app.trigger("undo");
        QCOMPARE(app.tableRows("clean").rowCount(), 4U);
        app.trigger("repeat");
        VERIFY_CONTAINS(app.find("chain").accessibleDescription().toStdString(), "clean (Consolidation), exported_");
        app.click("repeatRefresh");
        QCOMPARE(readFile(recordedRun(*app.workspace().project(), 0).output.path), january);
        app.closeDialog();

        const std::string project = app.workspace().project()->path();
        const std::string march =
            app.scratch().write("march.csv", "id,name,town,person\n11,Una Fir,Leeds,g\n12,Ann Yew,Ely,f\n");
        const std::string out = runCli({"run", project, march}).out;
        QVERIFY(out.find("Una Fir") != std::string::npos && out.find("Ann Yew") == std::string::npos);
        QCOMPARE(cellsOf(app.tableRows("clean"), "id"), "11,12");
    }

    void aFixedCellIsMatchedUndoneAndFlagged()
    {
        MonthlyFixture app;
        app.startWithPeople();
        const auto fix = [&](const QString& grid, int row, const std::string& column, const QString& text) {
            auto& cells = app.find<ui::TableGrid>(grid);
            cells.setCurrentIndex(cells.model()->index(row, static_cast<int>(requireColumn(cells.table(), column))));
            cells.findChild<QAction*>("fixCell")->trigger();
            app.type("cellEditor", text);
        };
        fix("groups", 1, "name", "Ann Yew");
        QCOMPARE(cellsOf(app.state().snapshot()->rows, "MatchRecordType"), "U,U,S,D,U,U");
        app.trigger("undo");
        QCOMPARE(app.tableRows("people").cell(1, 1), "Marhta Oak");

        app.showPage(ui::PageId::Tables);
        const auto& grid = browserOf(app).grid();
        fix(grid.objectName(), 5, "town", "Wells");
        QCOMPARE(cellsOf(app.tableRows("people"), "town"), "Leeds,Leeds,York,Hull,York,Wells");
        QCOMPARE(grid.currentIndex(), grid.model()->index(5, 2));
        VERIFY_CONTAINS(grid.lookOf(grid.model()->index(5, 2)).toolTip.toStdString(), "The file says “Bath”");
    }

    void aCellIsFixedWhereItIsSeen()
    {
        MonthlyFixture app;
        app.startWithPeople();
        app.showPage(ui::PageId::Consolidate);
        auto& group = app.find<ui::TableGrid>("groupPreview");
        const auto lineOf = [&](std::string_view column) {
            int line = 0;
            while (group.table().cell(static_cast<Row>(line), 0) != column) {
                ++line;
            }
            return line;
        };
        group.setCurrentIndex(group.model()->index(lineOf("town"), 2));
        group.findChild<QAction*>("fixCell")->trigger();
        app.type("cellEditor", "Otley");
        QCOMPARE(cellsOf(app.tableRows("people"), "town"), "Leeds,Otley,York,Hull,York,Bath");

        app.showPage(ui::PageId::Review);
        auto& records = app.find<ui::RecordsView>("records");
        const Row record = records.currentRecord();
        const std::vector<Row> before = records.shown()->records();
        const auto& fields = records.shown()->layout().fields();
        const auto town =
            static_cast<std::size_t>(std::ranges::find(fields, "town", &LaidField::label) - fields.begin());
        for (int step = 0; step < 5 && records.currentField() != town; ++step) {
            QTest::keyClick(&records.view(), Qt::Key_Down);
        }
        app.trigger("fixValue");
        app.type("cellEditor", "Ripon");
        QCOMPARE(app.tableRows("people").cell(record, 2), "Ripon");
        QCOMPARE(records.shown()->records(), before);
        QVERIFY(std::ranges::none_of(records.shown()->detail().survivor.values, [](const SurvivingValue& value) {
            return value.origin >= SurvivingValue::Origin::Picked;
        }));
    }

    void lookUpCleansTheTypedRecordAsTheCommandDoes()
    {
        MonthlyFixture app;
        app.addTable("t", tableOf("name\nOak Ltd\nElm"));
        app.showPage(ui::PageId::Match);
        app.setup().setJob(
            {.cleaning = {{{.kind = CleaningStep::Kind::StripWords, .columns = {"name"}, .values = {"ltd", "inc"}}}},
             .step = MatchSettings{.rule = {.children = {comparing("name", "ExactMatch")}}}},
            "Start");
        app.waitUntilIdle();
        app.trigger("lookUp");
        app.type("lookUpField", "Oak Inc");
        QCOMPARE(app.shown("lookUpMatches", "name"), "Oak,Oak");
        VERIFY_CONTAINS(runCli({"look-up", app.workspace().project()->path(), "--value", "name=Oak Inc"}).out,
                        "Oak Ltd");
    }
};

QTEST_MAIN(DeliveryTest)
#include "delivery_test.moc"
