#pragma once

#include "core/workflow/combine/combine.h"
#include "ui/shell/task_runner.h"
#include "ui/shell/workspace.h"

#include <QDialog>

class QLineEdit;

namespace onefold::ui {

class PairingModel;
class MessageLabel;
class SourceList;
class TableGrid;

/// Makes one table of several, through a pairing of their columns that it proposes and the user corrects.
/// Show it with open(); it deletes itself.
class CombineDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts with `table` ticked. If that is a combined table, it shows the saved pairing, to change or run again.
    CombineDialog(Workspace& workspace, TableId table, QWidget* parent);

private:
    struct Sources {
        SavedCombination pairing;
        std::vector<Table> tables;
        std::string freeName;
    };

    void arrange();
    void loadSaved(const TableInfo& table);
    void followTicks(SavedCombination pairing);
    void showSources(Sources sources);
    void refreshPreview();
    void save();

    Workspace& m_workspace;
    TaskRunner m_loader;
    std::optional<TableInfo> m_edited;
    std::vector<TableId> m_tableIds;
    std::vector<Table> m_tables;

    SourceList* m_sources;
    PairingModel* m_model;
    TableGrid* m_preview;
    MessageLabel* m_message;
    QLineEdit* m_name;
    QPushButton* m_combine;
};

} // namespace onefold::ui
