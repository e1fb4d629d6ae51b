#include "ui/state/match_keeper.h"

#include "core/run/kept_scans.h"
#include "core/workflow/tuning/last_result.h"
#include "ui/state/freed_on_worker.h"

#include <utility>

namespace onefold::ui {

MatchKeeper::MatchKeeper(Workspace& workspace) : m_workspace(workspace)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(5000);
    m_pause.callOnTimeout(this, &MatchKeeper::saveNow);
}

MatchKeeper::~MatchKeeper()
{
    saveNow();
}

void MatchKeeper::offer(SharedSnapshot run, const Matches& wider)
{
    const Matches& own = run->result.matches;
    if (own.scan == nullptr) {
        return;
    }
    m_offer = makeFreedOnWorker<Offer>();
    m_offer->scanned = wider.scan && own.plan->settings.rule.holdsFromThreshold() ? wider : own;
    m_offer->run = std::move(run);
    m_pause.start();
}

void MatchKeeper::saveNow()
{
    if (m_offer) {
        const auto save = [offer = std::exchange(m_offer, nullptr)](Project& project, Progress&) {
            keepScan(project, offer->run->tables, offer->scanned);
            keepResult(project, *offer->run);
        };
        m_workspace.change({}, save, this, [] {}, [](const QString& /*nothingIsLost*/) {});
    }
}

} // namespace onefold::ui
