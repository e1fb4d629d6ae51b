#include "ui/spark/spark_dialog.h"

#include "core/base/names.h"
#include "core/workflow/history/recorded_run.h"
#include "core/workflow/run/cluster.h"
#include "ui/shell/page.h"
#include "ui/shell/task_runner.h"
#include "ui/spark/spark_jobs.h"
#include "ui/theme/theme.h"
#include "ui/widgets/column_picker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QCoreApplication>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStandardPaths>

namespace onefold::ui {
namespace {

/// The one beside this program, or else on the path.
std::string cliProgram()
{
    const QString name = QStringLiteral("onefold-cli");
    const QString beside = QStandardPaths::findExecutable(name, {QCoreApplication::applicationDirPath()});
    return (beside.isEmpty() ? QStandardPaths::findExecutable(name) : beside).toStdString();
}

class SparkDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SparkDialog)

public:
    SparkDialog(Page& owner, PageId current)
        : QDialog(&owner), m_workspace(owner.workspace()), m_jobs(pageJobs(m_workspace, current)),
          m_runner(m_workspace, tr("Exporting for Spark"))
    {
        setWindowTitle(tr("Export for Spark"));
        setWindowModality(Qt::WindowModal);
        arrange();
        for (const PageJob& job : m_jobs) {
            m_job->addItem(job.label);
        }
        connect(m_job, &QComboBox::activated, this, &SparkDialog::showJob);
        connect(m_export, &QPushButton::clicked, this, &SparkDialog::exportJob);
        connect(&m_runner, &TaskRunner::failed, m_message, &MessageLabel::showProblem);
        connect(&m_runner, &TaskRunner::runningChanged, m_export, &QWidget::setDisabled);
        showJob();
    }

private:
    struct TableFields {
        QLineEdit* name;
        ColumnPicker* id;
    };

    void arrange()
    {
        QLabel* purpose = makeMutedLabel(
            tr("Writes the SQL and the files that run this job on a Spark table with the same columns. Review "
               "decisions, and the values of columns whose frequencies or spelling count, go with it."));
        purpose->setWordWrap(true);
        m_form->addRow(tr("&Job"), m_job);
        m_form->addRow(tr("Spark &table"), m_tables[0].name);
        m_form->addRow(tr("Its &id column"), m_tables[0].id);
        m_form->addRow(tr("&Second table"), m_tables[1].name);
        m_form->addRow(tr("Its i&d column"), m_tables[1].id);
        m_form->addRow(tr("&Result table"), m_result);
        for (const TableFields& fields : m_tables) {
            fields.id->setToolTip(tr("A filled, unique column whose order stands for the order of the rows"));
        }
        QPushButton* close = makeButton(tr("Close"));
        connect(close, &QPushButton::clicked, this, &QDialog::reject);
        QBoxLayout* column =
            makeColumn({purpose, m_message, nullptr, makePanel(makeRow({nullptr, close, m_export}))}, 4, 3);
        column->insertLayout(1, m_form);
        setLayout(column);
        m_export->setDefault(true);
        setMinimumWidth(space(125));
    }

    const PageJob& chosen() const { return m_jobs.at(static_cast<std::size_t>(m_job->currentIndex())); }

    void showJob()
    {
        if (m_jobs.empty()) {
            for (int row = 0; row < m_form->rowCount(); ++row) {
                m_form->setRowVisible(row, false);
            }
            m_export->setEnabled(false);
            m_message->showMessage(Severity::Notice, tr("Set up a job on Match, Consolidate, Sketches or Map first."));
            return;
        }
        const std::vector<TableInfo>& tables = chosen().tables;
        for (std::size_t index = 0; index < m_tables.size(); ++index) {
            const auto [name, id] = m_tables.at(index);
            m_form->setRowVisible(name, index < tables.size());
            m_form->setRowVisible(id, index < tables.size() && needsIds(chosen().job, index));
            if (index < tables.size()) {
                const TableInfo& table = tables[index];
                name->setText(toQString(table.name));
                id->setColumns(table.columns);
                id->setColumn(table.idColumn);
            }
        }
        m_result->setText(toQString(tables.front().name + "_onefold"));
        m_message->clear();
    }

    void exportJob()
    {
        const std::optional<std::string> folder =
            m_workspace.dialogs().chooseFolder(this, tr("Folder for the Spark files"));
        if (!folder) {
            return;
        }
        SparkExport request{{{}, m_result->text().trimmed().toStdString()}, {}, *folder, cliProgram()};
        for (const auto& [name, id] : std::span(m_tables).first(chosen().tables.size())) {
            request.names.tables.push_back(name->text().trimmed().toStdString());
            request.shapes.idColumns.push_back(id->column());
        }
        m_message->showMessage(Severity::Notice, tr("Exporting…"));
        m_runner.start(
            [project = m_workspace.project(), page = chosen(), request](Progress& progress) {
                const MatchTables tables = loadTables(*project, page.tables, progress);
                const TuningSample sample{
                    tables, decisionsOf(tables, {project.get(), {page.job.decisionSet, page.tables}}, progress)};
                exportForSpark(page.job, &sample, request, progress);
            },
            [this, folder] {
                m_message->showMessage(
                    Severity::Success,
                    tr("Copy %1 to a machine with Spark, and run this in it:\nspark-sql -f onefold.sql")
                        .arg(toQString(*folder)));
            });
    }

    Workspace& m_workspace;
    std::vector<PageJob> m_jobs;
    TaskRunner m_runner;
    QFormLayout* m_form = new QFormLayout;
    QComboBox* m_job = named(new QComboBox, "sparkJob", tr("Job"));
    std::array<TableFields, 2> m_tables{
        {{named(new QLineEdit, "sparkTable", tr("Spark table")),
          named(new ColumnPicker(tr("Id column"), tr("(find it)")), "sparkId")},
         {named(new QLineEdit, "sparkSecondTable", tr("Second Spark table")),
          named(new ColumnPicker(tr("Id column of the second table"), tr("(find it)")), "sparkSecondId")}}};
    QLineEdit* m_result = named(new QLineEdit, "sparkResult", tr("Result table"));
    MessageLabel* m_message = named(new MessageLabel, "sparkMessage");
    QPushButton* m_export = named(makePrimaryButton(tr("&Export…")), "sparkExport");
};

} // namespace

QDialog* makeSparkDialog(Page& owner, PageId current)
{
    return new SparkDialog(owner, current);
}

} // namespace onefold::ui
