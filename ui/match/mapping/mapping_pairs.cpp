#include "ui/match/mapping/mapping_pairs.h"

#include "ui/match/mapping/mapping_words.h"
#include "ui/match/results/pair_grid.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>

namespace onefold::ui {
namespace {

using List = MappingPairs::List;

PairGrid::Listing listingOf(const MappingResult& result, const MappingDifference* difference, List list)
{
    std::vector<PairGrid::Entry> entries;
    const auto add = [&](std::span<const ProposedPair> pairs, const QString& label, Tone tone) {
        // Scores take few values, and writing one costs more than the rest of its entry.
        std::map<double, QString> labels;
        for (const ProposedPair& pair : pairs) {
            QString& text = labels[pair.score];
            if (text.isEmpty()) {
                text = label.arg(MappingWords::score(pair.score));
            }
            entries.push_back({result.recordsOf(pair), text, tone});
        }
    };
    if (list != List::Changes) {
        add(list == List::Mapped ? result.mapped : result.undecided, QStringLiteral("%1"), Tone::Text);
    } else if (difference != nullptr) {
        add(difference->gained, MappingPairs::tr("+ gained, %1"), Tone::Good);
        add(difference->lost, MappingPairs::tr("− lost, was %1"), Tone::Danger);
    }
    return PairGrid::listingOf(result.plan, entries, MappingPairs::tr("Mean score"));
}

} // namespace

MappingPairs::MappingPairs(Workspace& workspace, MappingInsights& insights, List list)
    : m_state(workspace.shared<MatchState>()), m_insights(insights), m_list(list),
      m_lister(workspace, tr("Listing the pairs")),
      m_grid(named(new PairGrid(tr("Pairs of records"), tr("Score"), *this), "mappedPairs"))
{
    m_grid->setEmptyText(list == List::NearLine  ? tr("The pairs either side of the charted line appear here.")
                         : list == List::Changes ? tr("The same pairs are mapped as in the baseline.")
                                                 : tr("No pairs."));
    setLayout(makeColumn({m_grid}));
    if (list == List::NearLine || list == List::Changes) {
        connect(&insights, list == List::NearLine ? &MappingInsights::lineChanged : &MappingInsights::changesFound,
                this, &ResultPanel::refill);
    } else {
        connect(&m_state, &MatchState::snapshotChanged, this, &ResultPanel::refill);
    }
}

void MappingPairs::fill()
{
    if (m_list == List::NearLine) {
        listNearLine();
    } else if (const SharedMapping snapshot = m_state.mapping()) {
        m_lister.start([snapshot, changes = m_insights.changes(),
                        list = m_list](Progress&) { return listingOf(snapshot->result, changes.get(), list); },
                       [this](PairGrid::Listing listing) { m_grid->setListing(std::move(listing)); });
    } else {
        m_lister.cancel();
        m_grid->setListing({});
    }
}

void MappingPairs::listNearLine()
{
    const MappingInsights::Line& line = m_insights.line();
    std::vector<PairGrid::Entry> entries;
    std::size_t mappedCount = 0;
    for (const LinePair& pair : line.nearest) {
        const bool isMapped = pair.isMapped(line.pairs->test);
        mappedCount += isMapped ? 1 : 0;
        entries.push_back({pair.pair, (isMapped ? tr("✓ %1") : tr("✗ %1")).arg(MappingWords::score(pair.score)),
                           isMapped ? Tone::Good : Tone::Danger});
    }
    m_grid->setPairs(line.snapshot ? line.snapshot->result.plan : nullptr, entries,
                     std::min(mappedCount, entries.size() - 1));
}

} // namespace onefold::ui
