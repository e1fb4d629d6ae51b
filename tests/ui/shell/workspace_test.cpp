#include "core/workflow/run/project_job.h"
#include "tests/ui/support/window_harness.h"
#include "ui/shell/export_button.h"
#include "ui/shell/open_table.h"
#include "ui/shell/project_value.h"
#include "ui/shell/task_runner.h"

#include <QAbstractButton>
#include <QListWidget>
#include <QSemaphore>
#include <QSignalSpy>

using namespace onefold;
using namespace onefold::test;
using namespace onefold::ui;

namespace {

struct Threshold : ProjectValue<int> {
    explicit Threshold(Workspace& workspace)
        : ProjectValue(
              workspace, "threshold", [](int value) { return std::to_string(value); },
              [](const std::string& text) { return std::stoi(text); }, 80)
    {
    }
};

int runUntilCancelled(Progress& progress)
{
    while (true) {
        progress.advance();
        QTest::qSleep(1);
    }
}

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheNewestRequestIsDelivered()
    {
        WindowHarness ui;
        TaskRunner runner(ui.workspace(), "Counting");
        const QSignalSpy running(&runner, &TaskRunner::runningChanged);
        std::vector<int> delivered;
        const auto deliver = [&](int result) { delivered.push_back(result); };
        runner.start(runUntilCancelled, deliver);
        runner.start([](Progress&) { return 2; }, deliver);
        runner.start([](Progress&) { return 3; }, deliver);
        ui.waitUntilIdle();
        QCOMPARE(delivered, std::vector{3});
        QCOMPARE(running.count(), 2);
    }

    void aResultIsDroppedWhenItsRunnerIsGone()
    {
        WindowHarness ui;
        QSemaphore started;
        bool delivered = false;
        {
            TaskRunner runner(ui.workspace(), "Counting");
            runner.start([&](Progress&) { started.release(); }, [&] { delivered = true; });
            started.acquire();
        }
        ui.waitUntilIdle();
        QVERIFY(!delivered);
    }

    void theStatusBarCancels()
    {
        WindowHarness ui;
        TaskRunner runner(ui.workspace(), "Counting");
        const QSignalSpy cancelled(&runner, &TaskRunner::cancelled);
        runner.start(runUntilCancelled, [](int) {});
        TaskRunner other(ui.workspace(), "Other work");
        other.start(runUntilCancelled, [](int) {});
        QTRY_VERIFY(ui.find("cancel").isVisible());
        ui.find<QAbstractButton>("cancel").click();
        QTRY_COMPARE(cancelled.count(), 1);
        QTest::qWait(50);
        QVERIFY(other.isRunning());
        QCOMPARE(ui.messages(), "");
    }

    void aFailureIsShownUntilTheNextRun()
    {
        WindowHarness ui;
        TaskRunner runner(ui.workspace(), "Counting");
        runner.start([](Progress&) { throw Error("No such column"); }, [] {});
        ui.waitUntilIdle();
        QCOMPARE(ui.find<MessageLabel>("banner").text(), "No such column");
        runner.start([](Progress& progress) { progress.notice("2 blanks"); }, [] {});
        ui.waitUntilIdle();
        QCOMPARE(ui.messages(), "2 blanks");
        QVERIFY(ui.find("banner").isHidden());
    }

    void oneGestureIsOneUndoStep()
    {
        WindowHarness ui;
        auto& threshold = ui.workspace().shared<Threshold>();
        for (const int value : {81, 82, 83}) {
            threshold.set(value, "Change threshold", Merge::Yes);
        }
        QTest::mouseClick(ui.window().centralWidget(), Qt::LeftButton);
        threshold.set(90, "Change threshold", Merge::Yes);
        QCOMPARE(ui.workspace().undoStack().count(), 2);
        threshold.set(83, "Change threshold", Merge::Yes);
        QCOMPARE(ui.workspace().undoStack().count(), 1);

        ui.showPage(PageId::Map);
        ui.trigger("undo");
        QCOMPARE(threshold.get(), 80);
        QCOMPARE(ui.window().currentPage(), PageId::Tables);
        ui.trigger("redo");
        QCOMPARE(threshold.get(), 83);
    }

    void theLastEditOutlastsClosing()
    {
        WindowHarness ui;
        for (int value = 0; value <= 500; ++value) {
            ui.workspace().shared<Threshold>().set(value, "Change threshold");
        }
        ui.reopen();
        QCOMPARE(ui.workspace().shared<Threshold>().get(), 500);
    }

    void anUnreadableValueIsKept()
    {
        WindowHarness ui;
        ui.workspace().saveValue("threshold", [] { return "high"; });
        ui.reopen();
        ui.workspace().shared<Threshold>().set(70, "Change threshold");
        ui.waitUntilIdle();
        VERIFY_CONTAINS(ui.messages(), "could not be read");
        QCOMPARE(ui.workspace().project()->document(valueKind, "threshold.unreadable").value(), "high");
    }

    void anOpenTableFollowsItsVersions()
    {
        WindowHarness ui;
        OpenTable table(ui.workspace());
        table.open(ui.addTable("trees", tableOf("name\nOak")));
        ui.addTable("trees", tableOf("name\nElm\nAsh"));
        QCOMPARE(cellsOf(table.rows(), "name"), "Elm,Ash");
        ui.workspace().change({}, [](Project& project, Progress&) { project.removeTable("trees"); });
        ui.waitUntilIdle();
        QVERIFY(!table.isReady());
    }

    void aResultIsExportedAndKept()
    {
        WindowHarness ui;
        ExportButton button(ui.workspace(), &ui.window());
        button.setObjectName("exportTrees");
        button.setResult("trees", tableOf("id,name,height\n1,=Oak,30"), {});
        button.show();
        QCOMPARE(ui.exported("exportTrees"), "id,name,height\n1,'=Oak,30\n");

        ui.click("exportTrees");
        ui.choose("exportFormat", "CSV, with semicolons");
        ui.click("exportExact");
        ui.find<QListWidget>("exportColumns").item(0)->setCheckState(Qt::Unchecked);
        ui.click("exportKeep");
        QCOMPARE(ui.tableRows("trees"), tableOf("name,height\n=Oak,30"));
        QCOMPARE(ui.exported("exportTrees"), "name;height\n=Oak;30\n");
    }

    void aSpreadsheetIsOfferedAWorkbookUnderAnyName()
    {
        WindowHarness ui;
        ExportButton button(ui.workspace(), &ui.window());
        button.setObjectName("exportPhones");
        button.setResult("phones", tableOf("phone\n+1-212-555-0100"), {});
        button.show();
        const std::string name = ui.scratch().path("Kunden 02.01.2027");
        const auto save = [&](const QString& format = {}) {
            ui.dialogs().files.push_back({name});
            ui.click("exportPhones");
            if (!format.isEmpty()) {
                ui.choose("exportFormat", format);
            }
            ui.click("exportSave");
        };
        save();
        QVERIFY(readFile(name + ".xlsx").starts_with("PK"));
        save("CSV, with commas");
        QCOMPARE(readFile(name + ".csv"), "\xEF\xBB\xBFphone\n'+1-212-555-0100\n");

        ui.scratch().write("Kunden 02.01.2027.csv", "precious");
        ui.dialogs().confirmations.push_back(false);
        save();
        QCOMPARE(readFile(name + ".csv"), "precious");
    }
};

QTEST_MAIN(WorkspaceTest)
#include "workspace_test.moc"
