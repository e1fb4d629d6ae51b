#include "ui/map/map_page.h"

#include "core/text/column_names.h"
#include "ui/map/base_map.h"
#include "ui/map/map_controls.h"
#include "ui/map/map_request.h"
#include "ui/map/place_list.h"
#include "ui/map/project_postcodes.h"
#include "ui/shell/export_button.h"
#include "ui/widgets/text.h"

#include <QLabel>
#include <QPushButton>
#include <QStackedLayout>

namespace onefold::ui {
namespace {

bool hasColumns(const Table& table, const PlaceColumns& columns)
{
    return std::ranges::all_of(columns.names(),
                               [&](const std::string& name) { return findColumn(table, name).has_value(); });
}

} // namespace

void MapPage::useTable(TableId table)
{
    m_request.clear();
    m_state.update(tr("Choose table"), [table](MapChoice& choice) {
        choice.settings.points = table == choice.points ? choice.settings.points : PlaceColumns();
        choice.points = table;
    });
}

void MapPage::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void MapPage::hideEvent(QHideEvent* /*event*/)
{
    m_groups.set(noTable, nullptr); // Or it would follow every edit on the Match page.
}

bool MapPage::hasCentreTable() const
{
    return !m_request.records() && workspace().findTable(m_state->centres) != nullptr;
}

bool MapPage::isSearchable() const
{
    const bool hasCentres = hasCentreTable() ? m_centres.mapped() != nullptr : m_state->settings.at.has_value();
    return m_points.mapped() && hasCentres && !m_request.records() && !m_unlocated->isChecked();
}

std::vector<TableVersion> MapPage::sourceVersions() const
{
    std::vector<TableVersion> versions;
    for (const OpenTable* table : {&m_pointTable, &m_centreTable}) {
        if (table->isReady()) {
            versions.push_back(table->info().version);
        }
    }
    return versions;
}

void MapPage::refresh()
{
    if (!isVisible()) {
        return;
    }
    m_stack->setCurrentIndex(workspace().tables().empty() ? 0 : 1);
    chooseFirstTable();
    openSources();
    m_list->remember("map/" + std::to_string(m_request.records() ? noTable : m_state->points));
    showMessages();

    const NearSettings& settings = m_state->settings;
    const bool showsRecords = m_request.records().has_value();
    m_back->setVisible(showsRecords);
    m_controls->setEnabled(!showsRecords);
    m_map->setCircle(showsRecords || hasCentreTable() ? Place() : settings.at.value_or(Place()), settings.radiusMetres);
    if (isSearchable()) {
        m_search.ask({m_points.mapped(), m_centres.mapped(), settings});
    } else {
        m_search.cancel();
    }
    m_colours.set(m_points.mapped(), m_state->colourBy);
    m_groups.set(m_state->points, m_state->showsGroups && !showsRecords ? m_points.mapped() : nullptr);
}

void MapPage::chooseFirstTable()
{
    const std::vector<TableInfo>& tables = workspace().tables();
    if (tables.empty() || workspace().findTable(m_state->points) != nullptr) {
        return;
    }
    const auto found = std::ranges::find_if(
        tables, [](const TableInfo& table) { return findPlaceColumns(table.columns).has_value(); });
    MapChoice choice = m_state.get();
    choice.points = (found != tables.end() ? *found : tables.front()).id;
    choice.settings.points = {};
    m_state.setWithoutUndo(choice);
}

void MapPage::openSources()
{
    const NearSettings& settings = m_state->settings;
    m_pointTable.open(m_state->points);
    m_centreTable.open(hasCentreTable() ? m_state->centres : noTable);
    const SavedPostcodes* postcodes = m_postcodes.get();
    if (postcodes == nullptr) {
        return;
    }
    const Gazetteer& gazetteer = postcodes->gazetteer;
    if (const std::optional<Table>& records = m_request.records()) {
        m_points.set(*records, hasColumns(*records, settings.points) ? settings.points : PlaceColumns(), gazetteer);
    } else {
        m_points.set(m_pointTable.rows(), settings.points, gazetteer);
    }
    m_centres.set(m_centreTable.rows(), settings.centres, gazetteer);
    m_controls->follow(m_points, m_centres, gazetteer);
}

void MapPage::showMessages()
{
    const SharedMappedTable& points = m_points.mapped();
    const std::size_t unlocated = points ? points->located.unlocated.size() : 0;
    m_unlocated->setText(tr("%1 without a location").arg(formatCount(unlocated)));
    m_unlocated->setVisible(unlocated > 0);
    m_unlocated->setChecked(m_unlocated->isChecked() && unlocated > 0);

    if (m_groups.lacksMatch()) {
        m_message->showMessage(Severity::Notice, tr("This table has no match groups yet."), tr("Find duplicates"));
        return;
    }
    QStringList warnings = points ? points->warnings : QStringList();
    if (const SharedMappedTable& centres = m_centres.mapped(); centres && centres->unlocated.rowCount() > 0) {
        warnings += formatCounted(centres->unlocated.rowCount(), tr("%1 centre has no location."),
                                  tr("%1 centres have no location."));
        warnings += centres->warnings;
    }
    // A table that has no places is no fault of the user's.
    const bool wasChosen =
        (m_points.problem().isEmpty() ? m_state->settings.centres : m_state->settings.points).isChosen();
    const QString problem = m_points.problem().isEmpty() ? m_centres.problem() : m_points.problem();
    m_message->showMessage(problem.isEmpty() ? Severity::Warning
                           : wasChosen       ? Severity::Problem
                                             : Severity::Notice,
                           problem.isEmpty() ? warnings.join(u'\n') : problem);
}

void MapPage::showGroups()
{
    showMessages();
    isSearchable() ? showContent() : showWithoutSearch();
    offerReview();
}

void MapPage::offerReview()
{
    const Row record = m_list->currentRecord();
    m_review->setVisible(m_groups.groups() != nullptr);
    m_review->setEnabled(m_groups.groups() && record != noRow && m_groups.groups()->numbers[record] != 0);
}

void MapPage::showContent()
{
    MapContent content{m_groups.groups() ? m_groups.groups()->sets : m_colours.sets(), m_state->settings.radiusMetres};
    const SharedMappedTable& points = m_points.mapped();
    if (content.sets.empty() && points && m_inRange) {
        content.sets = {
            {tr("Within %1").arg(formatMetres(content.centreRadius)), {}, m_inRange, m_inRange->size()},
            {tr("Farther"), {Ink::Kind::Muted}, points->projected, points->locatedCount() - m_inRange->size()}};
    } else if (content.sets.empty() && points) {
        content.sets = {{m_request.records() ? m_request.title() : toQString(m_pointTable.info().name),
                         {},
                         points->projected,
                         points->locatedCount()}};
    }
    if (const SharedMappedTable& centres = m_centres.mapped()) {
        content.sets.push_back(
            {toQString(m_centreTable.info().name), {Ink::Kind::Centre}, centres->projected, centres->locatedCount()});
    }
    m_map->setContent(std::move(content));
}

void MapPage::showWithoutSearch()
{
    m_inRange.reset();
    showContent();
    m_export->clearResult();
    m_keep->hide();
    const SharedMappedTable& points = m_points.mapped();
    if (!points || isSearchable()) {
        m_summary->clear();
        m_list->setRows({}, nullptr);
        return;
    }
    const QString count = formatCounted(points->locatedCount(), tr("%1 point"), tr("%1 points"));
    m_summary->setText(m_request.records() ? tr("%1 · %2").arg(m_request.title(), count)
                       : m_state->settings.at || hasCentreTable()
                           ? count
                           : tr("%1 · Type a centre, or click the map, to draw a circle").arg(count));
    if (m_unlocated->isChecked()) {
        m_list->setRows(points->unlocated, nullptr, [points](Row row) { return points->located.unlocated[row]; });
        m_export->setResult(m_pointTable.info().name + "_unlocated", points->unlocated, sourceVersions(),
                            tr("Rows without a location"));
    } else if (const std::shared_ptr<const MappedGroups>& groups = m_groups.groups()) {
        m_summary->setText(
            formatCounted(groups->farCount, tr("%1 group lies far apart"), tr("%1 groups lie far apart")));
        m_list->setRows(groups->listed, groups->places, [groups](Row row) { return groups->records[row]; });
        m_export->setResult(m_pointTable.info().name + "_apart", groups->listed, sourceVersions(),
                            tr("Match groups by distance"));
    } else {
        m_list->setRows(points->located.rows, points->projected, std::identity());
        if (points->columns.isByAddress() && !m_request.records()) {
            Progress unwatched;
            const std::string& name = m_pointTable.info().name;
            m_export->setResult({name + "_located",
                                 withCoordinates({points->located.rows.gathered({})}, unwatched).names(),
                                 [points](Progress& progress) { return withCoordinates(points->located, progress); },
                                 sourceVersions(), tr("%1 with coordinates").arg(toQString(name))});
        }
    }
}

void MapPage::showFinding(const std::shared_ptr<const NearFinding>& finding)
{
    m_inRange = finding->inRange;
    showContent();
    const NearRequest& request = finding->request;
    const QString radius = formatMetres(request.settings.radiusMetres);
    QString summary = tr("%1 of %2 within %3")
                          .arg(formatCount(finding->inRange->size()),
                               formatCounted(request.points->locatedCount(), tr("%1 point"), tr("%1 points")), radius);
    if (!request.centres && !m_state->centreName.empty()) {
        summary = tr("%1 of %2").arg(summary, toQString(m_state->centreName));
    }
    if (request.centres && request.settings.form == NearForm::Pairs) {
        summary = tr("%1 · %2").arg(summary, formatCounted(finding->answer.rows.size(), tr("%1 pair"), tr("%1 pairs")));
    }
    m_summary->setText(summary);

    Progress unwatched;
    const std::string& name = m_pointTable.info().name;
    m_export->setResult(
        {name + "_near", finding->table(0, unwatched).names(),
         [finding](Progress& progress) { return finding->table(finding->answer.rows.size(), progress); },
         sourceVersions(), tr("Search of %1 within %2").arg(toQString(name), radius)});
    m_keep->setResult({name + "_within", request.points->located.rows.names(),
                       [finding](Progress& progress) { return finding->pointsInRange(progress); }, sourceVersions(),
                       summary});
    m_keep->show();
}

void MapPage::fitPoints()
{
    m_map->fit(m_points.mapped() ? m_points.mapped()->projected : nullptr);
}

} // namespace onefold::ui
