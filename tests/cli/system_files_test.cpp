#include "core/io/paths.h"
#include "tests/support/testing.h"

#include <QDir>
#include <QSysInfo>

#if defined(Q_OS_WIN)
#include <windows.h>
#endif

using namespace onefold;
using namespace onefold::test;

namespace {

constexpr std::string_view people = "id,name\n1,Zoë\n2,Иван\n";

/// As it would be typed in this system's shell.
std::string native(const std::string& path)
{
    return QDir::toNativeSeparators(QString::fromStdString(path)).toStdString();
}

} // namespace

/// Where systems differ most: names of files, the standard streams, and files that another program holds.
class SystemFilesTest : public QObject {
    Q_OBJECT

private slots:
    void namesInAnyScriptAndLongPathsWork_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("scripts") << QStringLiteral("Kunden März 客户 😀");
        QTest::newRow("signs") << QStringLiteral("100% #1 & co; (a=b)");
        QTest::newRow("long") << (QString(90, u'x') + u'/').repeated(4) + u'y';
    }

    void namesInAnyScriptAndLongPathsWork()
    {
        QFETCH(const QString, folder);
        const Scratch scratch;
        const std::string place = scratch.path(folder.toStdString());
        QVERIFY(QDir().mkpath(QString::fromStdString(place)));
        for (const char* name : {"/λίστα.csv", "/λίστα.xlsx"}) {
            const std::string file = native(place + name);
            const std::string project = file + " проект.onefold";
            QCOMPARE(runCli({"export", "-", "-o", file}, people).err, "");
            const CliResult import = runCli({"import", file, "--project", project, "--table", "表"});
            QVERIFY2(import.status == 0, import.err.c_str());
            QCOMPARE(runCli({"export", project + ":表"}).out, people);
        }
    }

    void theStandardStreamsPassBytesUnchanged()
    {
        // In text mode, Windows would stop at the Ctrl+Z and turn the line ends into others.
        const std::string text = "a,b\n\"x\r\ny\",\x1A\n1,2\n";
        QCOMPARE(runCli({"export", "-"}, text).out, text);
    }

    void theNullDeviceTakesAnOutput()
    {
        const std::string device = QSysInfo::kernelType() == u"winnt" ? "NUL" : "/dev/null";
        const CliResult result = runCli({"export", "-", "-o", device}, people);
        QVERIFY2(result.status == 0, result.err.c_str());
    }

#if defined(Q_OS_WIN)
    void anInputIsNotOverwrittenUnderAnotherSpelling()
    {
        const Scratch scratch;
        const std::string input = scratch.write("list.csv", people);
        for (const char* spelling : {"LIST.CSV", "list.csv.", "list.csv "}) {
            const CliResult result = runCli({"export", input, "--column", "id", "-o", native(scratch.path(spelling))});
            VERIFY_CONTAINS(result.err, "is an input");
            QCOMPARE(readFile(input), people);
        }
    }

    void aNameThatWindowsForbidsIsExplained()
    {
        const Scratch scratch;
        VERIFY_CONTAINS(runCli({"export", "-", "-o", scratch.path("who?.csv")}, people).err, "cannot hold");
        QCOMPARE(scratch.fileCount(), 0);
    }

    void aFileThatExcelHoldsIsReadButNotReplaced()
    {
        const Scratch scratch;
        const std::string held = scratch.write("held.csv", people);
        HANDLE excel = CreateFileW(pathOf(held).c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ, nullptr,
                                   OPEN_EXISTING, 0, nullptr);
        QVERIFY(excel != INVALID_HANDLE_VALUE);
        const CliResult read = runCli({"export", held});
        const CliResult written = runCli({"export", "-", "-o", held}, "a\nb\n");
        CloseHandle(excel);

        QCOMPARE(read.out, people);
        QCOMPARE(written.status, 1);
        VERIFY_CONTAINS(written.err, "It is open in another program");
        QCOMPARE(readFile(held), people);
        QCOMPARE(scratch.fileCount(), 1);
    }

    void aFileThatAViewerHoldsIsNotLostEither()
    {
        const Scratch scratch;
        const std::string held = scratch.write("held.csv", people);
        // This lets it be written to, and stops only the last step, the renaming.
        HANDLE viewer = CreateFileW(pathOf(held).c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                                    OPEN_EXISTING, 0, nullptr);
        QVERIFY(viewer != INVALID_HANDLE_VALUE);
        const CliResult written = runCli({"export", "-", "-o", held}, "a\nb\n");
        CloseHandle(viewer);

        VERIFY_CONTAINS(written.err, "It is open in another program");
        QCOMPARE(readFile(held), people);
        QCOMPARE(scratch.fileCount(), 1);
    }
#endif
};

QTEST_GUILESS_MAIN(SystemFilesTest)
#include "system_files_test.moc"
