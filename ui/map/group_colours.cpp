#include "ui/map/group_colours.h"

#include "core/geo/spread.h"
#include "core/text/column_names.h"
#include "core/text/numbers.h"
#include "ui/map/base_map.h"
#include "ui/state/match_state.h"

#include <cmath>

namespace onefold::ui {
namespace {

MapPoints shared(std::vector<MapPoint> points)
{
    return std::make_shared<const std::vector<MapPoint>>(std::move(points));
}

MapPoints pointsOf(std::span<const Row> rows, const MappedTable& table)
{
    std::vector<MapPoint> points(rows.size());
    std::ranges::transform(rows, points.begin(), [&](Row row) { return (*table.projected)[row]; });
    return shared(std::move(points));
}

PointSet setOf(const QString& name, Ink::Kind ink, const MapPoints& points)
{
    return {name, {ink}, points, static_cast<std::size_t>(std::ranges::count_if(*points, &MapPoint::exists))};
}

MappedGroups mapGroups(const MappedTable& table, const MatchResult& result, const Column& numbers, Progress& progress)
{
    const RowGroups collections = result.collections();
    MappedGroups groups{.numbers = std::vector<std::uint32_t>(table.projected->size())};
    std::vector<MapPoint> ties;
    std::size_t farRecords = 0;
    Column apart;
    for (const GroupSpread& spread : spreadsOf(collections, table.located.places, progress)) {
        const bool isFar = spread.metres > farApartMetres;
        for (const Row record : collections[spread.group]) {
            groups.records.push_back(record);
            groups.numbers[record] = static_cast<std::uint32_t>(parseNumber(numbers[record]).value_or(0));
            apart.append(spread.end == noRow ? "" : std::to_string(std::lround(spread.metres / 1000)));
            if (isFar && record != spread.end && (*table.projected)[record].exists()) {
                ties.insert(ties.end(), {(*table.projected)[spread.end], (*table.projected)[record]});
            }
        }
        groups.farCount += isFar ? 1 : 0;
        farRecords = isFar ? groups.records.size() : farRecords;
    }
    const std::span<const Row> records = groups.records;
    groups.sets = {
        setOf(GroupColours::tr("In no group"), Ink::Kind::Muted, pointsOf(collections[0], table)),
        setOf(GroupColours::tr("In a close group"), Ink::Kind::Accent, pointsOf(records.subspan(farRecords), table)),
        setOf(GroupColours::tr("Over %1 apart").arg(formatMetres(farApartMetres)), Ink::Kind::Alarm,
              pointsOf(records.first(farRecords), table))};
    groups.sets.back().ties = shared(std::move(ties));
    groups.places = pointsOf(records, table);
    Table added;
    added.addColumn("apart_km", std::move(apart));
    added.addColumn("collection", numbers.gathered(records));
    groups.listed = withAddedColumns(std::move(added), table.located.rows.gathered(records), progress);
    return groups;
}

} // namespace

GroupColours::GroupColours(Workspace& workspace)
    : m_match(workspace.shared<MatchState>()), m_runner(workspace, tr("Measuring the groups"))
{
    connect(&m_match, &MatchState::changed, this, [this] {
        if (m_points) {
            follow();
        }
    });
}

void GroupColours::set(TableId table, const SharedMappedTable& points)
{
    m_table = table;
    if (std::exchange(m_points, points) != points) {
        m_snapshot.reset();
        m_groups.reset();
        m_runner.cancel();
    }
    if (m_points && isChosen()) {
        m_match.refresh();
    }
    follow();
}

bool GroupColours::isChosen() const
{
    return m_match.setup().choice() == TableChoice{m_table};
}

bool GroupColours::lacksMatch() const
{
    return m_points && (!isChosen() || (!m_match.isCurrent() && !m_match.isPending()));
}

void GroupColours::follow()
{
    const bool fits = m_points && isChosen() && m_match.isCurrent() &&
                      m_match.snapshot()->result.lines.size() == m_points->projected->size();
    const SharedSnapshot snapshot = fits ? m_match.snapshot() : nullptr;
    if (std::exchange(m_snapshot, snapshot) != snapshot) {
        m_groups.reset();
        m_runner.cancel();
        if (snapshot) {
            m_runner.start(
                [snapshot, points = m_points](Progress& progress) {
                    const Column& numbers = snapshot->rows.column(requireColumn(snapshot->rows, collectionColumn));
                    return std::make_shared<const MappedGroups>(
                        mapGroups(*points, snapshot->result, numbers, progress));
                },
                [this](std::shared_ptr<const MappedGroups> groups) {
                    m_groups = std::move(groups);
                    emit changed();
                });
        }
    }
    emit changed();
}

} // namespace onefold::ui
