#pragma once

#include "core/geo/place_columns.h"

#include <QObject>

class QComboBox;
class QFormLayout;
class QToolButton;

namespace onefold::ui {

class ColumnPicker;

/// The rows of a form that say which columns place a table. The columns themselves are folded away until wanted.
class PlaceFields : public QObject {
    Q_OBJECT

public:
    /// Object names start with `name`, and accessible ones with `title`.
    PlaceFields(QFormLayout& form, const QString& name, const QString& title);

    /// With no `names` there is no table, and all is hidden.
    void show(const std::vector<std::string>& names, const PlaceColumns& columns);
    void unfold();

signals:
    void picked(const onefold::PlaceColumns& columns);

private:
    void switchKind();
    void showRows();

    QFormLayout& m_form;
    QComboBox* m_kind;
    QToolButton* m_unfold;
    std::vector<ColumnPicker*> m_pickers; ///< In the order of partsOf().
    std::vector<std::string> m_names;
    PlaceColumns m_columns;
};

} // namespace onefold::ui
