#pragma once

#include "ui/shell/messages.h"
#include "ui/shell/page.h"

#include <QMainWindow>

class QStackedWidget;

namespace onefold::ui {

class Navigation;
struct Sample;

/// Holds one project at a time, with its pages.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(Dialogs& dialogs);
    ~MainWindow() override;

    /// Opens a project, or hands a file to the page that takes its kind, starting a project if need be.
    void open(const std::string& path);
    void openSample(const Sample& sample);
    /// Opens the project that was open last time. The very first time, that is the demo.
    void resume();
    /// Runs `load` on the storage thread. If it succeeds its project replaces the open one, and `then` is called.
    void openProject(std::function<std::shared_ptr<Project>(Progress&)> load, std::function<void()> then = {});
    void closeProject();
    void chooseAndOpen();
    void chooseAndCreate();

    void showPage(PageId page);
    PageId currentPage() const;
    /// Null for Start, and without a project.
    Page* page(PageId id) const;
    const std::map<PageId, Page*>& pages() const { return m_pages; }
    Workspace* workspace() const { return m_workspace.get(); }
    Dialogs& dialogs() const { return m_dialogs; }
    Tasks& tasks() { return m_tasks; }
    Messages& messages() { return m_messages; }

signals:
    void projectChanged();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void arrange();
    void adopt(OpenedProject opened);
    void addPage(PageId id, Page* page);
    void dropProject();
    void handToPage(const std::string& path);
    std::optional<std::pair<PageId, FileClaim>> claimOn(const QString& extension) const;
    void startProjectFrom(const std::string& path);
    void showNewestProblem();

    Dialogs& m_dialogs;
    Messages m_messages;
    Tasks m_tasks;
    std::unique_ptr<Workspace> m_workspace;
    std::map<PageId, Page*> m_pages;
    Navigation* m_navigation;
    QStackedWidget* m_stack;
    MessageLabel* m_banner;
    int m_newestOpening = 0;
    bool m_isOpening = false;
    std::vector<std::string> m_waitingFiles; ///< Opened while a project was on its way.
};

} // namespace onefold::ui
