#include "core/io/output_file.h"
#include "core/workflow/files/file_transaction.h"
#include "core/workflow/run/export_run.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

namespace {

/// A project with one table, imported from a file.
struct Fixture {
    Scratch scratch;
    std::string source = scratch.write("a.csv", "ref,name,town,seen\n1,Oak,Ely,01/02/2026\n2,Oak,Rye,02/01/2026\n"
                                                "3,Elm,Rye,\n4,Ash,York,\n5,Ash,York,\n");
    std::string project = scratch.path("p.onefold");
    std::string table = project + ":t";

    Fixture() { runCli({"import", source, "--project", project, "--table", "t"}); }

    std::string rule(const std::string& column, const std::string& more = {}) const
    {
        return scratch.write(column + ".json", R"({"match": {"rule": {"children": [{"suspectField": ")" + column +
                                                   R"(", "algorithms": ["ExactMatch"]}]}})" + more + "}");
    }
    std::size_t runCount() const { return recordedRuns(Project(project)).size(); }
};

} // namespace

class DeliveryTest : public QObject {
    Q_OBJECT

private slots:
    void noCommandWritesOverTheFileThatATableCameFrom()
    {
        const Fixture f;
        const std::string before = readFile(f.source);
        runCli({"import", f.scratch.write("b.csv", "ref,name\n6,Yew\n"), "--project", f.project, "--table", "t",
                "--append"});
        for (const char* command : {"dedupe", "export", "profile", "suggest"}) {
            VERIFY_CONTAINS(runCli({command, f.table, "-o", f.source}).err, "never overwritten");
        }
        QCOMPARE(readFile(f.source), before);
    }

    void aNumberNeverGoesToAnUnrelatedGroup()
    {
        const Fixture f;
        const auto numbers = [&](const std::string& column) {
            std::string out = runCli({"dedupe", f.table, "--rule", f.rule(column)}).out;
            out.pop_back();
            return cellsOf(tableOf(out), "CollectionNumber");
        };
        QCOMPARE(numbers("town"), "0,1,1,2,2");
        QCOMPARE(numbers("seen"), "0,0,0,0,0");
        f.scratch.write("a.csv", "ref,name,town,seen\n8,Fir,,\n9,Fir,,\n4,Ash,York,\n5,Ash,York,\n");
        QCOMPARE(runCli({"import", f.source, "--project", f.project, "--table", "t", "--replace"}).status, 0);
        QCOMPARE(numbers("name"), "3,3,2,2");
    }

    void aLockedProjectWritesNothing()
    {
        const Fixture f;
        Project(f.project).transaction([&] {
            const CliResult result =
                runCli({"reimport", f.table, "--rule", f.rule("town"), "--id", "ref", "-o", f.scratch.path("out.csv")});
            VERIFY_CONTAINS(result.err, "is locked");
        });
        QCOMPARE(f.scratch.fileCount(), 3);
        QCOMPARE(f.runCount(), 0U);
    }

    void aFailedReimportLeavesTheIdColumn()
    {
        const Fixture f;
        Progress progress;
        Project(f.project).setIdColumn("t", "", progress);
        const auto reimport = [&](const std::string& path) {
            return runCli({"reimport", f.table, "--rule", f.rule("town"), "--id", "REF", "-o", f.scratch.path(path)})
                .status;
        };
        QCOMPARE(reimport("missing/out.csv"), 1);
        QCOMPARE(Project(f.project).table("t").idColumn, "");
        QCOMPARE(reimport("out.csv"), 0);
        QCOMPARE(Project(f.project).table("t").idColumn, "ref");
    }

    void theNextOpeningCompletesAnExportThatWasCommitted()
    {
        const Fixture f;
        const std::vector paths{f.scratch.path("out.csv"), f.scratch.path("out_retired.csv")};
        Project project(f.project);
        const auto changes = [&] {
            for (const std::string& path : paths) {
                OutputFile file(path);
                file.write("new");
                file.setAside();
            }
            std::filesystem::create_directory(paths.back()); // It stops the export between its two files.
        };
        VERIFY_CONTAINS(errorOf([&] { commitWithFiles(&project, paths, changes); }), "It is waiting");
        std::filesystem::remove(paths.back());
        VERIFY_CONTAINS(runCli({"export", f.table}).err, "It has been completed");
        QCOMPARE(readFile(paths.front()) + readFile(paths.back()), "newnew");
        QCOMPARE(runCli({"export", f.table}).err, "");
    }

    void aResultIsRefusedOnceItsDecisionsOrItsTableHaveMovedOn()
    {
        const Fixture f;
        Project project(f.project);
        Progress progress;
        const RunRecipe recipe{.tables = project.tables(), .job = jobFromJson(readFile(f.rule("name")))};
        const Destination to{{f.scratch.path("out.csv")}};
        Deliverable result = produce(&project, recipe, progress);
        runCli({"decisions", f.table, "--id", "ref", "--import", "-"}, "left,right,match\n1,2,no\n");
        VERIFY_CONTAINS(errorOf([&] { deliver(&project, result, to, progress); }), "More has been decided");
        result = produce(&project, recipe, progress);
        runCli({"import", f.source, "--project", f.project, "--table", "t", "--replace"});
        VERIFY_CONTAINS(errorOf([&] { deliver(&project, result, to, progress); }), "has changed since");
        QVERIFY(!std::filesystem::exists(to.output.path));
    }

    void aRepeatTakesANewReading()
    {
        const Fixture f;
        const std::string job = f.rule("name", R"(, "consolidation": {"mode": "filter", "consolidationConditions": [
            {"consolidationRule": {"conditionClass": "simpleRule", "operation": "Newest", "fieldName": "seen"}}]})");
        VERIFY_CONTAINS(runCli({"run", job, f.table, "--read-as", "seen=day-first"}).out, "1,Oak,Ely");
        const std::string next = f.scratch.write("next.csv", readFile(f.source));
        VERIFY_CONTAINS(runCli({"run", f.project, next, "--read-as", "seen=month-first"}).out, "2,Oak,Rye");
    }

    void aSuppressionByTheTemplateKeepsItsSafetyNetWhateverTheTemplateBecomes()
    {
        const Fixture f;
        const std::string people =
            f.scratch.write("people.csv", "first_name,last_name,email\nAnn,Oak,ann@example.org\n");
        runCli({"import", people, "--project", f.project});
        runCli({"import", people, "--project", f.project, "--table", "list"});
        QCOMPARE(runCli({"suppress", f.project + ":people", f.project + ":list", "-o", f.scratch.path("k.csv")}).status,
                 0);
        QVERIFY(recordedRun(Project(f.project), 0).recipe.holdsBackAlike);
    }
};

QTEST_GUILESS_MAIN(DeliveryTest)
#include "delivery_test.moc"
