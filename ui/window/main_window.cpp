#include "ui/window/main_window.h"

#include "ui/start/start_page.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"
#include "ui/window/errand_runner.h"
#include "ui/window/navigation.h"
#include "ui/window/status_bar.h"
#include "ui/window/window_menus.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace onefold::ui {
namespace {

constexpr auto geometryKey = "layout/window";
constexpr auto pageKey = "window/page";

std::vector<std::string> localFiles(const QMimeData& data)
{
    std::vector<std::string> paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) {
            paths.push_back(url.toLocalFile().toStdString());
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Dialogs& dialogs)
    : m_dialogs(dialogs), m_navigation(new Navigation), m_stack(new QStackedWidget),
      m_banner(named(new MessageLabel, "banner"))
{
    setWindowIcon(icon("onefold"));
    setAcceptDrops(true);
    setStatusBar(new StatusBar(m_tasks, m_messages));
    arrange();
    new WindowMenus(*this);

    connect(m_navigation, &Navigation::currentRowChanged, m_stack, &QStackedWidget::setCurrentIndex);
    connect(&m_messages, &Messages::changed, this, &MainWindow::showNewestProblem);
    closeProject();
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        // The frame needs room too, which only the window manager can work out.
        const QSize wanted(1440, 900);
        const QSize room = screen()->availableSize() * 0.95;
        resize(wanted.boundedTo(room));
        if (size() != wanted) {
            setWindowState(Qt::WindowMaximized);
        }
    }
}

MainWindow::~MainWindow()
{
    dropProject();
}

void MainWindow::arrange()
{
    auto* start = new StartPage;
    connect(start, &StartPage::chooseRequested, this, &MainWindow::chooseAndOpen);
    connect(start, &StartPage::createRequested, this, &MainWindow::chooseAndCreate);
    connect(start, &StartPage::projectChosen, this, &MainWindow::open);
    connect(start, &StartPage::sampleChosen, this, &MainWindow::openSample);
    connect(start, &StartPage::errandChosen, this, [this](const Errand& errand) { startErrand(*this, errand); });
    m_stack->addWidget(start);

    QBoxLayout* page = makeColumn({m_banner, m_stack}, 0, 0);
    page->setStretch(1, 1);
    setCentralWidget(makePanel(makeRow({m_navigation, makeDivider(Qt::Vertical), makePanel(page)}, 0, 0)));
    connect(m_banner, &MessageLabel::actionClicked, this, [this] { m_messages.dismissProblem(); });
}

void MainWindow::showNewestProblem()
{
    m_banner->showMessage(Severity::Problem, m_messages.newestProblem(), tr("Dismiss"));
}

void MainWindow::adopt(OpenedProject opened)
{
    dropProject();
    m_messages.clear();
    const QString path = toQString(opened.project->path());
    m_workspace = std::make_unique<Workspace>(std::move(opened), m_tasks, m_messages, m_dialogs);
    connect(m_workspace.get(), &Workspace::fileRequested, this, &MainWindow::open);
    connect(m_workspace.get(), &Workspace::pageRequested, this, [this](PageId id, TableId table) {
        showPage(id);
        if (table != noTable) {
            page(id)->useTable(table);
        }
    });
    m_navigation->setProjectOpen(true);
    addPage(PageId::Tables, makeTablesPage(*m_workspace));
    addPage(PageId::Match, makeMatchPage(*m_workspace));
    addPage(PageId::Review, makeReviewPage(*m_workspace));
    addPage(PageId::Consolidate, makeConsolidatePage(*m_workspace));
    addPage(PageId::Sketches, makeSketchesPage(*m_workspace));
    addPage(PageId::Map, makeMapPage(*m_workspace));

    setWindowTitle(tr("%1 – Onefold").arg(QFileInfo(path).completeBaseName()));
    emit projectChanged();
    const std::string* lastPage = m_workspace->savedValue(pageKey);
    const auto id = static_cast<PageId>(lastPage != nullptr ? toQString(*lastPage).toInt() : 0);
    showPage(m_pages.contains(id) ? id : PageId::Tables);
}

void MainWindow::closeProject()
{
    dropProject();
    m_navigation->setProjectOpen(false);
    setWindowTitle(QStringLiteral("Onefold"));
    emit projectChanged();
}

void MainWindow::addPage(PageId id, Page* page)
{
    m_pages[id] = page;
    m_stack->addWidget(page);
    const auto showBadge = [this, id, page] { m_navigation->setBadge(id, page->badge()); };
    connect(page, &Page::badgeChanged, this, showBadge);
    showBadge();
}

void MainWindow::dropProject()
{
    if (m_workspace && currentPage() != PageId::Start && !m_workspace->project()->isReadOnly()) {
        m_workspace->saveValue(pageKey, [page = static_cast<int>(currentPage())] { return std::to_string(page); });
    }
    showPage(PageId::Start);
    while (!m_pages.empty()) {
        delete m_pages.extract(std::prev(m_pages.end())).mapped();
    }
    m_workspace.reset();
}

void MainWindow::showPage(PageId page)
{
    m_navigation->setCurrentRow(static_cast<int>(page));
}

PageId MainWindow::currentPage() const
{
    return static_cast<PageId>(m_navigation->currentRow());
}

Page* MainWindow::page(PageId id) const
{
    return m_pages.contains(id) ? m_pages.at(id) : nullptr;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    QSettings().setValue(geometryKey, saveGeometry());
    closeProject();
    // The pages' own work has now been cancelled. What is left, such as an export, is let finish in view.
    const auto isBusy = [this] {
        return std::ranges::any_of(m_tasks.running(), [](const Tasks::Running& task) {
            return !task.title.isEmpty() && !task.progress->isCancelled();
        });
    };
    if (isBusy()) {
        event->ignore();
        m_messages.clear();
        auto* waiter = new QObject(this);
        connect(&m_tasks, &Tasks::runningChanged, waiter, [this, waiter, isBusy] {
            if (!isBusy()) {
                m_tasks.disconnect(waiter);
                if (m_messages.newestProblem().isEmpty()) {
                    close();
                }
            }
        });
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localFiles(*event->mimeData()).empty()) {
        event->setDropAction(Qt::CopyAction); // Accepting a move would let the file manager delete the file.
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    for (const std::string& path : localFiles(*event->mimeData())) {
        open(path);
    }
}

} // namespace onefold::ui
