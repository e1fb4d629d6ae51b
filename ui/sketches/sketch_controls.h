#pragma once

#include "ui/sketches/sketches_state.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace onefold::ui {

class ColumnPicker;
class TablePicker;

/// The form that edits the SketchesState.
class SketchControls : public QWidget {
    Q_OBJECT

public:
    explicit SketchControls(Workspace& workspace);

private:
    void arrange();
    void readFields();
    void showState();

    Workspace& m_workspace;
    SketchesState& m_state;
    TablePicker* m_table;
    ColumnPicker* m_item;
    ColumnPicker* m_group;
    ColumnPicker* m_weight;
    QComboBox* m_size;
    QSpinBox* m_top;
    QCheckBox* m_ignoreCase;
    QCheckBox* m_possible;
    QCheckBox* m_merged;
};

} // namespace onefold::ui
