#include "tests/ui/support/window_harness.h"
#include "ui/help/manual_window.h"
#include "ui/start/project_places.h"
#include "ui/theme/theme.h"
#include "ui/window/navigation.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSemaphore>
#include <QSettings>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace onefold;
using namespace onefold::test;
using namespace onefold::ui;

namespace {

void drop(WindowHarness& ui, const QStringList& paths)
{
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
    QMimeData data;
    data.setUrls(urls);
    QDragEnterEvent enter(QPoint(300, 300), Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QDropEvent release({300, 300}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QApplication::sendEvent(&ui.window(), &enter);
    QApplication::sendEvent(&ui.window(), &release);
    ui.waitUntilIdle();
}

bool lacksAName(const QWidget& widget)
{
    const auto isInput = [](const QObject* object) {
        return std::ranges::any_of(std::array{"QComboBox", "QAbstractSpinBox", "QLineEdit", "QSlider",
                                              "QAbstractItemView", "QPlainTextEdit", "QAbstractButton", "QTabBar"},
                                   [&](const char* type) { return object->inherits(type); });
    };
    for (const QObject* outer = widget.parent(); outer != nullptr; outer = outer->parent()) {
        if (isInput(outer)) {
            return false; // One of Qt's own parts.
        }
    }
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return isInput(&widget) && !widget.objectName().startsWith("qt_") && widget.accessibleName().isEmpty() &&
           (button == nullptr || button->text().isEmpty());
}

} // namespace

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theDemoOpensOnFirstStartAndThenTheLastProject()
    {
        WindowHarness ui;
        QSettings().remove("lastProject");
        ui.window().resume();
        ui.waitUntilIdle();
        QCOMPARE(ui.window().currentPage(), PageId::Match);
        QCOMPARE(ui.tableRows("customers").rowCount(), std::size_t{5000});
        QVERIFY(!ui.workspace().undoStack().canUndo());

        ui.open(ui.scratch().path("test.onefold"));
        ui.showPage(PageId::Sketches);
        ui.trigger("closeProject");
        ui.window().resume();
        ui.waitUntilIdle();
        QCOMPARE(ui.window().windowTitle(), "test – Onefold");
        QCOMPARE(ui.window().currentPage(), PageId::Sketches);
    }

    void aCancelledFirstImportLeavesNoProject()
    {
        WindowHarness ui;
        ui.trigger("closeProject");
        ui.open(ui.scratch().write("trees.csv", "id,name\n1,Oak\n"));
        const std::string project = ui.workspace().project()->path();
        QVERIFY(std::filesystem::exists(project));
        ui.click("cancelImport");
        QVERIFY(ui.window().workspace() == nullptr);
        QVERIFY(!std::filesystem::exists(project));
    }

    void filesDroppedOnTheDemoStartOneProjectOfTheirOwn()
    {
        WindowHarness ui;
        ui.openSample("Radius");
        drop(ui, {QString::fromStdString(ui.scratch().write("trees.csv", "id,name\n1,Oak\n2,Oak\n")),
                  QString::fromStdString(ui.scratch().write("shrubs.csv", "id,name\n1,Box\n2,Box\n"))});
        ui.click("confirmImport");
        ui.click("importAndMatch");
        QCOMPARE(ui.window().currentPage(), PageId::Match);
        QCOMPARE(ui.workspace().tables().size(), std::size_t{2});
        QCOMPARE(recentProjects().front().toStdString(), ui.scratch().path("projectsFolder/trees.onefold"));
    }

    void aFileThatIsNoProjectLeavesTheOpenOneAlone()
    {
        WindowHarness ui;
        ui.addTable("trees", tableOf("name\nOak"));
        const std::string file = ui.scratch().write("notes.onefold", "Not a project at all");
        ui.open(file);
        VERIFY_CONTAINS(ui.find<MessageLabel>("banner").text().toStdString(), "notes.onefold");
        QCOMPARE(ui.workspace().tables().size(), std::size_t{1});
        QCOMPARE(readFile(file), "Not a project at all");
        ui.click("Dismiss");
        QCOMPARE(ui.messages(), "");
    }

    void closingWaitsForAChangeThatIsUnderWay()
    {
        WindowHarness ui;
        QSemaphore mayFinish;
        ui.workspace().change("Importing", [&](Project& project, Progress& progress) {
            mayFinish.acquire();
            project.saveTable("trees", {tableOf("name\nOak")}, progress);
        });
        const bool closedAtOnce = ui.window().close();
        mayFinish.release();
        ui.waitUntilIdle();
        QVERIFY(!closedAtOnce);
        QVERIFY(!ui.window().isVisible());
        QCOMPARE(Project(ui.scratch().path("test.onefold")).tables().size(), std::size_t{1});
    }

    void eachExampleShowsItsResult_data()
    {
        QTest::addColumn<QString>("part");
        QTest::newRow("Interflow") << "D,100,D,0-0-1,Y,C,ANNA ABAYEV";
        QTest::newRow("Duplicate Sync") << "Duplicate,77,1,,ANNA ABNEY\nSuspect,,1,,ANNA ABNEY";
        QTest::newRow("Transformation weights") << "Los Angeles,90007,\"Smith, John\"";
        QTest::newRow("Frequent items") << "c1,a,7,7,7\nc1,d,2,2,2\nc1,b,1,1,1\nc2,a,5,5,5";
        QTest::newRow("Radius") << "G,\"116.461,39.921\",East";
    }

    void eachExampleShowsItsResult()
    {
        QFETCH(QString, part);
        WindowHarness ui;
        ui.openSample(QTest::currentDataTag());
        VERIFY_CONTAINS(ui.exported(), part.toStdString());
    }

    void everyPageOfTheDemoFitsAndNamesItsInputs()
    {
        WindowHarness ui;
        ui.openSample();
        QStringList unnamed;
        for (const auto& [id, page] : ui.window().pages()) {
            ui.showPage(id);
            QCOMPARE(ui.window().size(), QSize(1280, 720));
            for (const QWidget* widget : page->findChildren<QWidget*>()) {
                if (widget->isVisible() && lacksAName(*widget)) {
                    unnamed += titleOf(id) + ' ' + widget->metaObject()->className() + ' ' + widget->objectName();
                }
            }
        }
        QCOMPARE(unnamed.join(", "), "");
        QVERIFY(ui.window().messages().newestProblem().isEmpty());
    }

    void theThemeCanBeChanged()
    {
        WindowHarness ui;
        ui.trigger("darkTheme");
        QVERIFY(color(Tone::Text).lightness() > color(Tone::Surface).lightness());
        QCOMPARE(ui.window().grab().toImage().pixelColor(600, 60), color(Tone::Window));
    }

    void helpListsShortcutsAndLicences()
    {
        WindowHarness ui;
        ui.trigger("shortcuts");
        const auto found = ui.find<QTreeWidget>("shortcutList").findItems("Import Table", Qt::MatchRecursive);
        QCOMPARE(found.size(), 1);
        QCOMPARE(found.front()->text(1), QKeySequence("Ctrl+I").toString(QKeySequence::NativeText));
        ui.trigger("about");
        auto& licences = ui.find<QTreeWidget>("licences");
        QCOMPARE(licences.topLevelItem(0)->text(2), "LGPL-3.0");
        licences.setCurrentItem(licences.findItems("Natural Earth", Qt::MatchExactly).at(0));
        QVERIFY(ui.find<QPlainTextEdit>("notice").toPlainText().contains("Permission to use"));
        QTest::keyClick(&licences, Qt::Key_End);
        QVERIFY(ui.find<QPlainTextEdit>("notice").toPlainText().contains("Census"));
    }

    void theManualFollowsItsLinks()
    {
        ManualWindow manual(QString::fromStdString(sourceFile("docs").string()), nullptr);
        auto* text = manual.findChild<QTextBrowser*>();
        QVERIFY(text->toPlainText().startsWith("Tutorial"));
        emit text->anchorClicked(QUrl("tables.md#cleaning-steps"));
        QCOMPARE(text->textCursor().block().text(), "Cleaning steps");
    }

    void theManualSearchesEveryPage()
    {
        const ManualWindow manual(QString::fromStdString(sourceFile("docs").string()), nullptr);
        auto* search = manual.findChild<QLineEdit*>();
        QTest::keyClicks(search, "daitch");
        QTest::keyClick(search, Qt::Key_Return);
        QCOMPARE(manual.findChild<QTextBrowser*>()->textCursor().selectedText(), "Daitch");
    }

    void theNoticesCloseOnEscapeAndLetTheWindowQuit()
    {
        WindowHarness ui;
        const auto press = [&](Qt::Key key, Qt::KeyboardModifiers modifiers) {
            ui.window().messages().report(Severity::Notice, "Something");
            ui.click("messages");
            QTest::keyClick(&ui.find("messageList"), key, modifiers);
        };
        press(Qt::Key_Escape, {});
        QTRY_VERIFY(QApplication::activePopupWidget() == nullptr);
        press(Qt::Key_Q, Qt::ControlModifier);
        QTRY_VERIFY(!ui.window().isVisible());
    }
};

QTEST_MAIN(MainWindowTest)
#include "main_window_test.moc"
