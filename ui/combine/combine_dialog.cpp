#include "ui/combine/combine_dialog.h"

#include "core/workflow/tables/project.h"
#include "ui/combine/pairing_grid.h"
#include "ui/combine/pairing_model.h"
#include "ui/combine/source_list.h"
#include "ui/tables/table_edits.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/message_label.h"
#include "ui/widgets/table_grid.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace onefold::ui {
namespace {

constexpr std::size_t previewRowsEach = 3;

const TableInfo* combinedTable(const Workspace& workspace, TableId id)
{
    const TableInfo* table = workspace.findTable(id);
    return table != nullptr && !table->origin.combination.empty() ? table : nullptr;
}

} // namespace

CombineDialog::CombineDialog(Workspace& workspace, TableId table, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_loader(workspace, tr("Pairing columns")),
      m_sources(new SourceList(workspace.tables(), combinedTable(workspace, table) != nullptr ? table : noTable)),
      m_model(new PairingModel(this)), m_preview(named(new TableGrid(tr("Preview")), "combinePreview")),
      m_message(named(new MessageLabel, "combineMessage")),
      m_name(named(new QLineEdit, "combineName", tr("Name of the combined table"))),
      m_combine(named(makePrimaryButton(tr("Combine")), "combineSave"))
{
    setWindowTitle(tr("Combine Tables"));
    setAttribute(Qt::WA_DeleteOnClose);
    arrange();
    connect(m_sources, &SourceList::includedChanged, this,
            [this] { followTicks({m_model->combination(), m_tableIds}); });
    connect(m_model, &PairingModel::changed, this, &CombineDialog::refreshPreview);
    connect(&m_loader, &TaskRunner::failed, m_message, &MessageLabel::showProblem);
    connect(m_combine, &QPushButton::clicked, this, &CombineDialog::save);

    if (const TableInfo* earlier = combinedTable(workspace, table)) {
        loadSaved(*earlier);
    } else {
        m_sources->include(table, false);
        followTicks({});
    }
}

void CombineDialog::arrange()
{
    m_preview->setEmptyText(tr("Tick the tables to combine."));
    m_combine->setDefault(true);
    m_name->setMinimumWidth(space(50));
    QPushButton* cancel = named(makeButton(tr("Cancel")), "combineCancel");
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    QLabel* nameLabel = makeLabel(tr("&Name"));
    nameLabel->setBuddy(m_name);

    QLabel* hint = makeMutedLabel(tr("Click a cell to pair another column. Untick a row to leave it out."));
    QBoxLayout* work = makeColumn({makePanel(makeRow({makeHeading(tr("Columns")), nullptr, hint}))});
    work->addWidget(new PairingGrid(m_model), 5);
    work->addWidget(makeHeading(tr("Preview")));
    work->addWidget(m_preview, 3);
    QBoxLayout* body = makeRow({makePanel(makeColumn({makeHeading(tr("Tables")), m_sources}))}, 0, 3);
    body->addLayout(work, 1);

    QBoxLayout* all = makeColumn({}, 3, 3);
    all->addLayout(body, 1);
    all->addWidget(m_message);
    all->addLayout(makeRow({nameLabel, m_name, nullptr, cancel, m_combine}));
    setLayout(all);
    resize(QSize(space(300), space(180)).boundedTo(parentWidget()->window()->size() * 0.9));
}

void CombineDialog::loadSaved(const TableInfo& table)
{
    m_edited = table;
    m_name->setText(toQString(table.name));
    m_name->setEnabled(false);
    m_sources->setEnabled(false);
    m_combine->setEnabled(false);
    m_loader.start([table, project = m_workspace.project()](Progress&) { return savedCombination(*project, table); },
                   [this](const SavedCombination& saved) {
                       for (std::size_t index = 0; index < saved.tableIds.size(); ++index) {
                           m_sources->include(saved.tableIds[index], saved.combination.sources[index].isDuplicateFree);
                       }
                       followTicks(saved);
                   });
}

void CombineDialog::followTicks(SavedCombination pairing)
{
    std::vector<TableInfo> ticked;
    for (const TableId id : m_sources->included()) {
        if (const TableInfo* table = m_workspace.findTable(id)) {
            ticked.push_back(*table);
        }
    }
    m_combine->setEnabled(false);
    m_loader.start(
        [pairing = std::move(pairing), ticked, project = m_workspace.project(),
         name = tr("combined").toStdString()](Progress& progress) {
            Sources sources{.pairing = pairing, .freeName = unusedTableName(*project, name)};
            sources.tables = chooseSources(sources.pairing, ticked, *project, progress);
            return sources;
        },
        [this](Sources sources) { showSources(std::move(sources)); });
}

void CombineDialog::showSources(Sources sources)
{
    m_sources->setEnabled(true);
    if (m_name->text().isEmpty()) {
        m_name->setText(toQString(sources.freeName));
    }
    m_tableIds = std::move(sources.pairing.tableIds);
    m_tables = std::move(sources.tables);
    std::vector<PairingModel::Choices> choices;
    std::ranges::transform(m_tables, std::back_inserter(choices), originChoices);
    m_model->setCombination(std::move(sources.pairing.combination), std::move(choices));
}

void CombineDialog::refreshPreview()
{
    m_combine->setEnabled(false);
    try {
        m_preview->setTable(m_tables.empty() ? Table()
                                             : previewCombination(m_tables, m_model->combination(), previewRowsEach));
        m_message->showMessage(Severity::Notice,
                               m_tables.size() == 1 ? tr("Tick at least one more table.") : QString());
        m_combine->setEnabled(m_tables.size() > 1 && m_tableIds == m_sources->included());
    } catch (const Error& error) {
        m_message->showProblem(toQString(error.what()));
    }
}

void CombineDialog::save()
{
    Combination combination = m_model->combination();
    for (std::size_t index = 0; index < m_tableIds.size(); ++index) {
        combination.sources[index].isDuplicateFree = m_sources->isDuplicateFree(m_tableIds[index]);
    }
    const auto work = [combination, ids = m_tableIds, isNew = !m_edited,
                       name = m_name->text().trimmed().toStdString()](Project& project, Progress& progress) {
        if (isNew) {
            checkTableNameIsFree(project, name);
        }
        return combineTables(project, name, ids, combination, progress);
    };
    m_combine->setEnabled(false);
    m_workspace.change(
        tr("Combining"), work, this,
        [this](const TableInfo& table) {
            recordNewVersion(m_workspace, m_edited, table, tr("Combine tables"));
            m_workspace.showPage(PageId::Tables, table.id);
            accept();
        },
        [this](const QString& problem) {
            m_message->showProblem(problem);
            m_combine->setEnabled(true);
        });
}

} // namespace onefold::ui
