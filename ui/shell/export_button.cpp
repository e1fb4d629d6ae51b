#include "ui/shell/export_button.h"

#include "core/workflow/run/deliver.h"
#include "ui/shell/database_dialog.h"
#include "ui/shell/export_panel.h"
#include "ui/tables/table_edits.h"
#include "ui/theme/theme.h"
#include "ui/widgets/text.h"

#include <QScreen>

namespace onefold::ui {

ExportButton::ExportButton(Workspace& workspace, QWidget* parent)
    : QPushButton(ui::icon("export"), tr("Export"), parent), m_workspace(workspace), m_panel(new ExportPanel(this))
{
    setObjectName("export");
    setToolTip(tr("Save as an Excel or CSV file, write to a database, or keep as a table"));
    setEnabled(false);
    connect(this, &QPushButton::clicked, this, &ExportButton::openPanel);
    connect(m_panel, &ExportPanel::saveRequested, this, &ExportButton::saveFile);
    connect(m_panel, &ExportPanel::databaseRequested, this, [this] {
        DatabaseDialog::ask(m_workspace, DatabaseDialog::Purpose::Write, {.table = m_result.name}, this,
                            [this, result = m_result, columns = m_panel->options().columns](
                                const DatabaseAddress& table) { send(result, {{table.location(), {columns}}}); });
    });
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
    send(result, {{*path, options}});
}

void ExportButton::keep()
{
    send(m_result,
         {{.options = {m_panel->options().columns}}, m_panel->tableName(), m_result.description.toStdString()});
}

/// On the storage thread, so that every decision made so far is in the result.
void ExportButton::send(const Exportable& result, const Destination& to)
{
    const auto work = [result, to](Project& project, Progress& progress) {
        return deliver(&project,
                       result.produce ? result.produce(project, progress)
                                      : Deliverable{{{"", result.make(progress)}}, result.madeFrom},
                       to, progress);
    };
    m_workspace.change(to.table.empty() ? tr("Exporting") : tr("Keeping the table"), work, this,
                       [this, to](const Delivered& done) {
                           m_workspace.messages().report(Severity::Success, concludeDelivery(m_workspace, to, done));
                           if (done.table) {
                               emit kept(done.table->id);
                           }
                       });
}

QString concludeDelivery(Workspace& workspace, const Destination& to, const Delivered& done)
{
    emit workspace.delivered();
    if (!done.table) {
        return ExportButton::tr("Exported %1 to %2")
            .arg(formatRows(done.rowCount), toQString(shortNameOfLocation(to.output.path)));
    }
    const QString name = toQString(done.table->name);
    recordNewVersion(workspace, done.replaced, *done.table, ExportButton::tr("Keep %1").arg(name));
    return (done.replaced ? ExportButton::tr("Replaced the table “%2” with %1. Undo brings the earlier rows back.")
                          : ExportButton::tr("Kept %1 as the table “%2”"))
        .arg(formatRows(done.rowCount), name);
}

} // namespace onefold::ui
