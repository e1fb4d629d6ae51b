#include "core/io/paths.h"
#include "core/table/table_of_rows.h"
#include "core/workflow/history/dropped.h"
#include "core/workflow/history/evidence.h"
#include "core/workflow/history/record_search.h"
#include "core/workflow/history/run_report.h"
#include "core/workflow/run/deliver.h"
#include "ui/monthly/monthly_dialog.h"
#include "ui/shell/task_runner.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_grid.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QBuffer>
#include <QCoreApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QPdfWriter>
#include <QPushButton>
#include <QSplitter>
#include <QTextBrowser>

namespace onefold::ui {
namespace {

std::string pdfOf(const std::string& html)
{
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter writer(&bytes);
    QTextDocument document;
    document.setHtml(toQString(html));
    document.print(&writer);
    return bytes.data().toStdString();
}

class HistoryDialog : public MonthlyDialog {
    Q_DECLARE_TR_FUNCTIONS(HistoryDialog)

public:
    explicit HistoryDialog(Page& page);

private:
    void search();
    void listRuns();
    void list(Occurrences occurrences, const QString& emptyText);
    void explain(Row line);
    void showPage(std::string html);
    void save();
    void saveDropped();

    TaskRunner m_finder;
    TaskRunner m_explainer;
    std::vector<RecordedRun> m_runs;
    std::vector<Occurrence> m_listed; ///< A whole run has noRow for its record.
    std::shared_ptr<std::optional<RunEvidence>> m_evidence = std::make_shared<std::optional<RunEvidence>>();
    std::string m_html;
    QLineEdit* m_search;
    TableGrid* m_list;
    QTextBrowser* m_page;
    QPushButton* m_save;
    QPushButton* m_saveDropped;
};

HistoryDialog::HistoryDialog(Page& page)
    : MonthlyDialog(page, tr("History of Runs"),
                    tr("Every export is kept as it was made. Choose a run for its report, or find a record to see what "
                       "each run did with it, and why.")),
      m_finder(workspace(), tr("Searching the runs")), m_explainer(workspace(), tr("Reading the run")),
      m_search(named(new QLineEdit, "historySearch", tr("Find a record"))),
      m_list(named(new TableGrid(tr("Runs")), "historyList")),
      m_page(named(new QTextBrowser, "historyPage", tr("Report"))),
      m_save(named(makePrimaryButton(tr("Save as PDF or HTML…")), "historySave")),
      m_saveDropped(named(makeButton(tr("Save Dropped Values…")), "historyDropped"))
{
    m_search->setPlaceholderText(tr("An id, words in a record, or #group, then Return"));
    m_search->addAction(icon("search"), QLineEdit::LeadingPosition);
    m_search->setClearButtonEnabled(true);
    m_list->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_list->verticalHeader()->hide();
    m_page->document()->setDocumentMargin(space(3));
    m_save->setEnabled(false);
    QSplitter* panes =
        makeSplitter("historyPanes", Qt::Horizontal, {makePanel(makeColumn({m_search, m_list})), m_page});
    m_saveDropped->setEnabled(false);
    arrange(makeRow({panes}), {m_saveDropped, m_save});
    fillWindow();
    panes->setSizes({width() * 9 / 20, width() * 11 / 20});
    m_search->setFocus();

    connect(m_search, &QLineEdit::returnPressed, this, &HistoryDialog::search);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        if (text.isEmpty()) {
            search();
        }
    });
    connect(m_list, &TableGrid::currentRowChanged, this, &HistoryDialog::explain);
    connect(m_save, &QPushButton::clicked, this, &HistoryDialog::save);
    connect(m_saveDropped, &QPushButton::clicked, this, &HistoryDialog::saveDropped);
    connect(&m_finder, &TaskRunner::failed, &message(), &MessageLabel::showProblem);
    connect(&m_explainer, &TaskRunner::failed, &message(), &MessageLabel::showProblem);
    search();
}

