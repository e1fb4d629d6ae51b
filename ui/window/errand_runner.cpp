#include "ui/window/errand_runner.h"

#include "ui/start/errands.h"
#include "ui/start/project_places.h"
#include "ui/tables/import/import_view.h"
#include "ui/window/main_window.h"

#include <QAction>

namespace onefold::ui {
namespace {

/// The user's own tables do not belong in the demo, so its tables do not count.
std::size_t ownTableCount(const MainWindow& window)
{
    const Workspace* workspace = window.workspace();
    return workspace == nullptr || isSample(workspace->project()->path()) ? 0 : workspace->tables().size();
}

void openJob(MainWindow& window, const Errand& errand)
{
    if (errand.action == nullptr) {
        return window.workspace()->showPage(PageId::Match, window.workspace()->tables().back().id);
    }
    window.showPage(PageId::Tables);
    if (auto* action = window.findChild<QAction*>(QLatin1String(errand.action))) {
        action->trigger();
    }
}

/// If an import is cancelled, so is the errand.
void openJobAfterImports(MainWindow& window, const Errand& errand)
{
    auto* imports = window.findChild<ImportView*>();
    auto* waiter = new QObject(imports);
    imports->setFindsDuplicates(errand.action == nullptr);
    // Queued, so that the page has shown the new table by then.
    QObject::connect(
        imports, &ImportView::activeChanged, waiter,
        [&window, &errand, imports, waiter] {
            if (imports->isActive()) {
                return;
            }
            imports->disconnect(waiter);
            imports->setFindsDuplicates(true);
            waiter->deleteLater();
            if (std::cmp_greater_equal(ownTableCount(window), errand.files.size()) &&
                window.currentPage() == PageId::Tables) {
                openJob(window, errand);
            }
        },
        Qt::QueuedConnection);
}

} // namespace

void startErrand(MainWindow& window, const Errand& errand)
{
    const std::size_t present = ownTableCount(window);
    std::vector<std::string> paths;
    for (const QString& title : errand.files.mid(static_cast<qsizetype>(present))) {
        const std::optional<std::string> path = window.dialogs().chooseFile(
            &window, title, MainWindow::tr("Tables (*.csv *.tsv *.txt *.xlsx *.xls *.sqlite *.db);;All files (*)"));
        if (!path) {
            return;
        }
        paths.push_back(*path);
    }
    if (paths.empty()) {
        return openJob(window, errand);
    }
    if (window.workspace() != nullptr && !isSample(window.workspace()->project()->path())) {
        openJobAfterImports(window, errand);
    } else {
        auto* waiter = new QObject(&window);
        QObject::connect(&window, &MainWindow::projectChanged, waiter, [&window, &errand, waiter] {
            if (window.workspace() != nullptr) {
                window.disconnect(waiter);
                waiter->deleteLater();
                openJobAfterImports(window, errand);
            }
        });
    }
    for (const std::string& path : paths) {
        window.open(path);
    }
}

} // namespace onefold::ui
