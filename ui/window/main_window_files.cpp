// How the main window opens projects and other files.

#include "core/io/paths.h"
#include "core/store/empty_project.h"
#include "core/workflow/files/input.h"
#include "ui/start/project_places.h"
#include "ui/start/samples.h"
#include "ui/tables/import/import_view.h"
#include "ui/widgets/text.h"
#include "ui/window/main_window.h"

#include <QDir>
#include <QPointer>
#include <QSettings>

#include <utility>

namespace onefold::ui {
namespace {

constexpr auto lastProjectKey = "lastProject";
constexpr auto projectExtension = ".onefold";

auto projectAt(const std::string& path, Project::Mode mode)
{
    return [=](Progress&) { return std::make_shared<Project>(path, mode); };
}

QString extensionOf(const std::string& path)
{
    return QFileInfo(toQString(path)).suffix().toLower();
}

} // namespace

void MainWindow::open(const std::string& path)
{
    if (hasExtension(path, projectExtension)) {
        openProject(projectAt(path, Project::Mode::Open));
    } else if (m_isOpening) {
        m_waitingFiles.push_back(path);
    } else if (!m_workspace || (isSample(m_workspace->project()->path()) && !claimOn(extensionOf(path)))) {
        startProjectFrom(path); // The user's own table does not belong in the demo.
    } else {
        handToPage(path);
    }
}

void MainWindow::startProjectFrom(const std::string& path)
{
    if (!QFileInfo(toQString(fileOfLocation(path))).isFile()) {
        return m_messages.report(Severity::Problem, tr("There is no file “%1”.").arg(toQString(path)));
    }
    openProject(projectAt(newProjectPath(path), Project::Mode::OpenOrCreate), [this, path] {
        m_messages.report(Severity::Notice,
                          tr("Your work is saved as you go, in %1.")
                              .arg(QDir::toNativeSeparators(toQString(m_workspace->project()->path()))));
        handToPage(path);
        // The project was made for this import, and goes if that is cancelled.
        const QPointer view(page(PageId::Tables)->findChild<ImportView*>());
        const auto dropIfEmpty = [this, view, project = m_workspace->project()->path()] {
            if (view && !view->isActive() && m_workspace->tables().empty()) {
                closeProject();
                forgetProject(toQString(project));
                m_tasks.run(Tasks::Lane::Store, {},
                            taskOf([project](Progress&) { removeProjectIfEmpty(project); }, [] {}),
                            [](const TaskOutcome&) {});
            }
        };
        if (view->isActive()) {
            connect(view, &ImportView::activeChanged, this, dropIfEmpty, Qt::QueuedConnection);
        }
    });
}

void MainWindow::openSample(const Sample& sample)
{
    const std::string path = samplePath(QLatin1String(sample.fileName));
    openProject([&sample, path](Progress& progress) { return openSampleProject(sample, path, progress); },
                [this, &sample] {
                    setUpOnce(sample, *m_workspace);
                    showPage(sample.page);
                });
}

void MainWindow::resume()
{
    const QVariant last = QSettings().value(lastProjectKey);
    if (!last.isValid()) {
        openSample(samples().front());
    } else if (QFileInfo::exists(last.toString())) {
        open(last.toString().toStdString());
    }
}

void MainWindow::openProject(std::function<std::shared_ptr<Project>(Progress&)> load, std::function<void()> then)
{
    // Reopening the open project must see its last edits, which the storage thread's order ensures.
    const auto read = [load = std::move(load)](Progress& progress) {
        return OpenedProject::read(load(progress), progress);
    };
    const auto show = [this, then = std::move(then)](OpenedProject opened) {
        const QString path = QFileInfo(toQString(opened.project->path())).absoluteFilePath();
        QSettings().setValue(lastProjectKey, path);
        if (!isSample(path.toStdString())) {
            rememberProject(path);
        }
        adopt(std::move(opened));
        if (then) {
            then();
        }
    };
    m_isOpening = true;
    m_tasks.run(Tasks::Lane::Store, tr("Opening the project"), taskOf(read, show),
                [this, opening = ++m_newestOpening](const TaskOutcome& outcome) {
                    if (opening != m_newestOpening) {
                        return;
                    }
                    m_isOpening = false;
                    m_messages.conclude(outcome);
                    for (const std::string& path : std::exchange(m_waitingFiles, {})) {
                        if (outcome.state == TaskOutcome::State::Done) {
                            open(path);
                        }
                    }
                });
}

void MainWindow::chooseAndOpen()
{
    QStringList filters{tr("All files (*)"), tr("Projects (*.onefold)")};
    for (const auto& [id, claimant] : m_pages) {
        for (const FileClaim& claim : claimant->fileClaims()) {
            filters += QStringLiteral("%1 (*.%2)").arg(claim.description, claim.extensions.join(u" *."));
        }
    }
    for (const std::string& path : m_dialogs.chooseFiles(this, tr("Open"), filters.join(u";;"))) {
        open(path);
    }
}

void MainWindow::chooseAndCreate()
{
    const auto path =
        m_dialogs.chooseSavePath(this, tr("New project"), tr("Untitled.onefold"), tr("Projects (*.onefold)"));
    if (!path) {
        return;
    }
    if (QFileInfo::exists(toQString(*path))) {
        m_messages.report(
            Severity::Problem,
            tr("“%1” exists already, and a project is never overwritten. Open it, or choose another name.")
                .arg(toQString(*path)));
    } else {
        openProject(projectAt(*path, Project::Mode::OpenOrCreate));
    }
}

std::optional<std::pair<PageId, FileClaim>> MainWindow::claimOn(const QString& extension) const
{
    for (const auto& [id, claimant] : m_pages) {
        for (const FileClaim& claim : claimant->fileClaims()) {
            if (claim.extensions.contains(extension)) {
                return std::pair(id, claim);
            }
        }
    }
    return std::nullopt;
}

void MainWindow::handToPage(const std::string& path)
{
    const auto [id, claim] = claimOn(extensionOf(path)).value_or(claimOn(QStringLiteral("*")).value());
    Dialogs::startBeside(path);
    showPage(id);
    claim.open(path);
}

} // namespace onefold::ui
