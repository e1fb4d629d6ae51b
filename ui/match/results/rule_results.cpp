#include "ui/match/results/rule_results.h"

#include "ui/match/mapping/word_pairs_view.h"
#include "ui/match/results/accuracy_panel.h"
#include "ui/match/results/groups_panel.h"
#include "ui/match/results/pair_grid.h"
#include "ui/match/results/pair_panels.h"
#include "ui/match/results/result_tabs.h"
#include "ui/match/results/run_status.h"
#include "ui/match/tools/any_pair_panel.h"
#include "ui/match/tools/look_up_panel.h"
#include "ui/match/tools/try_out_panel.h"
#include "ui/shell/export_button.h"
#include "ui/tables/cell_fixing.h"
#include "ui/teach/teach_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/explanation_view.h"

#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>

namespace onefold::ui {
namespace {

/// The tab stays out of sight until it is chosen from the menu.
void addTool(ResultTabs& tabs, QMenu& menu, ResultPanel* panel, const char* name, const QString& title)
{
    const int tab = tabs.addPanel(panel, title);
    QTabBar* bar = tabs.bar();
    bar->setTabVisible(tab, false);
    QAction* action = menu.addAction(title, bar, [=] {
        bar->setTabVisible(tab, true);
        bar->setCurrentIndex(tab);
        panel->setFocus();
    });
    action->setObjectName(QLatin1String(name));
    QObject::connect(bar, &QTabBar::currentChanged, bar, [=](int current) {
        if (current != tab && bar->isTabVisible(tab)) {
            bar->setTabVisible(tab, false);
        }
    });
}

QWidget* makeToolsButton(Workspace& workspace, ResultTabs& tabs)
{
    QPushButton* button = named(makeButton(ResultTabs::tr("Tools")), "matchTools");
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    addTool(tabs, *menu, new LookUpPanel(workspace), "lookUp", ResultTabs::tr("Look up a record"));
    addTool(tabs, *menu, new AnyPairPanel(workspace), "anyPair", ResultTabs::tr("Explain any pair"));
    addTool(tabs, *menu, new TryOutPanel(workspace), "tryOut", ResultTabs::tr("Try the algorithms"));
    return button;
}

void offerFixesOfPairs(Workspace& workspace, const ResultTabs& tabs)
{
    for (PairGrid* grid : tabs.findChildren<PairGrid*>()) {
        offerCellFix(workspace, *grid, [grid, &state = workspace.shared<MatchState>()](Row row) {
            const SharedSnapshot& run = state.snapshot();
            const std::optional<Row> record = run ? grid->recordIn(row, run->cleaned.value()) : std::nullopt;
            return record ? std::optional(shownRecord(run->tables, run->originals, *record)) : std::nullopt;
        });
    }
}

} // namespace

QWidget* makeRuleResults(Workspace& workspace, Insights& insights)
{
    auto& state = workspace.shared<MatchState>();
    auto* explanation = new ExplanationView;
    auto* words = new WordPairsView;
    auto* reasons = new QStackedWidget;
    reasons->addWidget(explanation);
    reasons->addWidget(words);
    auto* tabs = new ResultTabs(reasons);
    QObject::connect(tabs, &ResultTabs::pairChosen, explanation, [=, &state](const auto& plan, RecordPair pair) {
        const auto mapping = state.snapshot() ? state.snapshot()->mapping : nullptr;
        if (mapping && plan && areSame(plan->tables, mapping->plan->tables)) {
            return words->showPair(*mapping, pair.suspect, plan->tables.rowOf(pair.candidate));
        }
        words->clear();
        plan ? explanation->showPair(*plan, pair) : explanation->clear(tabs->currentPanel().hint());
    });

    auto* groups = new GroupsPanel(workspace);
    tabs->addPanel(groups, ResultTabs::tr("Groups"));
    auto* undecided = new UndecidedPanel(workspace);
    const int undecidedTab = tabs->addPanel(undecided, ResultTabs::tr("Undecided"));
    tabs->addPanel(new NearLinePanel(insights), ResultTabs::tr("Near the line"));
    const int changes = tabs->addPanel(new ChangesPanel(insights), ResultTabs::tr("Changes"));
    tabs->addPanel(new AccuracyPanel(workspace, insights), ResultTabs::tr("Accuracy"));
    tabs->addPanel(new TeachPanel(workspace), ResultTabs::tr("Teach"));
    QWidget* tools = makeToolsButton(workspace, *tabs);
    offerFixesOfPairs(workspace, *tabs);
    QWidget* result = makeResultExport(workspace);
    for (QWidget* control : {groups->controls(), tools, result, static_cast<QWidget*>(undecided->exportButton())}) {
        tabs->addControl(control);
    }

    const auto follow = [=, &setup = state.setup()] {
        QTabBar& bar = *tabs->bar();
        for (const auto& [tab, isShown] :
             {std::pair(changes, setup.baseline().has_value()), std::pair(undecidedTab, setup.usesMapping())}) {
            if (bar.isTabVisible(tab) != isShown) {
                bar.setTabVisible(tab, isShown);
            }
        }
        reasons->setCurrentIndex(setup.usesMapping() ? 1 : 0);
        tools->setVisible(!setup.usesMapping());
        groups->controls()->setVisible(bar.currentIndex() == 0);
        result->setVisible(bar.currentIndex() != undecidedTab);
        undecided->exportButton()->setVisible(bar.currentIndex() == undecidedTab);
    };
    QObject::connect(&state.setup(), &MatchSetup::notesChanged, tabs, follow);
    QObject::connect(&state.setup(), &MatchSetup::changed, tabs, follow);
    QObject::connect(tabs->bar(), &QTabBar::currentChanged, tabs, follow);
    follow();
    return tabs;
}

} // namespace onefold::ui
