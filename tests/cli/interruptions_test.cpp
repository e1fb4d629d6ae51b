#include "tests/support/testing.h"

#include <QProcess>

#if defined(Q_OS_UNIX)
#include <sys/resource.h>

#include <csignal>
#endif

using namespace onefold;
using namespace onefold::test;

namespace {

enum class Mishap { DiskFills, ProgramIsKilled };

/// Runs the program until a file reaches `bytes`. Then its writes fail, or the system kills it in mid-write.
CliResult runUntil([[maybe_unused]] std::size_t bytes, [[maybe_unused]] Mishap mishap, const QStringList& arguments)
{
    QProcess process;
#if defined(Q_OS_UNIX)
    process.setChildProcessModifier([=] {
        std::signal(SIGXFSZ, mishap == Mishap::DiskFills ? SIG_IGN : SIG_DFL);
        const rlimit size{bytes, bytes};
        const rlimit none{0, 0};
        setrlimit(RLIMIT_FSIZE, &size);
        setrlimit(RLIMIT_CORE, &none);
    });
#endif
    process.start(qEnvironmentVariable("ONEFOLD_CLI"), arguments);
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, "",
            process.readAllStandardError().toStdString()};
}

std::string manyRows(int count)
{
    std::string text = "id,name\n";
    for (int row = 0; row < count; ++row) {
        text += std::to_string(row) + ",a name that is long enough to fill pages quickly\n";
    }
    return text;
}

} // namespace

class InterruptionsTest : public QObject {
    Q_OBJECT

private slots:
#if !defined(Q_OS_UNIX)
    void initTestCase() { QSKIP("This system cannot limit the size of files"); }
#endif

    void anInterruptedImportLeavesTheProjectAsItWas()
    {
        const Scratch scratch;
        const std::string project = scratch.path("p.onefold");
        const std::string big = scratch.write("big.csv", manyRows(60'000));
        const QStringList import{"import", big.c_str(), "--project", project.c_str(), "--table", "t", "--replace"};
        // Even a project that was being created can be used afterwards.
        QCOMPARE(runUntil(100'000, Mishap::ProgramIsKilled, import.first(6)).status, -1);
        QCOMPARE(runCli({"import", "-", "--project", project, "--table", "t"}, "a\nkept\n").status, 0);
        const std::string before = readFile(project);
        for (const Mishap mishap : {Mishap::DiskFills, Mishap::ProgramIsKilled}) {
            for (const std::size_t bytes : {100U, 70'000U, 600'000U, 1'500'000U, 3'500'000U}) {
                const CliResult result = runUntil(bytes, mishap, import);
                QCOMPARE(result.status, mishap == Mishap::DiskFills ? 1 : -1);
                VERIFY_CONTAINS(result.err, mishap == Mishap::DiskFills ? "is full" : "");
                QCOMPARE(runCli({"export", project + ":t"}).out, "a\nkept\n");
                QVERIFY(readFile(project) == before);
            }
        }
    }

    void anInterruptedExportLeavesTheOldFile()
    {
        const Scratch scratch;
        const std::string big = scratch.write("big.csv", manyRows(5000));
        for (const char* name : {"out.csv", "out.xlsx"}) {
            const std::string output = scratch.write(name, "old");
            const std::ptrdiff_t files = scratch.fileCount();
            const QStringList arguments{"export", big.c_str(), "-o", output.c_str()};
            VERIFY_CONTAINS(runUntil(20'000, Mishap::DiskFills, arguments).err, "Cannot write");
            QCOMPARE(scratch.fileCount(), files);
            QCOMPARE(runUntil(20'000, Mishap::ProgramIsKilled, arguments).status, -1);
            QCOMPARE(readFile(output), "old");
        }
    }

    void anInterruptedRunLeavesTheProjectWithAllThatWasCommitted()
    {
        const Scratch scratch;
        const std::string project = scratch.path("p.onefold");
        const std::string rows = manyRows(4000);
        const std::string table = project + ":t";
        const std::string rule = scratch.write("rule.json", R"({"type": "Parent", "children": [
            {"type": "Child", "suspectField": "name", "algorithms": [{"name": "ExactMatch"}]}]})");
        const std::string labels = scratch.write("labels.csv", "left,right,match\n1,2,no\n");
        const std::string next = scratch.write("next.csv", manyRows(8000));
        QCOMPARE(runCli({"import", "-", "--project", project, "--table", "t", "--id", "id"}, rows).status, 0);
        QCOMPARE(runCli({"decisions", table, "--import", labels}).status, 0);
        QCOMPARE(runCli({"dedupe", table, "--rule", rule, "--key", "id", "-o", scratch.path("first.csv")}).status, 0);
        const auto content = [&] {
            return runCli({"export", table}).out + runCli({"decisions", table}).out + runCli({"runs", project}).out;
        };
        const std::string committed = content();
        VERIFY_CONTAINS(committed, "first.csv");

        // Standard output is no file, so it is the project that meets the limit: in its journal, or in itself.
        const std::size_t size = std::filesystem::file_size(project);
        const QStringList match{"dedupe", table.c_str(), "--rule", rule.c_str()};
        const QStringList repeat{"run", project.c_str(), next.c_str()};
        for (const Mishap mishap : {Mishap::DiskFills, Mishap::ProgramIsKilled}) {
            for (const QStringList& arguments : {match, repeat}) {
                for (const std::size_t bytes : {std::size_t{100}, size / 2, size}) {
                    const CliResult result = runUntil(bytes, mishap, arguments);
                    QCOMPARE(result.status, mishap == Mishap::DiskFills ? 1 : -1);
                    VERIFY_CONTAINS(result.err, mishap == Mishap::DiskFills ? "is full" : "");
                    QVERIFY(content() == committed);
                }
            }
        }
        QCOMPARE(runCli({"run", project, next, "-o", scratch.path("second.csv")}).status, 0);
    }

    void anInterruptedReimportLeavesTheOldSetOfFilesAndSaysSo()
    {
        const Scratch scratch;
        const std::string project = scratch.path("p.onefold");
        const std::string table = project + ":t";
        const std::string rule = scratch.write("rule.json", R"({"children": [
            {"suspectField": "name", "algorithms": ["ExactMatch"]}]})");
        const std::string output = scratch.write("out.csv", "old");
        const std::string retired = scratch.write("out_retired.csv", "old");
        QCOMPARE(runCli({"import", "-", "--project", project, "--table", "t", "--id", "id"}, manyRows(4000)).status, 0);
        QCOMPARE(runCli({"dedupe", table, "--rule", rule}).status, 0);
        const std::string runs = runCli({"runs", project}).out;

        // The files fit. It is the record of the run that does not.
        const QStringList reimport{"reimport", table.c_str(), "--rule", rule.c_str(), "-o", output.c_str()};
        for (const Mishap mishap : {Mishap::DiskFills, Mishap::ProgramIsKilled}) {
            QVERIFY(runUntil(std::filesystem::file_size(project), mishap, reimport).status != 0);
            const CliResult next = runCli({"runs", project});
            QCOMPARE(next.out, runs);
            VERIFY_CONTAINS(next.err, mishap == Mishap::DiskFills ? "" : "It has been undone");
            QCOMPARE(readFile(output) + readFile(retired), "oldold");
            QCOMPARE(scratch.fileCount(), 4);
        }
    }
};

QTEST_GUILESS_MAIN(InterruptionsTest)
#include "interruptions_test.moc"
