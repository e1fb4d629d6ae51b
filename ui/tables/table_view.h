#pragma once

#include "ui/shell/cleaned_table.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;
class QTabBar;

namespace onefold::ui {

class CleaningPanel;
class KindList;
class ExportButton;
class MessageLabel;
class ProfilePanel;
class RowBrowser;

/// One table: its rows as stored, cleaned or rejected, or a summary of its columns; and beside them the profile of a
/// column and the cleaning steps. Export saves what is shown.
class TableView : public QWidget {
    Q_OBJECT

public:
    /// `menu` holds what else can be done with the table.
    TableView(Workspace& workspace, QMenu* menu);

    void showTable(TableId table);

private:
    /// In the order of their tabs.
    enum Aspect { Stored, Cleaned, Columns, Rejected };

    QWidget* makeTitleBar(QMenu* menu);
    QWidget* makeSidePanels();
    void followTable();
    void describeTable();
    void showAspect();
    void offerExport();
    void followColumn();
    Aspect aspect() const;

    Workspace& m_workspace;
    CleanedTable m_table;
    TaskRunner m_aspectMaker;
    std::shared_ptr<const CleaningSteps> m_steps; ///< As last shown.
    QLabel* m_name;
    QLabel* m_origin;
    ExportButton* m_export;
    MessageLabel* m_message;
    QTabBar* m_aspects;
    RowBrowser* m_browser;
    ProfilePanel* m_profile;
    CleaningPanel* m_cleaning;
    KindList* m_kinds;
};

} // namespace onefold::ui
