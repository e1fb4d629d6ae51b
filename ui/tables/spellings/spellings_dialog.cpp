#include "ui/tables/spellings/spellings_dialog.h"

#include "ui/shell/cleaned_table.h"
#include "ui/tables/spellings/cluster_model.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/message_label.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTableView>

namespace onefold::ui {
namespace {

class SpellingsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SpellingsDialog)

public:
    SpellingsDialog(Workspace& workspace, TableId table, const std::string& column, QWidget* parent);

private:
    void arrange();
    void findClusters();
    void showSpellings();
    void showTotals();
    void keepAnswers();
    int currentRow() const { return m_grid->currentIndex().row(); }
    ProjectValue<CleaningSteps>& steps() const { return m_cleaning.stepsOf(m_table.id()); }

    TableCleaning& m_cleaning;
    OpenTable m_table;
    TaskRunner m_finder;
    ClusterModel* m_model;
    QComboBox* m_column;
    QLabel* m_totals;
    QTableView* m_grid;
    QListWidget* m_spellings;
    MessageLabel* m_message;
    QPushButton* m_apply;
};

SpellingsDialog::SpellingsDialog(Workspace& workspace, TableId table, const std::string& column, QWidget* parent)
    : QDialog(parent), m_cleaning(workspace.shared<TableCleaning>()), m_table(workspace),
      m_finder(workspace, tr("Finding spellings")), m_model(new ClusterModel(this)),
      m_column(named(new QComboBox, "spellingColumn", tr("Column"))),
      m_totals(named(makeMutedLabel(), "spellingTotals")),
      m_grid(named(new QTableView, "spellingClusters", tr("Clusters"))),
      m_spellings(named(new QListWidget, "clusterSpellings", tr("Spellings of this cluster"))),
      m_message(named(new MessageLabel, "spellingMessage")),
      m_apply(named(makePrimaryButton(tr("Apply")), "applySpellings"))
{
    setWindowTitle(tr("One Spelling"));
    setAttribute(Qt::WA_DeleteOnClose);
    arrange();
    m_column->addItems(toQStrings(m_cleaning.columnsOf(table)));
    m_column->setCurrentIndex(m_column->findText(toQString(column)));

    connect(&m_table, &OpenTable::changed, this, &SpellingsDialog::findClusters);
    connect(m_column, &QComboBox::activated, this, &SpellingsDialog::findClusters);
    connect(&m_finder, &TaskRunner::failed, m_message, &MessageLabel::showProblem);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &SpellingsDialog::showSpellings);
    connect(m_model, &ClusterModel::dataChanged, this, &SpellingsDialog::showSpellings);
    connect(m_model, &ClusterModel::dataChanged, this, &SpellingsDialog::showTotals);
    connect(m_spellings, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        m_model->setTaken(currentRow(), static_cast<std::size_t>(m_spellings->row(item)),
                          item->checkState() == Qt::Checked);
    });
    connect(m_spellings, &QListWidget::itemDoubleClicked, this, [this](const QListWidgetItem* item) {
        const Spelling& spelling =
            m_model->clusterAt(currentRow()).spellings.at(static_cast<std::size_t>(m_spellings->row(item)));
        m_model->setData(m_model->index(currentRow(), ClusterModel::StandardColumn), toQString(spelling.text),
                         Qt::EditRole);
    });
    connect(m_apply, &QPushButton::clicked, this, &SpellingsDialog::keepAnswers);
    m_table.open(table);
    findClusters();
}

