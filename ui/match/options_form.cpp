#include "ui/match/options_form.h"

#include "core/workflow/tuning/job_setup.h"
#include "ui/match/dictionary_rows.h"
#include "ui/theme/theme.h"

#include <QDoubleSpinBox>
#include <QLayout>
#include <QLineEdit>

namespace onefold::ui {

OptionsForm::OptionsForm(MatchSetup& setup)
    : Form(42), m_settings(setup.settingsBinding()), m_columns([&setup] { return setup.headers().suspects.names(); })
{
    layout()->setContentsMargins(space(3), space(2), space(3), space(2));
    addOneTableRows(when([&setup] { return !setup.isLink(); }));
    addTwoTableRows(when([&setup] { return setup.isLink(); }));
    when([this] { return scoresChance(m_settings.get().rule) || m_settings.get().weighRivals; })
        .addFlag("weighRivals", tr("A close rival lowers a match’s chance"),
                 m_settings.part(&MatchSettings::weighRivals));
    addColumn("expressColumn", tr("Express column"), m_columns, m_settings.part(&MatchSettings::expressColumn),
              tr("(none)"))
        ->setToolTip(tr("Records that share a key and agree in this column match at once, whatever the rule says."));
    addNicknamesRow(*this, m_settings.part(&MatchSettings::dictionaries));
    addAbbreviationsRow(*this, m_settings.part(&MatchSettings::dictionaries));
    const Binding<Job> job{[&setup] { return setup.job(); },
                           [&setup](const Job& value, const QString& undoText) { setup.setJob(value, undoText); }};
    when([&setup] {
        return !setup.wholeJob().cleaning.empty();
    }).addFlag("writeCleaned", tr("Write the cleaned values, not the original ones"), job.part(&Job::writeCleaned));
    addRareRows(folded("moreOptions", tr("More")));
    connect(&setup, &MatchSetup::changed, this, &Form::refresh);
    refresh();
}

void OptionsForm::addOneTableRows(Form& form)
{
    form.addChoice("grouping", tr("Grouping"),
                   {tr("Cohesive: a share of a group’s pairs must match"), tr("Connected: any chain of matches"),
                    tr("Suspect: each record joins the first that it matches")},
                   m_settings.part(&MatchSettings::grouping).as<int>());
    form.when([this] { return m_settings.get().grouping == Grouping::Cohesive; })
        .addSlider("cohesion", tr("Share that must match"), 0, 0.95, 0.05, m_settings.part(&MatchSettings::cohesion));
    form.when([this] { return m_settings.get().grouping == Grouping::Cohesive; })
        .addFlag("pairFloor", tr("Keep groups apart if the rule strongly rejects any pair between them"),
                 {[this] { return m_settings.get().pairFloor > 0; },
                  [this](bool isOn, const QString& undoText) {
                      m_settings.edit(undoText, [isOn](MatchSettings& settings) {
                          settings.pairFloor = isOn ? usualPairFloor(settings.rule) : 0;
                      });
                  }});
    form.addNumber("window", tr("Sliding window"), 0, 100'000, 0, m_settings.part(&MatchSettings::window).as<double>())
        ->setSpecialValueText(tr("Off: compare whole blocks"));
    form.addColumn("sourceColumn", tr("Source column"), m_columns, m_settings.part(&MatchSettings::sourceColumn),
                   tr("(none)"))
        ->setToolTip(tr("The column that says which system each record came from."));
    const auto sources = m_settings.part(&MatchSettings::duplicateFreeSources);
    form.when(
            [this] { return !m_settings.get().sourceColumn.empty() || !m_settings.get().duplicateFreeSources.empty(); })
        .addText("duplicateFreeSources", tr("Free of duplicates"), joinedBy(u';', sources))
        ->setPlaceholderText(tr("Sources of which a group takes one record at most: crm; billing"));
}

void OptionsForm::addTwoTableRows(Form& form)
{
    addLinkModeRow(form, m_settings.part(&MatchSettings::linkMode));
    form.addFlag("uniqueCandidates", tr("Also list the second table’s records that match nothing"),
                 m_settings.part(&MatchSettings::uniqueCandidates));
    form.when([this] { return m_settings.get().linkMode == LinkMode::AllPartners; })
        .addNumber("maxDuplicates", tr("Most matches for each"), 0, 1e9, 0,
                   m_settings.part(&MatchSettings::maxDuplicates).as<double>())
        ->setSpecialValueText(tr("No limit"));
}

void OptionsForm::addRareRows(Form& form)
{
    form.addNumber("maxPairs", tr("Ask above this many pairs"), 0, 1e15, 0,
                   m_settings.part(&MatchSettings::maxPairs).as<double>());
    form.addText("collectionPrefix", tr("Before collection numbers"),
                 m_settings.part(&MatchSettings::collectionPrefix));
    form.addFlag("numberUniques", tr("Give unique records collection numbers too"),
                 m_settings.part(&MatchSettings::numberUniques));
}

void addLinkModeRow(Form& form, const Binding<LinkMode>& mode)
{
    form.addChoice("linkMode", OptionsForm::tr("Partners"),
                   {OptionsForm::tr("All that match"), OptionsForm::tr("One to one"),
                    OptionsForm::tr("The best for each row of the first table"),
                    OptionsForm::tr("The best for each row of the second table")},
                   mode.as<int>());
}

} // namespace onefold::ui
