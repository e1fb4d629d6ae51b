#include "ui/match/results/pair_panels.h"

#include "core/workflow/run/mapping.h"
#include "ui/match/mapping/mapping_words.h"
#include "ui/match/results/pair_grid.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rule_words.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QLabel>

namespace onefold::ui {
namespace {

/// %1 in `label` is the score.
void addEntries(std::vector<PairGrid::Entry>& entries, const SharedSnapshot& snapshot, std::span<const Link> links,
                const QString& label, Tone tone)
{
    for (const Link& link : links) {
        entries.push_back(
            {link.pair(),
             label.arg(snapshot->mapping ? MappingWords::score(link.score / 100) : RuleWords::number(link.score)),
             tone});
    }
}

std::shared_ptr<const Plan> planOf(const SharedSnapshot& snapshot)
{
    return snapshot ? snapshot->result.matches.plan : nullptr;
}

} // namespace

NearLinePanel::NearLinePanel(Insights& insights)
    : m_insights(insights),
      m_grid(named(new PairGrid(tr("Pairs either side of the threshold"), tr("Score"), *this), "nearLine"))
{
    m_grid->setEmptyText(tr("The weakest matches and the nearest misses appear here."));
    setLayout(makeColumn({m_grid}));
    connect(&insights, &Insights::changed, this, &NearLinePanel::refill);
}

void NearLinePanel::fill()
{
    const Insights::Overview& overview = m_insights.overview();
    std::vector<PairGrid::Entry> entries;
    addEntries(entries, overview.snapshot, overview.weakest, tr("✓ %1"), Tone::Good);
    std::ranges::reverse(entries);
    if (m_insights.nearby().snapshot == overview.snapshot) {
        addEntries(entries, overview.snapshot, m_insights.nearby().misses, tr("✗ %1"), Tone::Danger);
    }
    const std::size_t line = std::min(overview.weakest.size(), entries.size() - 1);
    m_grid->setPairs(planOf(overview.snapshot), entries, line);
}

UndecidedPanel::UndecidedPanel(Workspace& workspace)
    : m_state(workspace.shared<MatchState>()), m_lister(workspace, tr("Listing the pairs")),
      m_grid(named(new PairGrid(tr("Undecided pairs"), {}, *this), "undecidedPairs")),
      m_export(named(new ExportButton(workspace), "exportUndecided"))
{
    m_grid->setEmptyText(tr("No pairs."));
    setLayout(makeColumn({m_grid}));
    connect(&m_state, &MatchState::snapshotChanged, this, &UndecidedPanel::refill);
    connect(&m_state, &MatchState::outdated, m_export, &ExportButton::clearResult);
}

void UndecidedPanel::fill()
{
    const SharedSnapshot run = m_state.snapshot();
    if (!run || !run->mapping) {
        m_lister.cancel();
        m_export->clearResult();
        return m_grid->setListing({});
    }
    const auto list = [run](Progress&) {
        std::vector<PairGrid::Entry> entries;
        std::map<double, QString>
            labels; // Scores take few values, and writing one costs more than the rest of its entry.
        for (const ProposedPair& pair : run->mapping->undecided) {
            QString& label = labels[pair.score];
            label = label.isEmpty() ? MappingWords::score(pair.score) : label;
            entries.push_back({run->mapping->recordsOf(pair), label});
        }
        return std::pair(PairGrid::listingOf(run->mapping->plan, entries, tr("Mean score")),
                         pairsTable(*run->mapping, run->mapping->undecided, WithScores::No, &run->shown()));
    };
    m_lister.start(list, [this, run](std::pair<PairGrid::Listing, Table> listed) {
        m_grid->setListing(std::move(listed.first));
        m_export->setResult(run->tables.front().name + "_undecided", listed.second, versionsOf(run->tables),
                            tr("Undecided pairs"));
    });
}

ChangesPanel::ChangesPanel(Insights& insights)
    : m_insights(insights), m_grid(named(new PairGrid(tr("Pairs gained and lost"), tr("Change"), *this), "changes")),
      m_note(makeMutedLabel())
{
    m_note->setMargin(space(1));
    setLayout(makeColumn({m_grid, m_note}, 0, 0));
    connect(&insights, &Insights::changed, this, &ChangesPanel::refill);
}

void ChangesPanel::fill()
{
    const auto& [snapshot, difference, failure] = m_insights.changes();
    std::vector<PairGrid::Entry> entries;
    addEntries(entries, snapshot, difference.gainedPairs, tr("+ gained, %1"), Tone::Good);
    addEntries(entries, snapshot, difference.lostPairs, tr("− lost, was %1"), Tone::Danger);
    m_note->setText(tr("Showing %1 of the %2 pairs that changed.")
                        .arg(formatCount(entries.size()), formatCount(difference.gained + difference.lost)));
    m_note->setVisible(entries.size() < difference.gained + difference.lost);
    m_grid->setEmptyText(!failure.isEmpty() ? tr("The baseline cannot run: %1").arg(failure)
                         : snapshot         ? tr("The same pairs match as in the baseline.")
                                            : QString());
    m_grid->setPairs(planOf(snapshot), entries);
}

} // namespace onefold::ui
