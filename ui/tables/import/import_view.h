#pragma once

#include "core/workflow/files/input.h"
#include "ui/shell/task_runner.h"
#include "ui/shell/workspace.h"

#include <QWidget>

#include <deque>

class QLabel;
class QPushButton;

namespace onefold::ui {

class Form;
class KindList;
class MessageLabel;
class TableGrid;

struct ImportRequest {
    enum class Purpose { NewTable, Append, Replace };

    Input input;
    Purpose purpose = Purpose::NewTable;
    TableId target = noTable;            ///< To append to, or replace.
    std::string name;                    ///< Of a new table.
    std::optional<std::string> idColumn; ///< Looked for in the whole input, unless the user has chosen.
};

/// Shows how an input would be read, lets every guess be changed, and imports it. Several inputs take turns.
class ImportView : public QWidget {
    Q_OBJECT

public:
    explicit ImportView(Workspace& workspace);

    void add(ImportRequest request);
    bool isActive() const { return !m_requests.empty(); }

signals:
    void activeChanged();
    void imported(onefold::ui::TableId table, bool findDuplicates);

private:
    void arrange();
    void buildForm();
    void chooseKind(const std::string& column, std::optional<FieldKind> kind);
    void begin();
    void finish();
    void requestPreview();
    void showPreview(Preview preview);
    void showProblem(const QString& text, bool isEncodingProblem);
    void runImport(bool findDuplicates);
    void setBusy(bool busy);

    Workspace& m_workspace;
    std::deque<ImportRequest> m_requests; ///< The first is the one shown.
    Preview m_preview;
    std::string m_foundId; ///< In the preview.
    TaskRunner m_previewer;
    QLabel* m_title;
    QPushButton* m_cancel;
    QPushButton* m_import;
    QPushButton* m_importAndMatch;
    Form* m_form;
    MessageLabel* m_message;
    TableGrid* m_rows;
    KindList* m_kinds;
    TableGrid* m_rejected;
    QWidget* m_rejectedPane;
};

} // namespace onefold::ui
