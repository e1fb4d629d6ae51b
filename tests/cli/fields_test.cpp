#include "tests/support/testing.h"

using namespace onefold::test;

class FieldsCommandTest : public QObject {
    Q_OBJECT

private slots:
    void listsKindsAndTakesCorrections()
    {
        const std::string list = "ref,who,x\nA7,Oak,5\nB9,Elm,5\n";
        QCOMPARE(runCli({"fields", "-", "--field", "WHO=family name", "--field", "x=total"}, list).out,
                 "column,kind\nref,record_id\nwho,family_name\nx,total\n");
        VERIFY_CONTAINS(runCli({"fields", "-", "--field", "wh=town"}, list).err, "Did you mean \"who\"");
        VERIFY_CONTAINS(runCli({"dedupe", "-", "--field", "wh=town"}, list).err, "Did you mean \"who\"");
        QCOMPARE(runCli({"fields", "-", "--field", "who=twon"}, list).status, 2);
        QCOMPARE(runCli({"fields", "-", "--field", "who"}, list).status, 2);
    }

    void kindsStayWithTheTableAndTheJob()
    {
        const Scratch scratch;
        const std::string project = scratch.path("p.onefold");
        const std::string list = scratch.write("list.csv", "ref,who\nA7,Oak\nB9,Elm\n");
        QCOMPARE(runCli({"import", list, "--project", project, "--field", "wh=family_name"}).status, 1);
        QCOMPARE(runCli({"import", list, "--project", project, "--field", "who=family_name"}).status, 0);
        QCOMPARE(runCli({"import", list, "--project", project, "--replace"}).status, 0);
        VERIFY_CONTAINS(runCli({"fields", project + ":list"}).out, "who,family_name");
        VERIFY_CONTAINS(runCli({"fields", project + ":list", "--field", "who=town"}).out, "who,town");

        const std::string job = runCli({"template", "person", project + ":list"}).out;
        VERIFY_CONTAINS(job, R"("kind": "family_name")");
        QCOMPARE(runCli({"run", scratch.write("job.json", job), list}).status, 0);
    }

    void aFoundIdGivesWayButANamedOneDoesNot()
    {
        const Scratch scratch;
        const std::string list = scratch.write("list.csv", "id,who\n7,Oak\n9,Elm\n");
        const auto append = [&](const char* name, std::vector<std::string> first) {
            first.insert(first.begin(), {"import", list, "--project", scratch.path(name)});
            runCli(first);
            return runCli({"import", list, "--project", scratch.path(name), "--append"});
        };
        const CliResult found = append("a.onefold", {});
        QCOMPARE(found.status, 0);
        VERIFY_CONTAINS(found.err, R"("id" is no longer the id column)");
        QCOMPARE(append("b.onefold", {"--id", "id"}).status, 1);
        QVERIFY(append("c.onefold", {"--no-id"}).err.find("id column") == std::string::npos);
    }
};

QTEST_GUILESS_MAIN(FieldsCommandTest)
#include "fields_test.moc"
