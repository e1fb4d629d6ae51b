#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

class TableCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void importsAppendsReplacesAndExports()
    {
        const Scratch scratch;
        const std::string project = scratch.path("p.onefold");
        const std::string file = scratch.write("trees.csv", "id;name\n1;Oak, Elm\n");
        QCOMPARE(runCli({"import", file, "--project", project, "--id", "id"}).status, 0);
        VERIFY_CONTAINS(runCli({"import", file, "--project", project}).err, "already has a table");
        QCOMPARE(
            runCli({"import", "-", "--project", project, "--table", "trees", "--append"}, "name,id\n=1+x,2").status, 0);
        const CliResult exported = runCli({"export", project + ":trees"});
        QCOMPARE(exported.out, "id,name\n1,\"Oak, Elm\"\n2,'=1+x\n");
        VERIFY_CONTAINS(exported.err, "before 1 cell");
        QCOMPARE(runCli({"export", "-", "--column", "name", "--bom"}, exported.out).out,
                 "\xEF\xBB\xBFname\n\"Oak, Elm\"\n'=1+x\n");
        QCOMPARE(runCli({"import", file, "--project", project, "--replace"}).status, 0);
        QCOMPARE(runCli({"export", project, "--output-delimiter", ";"}).out, readFile(file));
    }

    void badInputChangesNothingUnlessRejectsAreAskedFor()
    {
        const Scratch scratch;
        const std::string file = scratch.write("in.csv", "a,b,c\n1,2\n1,2,3,4\n");
        const CliResult failed = runCli({"import", file, "--project", scratch.path("p.onefold")});
        QCOMPARE(failed.status, 1);
        VERIFY_CONTAINS(failed.err, "(line 2)");
        VERIFY_CONTAINS(failed.err, "line 3: The row has 4 fields");
        QCOMPARE(scratch.fileCount(), 1);
        QCOMPARE(runCli({"export", file, "--rejects", scratch.path("rejects.csv")}).out, "a,b,c\n1,2,\n");
        VERIFY_CONTAINS(readFile(scratch.path("rejects.csv")), "\"1,2,3,4\"");
        QCOMPARE(runCli({"export", file, "--delimiter", "two"}).status, 2);
    }

    void neverWritesOverAnInputOrAProject()
    {
        const Scratch scratch;
        const std::string file = scratch.write("in.csv", "a;b\n1;2\n");
        std::filesystem::create_hard_link(file, scratch.path("link.csv"));
        VERIFY_CONTAINS(runCli({"export", file, "-o", scratch.path("link.csv")}).err, "is an input");
        VERIFY_CONTAINS(runCli({"export", file, "--rejects", scratch.path("./in.csv")}).err, "is an input");
        VERIFY_CONTAINS(runCli({"export", file, "-o", scratch.path("p.onefold")}).err, "name of a project");
        QCOMPARE(runCli({"export", file, "-o", scratch.path("o.csv"), "--rejects", scratch.path("o.csv")}).status, 2);
        QCOMPARE(readFile(file), "a;b\n1;2\n");
    }

    void profilesCleansAndCombines()
    {
        const Scratch scratch;
        const std::string erp = scratch.write("erp.csv", "No,Vendor\n1,Oak Ltd\n");
        const std::string crm = scratch.write("crm.csv", "Supplier Name,id\nElm,1\n");
        const std::string steps = scratch.write(
            "steps.json", R"({"cleaning": [{"step": "stripWords", "columns": ["Vendor"], "values": ["ltd"]}]})");
        QCOMPARE(runCli({"export", erp, "--clean", steps}).out, "No,Vendor\n1,Oak\n");
        VERIFY_CONTAINS(runCli({"profile", erp}).out, "\nVendor,text,1,0,1,7,7.0,7,Oak Ltd (1),Aa Aa (1),,\n");

        const CliResult proposed =
            runCli({"combine", erp, crm, "--id", "No", "--id", "id", "--save-mapping", scratch.path("m.json")});
        QCOMPARE(proposed.out, "source,source_id,No,Vendor\nerp,erp:1,1,Oak Ltd\ncrm,crm:1,1,Elm\n");
        VERIFY_CONTAINS(proposed.err, "crm: \"Supplier Name\" goes under \"Vendor\"");
        QCOMPARE(runCli({"combine", erp, crm, "--mapping", scratch.path("m.json")}).out, proposed.out);
    }
};

QTEST_GUILESS_MAIN(TableCommandsTest)
#include "table_commands_test.moc"
