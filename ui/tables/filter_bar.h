#pragma once

#include "core/workflow/tables/row_view.h"

#include <QWidget>

namespace onefold::ui {

class Form;

/// A row of inputs for each filter on a table. Hidden while there is none.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar();

    /// Emits nothing.
    void reset(const std::vector<std::string>& names, std::vector<RowFilter> filters);
    void add(const RowFilter& filter);

    /// Without those that still lack their text.
    std::vector<RowFilter> filters() const;

signals:
    void changed();

private:
    void addInputs(Form& form, std::size_t index);
    void refresh();

    std::vector<std::string> m_columns;
    std::vector<RowFilter> m_filters;
    Form* m_form;
};

} // namespace onefold::ui
