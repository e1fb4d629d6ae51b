#include "ui/shell/export_button.h"
#include "ui/shell/grid_memory.h"
#include "ui/sketches/sketch_controls.h"
#include "ui/sketches/sketch_lists.h"
#include "ui/sketches/sketches_page.h"
#include "ui/tables/cell_fixing.h"
#include "ui/tables/spellings/spellings_dialog.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QSplitter>

namespace onefold::ui {
namespace {

/// A title that gives way to the buttons beside it.
QWidget* makeBar(QLabel* title, std::initializer_list<QWidget*> buttons)
{
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* row = makeRow(buttons, 2);
    row->insertWidget(0, title, 1);
    return makePanel(row);
}

} // namespace

Page* makeSketchesPage(Workspace& workspace)
{
    return new SketchesPage(workspace);
}

SketchesPage::SketchesPage(Workspace& workspace)
    : Page(workspace), m_state(workspace.shared<SketchesState>()), m_table(workspace),
      m_builder(workspace, tr("Counting")), m_lister(workspace, tr("Merging")),
      m_rowFinder(workspace, tr("Finding rows")), m_lists(new SketchLists(workspace)),
      m_summary(named(makeHeading({}), "summary")),
      m_check(named(makeButton(tr("Check e&xact counts"), "check"), "checkExact")),
      m_save(named(makeButton(tr("Save sketch")), "saveSketch")), m_export(new ExportButton(workspace)),
      m_message(named(new MessageLabel, "sketchMessage")), m_bars(new ItemBars), m_rowsTitle(makeHeading({})),
      m_blank(named(makeButton(tr("Treat as b&lank"), "remove"), "treatAsBlank")),
      m_tidy(named(makeButton(tr("Tidy s&pellings…"), "edit"), "tidySpellings")),
      m_exportRows(named(new ExportButton(workspace), "exportRows", tr("Export the rows"))),
      m_rows(named(new TableGrid(tr("Rows with the chosen value")), "rows"))
{
    arrange();
    connectParts();
    arrangeColumns(workspace, *m_rows, "sketchRows");
    offerCellFix(workspace, *m_rows, [this](Row row) {
        const OpenTable& stored = m_table.stored();
        return m_table.isReady() && m_table.rows().isSameAs(m_builtFrom)
                   ? std::optional(ShownRecord{stored.info(), stored.rows(), m_shownRows.at(row)})
                   : std::nullopt;
    });
    claimFiles({tr("Sketches"), {QStringLiteral("sk")}, [this](const std::string& path) { m_lists->load(path); }});
}

void SketchesPage::arrange()
{
    m_check->setCheckable(true);
    m_check->setToolTip(tr("Count the listed values in the table itself. Saved sketches cannot be checked."));
    m_save->setToolTip(tr("Save the ticked sketches, merged, to merge with other days or files later"));
    m_blank->setToolTip(tr(
        "Add a cleaning step, so that this value is neither counted nor matched. The stored rows stay as they are."));
    auto* menu = new QMenu(m_save);
    menu->addAction(tr("In the &project"), this, [this] { m_lists->save(resultName(), m_report->merged); });
    menu->addAction(tr("As a &file…"), this, &SketchesPage::saveFile);
    m_save->setMenu(menu);

    QBoxLayout* side = makeColumn({new SketchControls(workspace()), m_lists}, 0, 0);
    side->setStretchFactor(m_lists, 1);
    QWidget* sidePanel = makePanel(side);
    sidePanel->setFixedWidth(space(68));

    QWidget* rows =
        makePanel(makeColumn({makeBar(m_rowsTitle, {m_blank, m_tidy, m_exportRows}), makeDivider(), m_rows}, 0, 0));
    QSplitter* splitter = makeSplitter("sketches", Qt::Vertical, {m_bars, rows});
    splitter->setSizes({space(100), space(50)});
    QBoxLayout* main =
        makeColumn({makeBar(m_summary, {m_check, m_save, m_export}), m_message, makeDivider(), splitter}, 0, 0);
    main->setStretchFactor(splitter, 1);
    setLayout(makeRow({sidePanel, makeDivider(Qt::Vertical), makePanel(main)}, 0, 0));
}

void SketchesPage::connectParts()
{
    connect(&m_state, &SketchesState::changed, this, &SketchesPage::refresh);
    connect(&workspace(), &Workspace::tablesChanged, this, &SketchesPage::refresh);
    // Queued, since refresh() opens the table itself.
    connect(&m_table, &CleanedTable::changed, this, &SketchesPage::refresh, Qt::QueuedConnection);
    connect(m_lists, &SketchLists::ticksChanged, this, &SketchesPage::listItems);
    connect(m_lists, &SketchLists::groupClicked, m_bars, &ItemBars::showGroup);
    connect(m_check, &QPushButton::clicked, this, &SketchesPage::listItems);
    connect(m_tidy, &QPushButton::clicked, this,
            [this] { openSpellings(workspace(), m_state->table, m_builtWith.item, this); });
    connect(m_blank, &QPushButton::clicked, this, &SketchesPage::treatAsBlank);
    connect(m_bars, &TableGrid::currentRowChanged, this, &SketchesPage::showRowsOf);
    connect(m_message, &MessageLabel::actionClicked, this, [this] {
        m_state.update(tr("Change the sketch"),
                       [this](SketchesChoice& choice) { choice.settings.sketch.size = largerSize(); });
    });
    for (TaskRunner* runner : {&m_builder, &m_lister}) {
        connect(runner, &TaskRunner::cancelled, this, [this] {
            m_builtFrom = {};
            showReport(nullptr);
        });
        connect(runner, &TaskRunner::failed, this, [this](const QString& text) {
            m_lists->setGroups(std::make_shared<const Sketches>(), {});
            m_lister.cancel();
            showReport(nullptr);
            m_message->showProblem(text);
        });
    }
}

} // namespace onefold::ui
