#include "core/base/hash.h"
#include "core/rules/match_settings_json.h"
#include "core/store/cached.h"
#include "tests/support/testing.h"

#include <SQLiteCpp/Database.h>
#include <fmt/core.h>

#include <string>
#include <vector>

using namespace onefold;
using namespace onefold::test;

namespace {

constexpr std::string_view reused = "The last match was reused";

/// Enough of them that a scan of all pairs is worth keeping.
std::string codes(std::size_t first, std::size_t count)
{
    std::string text = "id,code\n";
    for (std::size_t row = first; row < first + count; ++row) {
        text += fmt::format("{},{}\n", row, mixBits(row) % 90'000 + 10'000);
    }
    return text;
}

struct Fixture {
    Scratch scratch;
    std::string project = scratch.path("p.onefold");

    Fixture() { import(codes(0, 600)); }

    void import(const std::string& rows, const std::string& option = "--exact") const
    {
        QCOMPARE(runCli({"import", "-", "--project", project, "--table", "t", option}, rows).status, 0);
    }
    CliResult dedupe(const std::string& input, const char* algorithm = "EditDistance") const
    {
        const MatchSettings settings{.rule = {.children = {comparing("code", algorithm)}}};
        CliResult result = runCli({"dedupe", input, "--rule", "-"}, matchSettingsToJson(settings));
        // A project's collections keep their numbers, and a file's count from 1.
        const Table rows = tableOf(result.out);
        result.out = cellsOf(rows, "MatchRecordType") + cellsOf(rows, "MatchScore");
        return result;
    }
    CliResult match(const char* algorithm = "EditDistance") const { return dedupe(project + ":t", algorithm); }
    std::string afresh(const std::string& rows) const { return dedupe(scratch.write("plain.csv", rows)).out; }

    SQLite::Database sqlite() const { return {project, SQLite::OPEN_READWRITE}; }
    int keptCount() const
    {
        return sqlite().execAndGet("SELECT count(*) FROM onefold_document WHERE kind = 'cache'").getInt();
    }
};

} // namespace

class KeptScanTest : public QObject {
    Q_OBJECT

private slots:
    void onlyNewRowsAreComparedAgain()
    {
        const Fixture f;
        const CliResult first = f.match();
        VERIFY_CONTAINS(first.out, ",80,");
        QCOMPARE(f.match().out, first.out);
        f.import(codes(600, 6), "--append");
        const CliResult second = f.match();
        VERIFY_CONTAINS(second.err, "The last match was reused, and 6 records were compared anew.");
        QCOMPARE(second.out, f.afresh(codes(0, 606)));
        QCOMPARE(f.sqlite().execAndGet("PRAGMA user_version").getInt(), 1);

        f.import(codes(5, 604), "--replace");
        const CliResult third = f.match();
        VERIFY_CONTAINS(third.err, reused);
        QCOMPARE(third.out, f.afresh(codes(5, 604)));
    }

    void aDamagedScanIsPassedOverAndReplaced()
    {
        const Fixture f;
        f.match();
        std::size_t rows = 600;
        for (const char* damage : {"x''", "substr(content, 1, length(content) - 16)",
                                   "CAST(substr(content, 1, length(content) - 16) || zeroblob(16) AS BLOB)"}) {
            QCOMPARE(
                f.sqlite().exec(fmt::format("UPDATE onefold_document SET content = {} WHERE kind = 'cache'", damage)),
                1);
            f.import(codes(rows++, 1), "--append");
            const CliResult result = f.match();
            QVERIFY(result.err.find(reused) == std::string::npos);
            QCOMPARE(result.out, f.afresh(codes(0, rows)));
        }
        f.import(codes(rows, 1), "--append");
        VERIFY_CONTAINS(f.match().err, reused);
    }

    void aTableHasOneScanWhichGoesWithIt()
    {
        const Fixture f;
        QVERIFY(f.match("ExactMatch").out != f.match().out);
        QCOMPARE(f.keptCount(), 1);
        Project project(f.project);
        const CachePlace late("thing", project.tables());
        project.removeTable("t");
        late.write(project, "key", "content");
        QCOMPARE(f.keptCount(), 0);
    }

    void aLockedProjectKeepsWhatItHad()
    {
        const Fixture f;
        Project project(f.project);
        const CachePlace place("thing", project.tables());
        QVERIFY(place.write(project, "first", "1"));
        SQLite::Database other = f.sqlite();
        other.exec("BEGIN IMMEDIATE");
        QVERIFY(!place.write(project, "second", "2"));
        QCOMPARE(place.read(project, "first").value_or(""), "1");
        QVERIFY(!place.read(project, "second"));
    }
};

QTEST_GUILESS_MAIN(KeptScanTest)
#include "kept_scan_test.moc"
