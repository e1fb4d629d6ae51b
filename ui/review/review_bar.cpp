#include "ui/review/review_bar.h"

#include "ui/review/review_state.h"
#include "ui/review/review_words.h"
#include "ui/shell/export_button.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

namespace onefold::ui {

ReviewBar::ReviewBar(Workspace& workspace, ReviewState& state)
    : m_workspace(workspace), m_state(state), m_setReader(workspace, {}), m_subject(makeHeading({})),
      m_set(named(new QComboBox, "decisionSet", tr("The set of decisions"))),
      m_form(named(new QComboBox, "exportForm", tr("What to export"))),
      m_confirmedOnly(named(new QCheckBox(tr("Confirmed groups only")), "confirmedOnly")),
      m_export(new ExportButton(workspace))
{
    m_subject->setMaximumWidth(space(70));
    m_subject->setContentsMargins(0, 0, space(3), 0);
    m_set->setEditable(true);
    m_set->setCompleter(nullptr);
    m_set->setMinimumContentsLength(12);
    m_set->setToolTip(tr("Type a new name to decide another question, such as “same household”"));
    m_form->addItems(ReviewWords::exportForms());
    m_confirmedOnly->setToolTip(tr("The records of all other groups count as unique"));
    setLayout(
        makeRow({m_subject, makeMutedLabel(tr("Decisions")), m_set, nullptr, m_confirmedOnly, m_form, m_export}, 2));

    connect(m_set, &QComboBox::textActivated, this, &ReviewBar::chooseSet);
    connect(m_form, &QComboBox::activated, this, &ReviewBar::offerExport);
    connect(m_confirmedOnly, &QCheckBox::clicked, this, &ReviewBar::offerExport);
    connect(&state, &ReviewState::reviewChanged, this, &ReviewBar::refresh);
}

void ReviewBar::refresh()
{
    offerExport();
    if (!m_state.review()) {
        return;
    }
    const std::vector<TableInfo>& tables = m_state.review()->input().scope.tables;
    const QString first = toQString(tables.front().name);
    m_subject->setText(tables.size() == 1 ? tr("Duplicates in %1").arg(first)
                                          : tr("%1 against %2").arg(first, toQString(tables.back().name)));
    listSets();
}

void ReviewBar::listSets()
{
    m_setReader.start([project = m_workspace.project()](Progress&) { return decisionSets(*project); },
                      [this](const std::vector<std::string>& sets) {
                          const QString chosen = toQString(m_state.match().setup().job().decisionSet);
                          QStringList names = QStringList{tr("Default")} + toQStrings(sets) + QStringList{chosen};
                          names.removeAll(QString());
                          names.removeDuplicates();
                          m_set->clear();
                          m_set->addItems(names);
                          m_set->setCurrentIndex(std::max(m_set->findText(chosen), 0));
                      });
}

void ReviewBar::chooseSet(const QString& name)
{
    MatchSetup& setup = m_state.match().setup();
    Job job = setup.job();
    job.decisionSet =
        name.trimmed().compare(tr("Default"), Qt::CaseInsensitive) == 0 ? "" : name.trimmed().toStdString();
    setup.setJob(std::move(job), tr("Choose the set of decisions"));
}

void ReviewBar::offerExport()
{
    const ReviewExport wanted{static_cast<ExportForm>(m_form->currentIndex()), m_confirmedOnly->isChecked()};
    m_confirmedOnly->setEnabled(wanted.form < ExportForm::Labels);
    const std::shared_ptr<Review>& review = m_state.review();
    if (!review) {
        m_export->clearResult();
        return;
    }
    constexpr std::array suffixes{"_reviewed", "_survivors", "_duplicates", "_uniques",
                                  "_pairs",    "_ids",       "_labels",     "_log"};
    const std::vector<TableInfo>& tables = review->input().scope.tables;
    const Producer run =
        m_state.match().producer({RunRecipe::Form::Review, {}, m_state.match().setup().wholeJob(), wanted});
    m_export->setResult(
        {.name = tables.front().name + suffixes.at(static_cast<std::size_t>(wanted.form)),
         .columns = review->exportedColumns(wanted.form),
         .description = tr("%1, from the review of %2").arg(m_form->currentText(), toQString(tables.front().name)),
         .produce = [review, run](Project& project, Progress& progress) {
             review->saveNumbers(project);
             return run(project, progress);
         }});
}

} // namespace onefold::ui
