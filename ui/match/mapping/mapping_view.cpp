#include "ui/match/mapping/mapping_view.h"

#include "core/rules/mapping_text.h"
#include "core/workflow/files/input.h"
#include "core/workflow/tuning/mapping_views.h"
#include "ui/match/dictionary_rows.h"
#include "ui/match/job_files.h"
#include "ui/match/mapping/mapping_rules_form.h"
#include "ui/match/mapping/weights_grid.h"
#include "ui/match/options_form.h"
#include "ui/match/versions_form.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QTabWidget>

namespace onefold::ui {

MappingView::MappingView(Workspace& workspace)
    : m_workspace(workspace), m_setup(workspace.shared<MatchSetup>()), m_reader(workspace, tr("Reading"))
{
    setLayout(makeColumn({makeEditors()}));
}

QWidget* MappingView::makeEditors()
{
    auto* options = new Form(42);
    options->layout()->setContentsMargins(space(3), space(2), space(3), space(2));
    addLinkModeRow(*options, m_setup.mappingBinding().part(&MappingSettings::linkMode));
    addAbbreviationsRow(*options, m_setup.mappingBinding().part(&MappingSettings::dictionaries));
    connect(&m_setup, &MatchSetup::changed, options, &Form::refresh);
    options->refresh();

    auto* tabs = named(new QTabWidget, "mappingEditors", tr("Mapping settings"));
    tabs->setDocumentMode(true);
    tabs->addTab(makeScrolling(new WeightsGrid(m_setup)), tr("Weights"));
    tabs->addTab(makeScrolling(new MappingRulesForm(m_setup)), tr("Rules"));
    tabs->addTab(makeScrolling(options), tr("Options"));
    tabs->addTab(makeScrolling(makeMappingVersionsForm(m_workspace)), tr("Versions"));
    tabs->setCornerWidget(makeCsvButton());
    return tabs;
}

QWidget* MappingView::makeCsvButton()
{
    QPushButton* button = named(makeButton(tr("CSV"), "file"), "mappingCsv", tr("Import or export weights and rules"));
    button->setFlat(true);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    const auto add = [&](const char* name, const QString& text, void (MappingView::*act)(Part), Part part) {
        menu->addAction(text, this, [this, act, part] { (this->*act)(part); })->setObjectName(QLatin1String(name));
    };
    add("importWeights", tr("Import Weights…"), &MappingView::importPart, Part::Weights);
    add("importRules", tr("Import Rules…"), &MappingView::importPart, Part::Rules);
    menu->addSeparator();
    add("exportWeights", tr("Export Weights…"), &MappingView::exportPart, Part::Weights);
    add("exportRules", tr("Export Rules…"), &MappingView::exportPart, Part::Rules);
    return button;
}

void MappingView::importPart(Part part)
{
    const QString title = part == Part::Weights ? tr("Import Weights") : tr("Import Rules");
    const auto path =
        m_workspace.dialogs().chooseFile(this, title, tr("Tables (*.csv *.tsv *.xlsx *.xls);;All files (*)"));
    if (!path) {
        return;
    }
    m_reader.start(
        [part, path = *path, mapping = m_setup.mapping(), headers = m_setup.headers()](Progress& progress) {
            const Table rows = readInput({.location = path}, progress).rows;
            return part == Part::Weights ? withWeights(withColumnsOf(mapping, rows, headers), rows, path)
                                         : withRules(mapping, rows, path);
        },
        [this, title](const MappingSettings& mapping) { m_setup.mappingBinding().set(mapping, title); });
}

void MappingView::exportPart(Part part)
{
    const bool isWeights = part == Part::Weights;
    const auto path = m_workspace.dialogs().chooseSavePath(this, isWeights ? tr("Export Weights") : tr("Export Rules"),
                                                           isWeights ? tr("weights.csv") : tr("rules.csv"),
                                                           tr("Tables (*.csv *.tsv *.xlsx)"));
    if (path) {
        const Table rows = isWeights ? weightsTable(m_setup.mapping()) : rulesTable(m_setup.mapping());
        saveFile(m_workspace, *path,
                 [rows](const Output& output, Progress& progress) { writeTable(rows, output, progress); });
    }
}

} // namespace onefold::ui
