#include "ui/map/place_fields.h"

#include "ui/theme/theme.h"
#include "ui/widgets/column_picker.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QFormLayout>
#include <QToolButton>

namespace onefold::ui {
namespace {

enum Kind { ByCoordinates, ByAddress };
constexpr std::size_t coordinateParts = 2;

std::array<std::string*, 7> partsOf(PlaceColumns& columns)
{
    PostalColumns& postal = columns.postal;
    return {&columns.longitude, &columns.latitude, &postal.postcode, &postal.town,
            &postal.region,     &postal.country,   &postal.address};
}

} // namespace

PlaceFields::PlaceFields(QFormLayout& form, const QString& name, const QString& title)
    : QObject(&form), m_form(form), m_kind(new QComboBox),
      m_unfold(makeToolButton(new QAction(icon("settings"), tr("%1: choose the columns").arg(title), this)))
{
    m_kind->addItems({tr("Coordinates"), tr("Address")});
    m_kind->setObjectName(name + QStringLiteral("PlacedBy"));
    m_kind->setAccessibleName(tr("%1: placed by").arg(title));
    m_kind->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_unfold->setObjectName(name + QStringLiteral("Columns"));
    m_unfold->defaultAction()->setCheckable(true);
    form.addRow(tr("Place by"), makePanel(makeRow({m_kind, m_unfold}, 0, 1)));
    for (const char* part : {QT_TR_NOOP("Longitude"), QT_TR_NOOP("Latitude"), QT_TR_NOOP("Postcode"),
                             QT_TR_NOOP("Town"), QT_TR_NOOP("Region"), QT_TR_NOOP("Country"), QT_TR_NOOP("Address")}) {
        const std::size_t index = m_pickers.size();
        auto* picker =
            new ColumnPicker(tr("%1: %2").arg(title, tr(part)), index == 1 ? tr("(same column)") : tr("(none)"));
        picker->setObjectName(name + QString::fromLatin1(part));
        form.addRow(tr(part), picker);
        m_pickers.push_back(picker);
        connect(picker, &ColumnPicker::picked, this, [this, index](const std::string& column) {
            *partsOf(m_columns).at(index) = column;
            emit picked(m_columns);
        });
    }
    m_pickers[1]->setToolTip(tr("“Same column” reads places written as lon,lat."));
    m_pickers.back()->setToolTip(tr("A whole address on one line"));
    connect(m_kind, &QComboBox::activated, this, &PlaceFields::switchKind);
    connect(m_unfold->defaultAction(), &QAction::toggled, this, &PlaceFields::showRows);
}

void PlaceFields::show(const std::vector<std::string>& names, const PlaceColumns& columns)
{
    if (columns != m_columns || names != m_names) {
        m_kind->setCurrentIndex(columns.longitude.empty() ? ByAddress : ByCoordinates);
    }
    m_names = names;
    m_columns = columns;
    for (std::size_t index = 0; index < m_pickers.size(); ++index) {
        m_pickers[index]->setColumns(names);
        m_pickers[index]->setColumn(*partsOf(m_columns).at(index));
    }
    showRows();
}

void PlaceFields::unfold()
{
    m_unfold->defaultAction()->setChecked(true);
}

void PlaceFields::switchKind()
{
    const bool byAddress = m_kind->currentIndex() == ByAddress;
    PlaceColumns found = findPlaceColumns(m_names).value_or(PlaceColumns());
    if (byAddress) {
        found = {.postal = completedPostalColumns(headerOf(m_names), {})};
    }
    if (found.isChosen() && found.isByAddress() == byAddress) {
        emit picked(found);
    } else if (byAddress) {
        m_columns = {};
    }
    unfold();
    showRows();
}

void PlaceFields::showRows()
{
    m_form.setRowVisible(m_kind->parentWidget(), !m_names.empty());
    for (std::size_t index = 0; index < m_pickers.size(); ++index) {
        const bool applies = (index < coordinateParts) == (m_kind->currentIndex() == ByCoordinates);
        m_form.setRowVisible(m_pickers[index], !m_names.empty() && m_unfold->isChecked() && applies);
    }
}

} // namespace onefold::ui
