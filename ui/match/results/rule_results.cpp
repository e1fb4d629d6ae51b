#include "ui/match/results/rule_results.h"

#include "ui/match/results/accuracy_panel.h"
#include "ui/match/results/groups_panel.h"
#include "ui/match/results/pair_panels.h"
#include "ui/match/results/result_tabs.h"
#include "ui/match/results/run_status.h"
#include "ui/match/results/threshold_link.h"
#include "ui/match/tools/any_pair_panel.h"
#include "ui/match/tools/look_up_panel.h"
#include "ui/match/tools/try_out_panel.h"
#include "ui/shell/export_button.h"
#include "ui/teach/teach_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/explanation_view.h"

#include <QMenu>
#include <QTabBar>

namespace onefold::ui {
namespace {

ResultPanel* makeAccuracyPanel(Workspace& workspace, Insights& insights)
{
    auto* panel = new AccuracyPanel(workspace, [&insights]() -> AccuracyPanel::Subject {
        const SharedSnapshot snapshot = insights.nearby().snapshot;
        if (!snapshot) {
            return {};
        }
        return {snapshot, snapshot->result.matches.plan,
                [snapshot, wider = insights.nearby().wider](const std::string& truth, Progress& progress) {
                    return measureAccuracy(snapshot->result, wider, truth, progress);
                },
                [snapshot](std::span<const LabelledPair> labels, Progress&) {
                    return measureAccuracy(snapshot->result.plan(), labels);
                }};
    });
    linkToThreshold(panel->chart(), workspace.shared<MatchSetup>());
    QObject::connect(&insights, &Insights::changed, panel, &ResultPanel::refill);
    return panel;
}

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

} // namespace

QWidget* makeRuleResults(Workspace& workspace, Insights& insights)
{
    auto* explanation = new ExplanationView;
    auto* tabs = new ResultTabs(explanation);
    QObject::connect(tabs, &ResultTabs::pairChosen, explanation, [=](const auto& plan, RecordPair pair) {
        plan ? explanation->showPair(*plan, pair) : explanation->clear(tabs->currentPanel().hint());
    });

    auto* groups = new GroupsPanel(workspace);
    tabs->addPanel(groups, ResultTabs::tr("Groups"));
    tabs->addPanel(new NearLinePanel(insights), ResultTabs::tr("Near the line"));
    const int changes = tabs->addPanel(new ChangesPanel(insights), ResultTabs::tr("Changes"));
    tabs->addPanel(makeAccuracyPanel(workspace, insights), ResultTabs::tr("Accuracy"));
    tabs->addPanel(new TeachPanel(workspace), ResultTabs::tr("Teach"));
    tabs->addControl(groups->controls());
    tabs->addControl(makeToolsButton(workspace, *tabs));
    tabs->addControl(makeResultExport(workspace));

    auto& setup = workspace.shared<MatchSetup>();
    const auto followBaseline = [=, &setup] {
        tabs->bar()->setTabVisible(changes, setup.notes()->rule.baseline.has_value());
    };
    QObject::connect(&setup, &MatchSetup::notesChanged, tabs, followBaseline);
    QObject::connect(tabs->bar(), &QTabBar::currentChanged, groups,
                     [groups](int tab) { groups->controls()->setVisible(tab == 0); });
    followBaseline();
    return tabs;
}

} // namespace onefold::ui
