#include "ui/consolidate/consolidate_page.h"

#include "core/rules/consolidation_json.h"
#include "core/workflow/files/output.h"
#include "ui/consolidate/conditions_editor.h"
#include "ui/consolidate/consolidation_words.h"
#include "ui/consolidate/group_preview.h"
#include "ui/consolidate/simple_view.h"
#include "ui/shell/table_picker.h"
#include "ui/theme/theme.h"
#include "ui/widgets/column_picker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace onefold::ui {

Page* makeConsolidatePage(Workspace& workspace)
{
    return new ConsolidatePage(workspace);
}

ConsolidatePage::ConsolidatePage(Workspace& workspace)
    : Page(workspace), m_state(workspace),
      m_table(named(new TablePicker(workspace, tr("Table to consolidate")), "table")),
      m_groupColumn(named(new ColumnPicker(tr("Group by"), tr("its matches")), "groupBy")),
      m_mode(named(new QComboBox, "mode", tr("What to do with each group"))),
      m_keepOriginals(named(new QCheckBox(tr("Keep the originals")), "keepOriginals")),
      m_removeSelected(named(new QCheckBox(tr("Drop the selected")), "removeSelected")),
      m_tabs(named(new QTabWidget, "views", tr("Consolidation rules"))), m_stack(new QStackedWidget)
{
    m_tabs->setDocumentMode(true);
    auto* byColumn = new SimpleView(m_state);
    auto* preview = new GroupPreviewPane(workspace, m_state);
    connect(byColumn, &SimpleView::droppedValuesAsked, preview, &GroupPreviewPane::showGroupsThatDrop);
    m_tabs->addTab(byColumn, tr("By column"));
    m_tabs->addTab(makeConditionsEditor(m_state), tr("Conditions"));
    auto* halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->addWidget(m_tabs);
    halves->addWidget(preview);
    // The list of columns is tall and narrow, and the tree with its form is wide.
    const auto arrange = [this, halves](int tab) {
        for (int other = 0; other < m_tabs->count(); ++other) {
            const auto policy = other == tab ? QSizePolicy::Preferred : QSizePolicy::Ignored;
            m_tabs->widget(other)->setSizePolicy(policy, policy);
        }
        m_tabs->updateGeometry();
        halves->setOrientation(tab == 0 ? Qt::Horizontal : Qt::Vertical);
        halves->setSizes(tab == 0 ? QList{space(130), space(170)} : QList{space(90), space(62)});
    };
    connect(m_tabs, &QTabWidget::currentChanged, halves, arrange);
    arrange(0);
    QBoxLayout* column = makeColumn({makeTopBar(), makeDivider(), halves}, 0, 0);
    column->setStretchFactor(halves, 1);
    m_stack->addWidget(makeEmptyState());
    m_stack->addWidget(makePanel(column));
    setLayout(makeColumn({m_stack}, 0, 0));
    connect(&m_state, &ConsolidationState::changed, this, &ConsolidatePage::refresh);
}

QWidget* ConsolidatePage::makeTopBar()
{
    const Binding<ConsolidationSettings> settings = m_state.binding();
    m_mode->addItems(ConsolidationWords::modes());
    connect(m_table, &TablePicker::picked, this, &ConsolidatePage::useTable);
    connect(m_groupColumn, &ColumnPicker::picked, this, [settings](const std::string& column) {
        settings.part(&ConsolidationSettings::groupColumn)
            .set(column.empty() ? ConsolidationSettings().groupColumn : column, tr("Choose the groups"));
    });
    connect(m_mode, &QComboBox::activated, this, [settings](int mode) {
        settings.part(&ConsolidationSettings::mode).as<int>().set(mode, tr("Choose what to do with each group"));
    });
    for (const auto& [box, flag] : {std::pair(m_keepOriginals, &ConsolidationSettings::keepOriginalRecords),
                                    std::pair(m_removeSelected, &ConsolidationSettings::removeDuplicates)}) {
        connect(box, &QCheckBox::clicked, this,
                [value = settings.part(flag), text = box->text()](bool checked) { value.set(checked, text); });
    }
    return makePanel(makeRow({makeLabel(tr("Group")), m_table, makeLabel(tr("by")), m_groupColumn, m_mode,
                              m_keepOriginals, m_removeSelected, nullptr, makeFileButton()},
                             2));
}

QWidget* ConsolidatePage::makeFileButton()
{
    QPushButton* button = named(makeButton(tr("Rule file"), "file"), "ruleFile");
    auto* menu = new QMenu(button);
    menu->addAction(tr("Open Rules or a Hive Script…"), this, &ConsolidatePage::openRules)->setObjectName("openRules");
    menu->addAction(tr("Save Rules…"), this, &ConsolidatePage::saveRules)->setObjectName("saveRules");
    button->setMenu(menu);
    return button;
}

QWidget* ConsolidatePage::makeEmptyState()
{
    auto* empty = new EmptyState("consolidate", tr("Merge each group into one good record"),
                                 tr("Choose which values survive, and see each group before and after. It starts with "
                                    "a table."));
    connect(empty->addButton(tr("Go to Tables")), &QPushButton::clicked, this,
            [this] { workspace().showPage(PageId::Tables); });
    return empty;
}

void ConsolidatePage::refresh()
{
    const ConsolidationSettings& settings = m_state.settings();
    const TableId table = m_state.setup().choice().suspects;
    m_stack->setCurrentIndex(table == noTable ? 0 : 1);
    m_table->setTable(table);
    if (const TableInfo* info = workspace().findTable(table)) {
        m_groupColumn->setColumns(info->columns);
    }
    m_groupColumn->setColumn(m_state.usesMatch() ? "" : settings.groupColumn);
    m_mode->setCurrentIndex(static_cast<int>(settings.mode));
    m_keepOriginals->setVisible(settings.mode == ConsolidationMode::BestOfBreed);
    m_keepOriginals->setChecked(settings.keepOriginalRecords);
    m_removeSelected->setVisible(settings.mode == ConsolidationMode::Filter);
    m_removeSelected->setChecked(settings.removeDuplicates);
}

void ConsolidatePage::useTable(TableId table)
{
    m_state.setup().choose({table});
}

void ConsolidatePage::showEvent(QShowEvent* /*event*/)
{
    m_state.setActive(true);
    if (m_state.settings().mode == ConsolidationMode::Filter) {
        m_tabs->setCurrentIndex(1);
    }
}

void ConsolidatePage::hideEvent(QHideEvent* /*event*/)
{
    m_state.setActive(false);
}

void ConsolidatePage::openRules()
{
    const QString filters = tr("Rules and Hive scripts (*.json *.hql);;All files (*)");
    if (const auto path = workspace().dialogs().chooseFile(this, tr("Open Consolidation Rules"), filters)) {
        workspace().openFile(*path);
    }
}

void ConsolidatePage::saveRules()
{
    const auto path = workspace().dialogs().chooseSavePath(this, tr("Save the Rules"),
                                                           QStringLiteral("consolidation.json"), tr("JSON (*.json)"));
    if (path) {
        const auto write = [path, text = consolidationToJson(m_state.settings()) + '\n'](Project&, Progress&) {
            writeBytes(text, {.path = *path});
        };
        workspace().change({}, write, this, [this, path] {
            workspace().messages().report(Severity::Success, tr("Saved %1").arg(toQString(*path)));
        });
    }
}

} // namespace onefold::ui
