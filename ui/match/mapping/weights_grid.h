#pragma once

#include "ui/state/match_setup.h"

#include <QWidget>

class QGridLayout;

namespace onefold::ui {

/// A row for each transformation and a column for each pair of compared columns, with a slider in each cell.
class WeightsGrid : public QWidget {
    Q_OBJECT

public:
    explicit WeightsGrid(MatchSetup& setup);

private:
    /// Its widgets are hidden, not deleted, when the column goes.
    struct ColumnWidgets {
        QList<QWidget*> widgets;
        std::vector<std::function<void(const MappingColumn&)>> updates;
    };

    void refresh();
    void buildColumn();
    void addComparedColumn();
    void renameColumn(std::size_t index, const std::string& name);

    MatchSetup& m_setup;
    Binding<MappingSettings> m_mapping;
    QGridLayout* m_grid;
    std::vector<ColumnWidgets> m_columns;
};

} // namespace onefold::ui
