#pragma once

#include "core/store/project.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/messages.h"
#include "ui/shell/tasks.h"

#include <QUndoStack>

#include <map>
#include <typeindex>
#include <unordered_map>

namespace onefold::ui {

/// In the order of the side navigation.
enum class PageId { Start, Tables, Match, Review, Consolidate, Sketches, Map };

/// TableInfo::id, which outlasts renaming, appending and replacing.
using TableId = std::int64_t;
inline constexpr TableId noTable = 0;

/// A project, with all that must be read from it before its pages can be made.
struct OpenedProject {
    std::shared_ptr<Project> project;
    std::vector<TableInfo> tables;
    std::map<std::string, std::string> values;

    /// Waits for the disk.
    static OpenedProject read(std::shared_ptr<Project> project, Progress& progress);
};

/// The open project as its pages see it. It lives on the window's thread, and no member waits.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(OpenedProject opened, Tasks& tasks, Messages& messages, Dialogs& dialogs);
    ~Workspace() override;

    Tasks& tasks() const { return m_tasks; }
    Messages& messages() const { return m_messages; }
    Dialogs& dialogs() const { return m_dialogs; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Only for a TaskRunner's work to capture and read from. Changes go through change().
    std::shared_ptr<const Project> project() const { return m_project; }

    const std::vector<TableInfo>& tables() const { return m_tables; }
    /// Null if there is none. Valid until tablesChanged().
    const TableInfo* findTable(TableId id) const;

    /// Calls `work(Project&, Progress&)` on the storage thread, after all that was asked before. Then tables() is
    /// brought up to date and, if `receiver` is still there, `done(result)` is called. The window shows a failure,
    /// unless `failed` takes it. With a `title` the user sees progress and may cancel, and `failed` then gets no text.
    /// Without one the change is made even if the window is closed meanwhile.
    template <typename Work, typename Done = void (*)()>
    void change(
        const QString& title, Work work, QObject* receiver = nullptr, Done done = [] {},
        std::function<void(const QString&)> failed = {})
    {
        enqueue(title,
                taskOf([work = std::move(work),
                        project = m_project](Progress& progress) mutable { return work(*project, progress); },
                       std::move(done)),
                receiver, std::move(failed));
    }

    /// The one State of this project, made as `State(workspace)` when first asked for. It outlives every page.
    template <typename State>
    State& shared()
    {
        if (!m_shared.contains(typeid(State))) {
            auto state = std::make_shared<State>(*this);
            m_shared.emplace(typeid(State), state.get());
            m_sharedInOrder.push_back(std::move(state));
        }
        return *static_cast<State*>(m_shared.at(typeid(State)));
    }

    /// Goes to a page. With a `table`, that page's useTable() is called too.
    void showPage(PageId page, TableId table = noTable) { emit pageRequested(page, table); }
    /// Acts as if the file had been dropped on the window.
    void openFile(const std::string& path) { emit fileRequested(path); }

    /// For ProjectValue: the text that was last saved under `key`, or null.
    const std::string* savedValue(const std::string& key) const;
    void saveValue(const std::string& key, std::function<std::string()> text);
    /// Changes with each mouse press and move of the focus. Edits merge only within one gesture.
    int gesture() const { return m_gesture; }

signals:
    void tablesChanged();
    /// A run has been exported or kept.
    void delivered();
    void pageRequested(onefold::ui::PageId page, onefold::ui::TableId table);
    void fileRequested(const std::string& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void enqueue(const QString& title, TaskWork work, QObject* receiver, std::function<void(const QString&)> failed);
    void setTables(const std::vector<TableInfo>& tables);

    Tasks& m_tasks;
    Messages& m_messages;
    Dialogs& m_dialogs;
    std::shared_ptr<Project> m_project;
    std::vector<TableInfo> m_tables;
    std::map<std::string, std::string> m_savedValues;
    std::map<std::string, std::shared_ptr<Progress>> m_latestSave;
    /// Not a std::map: MinGW's GCC orders types of internal linkage inconsistently among others.
    std::unordered_map<std::type_index, void*> m_shared;
    std::vector<std::shared_ptr<void>> m_sharedInOrder;
    QUndoStack m_undoStack;
    int m_gesture = 0;
};

} // namespace onefold::ui
