#include "core/run/kept_scans.h"

#include "core/match/kept/kept_scan.h"
#include "core/store/cached.h"

#include <algorithm>
#include <string>

namespace onefold {
namespace {

constexpr std::string_view scanKind = "scan";

} // namespace

bool isWorthKeeping(const Plan& plan)
{
    constexpr std::size_t fewestPairs = 50'000;
    return plan.blocking.pairCount() >= std::max(fewestPairs, plan.tables.recordCount() / 2);
}

KeptScans keptScansOf(const Project& project, std::span<const TableInfo> tables)
{
    return
        [&project, place = CachePlace(scanKind, tables)](const std::string& key) { return place.read(project, key); };
}

void keepScan(Project& project, std::span<const TableInfo> tables, const Matches& matches)
{
    const PlanScan* scan = matches.scan.get();
    if (scan == nullptr || scan->isKept || project.isReadOnly()) {
        return;
    }
    // So many links come from a threshold that was tried far too low, and would outweigh the table.
    constexpr std::size_t linksPerRecord = 6;
    if (scan->pairs->all().size() <= linksPerRecord * std::max<std::size_t>(scan->pairs->recordCount(), 100'000)) {
        scan->isKept = CachePlace(scanKind, tables).write(project, scanKeyOf(*scan->plan), scanToBytes(*scan));
    }
}

} // namespace onefold
