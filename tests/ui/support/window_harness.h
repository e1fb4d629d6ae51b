#pragma once

#include "tests/support/testing.h"
#include "ui/window/main_window.h"

#include <deque>

class QAbstractButton;

namespace onefold::test {

/// Answers the window's questions from a list. With no answer left, the user cancels.
class ScriptedDialogs : public ui::Dialogs {
public:
    std::deque<std::vector<std::string>> files;
    std::deque<bool> confirmations;

    std::vector<std::string> chooseFiles(QWidget* parent, const QString& title, const QString& filters,
                                         bool several) override;
    std::optional<std::string> chooseFolder(QWidget* parent, const QString& title) override;
    std::optional<std::string> askForSavePath(QWidget* parent, const QString& title, const QString& suggestedName,
                                              const QString& filters) override;
    bool confirm(QWidget* parent, const QString& question, const QString& consequence, const QString& verb) override;
};

/// The real window at 1280×720, on a new project with settings of its own. Each action waits until the window is idle.
/// A widget that is missing, hidden or disabled throws, which fails the test.
class WindowHarness {
public:
    WindowHarness();
    ~WindowHarness();

    ui::MainWindow& window() { return *m_window; }
    ui::Workspace& workspace() { return *m_window->workspace(); }
    ScriptedDialogs& dialogs() { return m_dialogs; }
    const Scratch& scratch() const { return m_scratch; }

    ui::TableId addTable(const std::string& name, const Table& rows);
    Table tableRows(std::string_view name);
    void showPage(ui::PageId page);
    /// As if dropped on the window.
    void open(const std::string& path);
    /// The demo, or the example of that file name.
    void openSample(const QString& name = QStringLiteral("Demo"));
    /// Closes the window and opens the same project in a new one.
    void reopen();

    /// By object name, accessible name or a button's text; on the current page first, and a visible one first.
    template <typename Type = QWidget>
    Type& find(const QString& name)
    {
        return static_cast<Type&>(findObject(Type::staticMetaObject, name));
    }
    void click(const QString& button);
    /// A menu's or a page's action: "undo", "redo".
    void trigger(const QString& action);
    void choose(const QString& comboBox, const QString& item);
    /// Replaces the text of a line edit or spin box, and presses Return.
    void type(const QString& input, const QString& text);
    /// Saves through the ExportButton of that name, and returns the file's content.
    std::string exported(const QString& button = QStringLiteral("export"));

    /// Until no job is running. It does not see a page's own timers: use QTRY_ macros for those.
    void waitUntilIdle();
    /// The status bar's notices and problems, one a line.
    std::string messages();

private:
    void openWindow(const std::string& project);
    QObject& findObject(const QMetaObject& type, const QString& name);

    Scratch m_scratch;
    ScriptedDialogs m_dialogs;
    std::unique_ptr<ui::MainWindow> m_window;
};

} // namespace onefold::test
