#include "core/fields/differences.h"
#include "core/workflow/suppression/suppression.h"
#include "ui/monthly/monthly_dialog.h"
#include "ui/shell/export_button.h"
#include "ui/shell/table_picker.h"
#include "ui/state/match_setup.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_grid.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTabBar>

namespace onefold::ui {
namespace {

/// In the order of the tabs.
constexpr std::array shownFates{Fate::Held, Fate::Removed, Fate::Kept};

/// Once made, the suppressor is used only on the storage thread, but for its tables, which never change.
struct Check {
    std::shared_ptr<Suppressor> suppressor;
    std::vector<Hit> hits;
    Table rows;

    static Check of(std::shared_ptr<Suppressor> suppressor, Progress& progress)
    {
        std::vector<Hit> hits = suppressor->hits();
        Table rows = suppressor->rowsOf(hits, progress);
        return {std::move(suppressor), std::move(hits), std::move(rows)};
    }
};

class SuppressDialog : public MonthlyDialog {
    Q_DECLARE_TR_FUNCTIONS(SuppressDialog)

public:
    explicit SuppressDialog(Page& page);

private:
    QLayout* makeBody();
    Job chosenJob() const;
    void check();
    void showCheck(Check result);
    void listHits();
    void showHit(Row hit);
    void decide(bool remove);
    void save();
    void keepTable();

