#include "core/workflow/run/export_run.h"
#include "core/workflow/run/reimport.h"
#include "ui/monthly/monthly_dialog.h"
#include "ui/state/match_setup.h"
#include "ui/widgets/column_picker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace onefold::ui {
namespace {

class ReimportDialog : public MonthlyDialog {
    Q_DECLARE_TR_FUNCTIONS(ReimportDialog)

public:
    explicit ReimportDialog(Page& page);

private:
    void save();

    TableInfo m_table;
    ColumnPicker* m_ids;
    QCheckBox* m_confirmedOnly;
    QCheckBox* m_exact;
    QCheckBox* m_mergeDoubtful = makeMergeDoubtful();
};

ReimportDialog::ReimportDialog(Page& page)
    : MonthlyDialog(page, tr("Export for Re-import"),
                    tr("Writes three files for the system that the table came from: the survivors that changed, the "
                       "retired ids (_retired), and each changed cell before and after (_cells). The masters stay the "
                       "masters next time.")),
      m_ids(named(new ColumnPicker(tr("Id column"), tr("(find it)")), "reimportIds")),
      m_confirmedOnly(named(new QCheckBox(tr("Merge only the groups that have been confirmed")), "reimportConfirmed")),
      m_exact(named(new QCheckBox(tr("Exact: leave formulas unguarded")), "reimportExact"))
{
    const MatchSetup& setup = workspace().shared<MatchSetup>();
    if (const TableInfo* table = workspace().findTable(setup.choice().suspects)) {
        m_table = *table;
    }
    m_ids->setColumns(m_table.columns);
    m_ids->setColumn(m_table.idColumn);
    m_exact->setToolTip(tr("Otherwise a cell that a spreadsheet would run as a formula gets an apostrophe in front."));
    auto* form = new QFormLayout;
    form->addRow(tr("Table"), makeLabel(toQString(m_table.name)));
    form->addRow(tr("&Id column"), m_ids);
    form->addRow(QString(), m_confirmedOnly);
    form->addRow(QString(), m_mergeDoubtful);
    connect(m_confirmedOnly, &QCheckBox::toggled, m_mergeDoubtful, &QWidget::setDisabled);
    form->addRow(QString(), m_exact);
    QPushButton* save = named(makePrimaryButton(tr("Save files…")), "reimportSave");
    connect(save, &QPushButton::clicked, this, &ReimportDialog::save);
    arrange(form, {save});
    if (m_table.id == noTable || setup.isLink() || !setup.problems().empty()) {
        save->setEnabled(false);
        message().showMessage(Severity::Notice, tr("First find the duplicates within one table on the Match page."));
    }
}

void ReimportDialog::save()
{
    const auto path = chooseOutput(windowTitle(), toQString(m_table.name) + QStringLiteral("_changed.csv"));
    if (!path) {
        return;
    }
    const auto work = [name = m_table.name, ids = m_ids->column(), job = workspace().shared<MatchSetup>().wholeJob(),
                       confirmedOnly = m_confirmedOnly->isChecked(), mergesDoubtful = m_mergeDoubtful->isChecked(),
                       output = Output{*path, {.exact = m_exact->isChecked()}}](Project& project, Progress& progress) {
        RunRecipe recipe = reimportRecipe(project, project.table(name), ids, job, confirmedOnly, progress);
        recipe.heedsDoubts = !mergesDoubtful;
        return exportRun(&project, recipe, {output}, progress).run;
    };
    change(tr("Exporting"), work, [this](const RecordedRun& run) { tellExported(run); });
}

} // namespace

QDialog* makeReimportDialog(Page& page)
{
    return new ReimportDialog(page);
}

} // namespace onefold::ui
