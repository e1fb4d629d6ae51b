#include "ui/match/mapping/mapping_results.h"

#include "core/learn/mapping_accuracy.h"
#include "core/workflow/run/mapping.h"
#include "core/workflow/tuning/match_views.h"
#include "ui/match/mapping/mapping_pairs.h"
#include "ui/match/mapping/word_pairs_view.h"
#include "ui/match/results/accuracy_panel.h"
#include "ui/match/results/result_tabs.h"
#include "ui/match/results/run_status.h"
#include "ui/shell/export_button.h"
#include "ui/teach/teach_panel.h"
#include "ui/widgets/controls.h"

#include <QTabBar>

namespace onefold::ui {
namespace {

ResultPanel* makeAccuracyPanel(Workspace& workspace, MappingInsights& insights)
{
    auto* panel = new AccuracyPanel(workspace, [&insights]() -> AccuracyPanel::Subject {
        const SharedMapping snapshot = insights.line().snapshot;
        const std::shared_ptr<const TestLine> line = insights.line().pairs;
        if (!snapshot) {
            return {};
        }
        return {snapshot, snapshot->result.plan,
                [snapshot, line](const std::string& truth, Progress& progress) {
                    return measureAccuracy(snapshot->result, *line, truth, progress);
                },
                [snapshot, line](std::span<const LabelledPair> labels, Progress& progress) {
                    return measureAccuracy(snapshot->result, line->place, labels, progress);
                }};
    });
    insights.link(panel->chart());
    QObject::connect(&insights, &MappingInsights::lineChanged, panel, &ResultPanel::refill);
    return panel;
}

void offerUndecided(ExportButton& button, const MatchState& state)
{
    const SharedMapping& snapshot = state.mapping();
    if (!snapshot || state.isPending()) {
        button.clearResult();
        return;
    }
    button.setResult({snapshot->tables.front().name + "_undecided",
                      snapshot->rows.names(),
                      [snapshot](Progress&) {
                          return pairsTable(snapshot->result, snapshot->result.undecided, WithScores::No,
                                            snapshot->job.writeCleaned ? nullptr : &snapshot->originals);
                      },
                      {snapshot->tables.front().version, snapshot->tables.back().version},
                      MappingPairs::tr("Undecided pairs")});
}

/// Export writes the undecided pairs on their tab, and otherwise the mapped ones.
void addExportButtons(Workspace& workspace, ResultTabs& tabs, int undecidedTab)
{
    ExportButton* mapped = makeResultExport(workspace);
    auto* undecided = named(new ExportButton(workspace), "exportUndecided");
    tabs.addControl(mapped);
    tabs.addControl(undecided);
    undecided->hide();
    const MatchState& state = workspace.shared<MatchState>();
    QObject::connect(&state, &MatchState::changed, undecided,
                     [undecided, &state] { offerUndecided(*undecided, state); });
    QObject::connect(tabs.bar(), &QTabBar::currentChanged, &tabs, [=](int tab) {
        mapped->setVisible(tab != undecidedTab);
        undecided->setVisible(tab == undecidedTab);
    });
}

} // namespace

QWidget* makeMappingResults(Workspace& workspace, MappingInsights& insights)
{
    auto& state = workspace.shared<MatchState>();
    auto* words = new WordPairsView;
    auto* tabs = new ResultTabs(words);
    QObject::connect(tabs, &ResultTabs::pairChosen, words, [words, &state](const auto& plan, RecordPair pair) {
        if (plan && state.mapping() && areSame(plan->tables, state.mapping()->result.plan->tables)) {
            words->showPair(state.mapping()->result, pair.suspect, plan->tables.rowOf(pair.candidate));
        } else {
            words->clear();
        }
    });

    using enum MappingPairs::List;
    const auto addList = [&](MappingPairs::List list, const QString& title) {
        return tabs->addPanel(new MappingPairs(workspace, insights, list), title);
    };
    addList(Mapped, MappingPairs::tr("Mapped"));
    addExportButtons(workspace, *tabs, addList(Undecided, MappingPairs::tr("Undecided")));
    addList(NearLine, MappingPairs::tr("Near the line"));
    const int changes = addList(Changes, MappingPairs::tr("Changes"));
    tabs->addPanel(makeAccuracyPanel(workspace, insights), MappingPairs::tr("Accuracy"));
    tabs->addPanel(new TeachPanel(workspace), MappingPairs::tr("Teach"));

    const auto followBaseline = [=, &state] {
        tabs->bar()->setTabVisible(changes, state.setup().notes()->mapping.baseline.has_value());
    };
    QObject::connect(&state.setup(), &MatchSetup::notesChanged, tabs, followBaseline);
    followBaseline();
    return tabs;
}

} // namespace onefold::ui
