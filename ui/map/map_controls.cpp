#include "ui/map/map_controls.h"

#include "ui/map/base_map.h"
#include "ui/map/place_fields.h"
#include "ui/map/place_search.h"
#include "ui/map/project_postcodes.h"
#include "ui/shell/table_picker.h"
#include "ui/theme/theme.h"
#include "ui/widgets/column_picker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace onefold::ui {

MapControls::MapControls(Workspace& workspace)
    : m_workspace(workspace), m_state(workspace.shared<MapState>()), m_form(new QFormLayout(this))
{
    m_form->setContentsMargins(space(3), space(3), space(3), space(3));
    m_form->setSpacing(space(2));
    m_form->addRow(makeHeading(tr("Points")));
    m_points = addSource(tr("&Table"), named(new TablePicker(workspace, tr("Points")), "points"), &MapChoice::points,
                         &NearSettings::points);
    addColours();
    m_form->addItem(new QSpacerItem(0, space(1)));
    m_form->addRow(makeHeading(tr("Search")));
    m_centres = addSource(tr("&Around"), named(new TablePicker(workspace, tr("Centres"), tr("One place")), "centres"),
                          &MapChoice::centres, &NearSettings::centres);
    addCircle();
    addQuery();
    addPostcodes();
    connect(&m_state, &MapState::changed, this, &MapControls::showState);
    connect(&workspace, &Workspace::tablesChanged, this, &MapControls::showState);
    showState();
}

MapControls::Source MapControls::addSource(const QString& label, TablePicker* picker, TableId MapChoice::* table,
                                           PlaceColumns NearSettings::* columns)
{
    m_form->addRow(label, picker);
    auto* fields = new PlaceFields(*m_form, picker->objectName(), picker->accessibleName());
    connect(picker, &TablePicker::picked, this, [=, this](TableId id) {
        m_state.update(tr("Choose table"), [&](MapChoice& choice) {
            choice.*table = id;
            choice.settings.*columns = {};
        });
    });
    connect(fields, &PlaceFields::picked, this, [=, this](const PlaceColumns& picked) {
        m_state.update(tr("Choose columns"), [&](MapChoice& choice) { choice.settings.*columns = picked; });
    });
    return {picker, fields, {}};
}

void MapControls::addColours()
{
    m_colour = named(new ColumnPicker(tr("Colour by"), tr("(one colour)")), "colourBy");
    m_form->addRow(tr("C&olour"), m_colour);
    m_groups = named(new QCheckBox(tr("Colour by match &group")), "showsGroups");
    m_groups->setToolTip(tr("Picks out the groups whose records lie far apart, which may be wrong matches."));
    m_form->addRow(m_groups);
    connect(m_groups, &QCheckBox::clicked, this, [this](bool isChecked) {
        m_state.update(tr("Colour the points"), [&](MapChoice& choice) { choice.showsGroups = isChecked; });
    });
    connect(m_colour, &ColumnPicker::picked, this, [this](const std::string& column) {
        m_state.update(tr("Colour the points"), [&](MapChoice& choice) { choice.colourBy = column; });
    });
}

void MapControls::addCircle()
{
    m_centre = named(new PlaceSearch(m_workspace), "centre", tr("Centre: a town, a postcode or coordinates"));
    m_radius = named(new QLineEdit, "radius", tr("Radius"));
    m_radius->setToolTip(tr("Such as 500 m, 2 km or 3 mi"));
    m_problem = named(new MessageLabel, "typingProblem");
    m_form->addRow(tr("&Centre"), m_centre);
    m_form->addRow(tr("&Radius"), m_radius);
    m_form->addRow(m_problem);
    connect(m_centre, &PlaceSearch::failed, m_problem, &MessageLabel::showProblem);
    connect(m_centre, &PlaceSearch::found, this, [this](Place place, const std::string& name) {
        m_state.update(tr("Move the circle"), [&](MapChoice& choice) {
            choice.settings.at = place.exists() ? std::optional(place) : std::nullopt;
            choice.centreName = name;
        });
        showState();
        emit circleTyped();
    });
    connect(m_radius, &QLineEdit::editingFinished, this, [this] {
        if (!m_radius->isModified()) {
            return;
        }
        try {
            const double metres = parseMetres(m_radius->text().trimmed().toStdString());
            m_radius->setModified(false);
            m_state.update(tr("Change the radius"), [&](MapChoice& choice) { choice.settings.radiusMetres = metres; });
            showState();
            emit circleTyped();
        } catch (const Error& error) {
            m_problem->showProblem(toQString(error.what()));
        }
    });
}

