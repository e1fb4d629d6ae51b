#include "ui/spark/spark_jobs.h"

#include "ui/map/map_state.h"
#include "ui/sketches/sketches_state.h"
#include "ui/state/match_setup.h"
#include "ui/widgets/text.h"

namespace onefold::ui {

std::vector<PageJob> pageJobs(Workspace& workspace, PageId first)
{
    std::vector<PageJob> jobs;
    const auto add = [&](PageId page, const QString& label, Job job, TableId one, TableId other = noTable) {
        const TableInfo* table = workspace.findTable(one);
        if (table == nullptr) {
            return;
        }
        PageJob added{label.arg(toQString(table->name)), std::move(job), {*table}};
        if (const TableInfo* second = workspace.findTable(other)) {
            added.tables.push_back(*second);
        }
        added.job.tableCount = static_cast<int>(added.tables.size());
        jobs.insert(page == first ? jobs.begin() : jobs.end(), std::move(added));
    };

    const MatchSetup& setup = workspace.shared<MatchSetup>();
    const auto [suspects, candidates] = setup.choice();
    const Job whole = setup.wholeJob();
    const bool hasRule = setup.settings().rule != RuleNode() || setup.usesMapping();
    if (hasRule) {
        Job match = whole;
        match.consolidation.reset();
        add(PageId::Match, QObject::tr("Match %1"), match, suspects, candidates);
    }
    if (whole.consolidation && hasRule && whole.consolidation->groupColumn == ConsolidationSettings().groupColumn) {
        add(PageId::Consolidate, QObject::tr("Match and consolidate %1"), whole, suspects, candidates);
    } else if (whole.consolidation) {
        add(PageId::Consolidate, QObject::tr("Consolidate %1"), {.consolidation = whole.consolidation}, suspects);
    }

    const SketchesChoice& sketches = workspace.shared<SketchesState>().get();
    if (!sketches.settings.sketch.item.empty()) {
        add(PageId::Sketches, QObject::tr("Frequent values of %1"), {.step = sketches.settings}, sketches.table);
    }
    MapChoice map = workspace.shared<MapState>().get();
    const bool hasCentres = workspace.findTable(map.centres) != nullptr;
    if (hasCentres || map.settings.at) {
        map.settings.at = hasCentres ? std::nullopt : map.settings.at;
        add(PageId::Map, QObject::tr("Radius search of %1"), {.step = map.settings}, map.points, map.centres);
    }
    return jobs;
}

} // namespace onefold::ui
