#include "core/workflow/run/enrichment.h"
#include "core/workflow/run/export_run.h"
#include "core/workflow/run/suggested_job.h"
#include "ui/monthly/monthly_dialog.h"
#include "ui/shell/export_button.h"
#include "ui/shell/table_picker.h"
#include "ui/state/match_setup.h"
#include "ui/tables/cell_fixing.h"
#include "ui/theme/theme.h"
#include "ui/widgets/column_picker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_grid.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QListWidget>
#include <QTabBar>

namespace onefold::ui {
namespace {

/// In the order of the tabs that follow that of all rows.
constexpr std::array shownFindings{Finding::Found, Finding::Doubtful, Finding::None};

struct LookedUp {
    RunRecipe recipe;
    std::shared_ptr<const Run> run;
    Table rows;
};

class EnrichDialog : public MonthlyDialog {
    Q_DECLARE_TR_FUNCTIONS(EnrichDialog)

public:
    explicit EnrichDialog(Page& page);

private:
    QLayout* makeBody();
    void followTables();
    std::vector<std::string> tickedColumns() const;
    void lookUp();
    void bring();
    void showResult(LookedUp result);
    void listRows();
    void review();
    std::string columnsKey() const;

    TaskRunner m_runner;
    LookedUp m_result;
    TablePicker* m_table;
    TablePicker* m_reference;
    ColumnPicker* m_on;
    QLabel* m_equals;
    ColumnPicker* m_referenceOn;
    QListWidget* m_columns;
    QTabBar* m_tabs;
    TableGrid* m_rows;
    QPushButton* m_review;
    ExportButton* m_export;
};

EnrichDialog::EnrichDialog(Page& page)
    : MonthlyDialog(page, tr("Look Up in Another Table"),
                    tr("Gives each row the columns that you tick from its best partner. Doubtful rows stay blank until "
                       "you have decided them in Review.")),
      m_runner(workspace(), tr("Looking up")),
      m_table(named(new TablePicker(workspace(), tr("Rows to look up")), "enrichTable")),
      m_reference(
          named(new TablePicker(workspace(), tr("Table to look in"), tr("(choose the table)")), "enrichReference")),
      m_on(named(new ColumnPicker(tr("What to go by"), tr("all that is alike")), "enrichOn")),
      m_equals(makeLabel(tr("equal to"))),
      m_referenceOn(named(new ColumnPicker(tr("Its column in the other table")), "enrichReferenceOn")),
      m_columns(named(new QListWidget, "enrichColumns", tr("Columns to bring"))),
      m_tabs(named(new QTabBar, "enrichTabs", tr("Rows to show"))),
      m_rows(named(new TableGrid(tr("The rows with what was found")), "enrichRows")),
      m_review(named(makeButton(tr("&Review the doubtful"), "review"), "enrichReview")),
      m_export(named(new ExportButton(workspace()), "enrichExport", tr("Export")))
{
    if (const std::vector<TableInfo>& tables = workspace().tables(); tables.size() == 2) {
        const bool isFirstSmaller = tables.front().rowCount <= tables.back().rowCount;
        m_table->setTable((isFirstSmaller ? tables.front() : tables.back()).id);
        m_reference->setTable((isFirstSmaller ? tables.back() : tables.front()).id);
    } else {
        const TableChoice& choice = workspace().shared<MatchSetup>().choice();
        m_table->setTable(choice.suspects);
        m_reference->setTable(choice.candidates);
    }
    arrange(makeBody(), {m_review, m_export});
    fillWindow();

    connect(m_table, &TablePicker::picked, this, &EnrichDialog::followTables);
    connect(m_reference, &TablePicker::picked, this, &EnrichDialog::followTables);
    connect(m_on, &ColumnPicker::picked, this, [this](const std::string& column) {
        if (m_referenceOn->findText(toQString(column)) >= 0) {
            m_referenceOn->setColumn(column);
        }
        lookUp();
    });
    connect(m_referenceOn, &ColumnPicker::picked, this, &EnrichDialog::lookUp);
    connect(m_columns, &QListWidget::itemChanged, this, &EnrichDialog::bring);
    connect(m_tabs, &QTabBar::currentChanged, this, &EnrichDialog::listRows);
    connect(&workspace(), &Workspace::tablesChanged, this, [this] {
        const TableInfo* table = workspace().findTable(m_table->table());
        if (m_result.run && table != nullptr && table->version != m_result.run->tables.front().version) {
            lookUp();
        }
    });
    offerCellFix(workspace(), *m_rows,
                 [this](Row row) { return shownRecord(m_result.run->tables, m_result.run->originals, row); });
    connect(m_review, &QPushButton::clicked, this, &EnrichDialog::review);
    connect(&m_runner, &TaskRunner::failed, this, [this](const QString& problem) {
        m_rows->setEmptyText({});
        message().showProblem(problem);
    });
    followTables();
}

QLayout* EnrichDialog::makeBody()
{
    for (std::size_t tab = 0; tab <= shownFindings.size(); ++tab) {
        m_tabs->addTab({});
    }
    m_tabs->setDocumentMode(true);
    m_tabs->setExpanding(false);
    QWidget* columns = makePanel(makeColumn({makeHeading(tr("Bring")), m_columns}));
    columns->setFixedWidth(space(56));
    QBoxLayout* body = makeColumn();
    body->addLayout(makeRow({makeLabel(tr("Look up")), m_table, makeLabel(tr("in")), m_reference, makeLabel(tr("by")),
                             m_on, m_equals, m_referenceOn, nullptr}));
    body->addLayout(makeRow({columns, makePanel(makeColumn({m_tabs, m_rows}, 0, 0))}, 0, 3), 1);
    return body;
}

std::string EnrichDialog::columnsKey() const
{
    return "enrich/" + std::to_string(m_table->table()) + '/' + std::to_string(m_reference->table());
}

void EnrichDialog::followTables()
{
    const TableInfo* table = workspace().findTable(m_table->table());
    const TableInfo* reference = workspace().findTable(m_reference->table());
    const std::vector<std::string> offered = reference != nullptr ? reference->columns : std::vector<std::string>();
    m_on->setColumns(table != nullptr ? table->columns : std::vector<std::string>());
    m_on->setColumn({});
    m_referenceOn->setColumns(offered);
    const std::string id = reference != nullptr ? reference->idColumn : "";
    m_referenceOn->setColumn(id.empty() && !offered.empty() ? offered.front() : id);

    const std::string* saved = workspace().savedValue(columnsKey());
    const QStringList ticked = toQString(saved != nullptr ? *saved : id).split(u'\n');
    const QSignalBlocker quiet(m_columns);
    m_columns->clear();
    for (const QString& column : toQStrings(offered)) {
        (new QListWidgetItem(column, m_columns))->setCheckState(ticked.contains(column) ? Qt::Checked : Qt::Unchecked);
    }
    lookUp();
}

std::vector<std::string> EnrichDialog::tickedColumns() const
{
    std::vector<std::string> columns;
    for (int row = 0; row < m_columns->count(); ++row) {
        if (m_columns->item(row)->checkState() == Qt::Checked) {
            columns.push_back(m_columns->item(row)->text().toStdString());
        }
    }
    return columns;
}

void EnrichDialog::lookUp()
{
    m_runner.cancel();
    message().clear();
    showResult({});
    const bool isExact = !m_on->column().empty();
    m_equals->setVisible(isExact);
    m_referenceOn->setVisible(isExact);
    const TableInfo* table = workspace().findTable(m_table->table());
    const TableInfo* reference = workspace().findTable(m_reference->table());
    if (table == nullptr || reference == nullptr || table == reference) {
        return m_rows->setEmptyText(tr("Import the table to look in as a second one, and choose it above."));
    }
    m_rows->setEmptyText(tr("Looking up…"));
    const auto work = [project = workspace().project(), infos = std::vector{*table, *reference}, on = m_on->column(),
                       referenceOn = m_referenceOn->column(), columns = tickedColumns()](Progress& progress) {
        const MatchTables tables = loadTables(*project, infos, progress);
        Job job = on.empty() ? asLookUp(projectOrSuggestedJob(*project, infos, tables, progress))
                             : exactLookUpJob(on, referenceOn);
        RunRecipe recipe{.form = RunRecipe::Form::LookUp, .tables = infos, .job = std::move(job), .columns = columns};
        Deliverable made = produce(project.get(), recipe, progress, {.originals = tables});
        return LookedUp{std::move(recipe), made.run, made.parts.front().rows};
    };
    m_runner.start(work, [this](LookedUp result) {
        showResult(std::move(result));
        if (m_result.recipe.columns != tickedColumns()) {
            bring();
        }
    });
}

/// Other columns need no new match.
void EnrichDialog::bring()
{
    workspace().saveValue(columnsKey(),
                          [text = toQStrings(tickedColumns()).join(u'\n')] { return text.toStdString(); });
    if (!m_result.run) {
        return;
    }
    LookedUp result = m_result;
    result.recipe.columns = tickedColumns();
    m_export->clearResult();
    m_runner.start(
        [result](Progress& progress) {
            return LookedUp{result.recipe, result.run, enrichedRows(*result.run, result.recipe.columns, progress)};
        },
        [this](LookedUp made) { showResult(std::move(made)); });
}

void EnrichDialog::showResult(LookedUp result)
{
    m_result = std::move(result);
    const auto count = [this](Finding finding) { return m_result.run ? rowsWith(m_result.rows, finding).size() : 0; };
    m_tabs->setTabText(0, tr("All rows (%1)").arg(formatCount(m_result.rows.rowCount())));
    m_tabs->setTabText(1, tr("Found (%1)").arg(formatCount(count(Finding::Found))));
    m_tabs->setTabText(2, tr("Doubtful (%1)").arg(formatCount(count(Finding::Doubtful))));
    m_tabs->setTabText(3, tr("No partner (%1)").arg(formatCount(count(Finding::None))));
    m_review->setEnabled(count(Finding::Doubtful) > 0);
    m_rows->setEmptyText(tr("None."));
    listRows();
}

void EnrichDialog::listRows()
{
    if (!m_result.run) {
        m_rows->setTable({});
        return m_export->clearResult();
    }
    const std::vector<TableInfo>& tables = m_result.recipe.tables;
    const auto brought = [own = m_result.run->shown().suspects.columnCount()](Row, std::size_t column, int) {
        return CellLook{.fill = column >= own ? std::optional(Tone::Band) : std::nullopt};
    };
    Exportable offer{.name = tables.front().name + "_looked_up",
                     .columns = m_result.rows.names(),
                     .description =
                         tr("%1 looked up in %2").arg(toQString(tables.front().name), toQString(tables.back().name))};
    if (const auto tab = static_cast<std::size_t>(m_tabs->currentIndex()); tab == 0) {
        m_rows->setTable(m_result.rows, RowList(), brought);
        offer.produce = [recipe = m_result.recipe](Project& project, Progress& progress) {
            return produce(&project, recipe, progress);
        };
    } else {
        static constexpr std::array suffixes{"_found", "_doubtful", "_not_found"};
        const std::vector<Row> rows = rowsWith(m_result.rows, shownFindings.at(tab - 1));
        m_rows->setTable(m_result.rows, rows, brought);
        offer.name = tables.front().name + suffixes.at(tab - 1);
        offer.make = [all = m_result.rows, rows](Progress&) { return all.gathered(rows); };
        offer.madeFrom = {tables.front().version, tables.back().version};
    }
    m_export->setResult(std::move(offer));
    m_rows->doItemsLayout(); // Or the scroll bar would still have the range of the last table.
    m_rows->scrollTo(m_rows->model()->index(0, m_rows->model()->columnCount() - 1));
}

void EnrichDialog::review()
{
    auto& setup = workspace().shared<MatchSetup>();
    setup.choose({m_table->table(), m_reference->table()});
    setup.setJob(m_result.recipe.job, windowTitle());
    workspace().showPage(PageId::Review);
    accept();
}

} // namespace

QDialog* makeEnrichDialog(Page& page)
{
    return new EnrichDialog(page);
}

} // namespace onefold::ui
