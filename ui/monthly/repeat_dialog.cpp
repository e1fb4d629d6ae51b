#include "ui/monthly/chain_view.h"
#include "ui/monthly/monthly_dialog.h"
#include "ui/monthly/refreshing.h"
#include "ui/shell/database_dialog.h"
#include "ui/shell/task_runner.h"
#include "ui/theme/theme.h"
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
    void showChain();
    void listTables();
    void chooseInput();
    void chooseDestination(const std::string& source);
    void repeat(const std::string& source, const std::string& destination);
    const RecordedRun& chosenRun() const { return m_runs.at(static_cast<std::size_t>(m_run->currentIndex())); }

    TaskRunner m_loader;
    TaskRunner m_tracer;
    std::vector<RecordedRun> m_runs;
    QComboBox* m_run;
    QComboBox* m_table;
    QPushButton* m_repeat;
    QPushButton* m_refresh;
    ChainView* m_chain;
    QCheckBox* m_mergeDoubtful = makeMergeDoubtful();
};

RepeatDialog::RepeatDialog(Page& page)
    : MonthlyDialog(
          page, tr("Repeat with a New File"),
          tr("Replaces the table with a newer file, then cleans, matches, consolidates and exports it with the "
             "settings of an earlier export. All your decisions hold. If a step fails, nothing changes.")),
      m_loader(workspace(), tr("Reading the runs")), m_tracer(workspace(), tr("Reading the runs")),
      m_run(named(new QComboBox, "repeatRun", tr("Export to repeat"))),
      m_table(named(new QComboBox, "repeatTable", tr("Table to replace"))),
      m_repeat(named(makePrimaryButton(tr("Choose the new file…")), "repeatStart")),
      m_refresh(named(makeButton(tr("Refresh what is stale")), "repeatRefresh")),
      m_chain(named(new ChainView, "chain", tr("How the tables and exports were made")))
{
    auto* form = new QFormLayout;
    QWidget* diagram = makeScrolling(m_chain);
    diagram->setMinimumSize(space(178), space(44));
    form->addRow(diagram);
    form->addRow(tr("&Repeat"), m_run);
    form->addRow(tr("Re&place"), m_table);
    form->addRow(QString(), m_mergeDoubtful);
    arrange(form, {m_refresh, m_repeat});
    m_refresh->setToolTip(
        tr("Makes the stale tables anew, and writes each stale export beside its earlier file, under today’s date"));
    connect(m_refresh, &QPushButton::clicked, this, [this] {
        refreshProject(
            workspace(), {}, this, [this](const QString& text) { message().showMessage(Severity::Success, text); },
            [this](const QString& problem) { message().showProblem(problem); });
    });
    connect(&workspace(), &Workspace::delivered, this, &RepeatDialog::showChain);
    showChain();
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

void RepeatDialog::showChain()
{
    m_refresh->setEnabled(false);
    m_tracer.start([project = workspace().project()](Progress&) { return chainOf(*project); },
                   [this](const std::vector<ChainStep>& chain) {
                       m_chain->setChain(chain);
                       m_refresh->setEnabled(std::ranges::any_of(
                           chain, [](const ChainStep& step) { return step.isStale && step.canBeRedone; }));
                   });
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
    RecordedRun chosen = chosenRun();
    chosen.recipe.heedsDoubts = !m_mergeDoubtful->isEnabled() || !m_mergeDoubtful->isChecked();
    const auto work = [run = chosen, table = table.toStdString(), source, destination](Project& project,
                                                                                       Progress& progress) {
        const TableInfo before = project.table(table);
        const Input input{.location = source, .options = before.origin.options, .keepRejects = true};
        RecordedRun repeated = repeatRun(project, run, {table, input}, {destination, run.output.options}, progress);
        Progress unwatched; // The export is made, so it is too late to cancel.
        return std::pair(std::move(repeated), changesInWords(project, before, project.table(table), unwatched));
    };
    change(tr("Repeating"), work, [this, before = workspace().tables()](const auto& done) {
        recordNewVersions(workspace(), before, tr("Replace the table"));
        tellExported(done.first, toQString(done.second));
    });
}

} // namespace

QDialog* makeRepeatDialog(Page& page)
{
    return new RepeatDialog(page);
}

} // namespace onefold::ui
