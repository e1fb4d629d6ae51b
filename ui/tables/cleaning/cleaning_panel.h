#pragma once

#include "ui/shell/cleaned_table.h"
#include "ui/widgets/form/binding.h"

#include <QWidget>

class QListWidget;

namespace onefold::ui {

class Form;
class MessageLabel;

/// The list of a table's cleaning steps, with a form for the chosen one.
class CleaningPanel : public QWidget {
    Q_OBJECT

public:
    CleaningPanel(Workspace& workspace, const CleanedTable& table);

    /// A new step starts out on this column.
    void setCurrentColumn(std::string name) { m_column = std::move(name); }

private:
    QWidget* makeToolBar();
    QWidget* makeHelpers();
    ProjectValue<CleaningSteps>& steps() const;
    std::size_t chosen() const;
    void add(CleaningStep::Kind kind);
    void shift(int by);
    void refresh();

    Workspace& m_workspace;
    TableCleaning& m_cleaning;
    const CleanedTable& m_table;
    std::string m_column;
    QListWidget* m_list;
    QWidget* m_hint;
    MessageLabel* m_problem;
    Form* m_form;
    QAction* m_up;
    QAction* m_down;
    QAction* m_remove;
};

} // namespace onefold::ui
