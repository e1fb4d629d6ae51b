#include "ui/map/map_controls.h"
#include "ui/map/map_page.h"
#include "ui/map/map_request.h"
#include "ui/map/place_list.h"
#include "ui/map/project_postcodes.h"
#include "ui/map/tile_settings.h"
#include "ui/shell/export_button.h"
#include "ui/state/review_request.h"
#include "ui/tables/cell_fixing.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>
#include <QStackedLayout>
#include <QToolButton>

namespace onefold::ui {

Page* makeMapPage(Workspace& workspace)
{
    return new MapPage(workspace);
}

MapPage::MapPage(Workspace& workspace)
    : Page(workspace), m_state(workspace.shared<MapState>()), m_request(workspace.shared<MapRequest>()),
      m_postcodes(workspace.shared<ProjectPostcodes>()), m_pointTable(workspace), m_centreTable(workspace),
      m_points(workspace, "point"), m_centres(workspace, "centre"), m_search(workspace), m_colours(workspace),
      m_groups(workspace), m_stack(new QStackedLayout(this)), m_controls(new MapControls(workspace)),
      m_map(named(new MapView, "map", tr("Map"))), m_list(new PlaceList(workspace, *m_map)),
      m_summary(named(makeHeading({}), "summary")), m_back(named(makeButton(tr("All points"), "left"), "allPoints")),
      m_unlocated(named(makeButton({}, "warning"), "unlocated")),
      m_review(named(makeButton(tr("Open in Re&view"), "review"), "openInReview")),
      m_message(named(new MessageLabel, "mapMessage")), m_export(new ExportButton(workspace)),
      m_keep(named(new ExportButton(workspace), "keepRows"))
{
    arrange();
    connectParts();
}

void MapPage::arrange()
{
    auto* empty = new EmptyState("map", tr("See your records on a map"),
                                 tr("Import a table with postcodes, towns or coordinates, then find what lies within a "
                                    "radius of a place or of every row of another table."));
    connect(empty->addButton(tr("Go to Tables")), &QPushButton::clicked, this,
            [this] { workspace().showPage(PageId::Tables); });

    m_keep->setText(tr("&Keep the rows in range"));
    m_keep->setToolTip(tr("Each row in range once, with only its own columns, as a table or a file"));
    m_list->addToBar(m_keep);
    m_list->addToBar(m_review);

    QWidget* side = makeScrolling(makePanel(makeColumn({m_controls, nullptr, new TileSettings(m_map->tiles())}, 0, 0)));
    side->setFixedWidth(space(68));
    QSplitter* splitter = makeSplitter("map", Qt::Vertical, {m_map, m_list});
    splitter->setSizes({space(100), space(52)});
    splitter->setStretchFactor(0, 1);
    QBoxLayout* main = makeColumn({makeToolBar(), m_message, makeDivider(), splitter}, 0, 0);
    main->setStretchFactor(splitter, 1);

    m_stack->addWidget(empty);
    m_stack->addWidget(makePanel(makeRow({side, makeDivider(Qt::Vertical), makePanel(main)}, 0, 0)));
}

QWidget* MapPage::makeToolBar()
{
    const auto tool = [this](const char* iconName, const QString& text, const QKeySequence& keys, auto act) {
        auto* action = new QAction(icon(iconName), text, this);
        action->setShortcut(keys);
        connect(action, &QAction::triggered, this, act);
        addAction(action);
        return makeToolButton(action);
    };
    m_unlocated->setCheckable(true);
    m_unlocated->setToolTip(tr("List the rows that could not be placed, with the reason"));
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* bar =
        makeRow({m_back, m_summary, m_unlocated,
                 tool("minus", tr("Zoom out"), QKeySequence::ZoomOut, [this] { m_map->zoomBy(0.5); }),
                 tool("add", tr("Zoom in"), QKeySequence::ZoomIn, [this] { m_map->zoomBy(2); }),
                 tool("fit", tr("Show all points"), Qt::CTRL | Qt::Key_0, [this] { fitPoints(); }), m_export},
                2);
    bar->setStretchFactor(m_summary, 1);
    return makePanel(bar);
}

void MapPage::connectParts()
{
    connect(&m_state, &MapState::changed, this, &MapPage::refresh);
    connect(&m_request, &MapRequest::changed, this, &MapPage::refresh);
    connect(&workspace(), &Workspace::tablesChanged, this, &MapPage::refresh);
    connect(&m_postcodes, &ProjectPostcodes::changed, this, &MapPage::refresh);
    connect(&m_colours, &PointColours::changed, this, &MapPage::showContent);
    connect(m_unlocated, &QPushButton::clicked, this, &MapPage::refresh);
    for (const OpenTable* table : {&m_pointTable, &m_centreTable}) {
        // Queued, since refresh() opens tables itself.
        connect(table, &OpenTable::changed, this, &MapPage::refresh, Qt::QueuedConnection);
    }
    connect(&m_points, &PlaceSource::ready, this, [this] {
        const SharedMappedTable& points = m_points.mapped();
        m_map->fit(points ? std::make_shared<const std::vector<MapPoint>>(bulkOf(*points->projected)) : nullptr);
    });
    connect(&m_points, &PlaceSource::ready, this, &MapPage::refresh);
    connect(&m_centres, &PlaceSource::ready, this, &MapPage::refresh);
    connect(m_back, &QPushButton::clicked, &m_request, &MapRequest::clear);

    connect(&m_search, &NearSearch::found, this, &MapPage::showFinding);
    connect(&m_search, &NearSearch::listed, this,
            [this](const Table& table, const std::shared_ptr<const NearFinding>& finding) {
                m_list->setRows(table, finding->listed, [finding](Row row) { return finding->answer.rows[row].point; });
            });
    connect(&m_search, &NearSearch::failed, m_message, &MessageLabel::showProblem);
    connect(&m_search, &NearSearch::outdated, this, &MapPage::showWithoutSearch);

    connect(&m_groups, &GroupColours::changed, this, &MapPage::showGroups);
    connect(&m_list->grid(), &TableGrid::currentRowChanged, this, &MapPage::offerReview);
    connect(&m_list->grid(), &TableGrid::tableChanged, this, &MapPage::offerReview);
    offerCellFix(workspace(), m_list->grid(), [this](Row) {
        const Row row = m_list->currentRecord();
        return row < m_pointTable.rows().rowCount() && !m_request.records()
                   ? std::optional(ShownRecord{m_pointTable.info(), m_pointTable.rows(), row})
                   : std::nullopt;
    });
    connect(m_review, &QPushButton::clicked, this, [this] {
        workspace().shared<ReviewRequest>().show(m_groups.groups()->numbers.at(m_list->currentRecord()));
    });
    connect(m_message, &MessageLabel::actionClicked, this,
            [this] { workspace().showPage(PageId::Match, m_state->points); });

    connect(m_map, &MapView::clicked, this, &MapPage::clickAt);
    connect(m_map, &MapView::doubleClicked, this, &MapPage::placeCircleAt);
    connect(m_map, &MapView::hovered, this, &MapPage::describeAt);
    connect(m_map, &MapView::circleDragged, this, &MapPage::moveCircle);
    connect(m_controls, &MapControls::circleTyped, this, [this] {
        if (m_state->settings.at && !hasCentreTable()) {
            m_map->fit(circleOutline(*m_state->settings.at, 1.5 * m_state->settings.radiusMetres));
        }
    });
}

} // namespace onefold::ui
