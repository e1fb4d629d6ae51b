#include "core/workflow/run/repeat.h"
#include "ui/monthly/monthly_dialog.h"
#include "ui/shell/database_dialog.h"
#include "ui/shell/task_runner.h"
#include "ui/tables/table_edits.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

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
    void chooseInput();
    void chooseDestination(const std::string& source);
    void repeat(const std::string& source, const std::string& destination);
    const RecordedRun& chosenRun() const { return m_runs.at(static_cast<std::size_t>(m_run->currentIndex())); }

    TaskRunner m_loader;
    std::vector<RecordedRun> m_runs;
    QComboBox* m_run;
    QComboBox* m_table;
    QPushButton* m_repeat;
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
    arrange(form, {m_repeat});
    m_repeat->setEnabled(false);
    connect(m_run, &QComboBox::currentIndexChanged, this, &RepeatDialog::listTables);
    connect(m_repeat, &QPushButton::clicked, this, &RepeatDialog::chooseInput);
    connect(m_table, &QComboBox::currentIndexChanged, this, [this] {
        m_repeat->setText(m_table->currentData().toString().isEmpty() ? tr("Choose the new file…")
                                                                      : tr("Read the database again…"));
    });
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
    m_repeat->setEnabled(false);
    message().clear();
    m_loader.start(
        [project = workspace().project(), run = chosenRun()](Progress&) { return replaceableTables(*project, run); },
        [this](const std::vector<TableInfo>& tables) {
            for (const TableInfo& table : tables) {
                const auto database = databaseOf(table);
                m_table->addItem(toQString(table.name), database ? toQString(database->location()) : QString());
            }
            m_repeat->setEnabled(true);
        });
}

void RepeatDialog::chooseInput()
{
    if (const auto database = DatabaseAddress::of(m_table->currentData().toString().toStdString())) {
        DatabaseDialog::ask(workspace(), DatabaseDialog::Purpose::Read, *database, this,
                            [this](const DatabaseAddress& table) { chooseDestination(table.location()); });
    } else if (const auto file = chooseTableFile(tr("The New File for %1").arg(m_table->currentText()))) {
        chooseDestination(*file);
    }
}

void RepeatDialog::chooseDestination(const std::string& source)
{
    const QString name = m_table->currentText() + u'_' + QDate::currentDate().toString(Qt::ISODate);
    if (const auto database = DatabaseAddress::of(chosenRun().output.path)) {
        return DatabaseDialog::ask(workspace(), DatabaseDialog::Purpose::Write,
                                   {database->source, QString(name).replace(u'-', u'_').toStdString()}, this,
                                   [this, source](const DatabaseAddress& table) { repeat(source, table.location()); });
    }
    const QString suffix = QFileInfo(toQString(chosenRun().destination())).suffix();
    if (const auto path =
            chooseOutput(tr("Export"), name + u'.' + (suffix.isEmpty() ? QStringLiteral("csv") : suffix))) {
        repeat(source, *path);
    }
}

void RepeatDialog::repeat(const std::string& source, const std::string& destination)
{
    const QString table = m_table->currentText();
    const auto work = [run = chosenRun(), table = table.toStdString(), source, destination](Project& project,
                                                                                            Progress& progress) {
        TableInfo before = project.table(table);
        const Input input{.location = source, .options = before.origin.options, .keepRejects = true};
        RecordedRun repeated = repeatRun(project, run, table, input, {destination, run.output.options}, progress);
        return std::tuple(std::move(repeated), std::move(before), project.table(table));
    };
    change(tr("Repeating"), work, [this](const auto& done) {
        const auto& [run, before, after] = done;
        recordNewVersion(workspace(), before, after, tr("Replace the table"));
        tellExported(run);
    });
}

} // namespace

QDialog* makeRepeatDialog(Page& page)
{
    return new RepeatDialog(page);
}

} // namespace onefold::ui
