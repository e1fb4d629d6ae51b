#include "core/store/record_identity.h"
#include "core/workflow/tables/project.h"
#include "tests/support/testing.h"

#include <SQLiteCpp/Database.h>

#if defined(Q_OS_UNIX)
#include <unistd.h>
#endif

#include <fstream>

using namespace onefold;
using namespace onefold::test;
using namespace std::string_literals;

namespace {

Input pasted(const std::string& text)
{
    return {.location = "pasted", .keepRejects = true, .text = text};
}

struct Fixture {
    Scratch scratch;
    std::string path = scratch.path("p.onefold");
    Project project{path, Project::Mode::OpenOrCreate};
    Progress progress;

    TableInfo add(const std::string& name, const std::string& text, const std::string& idColumn = "")
    {
        return importTable(project, pasted(text), name, idColumn, progress);
    }
    /// From the file, past what the project remembers.
    std::string stored(TableVersion version) { return textOf(Project(path).loadRows(version, progress)); }
    SQLite::Database sqlite() const { return {path, SQLite::OPEN_READWRITE}; }
};

Table numberedRows(std::size_t count)
{
    Table table;
    for (const char* name : {"a", "b", "c"}) {
        table.addColumn(
            name, Column::generate(count, [&](Row row, std::string& text) { text = name + std::to_string(row); }));
    }
    return table;
}

std::string openingFailure(const std::string& path)
{
    const std::string before = readFile(path);
    const std::string failure = errorOf([&] { Project(path, Project::Mode::OpenOrCreate).tables(); });
    return readFile(path) == before ? failure : "The file was changed";
}

/// Root may write any file, so for as long as this lives it is another user, who can reach `path`.
class OrdinaryUser {
public:
#if defined(Q_OS_UNIX)
    explicit OrdinaryUser(const std::filesystem::path& path)
    {
        constexpr uid_t nobody = 65534;
        std::filesystem::permissions(path.parent_path(), std::filesystem::perms::all);
        m_wasRoot = geteuid() == 0 && seteuid(nobody) == 0;
    }
    ~OrdinaryUser() { m_wasRoot = m_wasRoot && seteuid(0) == 0; }

private:
    bool m_wasRoot = false;
#else
    explicit OrdinaryUser(const std::filesystem::path& /*path*/) {}
#endif
};

} // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void keepsCellsAndNamesAsData()
    {
        Fixture f;
        const std::string text = "rowid,x\"; DROP TABLE onefold_table; --\n00417, a\0b \n,1e3\n"s;
        const TableInfo info = f.add("sqlite_\"t", text + "1,2,3\n");
        QCOMPARE(f.stored(info.version), text);
        QVERIFY(Project(f.path).tables() == std::vector{info});
        QCOMPARE(f.project.rejectedRows(info.version).at(0).text, "1,2,3");

        f.project.renameTable("SQLITE_\"T", "My list");
        QCOMPARE(f.sqlite().execAndGet("SELECT rowid FROM \"My list\"").getString(), "00417");
        VERIFY_CONTAINS(errorOf([&] { f.add("my LIST", "a\n1"); }), "already has a table");
        VERIFY_CONTAINS(errorOf([&] { f.project.table("My lost"); }), "Did you mean \"My list\"");
    }

    void loadsALargeTableAndSharesIt()
    {
        Fixture f;
        const Table rows = numberedRows(50'001);
        const TableVersion version = f.project.saveTable("t", {rows}, f.progress).version;
        QVERIFY(f.project.loadRows(version, f.progress).isSameAs(rows));
        QVERIFY(Project(f.path).loadRows(version, f.progress) == rows);
    }

    void appendsByNameAndKeepsEveryVersion()
    {
        Fixture f;
        const TableInfo first = f.add("t", "name,city\nOak,Leeds");
        const TableInfo second = appendToTable(f.project, "t", pasted("City,name\nYork,Elm"), f.progress);
        const TableInfo third = appendToTable(f.project, "t", pasted("name,zip\nFir,01"), f.progress);
        QCOMPARE(f.stored(first.version), "name,city\nOak,Leeds\n");
        QCOMPARE(f.stored(second.version), "name,city\nOak,Leeds\nElm,York\n");
        QCOMPARE(f.stored(third.version), "name,city,zip\nOak,Leeds,\nElm,York,\nFir,,01\n");
        QCOMPARE(third.id, first.id);

        f.project.restoreVersion(first.version);
        const TableInfo other = appendToTable(f.project, "t", pasted("name,city\nAsh,Hull"), f.progress);
        QCOMPARE(f.stored(other.version), "name,city\nOak,Leeds\nAsh,Hull\n");
        QCOMPARE(f.stored(second.version), "name,city\nOak,Leeds\nElm,York\n");
        QCOMPARE(f.project.versions("t").size(), 4U);
        VERIFY_CONTAINS(errorOf([&] { appendToTable(f.project, "t", pasted("x,y\na,b"), f.progress); }),
                        "none of the table's columns");
    }

    void aResultOfOlderDataIsStale()
    {
        Fixture f;
        const TableInfo source = f.add("source", "a\nx");
        const TableInfo result =
            keepTable(f.project, "result", tableOf("b\ny"), {.madeFrom = {source.version}}, f.progress);
        keepTable(f.project, "further", tableOf("c\nz"), {.madeFrom = {result.version}}, f.progress);
        QVERIFY(!f.project.table("further").isStale);
        replaceTable(f.project, "source", pasted("a\nnewer"), f.progress);
        QVERIFY(f.project.table("result").isStale && f.project.table("further").isStale);
        f.project.restoreVersion(source.version);
        QVERIFY(!f.project.table("further").isStale);
        VERIFY_CONTAINS(errorOf([&] { keepTable(f.project, "source", tableOf("b\ny"), {}, f.progress); }),
                        "already has");
    }

    void removingCanBeUndoneUntilItIsErased()
    {
        Fixture f;
        const TableInfo pinned = f.add("t", "a\nkept");
        const TableInfo latest = replaceTable(f.project, "t", pasted("a\nsecret"), f.progress);
        f.project.pinVersion(pinned.version);
        f.project.removeTable("t");
        QVERIFY(f.project.tables().empty());
        QVERIFY(f.project.restoreVersion(latest.version) == latest);
        f.project.removeTable("t");
        f.project.eraseRemovedTables();
        QCOMPARE(f.stored(pinned.version), "a\nkept\n");
        VERIFY_CONTAINS(errorOf([&] { f.stored(latest.version); }), "no longer in the project");
        QCOMPARE(readFile(f.path).find("secret"), std::string::npos);
        QVERIFY(f.add("t", "a\nnew").version > latest.version);
    }

    void recordsKeepTheirIdentity()
    {
        const Column before = recordIdentities(tableOf("name,city\nOak,York\nElm,Hull\nOak,York\nYork,Oak"));
        const Column after = recordIdentities(tableOf("City,zip,name\nHull,,Elm\nYork,,Oak"));
        QVERIFY(after[0] == before[1] && after[1] == before[0] && before[3] != before[0]);
        QCOMPARE(before[2], std::string(before[0]) + "-2");

        Fixture f;
        VERIFY_CONTAINS(errorOf([&] { f.add("t", "id,a\n7,x\n,y", "id"); }), "blank in row 2");
        QCOMPARE(f.add("t", "id,a\n7,x", "ID").idColumn, "id");
        VERIFY_CONTAINS(errorOf([&] { appendToTable(f.project, "t", pasted("id,a\n7,y"), f.progress); }),
                        "rows 1 and 2 both have \"7\"");
        QCOMPARE(f.project.table("t").rowCount, 1U);
    }

    void keepsDocumentsAndALog()
    {
        Fixture f;
        f.project.saveDocument("sketch", "b", "first");
        f.project.saveDocument("sketch", "a", "");
        f.project.saveDocument("sketch", "b", "\0\xFF"s);
        f.project.appendToLog("other", "x", "{}");
        f.project.appendToLog("decisions", "ann", "[1]");
        QCOMPARE(f.project.appendToLog("decisions", "bo", "[2]").sequence, 2);

        const Project reopened(f.path);
        QCOMPARE(reopened.documentNames("sketch"), (std::vector<std::string>{"b", "a"}));
        QCOMPARE(reopened.documents("sketch").at(0).content, "\0\xFF"s);
        QVERIFY(reopened.document("sketch", "a") == "" && !reopened.document("rule", "a"));
        QCOMPARE(reopened.log("decisions", 1).at(0).who, "bo");
        f.project.removeDocument("sketch", "a");
        QVERIFY(!reopened.document("sketch", "a"));
    }

    void aFailedOrCancelledChangeLeavesNothing()
    {
        Fixture f;
        const auto change = [&] {
            f.project.saveDocument("k", "n", "v");
            f.project.saveTable("t", {numberedRows(20'000)}, f.progress);
            f.progress.cancel();
            f.project.saveTable("u", {numberedRows(10)}, f.progress);
        };
        QCOMPARE(errorOf([&] { f.project.transaction(change); }), "Cancelled");
        QVERIFY(f.project.tables().empty() && !f.project.document("k", "n"));
        QCOMPARE(f.sqlite().execAndGet("SELECT count(*) FROM sqlite_schema WHERE name LIKE '%rows%'").getInt(), 0);
    }

    void aLockedProjectSaysSoAndWorksAfterwards()
    {
        Fixture f;
        SQLite::Database other = f.sqlite();
        other.exec("BEGIN IMMEDIATE");
        VERIFY_CONTAINS(errorOf([&] { f.add("t", "a\nx"); }), "locked by another program");
        other.exec("ROLLBACK");
        QCOMPARE(f.add("t", "a\nx").rowCount, 1U);
    }

    void twoWritersLoseNothing()
    {
        Fixture f;
        Project second(f.path);
        f.add("t", "a\nx");
        appendToTable(second, "t", pasted("a\ny"), f.progress);
        QCOMPARE(f.stored(appendToTable(f.project, "t", pasted("a\nz"), f.progress).version), "a\nx\ny\nz\n");
    }

    void aReadOnlyProjectCanBeLookedAt()
    {
        Fixture f;
        f.add("t", "a\nx");
        using enum std::filesystem::perms;
        std::filesystem::permissions(f.path, owner_read | group_read | others_read);
        const OrdinaryUser user(f.path);
        if (std::ofstream(f.path, std::ios::app).is_open()) {
            QSKIP("Under Wine, the superuser can write to any file");
        }
        Project project(f.path);
        QVERIFY(project.isReadOnly());
        QCOMPARE(project.tables().size(), 1U);
        VERIFY_CONTAINS(errorOf([&] { project.removeTable("t"); }), "read-only");
    }

    void otherFilesAreLeftAlone()
    {
        Fixture f;
        f.project.saveTable("t", {numberedRows(20'000)}, f.progress);
        const std::string whole = readFile(f.path);
        VERIFY_CONTAINS(openingFailure(f.scratch.write("cut.onefold", whole.substr(0, whole.size() / 2))),
                        "is damaged");
        VERIFY_CONTAINS(openingFailure(f.scratch.write("text.onefold", "id,name\n")), "not a Onefold project");
        SQLite::Database(f.scratch.write("other.onefold", ""), SQLite::OPEN_READWRITE).exec("CREATE TABLE t (a)");
        VERIFY_CONTAINS(openingFailure(f.scratch.path("other.onefold")), "not a Onefold project");
        VERIFY_CONTAINS(errorOf([&] { Project(f.scratch.path("none.onefold")); }), "no such file");

        f.sqlite().exec("DELETE FROM onefold_rows_1 WHERE rowid = 7");
        VERIFY_CONTAINS(errorOf([&] { f.stored(1); }), "is damaged");
        f.sqlite().exec("PRAGMA user_version = 99");
        VERIFY_CONTAINS(openingFailure(f.path), "newer version");
    }

    void aProjectThatIsRemovedOrReplacedIsNotWrittenTo()
    {
#if !defined(Q_OS_UNIX)
        QSKIP("Other systems let nobody remove a file that is open");
#endif
        namespace fs = std::filesystem;
        using Swap = std::function<void(Fixture&)>;
        const auto copyOver = [](const char* name) -> Swap {
            return [=](Fixture& f) { f.scratch.write("p.onefold", readFile(f.scratch.path(name))); };
        };
        const Swap moveOver = [](Fixture& f) { fs::rename(f.scratch.path("other"), f.path); };
        for (const Swap& swap :
             {Swap([](Fixture& f) { fs::remove(f.path); }), moveOver, copyOver("other"), copyOver("backup")}) {
            Fixture f;
            fs::copy(f.path, f.scratch.path("backup"));
            f.add("a", "name\nOak");
            for (int change = 0; change < 9; ++change) {
                Project(f.scratch.path("other"), Project::Mode::OpenOrCreate)
                    .saveDocument("x", std::to_string(change), "");
            }
            swap(f);
            const std::string before = fs::exists(f.path) ? readFile(f.path) : "";
            VERIFY_CONTAINS(errorOf([&] { f.add("b", "name\nElm"); }), "moved, removed or replaced");
            QVERIFY(before == (fs::exists(f.path) ? readFile(f.path) : ""));
        }
        Fixture f;
        const auto importWhileRemoved = [&] {
            f.add("a", "name\nOak");
            fs::remove(f.path);
        };
        VERIFY_CONTAINS(errorOf([&] { f.project.transaction(importWhileRemoved); }), "was not saved");
    }

    void readsAnotherDatabase()
    {
        Fixture f;
        const std::string path = f.scratch.write("crm.db", "");
        SQLite::Database(path, SQLite::OPEN_READWRITE).exec(R"(CREATE TABLE a (x); CREATE TABLE "b:""c" (n, r, t, b);
                     INSERT INTO "b:""c" VALUES (9007199254740993, 0.1 + 0.2, NULL, x'00FF'))");
        const InputTable read = readInput({path + ":b:\"c"}, f.progress);
        QCOMPARE(textOf(read.rows), "n,r,t,b\n9007199254740993,0.30000000000000004,,00FF\n");
        QCOMPARE(read.report.sheets.size(), 2U);
        QCOMPARE(textOf(readInput({path}, f.progress).rows), "x\n");
        VERIFY_CONTAINS(f.progress.notices().at(0), "one of 2 tables");
    }
};

QTEST_APPLESS_MAIN(ProjectTest)
#include "project_test.moc"