void SpellingsDialog::arrange()
{
    m_grid->setModel(m_model);
    m_grid->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_grid->setSelectionMode(QAbstractItemView::SingleSelection);
    m_grid->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    m_grid->setTabKeyNavigation(false);
    m_grid->setShowGrid(false);
    m_grid->setWordWrap(false);
    m_grid->verticalHeader()->hide();
    m_grid->verticalHeader()->setDefaultSectionSize(space(6));
    m_grid->horizontalHeader()->setStretchLastSection(true);
    m_grid->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_grid->setColumnWidth(ClusterModel::StandardColumn, space(62));
    m_grid->setColumnWidth(ClusterModel::RowsColumn, space(14));
    m_column->setMinimumWidth(space(45));
    m_spellings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    QLabel* label = makeLabel(tr("&Column"));
    label->setBuddy(m_column);
    QPushButton* all = named(makeButton(tr("Tick all")), "tickAllSpellings");
    QPushButton* none = named(makeButton(tr("Tick none")), "tickNoSpellings");
    QPushButton* cancel = makeButton(tr("Cancel"));
    connect(all, &QPushButton::clicked, this, [this] { m_model->setAllTaken(true); });
    connect(none, &QPushButton::clicked, this, [this] { m_model->setAllTaken(false); });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    QLabel* hint = makeMutedLabel(tr("Untick a spelling to leave it, or double-click it to write the others so."));
    hint->setWordWrap(true);
    m_spellings->setWordWrap(true); // Spellings often differ only at their ends.
    m_spellings->setTextElideMode(Qt::ElideNone);
    m_spellings->setSpacing(space(1));
    m_spellings->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QWidget* side = makePanel(makeColumn({m_spellings, hint}));
    side->setFixedWidth(space(66));
    QLabel* memory =
        makeMutedLabel(tr("Your answers become a cleaning step. A newer file asks only about new spellings."));

    QBoxLayout* column = makeColumn({makePanel(makeRow({label, m_column, m_totals, nullptr, all, none}))}, 3, 3);
    column->addLayout(makeRow({m_grid, side}, 0, 3), 1);
    column->addWidget(m_message);
    column->addLayout(makeRow({memory, nullptr, cancel, m_apply}));
    setLayout(column);
    m_apply->setDefault(true);
    resize(QSize(space(320), space(190)).boundedTo(parentWidget()->window()->size() * 0.92));
}

void SpellingsDialog::findClusters()
{
    m_model->setClusters({});
    showSpellings();
    m_totals->clear();
    m_message->clear();
    m_apply->setEnabled(false);
    if (!m_table.isReady()) {
        return;
    }
    m_finder.start(
        [rows = m_table.rows(), all = steps().get(), wanted = m_column->currentText().toStdString(),
         additions = m_cleaning.additions()](Progress& progress) {
            const std::string column = wanted.empty() ? likeliestSpellingColumn(rows) : wanted;
            return std::pair(column, spellingClusters(rows, column, all, progress, additions));
        },
        [this](std::pair<std::string, SpellingClusters> found) {
            m_column->setCurrentText(toQString(found.first));
            m_model->setClusters(std::move(found.second));
            m_grid->setCurrentIndex(m_model->index(0, ClusterModel::StandardColumn));
            m_grid->setFocus();
            m_apply->setEnabled(m_model->rowCount() > 0);
            m_message->showMessage(Severity::Success, m_model->rowCount() > 0
                                                          ? QString()
                                                          : tr("No new spellings were found in this column."));
            showTotals();
        });
}

void SpellingsDialog::showSpellings()
{
    const QSignalBlocker quiet(m_spellings);
    const std::span<const Spelling> spellings =
        currentRow() < 0 ? std::span<const Spelling>() : m_model->clusterAt(currentRow()).spellings;
    // Items are reused, since one of them may be in the middle of reporting its tick.
    while (m_spellings->count() > std::ssize(spellings)) {
        delete m_spellings->takeItem(m_spellings->count() - 1);
    }
    for (int row = 0; const Spelling& spelling : spellings) {
        QListWidgetItem* item = row < m_spellings->count() ? m_spellings->item(row) : new QListWidgetItem(m_spellings);
        item->setText(QStringLiteral("%1 (%2)").arg(toQString(spelling.text), formatCount(spelling.rows)));
        item->setToolTip(plainToolTip(item->text()));
        item->setCheckState(spelling.isTaken ? Qt::Checked : Qt::Unchecked);
        ++row;
    }
}

void SpellingsDialog::showTotals()
{
    m_totals->setText(
        tr("%1 · %2").arg(formatCounted(m_model->clusters().size(), tr("%1 cluster"), tr("%1 clusters")),
                          formatCounted(m_model->changedRows(), tr("%1 row changes"), tr("%1 rows change"))));
}

void SpellingsDialog::keepAnswers()
{
    steps().set(
        withSpellings(steps().get(), m_column->currentText().toStdString(), m_model->clusters(), Refusals::Remember),
        tr("Choose one spelling"));
    accept();
}

} // namespace

void openSpellings(Workspace& workspace, TableId table, const std::string& column, QWidget* parent)
{
    (new SpellingsDialog(workspace, table, column, parent))->open();
}

} // namespace onefold::ui
