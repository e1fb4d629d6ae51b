#include "core/workflow/run/repeat.h"
#include "ui/monthly/monthly_dialog.h"
#include "ui/shell/task_runner.h"
#include "ui/tables/table_edits.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDate>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>

namespace onefold::ui {
namespace {

class RepeatDialog : public MonthlyDialog {
    Q_DECLARE_TR_FUNCTIONS(RepeatDialog)

public:
    explicit RepeatDialog(Page& page);

private:
    void showRuns(std::vector<RecordedRun> runs);
    void listTables();
    void repeat();
    const RecordedRun& chosenRun() const { return m_runs.at(static_cast<std::size_t>(m_run->currentIndex())); }

    TaskRunner m_loader;
    std::vector<RecordedRun> m_runs;
    QComboBox* m_run;
    QComboBox* m_table;
    QPushButton* m_repeat;
    QCheckBox* m_mergeDoubtful = makeMergeDoubtful();
};

RepeatDialog::RepeatDialog(Page& page)
    : MonthlyDialog(
          page, tr("Repeat with a New File"),
          tr("Replaces the table with a newer file, then cleans, matches, consolidates and exports it with the "
             "settings of an earlier export. All your decisions hold. If a step fails, nothing changes.")),
      m_loader(workspace(), tr("Reading the runs")), m_run(named(new QComboBox, "repeatRun", tr("Export to repeat"))),
      m_table(named(new QComboBox, "repeatTable", tr("Table to replace"))),
      m_repeat(named(makePrimaryButton(tr("Choose the new file…")), "repeatStart"))
{
    auto* form = new QFormLayout;
    form->addRow(tr("&Repeat"), m_run);
    form->addRow(tr("Re&place"), m_table);
    form->addRow(QString(), m_mergeDoubtful);
    arrange(form, {m_repeat});
    m_repeat->setEnabled(false);
    connect(m_run, &QComboBox::currentIndexChanged, this, &RepeatDialog::listTables);
    connect(m_repeat, &QPushButton::clicked, this, &RepeatDialog::repeat);
    connect(&m_loader, &TaskRunner::failed, &message(), &MessageLabel::showProblem);
    m_loader.start([project = workspace().project()](Progress&) { return recordedRuns(*project); },
                   [this](std::vector<RecordedRun> runs) { showRuns(std::move(runs)); });
}

void RepeatDialog::showRuns(std::vector<RecordedRun> runs)
{
    m_runs = std::move(runs);
    for (const RecordedRun& run : m_runs) {
        m_run->addItem(tr("Run %1: %2 of %3, %4")
                           .arg(QString::number(run.number), toQString(run.kind()), toQString(run.tableNames()),
                                formatDay(run.time)));
    }
    if (m_runs.empty()) {
        message().showMessage(Severity::Notice, tr("There is nothing to repeat yet. Export a result once."));
    }
}

void RepeatDialog::listTables()
{
    m_table->clear();
    m_mergeDoubtful->setEnabled(chosenRun().recipe.merges());
    m_repeat->setEnabled(false);
    message().clear();
    m_loader.start(
        [project = workspace().project(), run = chosenRun()](Progress&) { return replaceableTables(*project, run); },
        [this](const std::vector<TableInfo>& tables) {
            for (const TableInfo& table : tables) {
                m_table->addItem(toQString(table.name));
            }
            m_repeat->setEnabled(true);
        });
}

void RepeatDialog::repeat()
{
    const QString table = m_table->currentText();
    const auto file = chooseTableFile(tr("The New File for %1").arg(table));
    const QString suffix = QFileInfo(toQString(chosenRun().destination())).suffix();
    const QString name =
        QStringLiteral("%1_%2.%3")
            .arg(table, QDate::currentDate().toString(Qt::ISODate), suffix.isEmpty() ? QStringLiteral("csv") : suffix);
    const auto path = file ? chooseOutput(tr("Export"), name) : std::nullopt;
    if (!path) {
        return;
    }
    RecordedRun chosen = chosenRun();
    chosen.recipe.heedsDoubts = !m_mergeDoubtful->isEnabled() || !m_mergeDoubtful->isChecked();
    const auto work = [run = chosen, table = table.toStdString(), file, path](Project& project, Progress& progress) {
        TableInfo before = project.table(table);
        const Input input{.location = *file, .options = before.origin.options, .keepRejects = true};
        RecordedRun repeated = repeatRun(project, run, table, input, {*path, run.output.options}, progress);
        Progress unwatched; // The export is made, so it is too late to cancel.
        std::string news = changesInWords(project, before, project.table(table), unwatched);
        return std::tuple(std::move(repeated), std::move(before), project.table(table), std::move(news));
    };
    change(tr("Repeating"), work, [this](const auto& done) {
        const auto& [run, before, after, news] = done;
        recordNewVersion(workspace(), before, after, tr("Replace the table"));
        tellExported(run, toQString(news));
    });
}

} // namespace

QDialog* makeRepeatDialog(Page& page)
{
    return new RepeatDialog(page);
}

} // namespace onefold::ui
