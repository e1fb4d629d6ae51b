#pragma once

#include "ui/shell/producer.h"
#include "ui/shell/workspace.h"

#include <QPushButton>

namespace onefold {
struct Delivered;
struct Destination;
} // namespace onefold

namespace onefold::ui {

class ExportPanel;

/// Something that can be exported or kept as a table.
struct Exportable {
    std::string name; ///< Suggested for the file and the table: "customers_matched".
    std::vector<std::string> columns;
    std::function<Table(Progress&)> make; ///< Runs on a worker thread, so it captures values.
    std::vector<TableVersion>
        madeFrom;        ///< Their files are never overwritten; a newer version makes a kept table stale.
    QString description; ///< Of a kept table: "Best of breed of customers".
    Producer produce;    ///< For a run, in place of `make` and `madeFrom`.
};

/// Tells the other pages, makes a kept table undoable, and returns what to tell the user.
QString concludeDelivery(Workspace& workspace, const Destination& to, const Delivered& done);

/// "Export", which opens a panel for saving a result as a file or keeping it as a table. Disabled with no result.
class ExportButton : public QPushButton {
    Q_OBJECT

public:
    explicit ExportButton(Workspace& workspace, QWidget* parent = nullptr);

    void setResult(Exportable result);
    void setResult(std::string name, const Table& table, std::vector<TableVersion> madeFrom, QString description = {});
    void clearResult();

signals:
    void kept(onefold::ui::TableId table);

private:
    void openPanel();
    void saveFile();
    void keep();
    void send(const Exportable& result, const Destination& to);

    Workspace& m_workspace;
    Exportable m_result;
    ExportPanel* m_panel;
};

} // namespace onefold::ui
