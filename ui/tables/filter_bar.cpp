#include "ui/tables/filter_bar.h"

#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form/form.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace onefold::ui {
namespace {

bool takesText(const RowFilter& filter)
{
    return filter.test != RowFilter::Test::IsBlank && filter.test != RowFilter::Test::IsFilled;
}

std::size_t indexOf(const std::string& name, const std::vector<std::string>& names)
{
    return static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
}

} // namespace

FilterBar::FilterBar() : m_form(new Form(12))
{
    m_form->repeat([this] { return m_filters.size(); },
                   [this](Form& form, std::size_t index) { addInputs(form, index); });
    setLayout(makeColumn({m_form}));
    layout()->setContentsMargins(space(3), 0, space(3), space(2));
    refresh();
}

void FilterBar::addInputs(Form& form, std::size_t index)
{
    const Binding<std::vector<RowFilter>> all{[this] { return m_filters; },
                                              [this](const std::vector<RowFilter>& filters, const QString&) {
                                                  m_filters = filters;
                                                  refresh();
                                                  emit changed();
                                              }};
    const Binding<RowFilter> filter = all.at(index);
    form.addColumn("filterColumn", index == 0 ? tr("Where") : tr("and"), [this] { return m_columns; },
                   {[this, filter] { return m_columns.at(filter.get().column); },
                    [this, filter](const std::string& name, const QString&) {
                        filter.part(&RowFilter::column).set(indexOf(name, m_columns), {});
                    }});
    // In the order of RowFilter::Test.
    form.sameRow().addChoice("filterTest", tr("Test"),
                             {tr("contains"), tr("does not contain"), tr("is"), tr("is not"), tr("starts with"),
                              tr("is at least"), tr("is at most"), tr("is blank"), tr("is not blank"), tr("is exactly"),
                              tr("has the pattern")},
                             filter.part(&RowFilter::test).as<int>());
    QLineEdit* text = form.sameRow().addText("filterText", tr("Value"), filter.part(&RowFilter::text));
    connect(text, &QLineEdit::textEdited, text, &QLineEdit::editingFinished);
    form.onRefresh([text, filter] { text->setEnabled(takesText(filter.get())); });
    form.addRemoveButton("removeFilter", tr("Remove this filter"), [all, index] { removeAt(all, index, {}); });
}

void FilterBar::reset(const std::vector<std::string>& names, std::vector<RowFilter> filters)
{
    m_columns = names;
    m_filters = std::move(filters);
    refresh();
}

void FilterBar::add(const RowFilter& filter)
{
    // A second choice from a column's profile could only leave no rows, so it takes the place of the first.
    const auto isPick = [](const RowFilter& each) { return each.test >= RowFilter::Test::IsBlank; };
    std::erase_if(m_filters, [&](const RowFilter& each) {
        return each.column == filter.column && isPick(each) && isPick(filter);
    });
    m_filters.push_back(filter);
    refresh();
    if (filter.text.empty() && takesText(filter)) {
        findChildren<QLineEdit*>().at(static_cast<qsizetype>(m_filters.size()) - 1)->setFocus();
    }
    emit changed();
}

std::vector<RowFilter> FilterBar::filters() const
{
    std::vector<RowFilter> complete = m_filters;
    std::erase_if(complete, [](const RowFilter& filter) { return takesText(filter) && filter.text.empty(); });
    return complete;
}

void FilterBar::refresh()
{
    m_form->refresh();
    setHidden(m_filters.empty());
}

} // namespace onefold::ui
