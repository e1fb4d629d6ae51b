#include "tests/ui/support/window_harness.h"
#include "ui/state/match_setup.h"
#include "ui/widgets/message_label.h"

#include <QDir>
#include <QFileInfo>

using namespace onefold;
using namespace onefold::test;
using namespace onefold::ui;

namespace {

std::string messageOf(WindowHarness& window)
{
    return window.find<MessageLabel>("sparkMessage").text().toStdString();
}

} // namespace

class SparkDialogTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qputenv("PATH", QFileInfo(qEnvironmentVariable("ONEFOLD_CLI")).path().toLocal8Bit() + ':' + qgetenv("PATH"));
    }

    void asksForAJobFirst()
    {
        WindowHarness window;
        window.trigger("exportForSpark");
        VERIFY_CONTAINS(messageOf(window), "Set up a job");
    }

    void writesAFolderWhoseWorkerRunsTheJob()
    {
#if !defined(__linux__)
        QSKIP("The worker is packed on Linux only");
#endif
        WindowHarness window;
        window.addTable("people", tableOf("zip,no,born\n1,7,25/12/2001\n1,8,2001-12-25"));
        window.workspace().shared<MatchSetup>().setSettings(
            {.rule = comparing("born", "Date"), .keys = {parseKey("zip", {})}}, "Set");
        window.trigger("exportForSpark");
        const std::string folder = window.scratch().path("spark");
        window.dialogs().files = {{folder}, {folder}};
        window.choose("sparkId", "zip");
        window.click("sparkExport");
        VERIFY_CONTAINS(messageOf(window), "must be unique");

        window.choose("sparkId", "(find it)");
        window.type("sparkTable", "crm.all people"); // Return exports.
        VERIFY_CONTAINS(messageOf(window), "spark-sql -f onefold.sql");
        VERIFY_CONTAINS(readFile(folder + "/onefold.sql"), "FROM `crm`.`all people`");

        // No row of this input shows that the day comes first; the table in the window did.
        const QFileInfo job = QDir(QString::fromStdString(folder)).entryInfoList({"*.json"}).at(0);
        QCOMPARE(runCli({"stream", job.filePath().toStdString()}, "4\t1\t1\t5\t1/2/2001\n4\t1\t1\t6\t2001-02-01\n").out,
                 "S\t0\tY\t5\t\\N\t1\t5\t1/2/2001\nD\t100\tD\t5\tN\t1\t6\t2001-02-01\n");
    }
};

QTEST_MAIN(SparkDialogTest)
#include "spark_dialog_test.moc"