void HistoryDialog::search()
{
    const std::string query = m_search->text().trimmed().toStdString();
    m_finder.start(
        [project = workspace().project(), query](Progress& progress) {
            std::vector<RecordedRun> runs = recordedRuns(*project);
            Occurrences found = query.empty() ? Occurrences() : findInRuns(*project, runs, query, progress);
            return std::pair(std::move(runs), std::move(found));
        },
        [this, query](std::pair<std::vector<RecordedRun>, Occurrences> result) {
            m_runs = std::move(result.first);
            if (query.empty()) {
                listRuns();
            } else {
                list(std::move(result.second), tr("No run had such a record."));
            }
        });
}

void HistoryDialog::listRuns()
{
    Occurrences runs;
    TableOfRows lines({"run", "time", "kind", "tables", "output"});
    for (const RecordedRun& run : m_runs) {
        runs.found.push_back({run.number, noRow});
        lines.add({std::to_string(run.number), run.time, run.kind(), run.tableNames(), run.destination()});
    }
    runs.table = lines.take();
    list(std::move(runs), tr("Nothing has been exported yet."));
}

void HistoryDialog::list(Occurrences occurrences, const QString& emptyText)
{
    constexpr std::size_t timeColumn = 1;
    Column times;
    for (std::size_t line = 0; line < occurrences.table.rowCount(); ++line) {
        times.append(formatDay(std::string(occurrences.table.cell(line, timeColumn))).toStdString());
    }
    occurrences.table.replaceColumn(timeColumn, std::move(times));
    m_listed = std::move(occurrences.found);
    m_list->setEmptyText(emptyText);
    m_list->setTable(std::move(occurrences.table));
    m_list->showRow(0);
    explain(m_list->currentRow());
}

void HistoryDialog::explain(Row line)
{
    m_explainer.cancel();
    message().clear();
    showPage({});
    if (line >= m_listed.size()) {
        return;
    }
    const auto work = [project = workspace().project(), evidence = m_evidence, record = m_listed[line].record,
                       run = *std::ranges::find(m_runs, m_listed[line].run, &RecordedRun::number)](Progress& progress) {
        if (record == noRow) {
            return runReport(*project, run, progress);
        }
        if (!*evidence || (*evidence)->run().number != run.number) {
            evidence->emplace(*project, run, progress);
        }
        return (*evidence)->sheetOf(record);
    };
    m_explainer.start(work, [this](std::string html) { showPage(std::move(html)); });
}

void HistoryDialog::showPage(std::string html)
{
    m_html = std::move(html);
    m_page->setHtml(toQString(m_html));
    m_save->setEnabled(!m_html.empty());
    m_saveDropped->setEnabled(!m_html.empty());
}

void HistoryDialog::save()
{
    const QString name = m_page->documentTitle() + QStringLiteral(".pdf");
    const auto path = workspace().dialogs().chooseSavePath(this, tr("Save"), name, tr("PDF or HTML (*.pdf *.html)"));
    if (!path) {
        return;
    }
    const auto work = [html = m_html, path](Project&, Progress&) {
        writeBytes(hasExtension(*path, ".pdf") ? pdfOf(html) : html, {*path});
    };
    change({}, work, [this, path] { message().showMessage(Severity::Success, tr("Saved %1").arg(toQString(*path))); });
}

void HistoryDialog::saveDropped()
{
    const RecordedRun run = *std::ranges::find(m_runs, m_listed.at(m_list->currentRow()).run, &RecordedRun::number);
    const auto path = chooseOutput(tr("Save the Dropped Values"), QStringLiteral("run_%1_dropped.csv").arg(run.number));
    if (!path) {
        return;
    }
    const auto work = [run, path](Project& project, Progress& progress) {
        const Deliverable values{{{.rows = droppedBy(project, run, progress)}}, versionsOf(run.recipe.tables)};
        deliver(&project, values, {{*path}}, progress);
    };
    change({}, work, [this, path] { message().showMessage(Severity::Success, tr("Saved %1").arg(toQString(*path))); });
}

} // namespace

QDialog* makeHistoryDialog(Page& page)
{
    return new HistoryDialog(page);
}

} // namespace onefold::ui
