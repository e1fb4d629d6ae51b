#include "ui/match/match_page.h"

#include "ui/match/find_duplicates.h"
#include "ui/match/findings_list.h"
#include "ui/match/guards_bar.h"
#include "ui/match/job_files.h"
#include "ui/match/keys/keys_editor.h"
#include "ui/match/mapping/mapping_view.h"
#include "ui/match/options_form.h"
#include "ui/match/results/rule_results.h"
#include "ui/match/results/summary_panel.h"
#include "ui/match/rule/rule_editor.h"
#include "ui/match/template_menu.h"
#include "ui/match/versions_form.h"
#include "ui/shell/table_picker.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace onefold::ui {

Page* makeMatchPage(Workspace& workspace)
{
    return new MatchPage(workspace);
}

MatchPage::MatchPage(Workspace& workspace)
    : Page(workspace), m_state(workspace.shared<MatchState>()), m_insights(workspace),
      m_files(named(new JobFiles(workspace), "jobBanner")),
      m_suspects(named(new TablePicker(workspace, tr("Table to match")), "suspects")),
      m_candidates(named(new TablePicker(workspace, tr("Table to match it against"), tr("itself")), "candidates")),
      m_method(named(new QComboBox, "method", tr("How to match"))), m_finder(new FindDuplicates(workspace)),
      m_starters(makePanel(makeRow({m_finder, makeTemplateButton(m_state)}))), m_stack(new QStackedWidget),
      m_editors(new QStackedWidget)
{
    m_editors->addWidget(makeEditors());
    QSplitter* upper = makeSplitter("matchUpper", Qt::Horizontal, {m_editors, new SummaryPanel(workspace, m_insights)});
    QSplitter* halves = makeSplitter("matchHalves", Qt::Vertical, {upper, makeRuleResults(workspace, m_insights)});
    upper->setSizes({space(170), space(105)});
    halves->setSizes({space(75), space(80)});
    QBoxLayout* column = makeColumn({makeTopBar(), makeDivider(), halves}, 0, 0);
    column->setStretchFactor(halves, 1);
    m_stack->addWidget(makeEmptyState());
    m_stack->addWidget(makePanel(column));
    setLayout(makeColumn({m_files, m_stack}, 0, 0));

    claimFiles({tr("Rules, jobs and Hive scripts"),
                {QStringLiteral("json"), QStringLiteral("hql")},
                [this](const std::string& path) { m_files->open(path); }});
    connect(&m_state.setup(), &MatchSetup::changed, this, &MatchPage::followSetup);
    const auto catchUp = [this] {
        if (isVisible() && m_state.status() == MatchState::Status::Outdated) {
            m_state.refresh();
        }
    };
    connect(&m_state, &MatchState::outdated, this, catchUp);
    // A decision that is made or undone from here outdates the result without that signal.
    connect(&m_state, &MatchState::changed, this, catchUp, Qt::QueuedConnection);
    followSetup();
}

QWidget* MatchPage::makeTopBar()
{
    MatchSetup& setup = m_state.setup();
    connect(m_suspects, &TablePicker::picked, this, [&setup](TableId table) {
        setup.choose({table, table == setup.choice().candidates ? noTable : setup.choice().candidates});
    });
    connect(m_candidates, &TablePicker::picked, this, [this, &setup](TableId table) {
        setup.choose({setup.choice().suspects, table == setup.choice().suspects ? noTable : table});
        followSetup();
    });
    m_method->addItems({tr("by a rule"), tr("by transformation weights")});
    connect(m_method, &QComboBox::activated, &setup, &MatchSetup::setUsesMapping);
    return makePanel(makeRow({makeLabel(tr("Match")), m_suspects, makeLabel(tr("against")), m_candidates, m_method,
                              m_starters, nullptr, makeFileButton()},
                             2));
}

QWidget* MatchPage::makeFileButton()
{
    QPushButton* button = named(makeButton(tr("Rule file"), "file"), "ruleFile");
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    const auto add = [&](const char* name, const QString& text, void (JobFiles::*act)()) {
        QAction* action = menu->addAction(text, m_files, act);
        action->setObjectName(QLatin1String(name));
        return action;
    };
    add("openJob", tr("Open Rule, Job or Hive Script…"), &JobFiles::chooseAndOpen);
    addMenuAction(Menu::File, add("saveJob", tr("Save Match Job…"), &JobFiles::saveJob));
    add("saveRule", tr("Save Rule Only…"), &JobFiles::saveRule);
    return button;
}

QWidget* MatchPage::makeEditors()
{
    auto* tabs = named(new QTabWidget, "editorTabs", tr("Match settings"));
    tabs->setDocumentMode(true);
    QWidget* tree = makeRuleEditor(m_state.setup());
    QBoxLayout* rule = makeColumn({makeGuardsBar(m_state.setup()), makeDivider(), tree}, 0, 0);
    rule->setStretchFactor(tree, 1);
    tabs->addTab(makePanel(rule), tr("Rule"));
    tabs->addTab(new KeysEditor(workspace()), tr("Keys"));
    tabs->addTab(makeScrolling(new OptionsForm(m_state.setup())), tr("Options"));
    tabs->addTab(makeScrolling(makeRuleVersionsForm(workspace())), tr("Versions"));
    addFindingsTab(*tabs, workspace());
    return tabs;
}

QWidget* MatchPage::makeEmptyState()
{
    auto* empty = new EmptyState("match", tr("Find duplicates"),
                                 tr("Match a table against itself or another, and tune the rule while you watch the "
                                    "groups change. It starts with a table."));
    connect(empty->addButton(tr("Go to Tables")), &QPushButton::clicked, this,
            [this] { workspace().showPage(PageId::Tables); });
    return empty;
}

void MatchPage::followSetup()
{
    const TableChoice& choice = m_state.setup().choice();
    m_suspects->setTable(choice.suspects);
    m_candidates->setTable(choice.candidates);
    const int method = m_state.setup().usesMapping() ? 1 : 0;
    m_method->setCurrentIndex(method);
    m_method->setVisible(m_state.setup().isLink());
    m_starters->setVisible(method == 0);
    // Most projects never need it, and making it would slow the opening of each.
    if (method == m_editors->count()) {
        m_editors->addWidget(new MappingView(workspace()));
    }
    m_editors->setCurrentIndex(method);
    m_stack->setCurrentIndex(choice.suspects == noTable ? 0 : 1);
}

void MatchPage::useTable(TableId table)
{
    m_state.setup().choose({table});
    if (m_state.setup().settings().rule == RuleNode()) {
        m_finder->start();
    }
}

void MatchPage::showEvent(QShowEvent* /*event*/)
{
    m_state.refresh();
    m_insights.setActive(true);
}

void MatchPage::hideEvent(QHideEvent* /*event*/)
{
    m_insights.setActive(false);
}

} // namespace onefold::ui
