#pragma once

#include "ui/map/group_colours.h"
#include "ui/map/near_search.h"
#include "ui/map/point_colours.h"
#include "ui/shell/open_table.h"
#include "ui/shell/page.h"

class QLabel;
class QPushButton;
class QStackedLayout;

namespace onefold::ui {

class ExportButton;
class MapControls;
class MapRequest;
class MapState;
class MapView;
class PlaceList;
class ProjectPostcodes;

class MapPage : public Page {
    Q_OBJECT

public:
    explicit MapPage(Workspace& workspace);

    void useTable(TableId table) override;

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void arrange();
    QWidget* makeToolBar();
    void connectParts();

    void refresh();
    void chooseFirstTable();
    void openSources();
    void showMessages();
    void showFinding(const std::shared_ptr<const NearFinding>& finding);
    void showWithoutSearch();
    void showGroups();
    void showContent();
    void offerReview();
    void clickAt(Pixel pixel);
    void placeCircleAt(Pixel pixel);
    void describeAt(Pixel pixel);
    void moveCircle(Place centre, double metres);
    void fitPoints();

    bool isSearchable() const;
    bool hasCentreTable() const;
    std::vector<TableVersion> sourceVersions() const;

    MapState& m_state;
    MapRequest& m_request;
    ProjectPostcodes& m_postcodes;
    OpenTable m_pointTable;
    OpenTable m_centreTable;
    PlaceSource m_points;
    PlaceSource m_centres;
    NearSearch m_search;
    PointColours m_colours;
    GroupColours m_groups;
    MapPoints m_inRange; ///< Null while nothing has been searched for.

    QStackedLayout* m_stack;
    MapControls* m_controls;
    MapView* m_map;
    PlaceList* m_list;
    QLabel* m_summary;
    QPushButton* m_back;
    QPushButton* m_unlocated;
    QPushButton* m_review;
    MessageLabel* m_message;
    ExportButton* m_export;
    ExportButton* m_keep;
};

} // namespace onefold::ui
