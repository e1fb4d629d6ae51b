// Saves pictures of the window, and prints the files' names. packaging/screenshots.sh runs it.

#include "core/workflow/files/output.h"
#include "tests/ui/support/window_harness.h"
#include "ui/start/samples.h"
#include "ui/widgets/table_grid.h"
#include "ui/window/navigation.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QTabBar>

#include <iostream>

using namespace onefold;
using namespace onefold::ui;

namespace {

constexpr std::array pages{PageId::Tables,      PageId::Match,    PageId::Review,
                           PageId::Consolidate, PageId::Sketches, PageId::Map};

class Tour : public test::WindowHarness {
public:
    explicit Tour(const QString& folder) : m_folder(folder) {}

    void visitPages()
    {
        showPage(PageId::Tables);
        auto& grid = find<TableGrid>("rows");
        grid.setCurrentIndex(grid.model()->index(0, 2));
        for (const PageId page : pages) {
            showPage(page);
            save(titleOf(page));
        }
    }

    void visitTabs(const QString& prefix)
    {
        for (QTabBar* bar : window().page(window().currentPage())->findChildren<QTabBar*>()) {
            for (int tab = 1; bar->isVisible() && tab < bar->count(); ++tab) {
                if (bar->isTabVisible(tab)) {
                    bar->setCurrentIndex(tab);
                    save(prefix + ' ' + bar->tabText(tab));
                }
            }
            bar->setCurrentIndex(0);
        }
    }

    void visitTheRest()
    {
        for (const PageId page : pages) {
            showPage(page);
            visitTabs(titleOf(page));
        }
        showPage(PageId::Match);
        for (const char* tool : {"lookUp", "anyPair", "tryOut"}) {
            trigger(tool);
            save(QString("match ") + tool);
        }
        exported();
        for (const char* action : {"combineTables", "suppress", "askColleague", "reimport", "repeat", "history",
                                   "exportForSpark", "manual", "shortcuts", "about"}) {
            trigger(action);
            for (QDialog* dialog : window().findChildren<QDialog*>()) {
                if (dialog->isVisible()) {
                    save(QString("dialog ") + action, dialog);
                    dialog->close();
                }
            }
        }
        for (const Sample& sample : std::span(samples()).subspan(1)) {
            openSample(sample.fileName);
            save(QString("example ") + sample.fileName);
            if (sample.fileName == std::string_view("Transformation weights")) {
                visitTabs("weights");
            }
        }
        openSample();
    }

    void visitImportAndStart()
    {
        Progress progress;
        const std::string file = scratch().path("customers.csv");
        const Table rows = tableRows("customers");
        writeTable(rows, {file, {.columns = {rows.names().begin(), rows.names().begin() + 10}}}, progress);
        open(file);
        window().messages().clear();
        save("import");

        trigger("closeProject");
        trigger("forgetProjects");
        save("start");
    }

private:
    void save(const QString& name, QWidget* dialog = nullptr)
    {
        QTest::qWait(500); // Some panels fill after a pause.
        waitUntilIdle();
        const QString path = m_folder.filePath(name.toLower().replace(' ', '-') + ".png");
        (dialog != nullptr ? *dialog : window()).grab().save(path);
        std::cout << path.toStdString() << '\n';
    }

    QDir m_folder;
};

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() != 4) {
        std::cerr << "Usage: onefold-screenshots FOLDER light|dark pages|all\n";
        return 2;
    }
    Tour tour(arguments[1]);
    tour.trigger(arguments[2] + "Theme");
    tour.openSample();
    tour.visitPages();
    if (arguments[3] == "all") {
        tour.visitTheRest();
    }
    tour.visitImportAndStart();
}