    TaskRunner m_checker;
    Check m_check;
    TablePicker* m_table;
    TablePicker* m_list;
    QComboBox* m_level;
    QLabel* m_totals;
    QTabBar* m_tabs;
    TableGrid* m_hits;
    TableGrid* m_pair;
    QPushButton* m_remove;
    QPushButton* m_keep;
    QPushButton* m_keepTable;
    QPushButton* m_save;
};

SuppressDialog::SuppressDialog(Page& page)
    : MonthlyDialog(page, tr("Remove Those on Another List"),
                    tr("Checks every original row against a list, such as a do-not-mail file. Doubtful hits are held "
                       "back until you decide, and your decisions hold next time.")),
      m_checker(workspace(), tr("Checking the list")),
      m_table(named(new TablePicker(workspace(), tr("Table to check")), "suppressTable")),
      m_list(
          named(new TablePicker(workspace(), tr("List of those to remove"), tr("(choose the list)")), "suppressList")),
      m_level(named(new QComboBox, "suppressLevel", tr("Whom to remove"))),
      m_totals(named(makeLabel(), "suppressTotals")), m_tabs(named(new QTabBar, "suppressTabs", tr("Hits to show"))),
      m_hits(named(new TableGrid(tr("Hits")), "suppressHits")),
      m_pair(named(new TableGrid(tr("The row and its list entry")), "suppressPair")),
      m_remove(named(makeButton(tr("&Remove this row"), "remove"), "suppressRemove")),
      m_keep(named(makeButton(tr("&Keep this row"), "check"), "suppressKeep")),
      m_keepTable(named(makeButton(tr("Keep the rest as a table")), "suppressKeepTable")),
      m_save(named(makePrimaryButton(tr("Save files…")), "suppressSave"))
{
    m_level->addItems({tr("the person"), tr("the whole household")});
    m_table->setTable(workspace().shared<MatchSetup>().choice().suspects);
    m_save->setToolTip(tr("The kept rows, and beside them the files _removed and _held, all with reasons"));
    arrange(makeBody(), {m_keepTable, m_save});
    fillWindow();

    connect(m_table, &TablePicker::picked, this, &SuppressDialog::check);
    connect(m_list, &TablePicker::picked, this, &SuppressDialog::check);
    connect(m_level, &QComboBox::activated, this, &SuppressDialog::check);
    connect(m_tabs, &QTabBar::currentChanged, this, &SuppressDialog::listHits);
    connect(m_hits, &TableGrid::currentRowChanged, this, &SuppressDialog::showHit);
    connect(m_remove, &QPushButton::clicked, this, [this] { decide(true); });
    connect(m_keep, &QPushButton::clicked, this, [this] { decide(false); });
    connect(m_keepTable, &QPushButton::clicked, this, &SuppressDialog::keepTable);
    connect(m_save, &QPushButton::clicked, this, &SuppressDialog::save);
    connect(&m_checker, &TaskRunner::failed, this, [this](const QString& problem) {
        m_hits->setEmptyText({});
        message().showProblem(problem);
    });
    check();
}

QLayout* SuppressDialog::makeBody()
{
    std::ranges::for_each(shownFates, [this](Fate) { m_tabs->addTab({}); });
    m_tabs->setDocumentMode(true);
    m_tabs->setExpanding(false);
    m_hits->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_hits->verticalHeader()->hide();
    m_pair->verticalHeader()->hide();
    m_pair->setFixedHeight(space(26));
    QBoxLayout* body = makeColumn();
    body->addLayout(makeRow({makeLabel(tr("From")), m_table, makeLabel(tr("remove")), m_level,
                             makeLabel(tr("of everyone on")), m_list, nullptr, m_totals}));
    body->addWidget(m_tabs);
    body->addWidget(m_hits, 1);
    body->addLayout(makeRow({makeHeading(tr("The row, and below it the list entry")), nullptr, m_keep, m_remove}));
    body->addWidget(m_pair);
    return body;
}

/// With the rule of the Match page, if that is linking these two tables.
Job SuppressDialog::chosenJob() const
{
    const MatchSetup& setup = workspace().shared<MatchSetup>();
    if (setup.choice() == TableChoice{m_table->table(), m_list->table()} && !setup.usesMapping() &&
        setup.problems().empty()) {
        return setup.wholeJob();
    }
    auto& cleaning = workspace().shared<TableCleaning>();
    return {.cleaning = {cleaning.stepsOf(m_table->table()).get(), cleaning.stepsOf(m_list->table()).get()}};
}

void SuppressDialog::check()
{
    m_checker.cancel();
    message().clear();
    showCheck({});
    const TableInfo* table = workspace().findTable(m_table->table());
    const TableInfo* list = workspace().findTable(m_list->table());
    if (table == nullptr || list == nullptr || table == list) {
        return m_hits->setEmptyText(tr("Import the list as a second table, and choose it above."));
    }
    m_hits->setEmptyText(tr("Checking…"));
    const auto work = [project = workspace().project(), infos = std::vector{*table, *list}, job = chosenJob(),
                       household = m_level->currentIndex() == 1](Progress& progress) {
        const MatchTables tables = loadTables(*project, infos, progress);
        RunRecipe recipe = suppressionRecipe(infos, tables, job, household, progress);
        return Check::of(std::make_shared<Suppressor>(project.get(), std::move(recipe), tables, progress), progress);
    };
    m_checker.start(work, [this](Check result) { showCheck(std::move(result)); });
}

void SuppressDialog::showCheck(Check result)
{
    m_check = std::move(result);
    const auto count = [this](Fate fate) {
        return static_cast<std::size_t>(std::ranges::count(m_check.hits, fate, &Hit::fate));
    };
    m_tabs->setTabText(0, tr("Held back (%1)").arg(formatCount(count(Fate::Held))));
    m_tabs->setTabText(1, tr("Removed (%1)").arg(formatCount(count(Fate::Removed))));
    m_tabs->setTabText(2, tr("Kept by decision (%1)").arg(formatCount(count(Fate::Kept))));
    const bool isChecked = m_check.suppressor != nullptr;
    m_totals->clear();
    if (isChecked) {
        const std::size_t rows = m_check.suppressor->tables().suspects.rowCount();
        m_totals->setText(
            tr("%1 of %2 kept").arg(formatCount(rows - count(Fate::Held) - count(Fate::Removed)), formatRows(rows)));
    }
    m_keepTable->setEnabled(isChecked);
    m_save->setEnabled(isChecked);
    m_hits->setEmptyText(tr("None."));
    listHits();
}

void SuppressDialog::listHits()
{
    const Row place = m_hits->currentRow();
    std::vector<Row> shown;
    for (Row hit = 0; hit < m_check.hits.size(); ++hit) {
        if (m_check.hits[hit].fate == shownFates.at(static_cast<std::size_t>(m_tabs->currentIndex()))) {
            shown.push_back(hit);
        }
    }
    const auto next = std::ranges::lower_bound(shown, place);
    const Row current = next != shown.end() ? *next : shown.empty() ? noRow : shown.front();
    m_hits->setTable(m_check.rows, std::move(shown));
    m_hits->showRow(current);
    showHit(current);
}

void SuppressDialog::showHit(Row hit)
{
    const bool exists = hit < m_check.hits.size();
    m_remove->setEnabled(exists && m_check.hits[hit].fate != Fate::Removed);
    m_keep->setEnabled(exists && m_check.hits[hit].fate != Fate::Kept);
    if (!exists) {
        return m_pair->setTable({});
    }
    const Table pair =
        m_check.suppressor->tables().gathered(std::array{m_check.hits[hit].lead.row, m_check.hits[hit].entry});
    m_pair->setTable(pair, RowList(), [pair](Row row, std::size_t column, int) {
        return CellLook{.marks = marksAgainst(pair.cell(row, column), pair.cell(1 - row, column))};
    });
}

void SuppressDialog::decide(bool remove)
{
    const auto work = [suppressor = m_check.suppressor, hit = m_check.hits.at(m_hits->currentRow()),
                       remove](Project& project, Progress& progress) {
        suppressor->decide(project, hit, remove);
        return Check::of(suppressor, progress);
    };
    change({}, work, [this](Check result) {
        if (result.suppressor == m_check.suppressor) {
            showCheck(std::move(result));
        }
    });
}

void SuppressDialog::save()
{
    const auto path = chooseOutput(tr("Export the Kept Rows"), m_table->currentText() + QStringLiteral("_checked.csv"));
    if (!path) {
        return;
    }
    const auto work = [suppressor = m_check.suppressor, path](Project& project, Progress& progress) {
        return deliver(&project, suppressor->result(progress), {{*path}}, progress).run;
    };
    change(tr("Exporting"), work, [this](const RecordedRun& run) { tellExported(run); });
}

void SuppressDialog::keepTable()
{
    const std::vector<TableInfo>& tables = m_check.suppressor->recipe().tables;
    const Destination to{
        {}, tables.front().name + "_kept", tables.front().name + " without those on " + tables.back().name};
    const auto work = [suppressor = m_check.suppressor, to](Project& project, Progress& progress) {
        return deliver(&project, suppressor->result(progress), to, progress);
    };
    change(tr("Keeping the table"), work, [this, to](const Delivered& done) {
        message().showMessage(Severity::Success, concludeDelivery(workspace(), to, done));
    });
}

} // namespace

QDialog* makeSuppressDialog(Page& page)
{
    return new SuppressDialog(page);
}

} // namespace onefold::ui
