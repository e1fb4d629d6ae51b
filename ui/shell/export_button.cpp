#include "ui/shell/export_button.h"

#include "core/workflow/run/output_set.h"
#include "core/workflow/tables/project.h"
#include "ui/shell/export_panel.h"
#include "ui/theme/theme.h"
#include "ui/widgets/text.h"

#include <QFileInfo>
#include <QScreen>

namespace onefold::ui {

ExportButton::ExportButton(Workspace& workspace, QWidget* parent)
    : QPushButton(ui::icon("export"), tr("Export"), parent), m_workspace(workspace), m_panel(new ExportPanel(this))
{
    setObjectName("export");
    setToolTip(tr("Save as a CSV or Excel file, or keep as a table"));
    setEnabled(false);
    connect(this, &QPushButton::clicked, this, &ExportButton::openPanel);
    connect(m_panel, &ExportPanel::saveRequested, this, &ExportButton::saveFile);
    connect(m_panel, &ExportPanel::keepRequested, this, &ExportButton::keep);
}

void ExportButton::setResult(Exportable result)
{
    m_result = std::move(result);
    setEnabled(true);
    if (m_panel->isVisible()) {
        m_panel->offer(m_result.name, m_result.columns);
    }
}

void ExportButton::setResult(std::string name, const Table& table, std::vector<TableVersion> madeFrom,
                             QString description)
{
    setResult({std::move(name), table.names(), [table](Progress&) { return table; }, std::move(madeFrom),
               std::move(description)});
}

void ExportButton::clearResult()
{
    m_result = {};
    m_panel->hide();
    setEnabled(false);
}

void ExportButton::openPanel()
{
    m_panel->offer(m_result.name, m_result.columns);
    m_panel->adjustSize();
    const QRect room = screen()->availableGeometry();
    QRect place = m_panel->rect();
    place.moveTopRight(mapToGlobal(rect().bottomRight()) + QPoint(0, space(1)));
    if (place.bottom() > room.bottom()) {
        place.moveBottom(mapToGlobal(QPoint()).y() - space(1));
    }
    m_panel->move(std::max(place.left(), room.left()), std::max(place.top(), room.top()));
    m_panel->show();
}

void ExportButton::saveFile()
{
    const Exportable result = m_result; // A newer one may arrive while the dialog is open.
    const WriteOptions options = m_panel->options();
    const auto path = m_workspace.dialogs().chooseSavePath(
        this, tr("Export"), toQString(result.name) + u'.' + m_panel->extension(), m_panel->fileFilters());
    if (!path) {
        return;
    }
    // On the storage thread, so that no decision comes between the export and its record.
    const auto write = [result, output = Output{*path, options}](Project& project, Progress& progress) mutable {
        protectSources(project, result.madeFrom, output);
        checkOutput(output);
        const Table table = result.make(progress);
        writeTable(table, output, progress);
        if (result.freeze) {
            result.freeze(project, output, progress);
        }
        return table.rowCount();
    };
    const auto tell = [this, file = QFileInfo(toQString(*path)).fileName()](std::size_t rows) {
        m_workspace.messages().report(Severity::Success, tr("Exported %1 to %2").arg(formatRows(rows), file));
    };
    m_workspace.change(tr("Exporting"), write, this, tell);
}

void ExportButton::keep()
{
    const auto store = [result = m_result, name = m_panel->tableName(),
                        columns = m_panel->options().columns](Project& project, Progress& progress) {
        const Table whole = result.make(progress);
        Table table;
        for (std::size_t column = 0; column < whole.columnCount(); ++column) {
            if (columns.empty() || std::ranges::find(columns, whole.names()[column]) != columns.end()) {
                table.addColumn(whole.names()[column], whole, column);
            }
        }
        const TableOrigin origin{.description = result.description.toStdString(), .madeFrom = result.madeFrom};
        TableInfo saved;
        project.transaction([&] {
            saved = keepTable(project, name, table, origin, progress);
            if (result.freeze) {
                result.freeze(project, {project.path() + ':' + name, {columns}}, progress);
            }
        });
        return saved;
    };
    m_workspace.change(tr("Keeping the table"), store, this, [this](const TableInfo& table) {
        m_workspace.messages().report(
            Severity::Success, tr("Kept %1 as the table “%2”").arg(formatRows(table.rowCount), toQString(table.name)));
        emit kept(table.id);
    });
}

} // namespace onefold::ui
