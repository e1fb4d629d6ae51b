#pragma once

#include "core/io/odbc/address.h"
#include "core/store/stored_table.h"
#include "ui/shell/task_runner.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;
class QTabWidget;

namespace onefold::ui {

class MessageLabel;

/// Where a table was read from, if that was a database.
std::optional<DatabaseAddress> databaseOf(const TableInfo& table);

/// Asks for a database, the password, and a table or query in it. It deletes itself when closed.
class DatabaseDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose { Read, Write };
    using Chosen = std::function<void(const DatabaseAddress&)>;

    /// Opens it. `chosen` is called once the database has let the user in. `start` may be empty, or name only a table.
    static void ask(Workspace& workspace, Purpose purpose, const DatabaseAddress& start, QWidget* parent,
                    Chosen chosen);

private:
    DatabaseDialog(Workspace& workspace, Purpose purpose, QWidget* parent, Chosen chosen);

    QWidget* makeLogin();
    QWidget* makeBrowser();
    void offerSources(const DatabaseAddress& start);
    void prefill(const DatabaseAddress& start);
    DatabaseAddress address() const;
    void logIn(bool thenFinishes);
    void showTables(const std::vector<std::string>& tables);
    void finish(const DatabaseAddress& chosen);
    void filterTables();
    void enableWhatApplies();

    Purpose m_purpose;
    Chosen m_chosen;
    TaskRunner m_lister;
    TaskRunner m_connector;
    QComboBox* m_source;
    QLineEdit* m_user;
    QLineEdit* m_password;
    QPushButton* m_connect;
    QTabWidget* m_tabs;
    QLineEdit* m_filter;
    QListWidget* m_tables;
    QPlainTextEdit* m_query;
    QLineEdit* m_newTable;
    MessageLabel* m_message;
    QPushButton* m_proceed;
};

} // namespace onefold::ui
