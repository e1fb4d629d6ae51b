#include "core/workflow/run/sketches.h"
#include "tests/ui/monthly/monthly_fixture.h"

using namespace onefold;
using namespace onefold::test;

class Format1Test : public QObject {
    Q_OBJECT

    /// Which of two names is suggested may improve. The numbers, masters and chosen values may not change.
    static std::string settled(const std::string& csv)
    {
        return QString::fromStdString(csv).replace("Elms", "Elm").toStdString();
    }

    static std::string saved(const std::string& name) { return readFile(sourceFile("tests/cases/format-1/" + name)); }

private slots:
    void theCommandLineFindsItsRunsAndDecisions()
    {
        const Scratch scratch;
        const std::string project = scratch.write("p.onefold", saved("project.onefold"));
        QCOMPARE(runCli({"runs", project}).out, saved("runs.csv"));
        QCOMPARE(runCli({"runs", project, "--find", "Elm"}).out, saved("found.csv"));
        QCOMPARE(runCli({"decisions", project + ":people", "--show", "log"}).out, saved("log.csv"));
        VERIFY_CONTAINS(runCli({"report", project + ":3", "--explain", "1"}).out, "Martha J. Oak");
        QCOMPARE(settled(runCli({"review", project + ":people", "--show", "survivors"}).out), saved("survivors.csv"));
    }

    void eachOfItsRunsCanBeRepeated()
    {
        const Scratch scratch;
        const std::string project = scratch.write("p.onefold", saved("project.onefold"));
        const std::string file = scratch.write("new.csv", runCli({"export", project + ":people"}).out);
        for (const std::string run : {"1", "2", "3", "4", "5"}) {
            const CliResult repeat =
                runCli({"run", (project + ':').append(run), file, "--replace", "people", "-o", scratch.path(run)});
            QVERIFY2(repeat.status == 0, repeat.err.c_str());
        }
        VERIFY_CONTAINS(readFile(scratch.path("2")), "Martha J. Oak,Leeds,0113 496 0001");
        QCOMPARE(settled(readFile(scratch.path("5"))), saved("survivors.csv"));
    }

    void theWindowFindsItsTablesSettingsAndSketches()
    {
        MonthlyFixture app;
        app.open(app.scratch().write("p.onefold", saved("project.onefold")));
        const Project& project = *app.workspace().project();
        QCOMPARE(cellsOf(app.tableRows("people"), "id"), "1,2,3,4,5,6,7,8,9,11");
        QCOMPARE(project.versions("people").size(), 2U);
        QCOMPARE(project.rejectedRows(project.table("people").version).size(), 1U);
        QVERIFY(savedSketches(project).contains("towns"));

        QVERIFY(app.setup().wholeJob() == jobFromJson(saved("job.json")));
        QCOMPARE(app.setup().notes()->rule.versions.at(0).name, "First try");
        app.showPage(ui::PageId::Review);
        app.choose("exportForm", "One record a collection");
        VERIFY_CONTAINS(settled(app.exported()), "confirmed,2,3,Peter Elm,Hull,01904 496002");

        app.setup().choose({project.table("people").id, project.table("list").id});
        QVERIFY(app.setup().usesMapping());
        QCOMPARE(app.setup().mapping().rules.size(), 1U);
        QCOMPARE(app.messages().find("cannot"), std::string::npos);
    }
};

QTEST_MAIN(Format1Test)
#include "format_1_test.moc"
