#include "core/fields/field_kind.h"
#include "core/workflow/run/export_run.h"
#include "core/workflow/run/suggested_job.h"
#include "ui/monthly/monthly_dialog.h"
#include "ui/shell/export_button.h"
#include "ui/shell/table_picker.h"
#include "ui/state/match_setup.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_grid.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QLabel>
#include <QTabBar>

namespace onefold::ui {
namespace {

enum ListedColumn { KindColumn, ValueColumn };

/// The rows of one kind, which stand together.
struct KindRows {
    FieldKind kind = FieldKind::Other;
    std::vector<Row> rows;
    std::size_t valueCount = 0;
};

struct SharedListing {
    RunRecipe recipe;
    Table rows;
    std::vector<KindRows> kinds;
};

bool startsValue(const Table& rows, Row row)
{
    return row == 0 || rows.cell(row, ValueColumn) != rows.cell(row - 1, ValueColumn);
}

std::vector<KindRows> kindsIn(const Table& rows)
{
    std::vector<KindRows> kinds;
    for (Row row = 0; row < rows.rowCount(); ++row) {
        if (row == 0 || rows.cell(row, KindColumn) != rows.cell(row - 1, KindColumn)) {
            kinds.push_back({requireKind(rows.cell(row, KindColumn))});
        }
        kinds.back().valueCount += kinds.back().rows.empty() || startsValue(rows, row) ? 1 : 0;
        kinds.back().rows.push_back(row);
    }
    return kinds;
}

class SharedValuesDialog : public MonthlyDialog {
    Q_DECLARE_TR_FUNCTIONS(SharedValuesDialog)

public:
    explicit SharedValuesDialog(Page& page);

private:
    void search();
    void showListing(SharedListing listing);
    void listRows();

    TaskRunner m_runner;
    SharedListing m_listing;
    TablePicker* m_table;
    QTabBar* m_tabs;
    TableGrid* m_rows;
    ExportButton* m_export;
};

SharedValuesDialog::SharedValuesDialog(Page& page)
    : MonthlyDialog(page, tr("Shared Values"),
                    tr("Lists those who are not the same but have the same bank account, tax id, phone or e-mail "
                       "address. Duplicates count once.")),
      m_runner(workspace(), tr("Looking for shared values")),
      m_table(named(new TablePicker(workspace(), tr("Table to look at")), "sharedTable")),
      m_tabs(named(new QTabBar, "sharedTabs", tr("Kind of value"))),
      m_rows(named(new TableGrid(tr("Those who share a value")), "sharedRows")),
      m_export(named(new ExportButton(workspace()), "sharedExport", tr("Export")))
{
    m_table->setTable(workspace().shared<MatchSetup>().choice().suspects);
    m_tabs->setDocumentMode(true);
    m_tabs->setExpanding(false);
    m_rows->verticalHeader()->hide();
    QBoxLayout* body = makeColumn();
    body->addLayout(makeRow({makeLabel(tr("In")), m_table, nullptr}));
    body->addWidget(m_tabs);
    body->addWidget(m_rows, 1);
    arrange(body, {m_export});
    fillWindow();

    connect(m_table, &TablePicker::picked, this, &SharedValuesDialog::search);
    connect(m_tabs, &QTabBar::currentChanged, this, &SharedValuesDialog::listRows);
    connect(&m_runner, &TaskRunner::failed, this, [this](const QString& problem) {
        m_rows->setEmptyText({});
        message().showProblem(problem);
    });
    search();
}

void SharedValuesDialog::search()
{
    m_runner.cancel();
    message().clear();
    showListing({});
    const TableInfo* table = workspace().findTable(m_table->table());
    if (table == nullptr) {
        return m_rows->setEmptyText(tr("Import a table first."));
    }
    m_rows->setEmptyText(tr("Looking…"));
    const auto work = [project = workspace().project(), infos = std::vector{*table}](Progress& progress) {
        const MatchTables tables = loadTables(*project, infos, progress);
        RunRecipe recipe{.form = RunRecipe::Form::ValuesInCommon,
                         .tables = infos,
                         .job = projectOrSuggestedJob(*project, infos, tables, progress)};
        const Table rows = produce(project.get(), recipe, progress, {.originals = tables}).parts.front().rows;
        return SharedListing{std::move(recipe), rows, kindsIn(rows)};
    };
    m_runner.start(work, [this](SharedListing listing) {
        m_rows->setEmptyText(tr("No value is shared."));
        showListing(std::move(listing));
    });
}

void SharedValuesDialog::showListing(SharedListing listing)
{
    m_listing = std::move(listing);
    {
        const QSignalBlocker quiet(m_tabs);
        while (m_tabs->count() > 0) {
            m_tabs->removeTab(0);
        }
        for (const KindRows& each : m_listing.kinds) {
            m_tabs->addTab(tr("%1 (%2)").arg(toQString(kindLabel(each.kind)), formatCount(each.valueCount)));
        }
    }
    listRows();
    if (m_listing.kinds.empty()) {
        return m_export->clearResult();
    }
    const std::string& name = m_listing.recipe.tables.front().name;
    m_export->setResult({.name = name + "_shared",
                         .columns = m_listing.rows.names(),
                         .description = tr("Shared values of %1").arg(toQString(name)),
                         .produce = [recipe = m_listing.recipe](Project& project, Progress& progress) {
                             return produce(&project, recipe, progress);
                         }});
}

void SharedValuesDialog::listRows()
{
    if (m_listing.kinds.empty()) {
        return m_rows->setTable({});
    }
    const KindRows& shown = m_listing.kinds.at(static_cast<std::size_t>(m_tabs->currentIndex()));
    m_rows->setTable(m_listing.rows, shown.rows, [rows = m_listing.rows](Row row, std::size_t column, int) {
        return CellLook{.fill = column == ValueColumn ? std::optional(Tone::Band) : std::nullopt,
                        .lineAbove = startsValue(rows, row)};
    });
    m_rows->hideColumn(KindColumn);
    m_rows->resizeColumnToContents(ValueColumn);
}

} // namespace

QDialog* makeSharedValuesDialog(Page& page)
{
    return new SharedValuesDialog(page);
}

} // namespace onefold::ui
