#include "ui/tables/table_view.h"

#include "core/workflow/files/input.h"
#include "core/workflow/run/export_run.h"
#include "ui/monthly/refreshing.h"
#include "ui/shell/export_button.h"
#include "ui/tables/cell_fixing.h"
#include "ui/tables/cleaning/cleaning_panel.h"
#include "ui/tables/kind_list.h"
#include "ui/tables/profile/profile_panel.h"
#include "ui/tables/row_browser.h"
#include "ui/tables/table_edits.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

#include <array>

namespace onefold::ui {
namespace {

/// Picks out the cells that cleaning has changed or added.
TableGrid::Decorator changesBetween(const Table& stored, const Table& cleanedRows)
{
    return [=](Row row, std::size_t column, int position) {
        CellLook look{.lineAbove = position > 0};
        if (column >= stored.columnCount()) {
            look.fill = Tone::GoodFill;
        } else if (stored.cell(row, column) != cleanedRows.cell(row, column)) {
            look.fill = Tone::WarningFill;
            look.bold = true;
            look.toolTip = TableView::tr("Stored as: %1").arg(toQString(stored.cell(row, column)));
        }
        return look;
    };
}

} // namespace

TableView::TableView(Workspace& workspace, QMenu* menu)
    : m_workspace(workspace), m_table(workspace), m_aspectMaker(workspace, tr("Profiling")),
      m_name(named(makeHeading({}, 1.2), "tableName")), m_origin(named(makeMutedLabel(), "tableOrigin")),
      m_export(new ExportButton(workspace)), m_message(named(new MessageLabel, "tableMessage")),
      m_aspects(named(new QTabBar, "aspects", tr("What to show"))), m_browser(new RowBrowser(workspace)),
      m_profile(new ProfilePanel(workspace)), m_cleaning(new CleaningPanel(workspace, m_table)),
      m_kinds(named(new KindList(workspace), "kinds", tr("The kind of each column")))
{
    for (const QString& title : {tr("Rows"), tr("Cleaned"), tr("Columns"), tr("Rejected"), tr("Invalid")}) {
        m_aspects->addTab(title);
    }
    m_aspects->setDrawBase(false);
    m_aspects->setUsesScrollButtons(false);
    m_browser->addToBar(m_aspects);
    QSplitter* panes = makeSplitter("tablePanes", Qt::Horizontal, {m_browser, makeSidePanels()});
    panes->setStretchFactor(0, 1);
    panes->setSizes({space(170), space(66)});
    QBoxLayout* column = makeColumn({makeTitleBar(menu), m_message, makeDivider(), panes}, 0, 0);
    column->setStretchFactor(panes, 1);
    setLayout(column);

    connect(&m_table, &CleanedTable::changed, this, &TableView::followTable);
    offerCellFix(workspace, m_browser->grid(), [this](Row row) {
        const bool showsRecords = m_table.stored().isReady() && (aspect() == Stored || aspect() == Cleaned);
        return showsRecords ? std::optional(ShownRecord{m_table.stored().info(), m_table.stored().rows(), row})
                            : std::nullopt;
    });
    connect(m_aspects, &QTabBar::currentChanged, this, &TableView::showAspect);
    connect(m_message, &MessageLabel::actionClicked, this, [this] {
        if (!m_table.stored().info().isStale) {
            return m_aspects->setCurrentIndex(Rejected);
        }
        refreshProject(m_workspace, {}, this,
                       [this](const QString& text) { m_workspace.messages().report(Severity::Success, text); });
    });
    connect(m_browser, &RowBrowser::changed, this, &TableView::offerExport);
    connect(m_browser, &RowBrowser::currentColumnChanged, this, &TableView::followColumn);
    connect(&m_browser->grid(), &TableGrid::currentRowChanged, this, &TableView::followColumn);
    connect(m_kinds, &KindList::kindChosen, this, [this](const std::string& name, std::optional<FieldKind> kind) {
        stateKind(m_workspace, m_table.stored().info(), name, kind);
    });
    connect(m_kinds, &KindList::columnChosen, this,
            [this](std::size_t index) { showColumn(m_browser->grid(), index); });
    connect(m_profile, &ProfilePanel::filterRequested, this, [this](const RowFilter& filter) {
        if (aspect() == Columns) {
            m_aspects->setCurrentIndex(Stored);
        }
        m_browser->addFilter(filter);
    });
}

QWidget* TableView::makeTitleBar(QMenu* menu)
{
    menu->setIcon(icon("more"));
    QPushButton* match = named(makePrimaryButton(tr("Find duplicates"), "match"), "findDuplicates");
    connect(match, &QPushButton::clicked, this, [this] { m_workspace.showPage(PageId::Match, m_table.stored().id()); });
    m_name->setMaximumWidth(space(80));
    m_origin->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_origin->setIndent(space(1));
    QBoxLayout* bar = makeRow({m_name, m_origin, makeToolButton(menu->menuAction()), m_export, match}, 3);
    bar->setStretchFactor(m_origin, 1);
    return makePanel(bar);
}

QWidget* TableView::makeSidePanels()
{
    auto* tabs = named(new QTabWidget, "sidePanels", tr("Profile, cleaning and kinds"));
    tabs->setDocumentMode(true);
    tabs->tabBar()->setExpanding(false);
    tabs->tabBar()->setAccessibleName(tabs->accessibleName());
    tabs->addTab(m_profile, tr("Profile"));
    tabs->addTab(m_cleaning, tr("Cleaning"));
    tabs->addTab(m_kinds, tr("Kinds"));
    tabs->setMinimumWidth(space(60));
    return tabs;
}

void TableView::showTable(TableId table)
{
    if (table != m_table.stored().id()) {
        const QSignalBlocker quiet(m_aspects);
        m_aspects->setCurrentIndex(Stored);
        m_steps = m_workspace.shared<TableCleaning>().stepsOf(table).snapshot();
    }
    m_table.open(table);
}

TableView::Aspect TableView::aspect() const
{
    return static_cast<Aspect>(m_aspects->currentIndex());
}

void TableView::followTable()
{
    const auto steps = m_workspace.shared<TableCleaning>().stepsOf(m_table.stored().id()).snapshot();
    const std::size_t rejected = m_table.stored().info().rejectedCount;
    {
        const QSignalBlocker quiet(m_aspects);
        const Aspect before = aspect();
        m_aspects->setTabVisible(Cleaned, !steps->empty());
        m_aspects->setTabVisible(Rejected, rejected > 0);
        m_aspects->setTabText(Rejected, tr("Rejected (%1)").arg(formatCount(rejected)));
        // An edit to the steps is seen at once.
        const Aspect wanted = std::exchange(m_steps, steps) != steps && m_cleaning->isVisible() ? Cleaned : before;
        m_aspects->setCurrentIndex(m_aspects->isTabVisible(wanted) ? wanted : Stored);
    }
    m_kinds->setTable(m_table.stored().rows());
    describeTable();
    showAspect();
}

void TableView::describeTable()
{
    const TableInfo* table = m_workspace.findTable(m_table.stored().id());
    if (table == nullptr) {
        return;
    }
    QStringList facts{formatRows(table->rowCount),
                      formatCounted(table->columns.size(), tr("%1 column"), tr("%1 columns"))};
    if (!table->idColumn.empty()) {
        facts += tr("identified by %1").arg(toQString(table->idColumn));
    }
    facts += toQString(table->origin.description);
    facts.removeAll(QString());
    m_name->setText(toQString(table->name));
    m_origin->setText(facts.join(tr(" · ")));
    m_origin->setToolTip(plainToolTip(toQString(table->origin.location)));
    if (table->isStale) {
        m_message->showMessage(Severity::Warning,
                               tr("This table is stale: one that it was made from has changed since."), tr("Refresh"));
    } else if (table->rejectedCount > 0) {
        m_message->showMessage(Severity::Warning,
                               formatCounted(table->rejectedCount, tr("%1 malformed row is not in this table."),
                                             tr("%1 malformed rows are not in this table.")),
                               tr("Show"));
    } else {
        m_message->clear();
    }
}

void TableView::showAspect()
{
    const OpenTable& stored = m_table.stored();
    const auto show = [this](Table table) { m_browser->setTable(std::move(table)); };
    m_aspectMaker.cancel();
    static constexpr std::array keys{"rows/", "rows/", "columns/", "rejected/", "invalid/"};
    m_browser->remember(keys.at(aspect()) + std::to_string(stored.id()));
    if (aspect() == Stored && stored.info().lastFix != 0) {
        show(stored.rows());
        m_aspectMaker.start(
            [project = m_workspace.project(), info = stored.info()](Progress& progress) {
                return cellFixes(*project, info, project->loadStoredRows(info.version, progress));
            },
            [this, rows = stored.rows()](const std::vector<CellFix>& fixes) {
                m_browser->setTable(rows, marksOf(fixes));
            });
    } else if (aspect() == Stored || !stored.isReady()) {
        show(stored.rows());
    } else if (aspect() == Cleaned && m_table.isReady()) {
        m_browser->setTable(m_table.rows(), changesBetween(stored.rows(), m_table.rows()));
    } else if (aspect() == Cleaned) {
        m_export->clearResult(); // The grid keeps the rows it has, so that it does not flicker at each key.
    } else if (aspect() == Invalid) {
        show({});
        m_aspectMaker.start([rows = stored.rows()](Progress& progress) { return invalidCells(rows, progress); }, show);
    } else if (aspect() == Columns) {
        show({});
        m_aspectMaker.start(
            [rows = stored.rows()](Progress& progress) { return profileTable(profileColumns(rows, progress)); }, show);
    } else {
        show({});
        m_aspectMaker.start([project = m_workspace.project(), version = stored.info().version](
                                Progress&) { return rejectedRowsTable(project->rejectedRows(version)); },
                            show);
    }
}

void TableView::offerExport()
{
    const Table& table = m_browser->table();
    if (table.columnCount() == 0 || (aspect() == Cleaned && !m_table.isReady())) {
        return m_export->clearResult();
    }
    static constexpr std::array suffixes{"", "_cleaned", "_columns", "_rejected", "_invalid"};
    const TableInfo& info = m_table.stored().info();
    const RowView view = m_browser->view();
    const bool isNarrowed = !view.search.empty() || !view.filters.empty();
    const auto make = [table, view](Progress& progress) {
        return view == RowView() ? table : table.gathered(viewRows(table, view, progress));
    };
    Exportable result{info.name + suffixes.at(aspect()) + (isNarrowed ? "_filtered" : ""),
                      table.names(),
                      make,
                      {info.version},
                      tr("Taken from %1").arg(toQString(info.name))};
    // A stale table's rows can still be saved as they are, though not as a run.
    if ((aspect() == Stored || aspect() == Cleaned) && !info.isStale) {
        RunRecipe recipe{.form = RunRecipe::Form::RowsInView, .tables = {info}, .view = {view, table.names()}};
        if (aspect() == Cleaned) {
            recipe.job.cleaning = {*m_steps};
            recipe.job.writeCleaned = true;
        }
        result.produce = [recipe](Project& project, Progress& progress) { return produce(&project, recipe, progress); };
    }
    m_export->setResult(std::move(result));
}

void TableView::followColumn()
{
    if (aspect() == Columns) {
        const Row line = m_browser->grid().currentRow();
        return m_profile->setColumn(m_table.stored().rows(), line == noRow ? 0 : line);
    }
    const Table& table = m_browser->table();
    const std::size_t column = m_browser->currentColumn();
    const bool showsRecords = aspect() == Stored || aspect() == Cleaned;
    m_profile->setColumn(showsRecords ? table : Table(), column);
    if (showsRecords && column < table.columnCount()) {
        m_cleaning->setCurrentColumn(table.names()[column]);
    }
}

} // namespace onefold::ui
