#include "tests/support/testing.h"

#include <QSysInfo>

#include <SQLiteCpp/Database.h>

using namespace onefold::test;

namespace {

std::string sample(const std::string& name)
{
    return sourceFile("tests/cases/files/" + name).string();
}

CliResult exported(const std::string& input, std::vector<std::string> options = {})
{
    options.insert(options.begin(), {"export", input});
    return runCli(options);
}

} // namespace

class MisreadFilesTest : public QObject {
    Q_OBJECT

private slots:
    void codesAreReadAsTheSheetShowsThem()
    {
        const std::string shown = exported(sample("formats.xlsx"), {"--column", "shown"}).out;
        VERIFY_CONTAINS(shown, "\n06 12 34 56 78\n");
        QCOMPARE(exported(sample("formats.xlsx"), {"--column", "value"}).out, "value" + shown.substr(5));
    }

    void aMergedHeaderNamesEveryColumn()
    {
        const std::string table =
            "Billing city,Billing zip,Shipping city,Shipping zip\nLeeds,11111,York,22222\nHull,33333,Bath,44444\n";
        QCOMPARE(exported(sample("merged_header.xlsx"), {"--header-rows", "2"}).out, table);
        QCOMPARE(exported(sample("merged_header.xlsx")).out, table);
    }

    void errorsAndNullsMatchNothing()
    {
        for (const CliResult& result : {runCli({"dedupe", sample("errors.xlsx"), "--rule", sample("email.json")}),
                                        runCli({"run", sample("null.hql"), sample("hive_nulls.csv")})}) {
            QCOMPARE(QString::fromStdString(result.out).count("\nU,"), 3);
        }
        VERIFY_CONTAINS(exported(sample("errors.xlsx")).out, "Ann Lee,#N/A,#N/A");
    }

    void formulasThatWereNeverWorkedOutAreReported()
    {
        for (const char* name : {"formula_str.xlsx", "xw_formula.xlsx"}) {
            const CliResult result = exported(sample(name));
            QCOMPARE(result.out, "first,last,full\nAnn,Lee,\nBo,Ek,\n");
            VERIFY_CONTAINS(result.err, "2 cells with a formula but no computed value");
        }
    }

    void strictDatesAndStrayCells()
    {
        QCOMPARE(exported(sample("strict.xlsx")).out,
                 "name,born,at\na,1985-03-15,18:00\nb,1985-03-15,13:30\nc,1985-03-15,36:00\nd,1985-03-15,18:00\n");
        QCOMPARE(exported(sample("stray_xfd.xlsx")).out, "name,city\nAnn,Leeds\nBo,York\n");
    }

    void theHeaderOfAHiveScriptMayHaveTheShortPrefix()
    {
        VERIFY_CONTAINS(runCli({"run", sample("header_alias.hql"), sample("p.csv"), sample("p.csv")}).out,
                        "name,email,zip\nS,0,Y,0-0-1,,S,Ann Lee");
    }

    void aHealthyDatabaseIsRead()
    {
        QCOMPARE(exported(sample("json_generated.db:people")).out, "name,city\nAnn,Leeds\n");
        QCOMPARE(exported(sample("json_view.db:contacts")).out, "email,e2\na@x.org,a@x.org\n");
        QCOMPARE(exported(sample("fts_view.db:fv")).out, "body\nhi\n");
        QCOMPARE(exported(sample("latin1.db"), {"--encoding", "windows-1252"}).out, "name,city\nZoë,Leeds\n");
        VERIFY_CONTAINS(exported(sample("latin1.db")).err, R"(row 1, "name": This is not UTF-8)");
        VERIFY_CONTAINS(exported(sample("reals.db")).out, "\nb,-5e-05\n");
    }

    void otherColumnsAreReadBesideALargeBlob()
    {
        const Scratch scratch;
        // These signs mean something in a URI, and Windows forbids the first.
        const std::string path =
            scratch.write(QSysInfo::kernelType() == u"winnt" ? "100% #1.db" : "what? 100% #1.db", "");
        SQLite::Database(path, SQLite::OPEN_READWRITE).exec(R"(CREATE TABLE t (photo, name);
            INSERT INTO t VALUES (zeroblob(17000000), 'Ann'); CREATE VIEW broken AS SELECT soundex2(name) FROM t)");
        QCOMPARE(exported(path + ":t", {"--column", "name"}).out, "name\nAnn\n");
        VERIFY_CONTAINS(exported(path + ":t").err, "row 1: A cell is longer than 16 MiB");
        VERIFY_CONTAINS(exported(path + ":broken").err, "no such function: soundex2");
    }

    void aDatabaseWithALogNeedsNoNewFileBesideIt()
    {
        namespace fs = std::filesystem;
        const Scratch scratch;
        const std::string live = scratch.write("live.db", "");
        {
            SQLite::Database database(live, SQLite::OPEN_READWRITE);
            database.exec("PRAGMA journal_mode = WAL; CREATE TABLE t (name); INSERT INTO t VALUES ('Ann')");
            fs::copy(live, scratch.path("copy.db"));
            fs::copy(live + "-wal", scratch.path("copy.db-wal"));
        }
        // A folder's permissions would not stop the superuser, but a link that leads nowhere does.
        std::error_code noLinks;
        for (const char* name : {"live.db-wal", "live.db-shm", "copy.db-shm"}) {
            fs::create_symlink("missing/file", scratch.path(name), noLinks);
        }
        QCOMPARE(exported(live).out, "name\nAnn\n");
        QCOMPARE(exported(scratch.path("copy.db")).out, "name\nAnn\n");
    }

    void aFileForASpreadsheetGuardsPhonesToo()
    {
        const std::string plain = exported(sample("guard.csv")).out;
        VERIFY_CONTAINS(plain, "a,+1-212-555-0100\nb,+44 20 7946 0958\nc,-1.5E-05\nd,'-12%\n");
        VERIFY_CONTAINS(plain, "g,\"'\n=1+1\"\nh,'＝1+1\ni,-\n");
        const std::string marked = exported(sample("guard.csv"), {"--bom"}).out;
        VERIFY_CONTAINS(marked, "a,'+1-212-555-0100\nb,'+44 20 7946 0958\nc,-1.5E-05\n");
        QCOMPARE(runCli({"export", "-"}, marked).out, plain);
        QCOMPARE(runCli({"export", "-"}, "x,name\n'-1.5E-05,a\n").out, "x,name\n-1.5E-05,a\n");
    }
};

QTEST_GUILESS_MAIN(MisreadFilesTest)
#include "misread_files_test.moc"
