#include "ui/map/near_search.h"

#include "core/workflow/run/places.h"

namespace onefold::ui {
namespace {

constexpr std::uint64_t mostPairs = 10'000'000;

MapPoints gather(const MappedTable& table, std::span<const NearRow> rows, Row NearRow::* side, bool onceEach)
{
    std::vector<MapPoint> points;
    Row last = noRow;
    for (const NearRow& row : rows) {
        if (std::exchange(last, row.*side) != row.*side || !onceEach) {
            points.push_back((*table.projected)[last]);
        }
    }
    return std::make_shared<const std::vector<MapPoint>>(std::move(points));
}

NearFinding answerTo(const NearRequest& request, Progress& progress)
{
    NearFinding finding{request, request.centres};
    if (!finding.centres) {
        const Place centre = *request.settings.at;
        finding.centres = std::make_shared<const MappedTable>(
            MappedTable{tableOfPlaces({centre}), std::make_shared<const std::vector<MapPoint>>(1, project(centre))});
    }
    const MappedTable& points = *request.points;
    const auto answerIn = [&](NearForm form) {
        return findNear(points.located.places, finding.centres->located.places, {request.settings.query().radius, form},
                        mostPairs, progress);
    };
    finding.answer = answerIn(request.settings.form);
    if (request.settings.form == NearForm::Counts) {
        finding.inRange = gather(points, answerIn(NearForm::Points).rows, &NearRow::point, true);
        finding.listed = gather(*finding.centres, finding.answer.rows, &NearRow::centre, false);
    } else {
        finding.inRange = gather(points, finding.answer.rows, &NearRow::point, true);
        finding.listed = gather(points, finding.answer.rows, &NearRow::point, false);
    }
    return finding;
}

/// On screen the distance or count comes first, where it is seen without scrolling.
Table figureFirst(const Table& table, NearForm form)
{
    return form == NearForm::Points ? table : rotatedColumns(table, table.columnCount() - 1);
}

} // namespace

Table NearFinding::table(std::size_t rowCount, Progress& progress) const
{
    return nearTable(request.points->located, centres->located, request.settings.query(), answer, 0, rowCount,
                     progress);
}

Table NearFinding::pointsInRange(Progress& progress) const
{
    const LocatedTable& points = request.points->located;
    const RadiusQuery query{request.settings.query().radius, NearForm::Points};
    const NearAnswer once = findNear(points.places, centres->located.places, query, mostPairs, progress);
    return nearTable(points, centres->located, query, once, 0, once.rows.size(), progress);
}

NearSearch::NearSearch(Workspace& workspace)
    : m_searcher(workspace, tr("Searching")), m_lister(workspace, tr("Listing the points"))
{
    for (TaskRunner* runner : {&m_searcher, &m_lister}) {
        connect(runner, &TaskRunner::failed, this, &NearSearch::failed);
        connect(runner, &TaskRunner::cancelled, this, &NearSearch::cancel);
    }
}

void NearSearch::ask(const NearRequest& request)
{
    if (request == m_request) {
        return;
    }
    const bool onlyTheCircleMoved = request.points == m_request.points && !request.centres && !m_request.centres &&
                                    request.settings.form == m_request.settings.form;
    m_request = request;
    if (!onlyTheCircleMoved) {
        m_lister.cancel();
        emit outdated();
    }
    // Restarting at every move of the mouse would never let a search end.
    if (!onlyTheCircleMoved || !m_searcher.isRunning()) {
        search();
    }
}

void NearSearch::cancel()
{
    m_request = {};
    m_searcher.cancel();
    m_lister.cancel();
    emit outdated();
}

void NearSearch::search()
{
    m_searcher.start(
        [request = m_request](Progress& progress) {
            return std::make_shared<const NearFinding>(answerTo(request, progress));
        },
        [this](const std::shared_ptr<const NearFinding>& finding) { deliver(finding); });
}

void NearSearch::deliver(const std::shared_ptr<const NearFinding>& finding)
{
    emit found(finding);
    m_lister.start([finding](Progress& progress) { return finding->table(finding->answer.rows.size(), progress); },
                   [this, finding](const Table& table) {
                       emit listed(figureFirst(table, finding->request.settings.form), finding);
                   });
    if (finding->request != m_request) {
        search();
    }
}

} // namespace onefold::ui
