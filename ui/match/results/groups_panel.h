#pragma once

#include "core/fields/fields.h"
#include "core/workflow/tuning/match_views.h"
#include "ui/match/results/result_panel.h"
#include "ui/state/match_state.h"
#include "ui/widgets/table_grid.h"

class QComboBox;
class QLineEdit;

namespace onefold::ui {

/// The collections, each suspect above its duplicates, whose differences from it are marked.
class GroupsPanel : public ResultPanel {
    Q_OBJECT

public:
    explicit GroupsPanel(Workspace& workspace);

    /// The search box and the choice of order, for the tab bar's corner.
    QWidget* controls() const { return m_controls; }

private:
    struct Listing {
        SharedSnapshot snapshot;
        std::shared_ptr<const ListedLines> listed;
        Table view;
        Fields fields;
    };

    static Table viewOf(const Run& snapshot);
    void fill() override;
    void list();
    void showLines(Listing listing);
    CellLook look(Row line, std::size_t column) const;
    void announce();
    /// The lines of the collection under the cursor; none on a unique record.
    std::span<const Row> currentCollection() const;
    void showOnMap();

    Workspace& m_workspace;
    MatchState& m_state;
    TaskRunner m_lister;
    TableGrid* m_grid;
    QLineEdit* m_search;
    QComboBox* m_order;
    QWidget* m_controls;
    QAction* m_showOnMap;
    Listing m_shown;
};

} // namespace onefold::ui
