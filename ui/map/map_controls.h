#pragma once

#include "ui/map/map_state.h"
#include "ui/map/place_source.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace onefold::ui {

class ColumnPicker;
class MessageLabel;
class PlaceFields;
class PlaceSearch;
class TablePicker;

/// The form that edits the MapState.
class MapControls : public QWidget {
    Q_OBJECT

public:
    explicit MapControls(Workspace& workspace);

    /// Shows the columns that were found, where none were chosen.
    void follow(const PlaceSource& points, const PlaceSource& centres, const Gazetteer& gazetteer);

signals:
    /// The user typed a centre or a radius, which may lie outside the view.
    void circleTyped();

private:
    struct Source {
        TablePicker* table = nullptr;
        PlaceFields* fields = nullptr;
        PlaceColumns found;
    };

    Source addSource(const QString& label, TablePicker* picker, TableId MapChoice::* table,
                     PlaceColumns NearSettings::* columns);
    void addColours();
    void addCircle();
    void addQuery();
    void addPostcodes();
    void showState();

    Workspace& m_workspace;
    MapState& m_state;
    QFormLayout* m_form;
    Source m_points;
    Source m_centres;
    ColumnPicker* m_colour = nullptr;
    QCheckBox* m_groups = nullptr;
    PlaceSearch* m_centre = nullptr;
    QLineEdit* m_radius = nullptr;
    MessageLabel* m_problem = nullptr;
    QComboBox* m_show = nullptr;
    QComboBox* m_formula = nullptr;
};

} // namespace onefold::ui