void MapControls::addPostcodes()
{
    QPushButton* button = named(makeButton(tr("&Postcodes of other countries")), "postcodes");
    button->setToolTip(
        tr("US postcodes and the world's towns are built in. For another country's postcodes, add its file from "
           "download.geonames.org/export/zip. The project keeps a copy."));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    m_form->addRow(button);
    ProjectPostcodes* postcodes = &m_workspace.shared<ProjectPostcodes>();
    connect(postcodes, &ProjectPostcodes::changed, this, [=, this] {
        for (QAction* action : menu->actions()) {
            menu->removeAction(action);
            action->deleteLater(); // It may be the one whose file dialog is open.
        }
        menu->addAction(icon("import"), tr("Add a GeoNames File…"), this, [=, this] {
            for (const std::string& path : m_workspace.dialogs().chooseFiles(
                     this, tr("Add postcodes"), tr("GeoNames postcodes (*.txt);;All files (*)"))) {
                postcodes->add(path);
            }
        });
        for (const std::string& name : postcodes->get()->names) {
            menu->addAction(icon("remove"), tr("Remove %1").arg(plainCaption(toQString(name))), this,
                            [=] { postcodes->remove(name); });
        }
    });
}

void MapControls::addQuery()
{
    m_show = named(new QComboBox, "show", tr("What to list"));
    m_show->addItems({tr("Pairs in range"), tr("Points in range"), tr("Count per centre"), tr("Nearest centre")});
    m_formula = named(new QComboBox, "formula", tr("Distance formula"));
    m_formula->addItems({tr("Geodesic"), tr("Planar")});
    m_formula->setToolTip(
        tr("Geodesic is the true distance. Planar agrees with older tools, and is wrong near the poles."));
    m_form->addRow(tr("&List"), m_show);
    m_form->addRow(tr("&Distance"), m_formula);
    for (const QComboBox* box : {m_show, m_formula}) {
        connect(box, &QComboBox::activated, this, [this] {
            m_state.update(tr("Change the search"), [this](MapChoice& choice) {
                choice.settings.form = static_cast<NearForm>(m_show->currentIndex());
                choice.settings.formula = static_cast<Formula>(m_formula->currentIndex());
            });
        });
    }
}

void MapControls::follow(const PlaceSource& points, const PlaceSource& centres, const Gazetteer& gazetteer)
{
    m_centre->setContext(gazetteer, points.mapped());
    bool hasChanged = false;
    for (const auto& [shown, source] : {std::pair{&m_points, &points}, {&m_centres, &centres}}) {
        const PlaceColumns found = source->mapped() ? source->mapped()->columns : PlaceColumns();
        hasChanged = std::exchange(shown->found, found) != found || hasChanged;
        if (!source->problem().isEmpty()) {
            shown->fields->unfold();
        }
    }
    if (hasChanged) {
        showState();
    }
}

void MapControls::showState()
{
    const NearSettings& settings = m_state->settings;
    const auto columnsOf = [this](TableId table) {
        const TableInfo* info = m_workspace.findTable(table);
        return info != nullptr ? info->columns : std::vector<std::string>();
    };
    for (const auto& [source, table, chosen] :
         {std::tuple{&m_points, m_state->points, settings.points}, {&m_centres, m_state->centres, settings.centres}}) {
        source->table->setTable(table);
        source->fields->show(columnsOf(table), chosen.isChosen() ? chosen : source->found);
    }
    m_colour->setColumns(columnsOf(m_state->points));
    m_colour->setColumn(m_state->colourBy);
    m_colour->setEnabled(!m_state->showsGroups);
    m_groups->setChecked(m_state->showsGroups);
    m_form->setRowVisible(m_centre, m_workspace.findTable(m_state->centres) == nullptr);
    // A table that finishes loading must not take away what is being typed.
    if (!m_centre->isModified()) {
        const bool isNamed = !m_state->centreName.empty();
        m_centre->setText(!settings.at ? QString()
                                       : toQString(isNamed ? m_state->centreName : placeText(*settings.at)));
        m_centre->setCursorPosition(0);
    }
    if (!m_radius->isModified() || !m_radius->hasFocus()) {
        m_radius->setText(formatMetres(settings.radiusMetres));
    }
    m_problem->clear();
    m_show->setCurrentIndex(static_cast<int>(settings.form));
    m_formula->setCurrentIndex(static_cast<int>(settings.formula));
}

} // namespace onefold::ui
