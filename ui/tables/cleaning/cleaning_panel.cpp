#include "ui/tables/cleaning/cleaning_panel.h"

#include "ui/tables/cleaning/step_form.h"
#include "ui/tables/cleaning/suggestions_dialog.h"
#include "ui/tables/spellings/spellings_dialog.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace onefold::ui {

CleaningPanel::CleaningPanel(Workspace& workspace, const CleanedTable& table)
    : m_workspace(workspace), m_cleaning(workspace.shared<TableCleaning>()), m_table(table),
      m_list(named(new QListWidget, "cleaningSteps", tr("Cleaning steps"))),
      m_problem(named(new MessageLabel, "cleaningProblem")), m_form(new Form(16)),
      m_up(new QAction(icon("up"), tr("Move up"), this)), m_down(new QAction(icon("down"), tr("Move down"), this)),
      m_remove(new QAction(icon("remove"), tr("Remove step"), this))
{
    QLabel* hint = makeMutedLabel(tr("Cleaning steps change the values that are matched, such as a placeholder phone "
                                     "number. The stored values stay as they are."));
    hint->setWordWrap(true);
    m_hint = hint;
    m_list->setFixedHeight(space(56));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(makeColumn({makeScrolling(
        makePanel(makeColumn({makeHelpers(), makeToolBar(), m_hint, m_list, m_problem, m_form, nullptr}, 3)))}));

    const Binding<CleaningStep> step{[this] { return steps().get().at(chosen()); },
                                     [this](const CleaningStep& edited, const QString& text) {
                                         steps().update(
                                             text, [&](CleaningSteps& all) { all.at(chosen()) = edited; }, Merge::Yes);
                                     }};
    addStepInputs(m_form->when([this] { return m_list->currentRow() >= 0; }), step,
                  [this] { return m_cleaning.columnsOf(m_table.stored().id(), chosen()); });

    connect(&table, &CleanedTable::changed, this, &CleaningPanel::refresh);
    connect(m_list, &QListWidget::currentRowChanged, this, &CleaningPanel::refresh);
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const bool active = item->checkState() == Qt::Checked;
        steps().update(active ? tr("Switch step on") : tr("Switch step off"), [&](CleaningSteps& all) {
            all.at(static_cast<std::size_t>(m_list->row(item))).active = active;
        });
    });
    connect(m_up, &QAction::triggered, this, [this] { shift(-1); });
    connect(m_down, &QAction::triggered, this, [this] { shift(1); });
    connect(m_remove, &QAction::triggered, this, [this] {
        steps().update(tr("Remove cleaning step"),
                       [&](CleaningSteps& all) { all.erase(all.begin() + m_list->currentRow()); });
    });
    refresh();
}

QWidget* CleaningPanel::makeHelpers()
{
    QPushButton* standardise = named(makeButton(tr("Standardise…")), "standardise");
    QPushButton* spellings = named(makeButton(tr("One spelling…")), "oneSpelling");
    standardise->setToolTip(tr("Suggests steps for names, phones, addresses and dates"));
    connect(standardise, &QPushButton::clicked, this, [this] {
        openCleaningSuggestions(m_workspace, m_table.stored().id(),
                                m_table.isReady() ? m_table.rows() : m_table.stored().rows(), this);
    });
    connect(spellings, &QPushButton::clicked, this,
            [this] { openSpellings(m_workspace, m_table.stored().id(), m_column, this); });
    return makePanel(makeRow({standardise, spellings}, 0, 1));
}

QWidget* CleaningPanel::makeToolBar()
{
    QPushButton* button = named(makeButton(tr("Add step"), "add"), "addCleaningStep");
    auto* kinds = new QMenu(button);
    const QStringList names = cleaningKindNames();
    for (int kind = 0; kind < names.size(); ++kind) {
        kinds->addAction(names[kind], this, [this, kind] { add(static_cast<CleaningStep::Kind>(kind)); });
    }
    button->setMenu(kinds);
    return makePanel(
        makeRow({button, nullptr, makeToolButton(m_up), makeToolButton(m_down), makeToolButton(m_remove)}, 0, 0));
}

ProjectValue<CleaningSteps>& CleaningPanel::steps() const
{
    return m_cleaning.stepsOf(m_table.stored().id());
}

std::size_t CleaningPanel::chosen() const
{
    return static_cast<std::size_t>(m_list->currentRow());
}

void CleaningPanel::add(CleaningStep::Kind kind)
{
    const Fields fields = fieldsOf(m_table.stored().rows());
    const auto field = std::ranges::find(fields, m_column, &Field::column);
    const CleaningStep step = newCleaningStep(kind, field == fields.end() ? Field{m_column} : *field,
                                              m_cleaning.columnsOf(m_table.stored().id()));
    steps().update(tr("Add cleaning step"), [&](CleaningSteps& all) { all.push_back(step); });
    m_list->setCurrentRow(m_list->count() - 1);
}

void CleaningPanel::shift(int by)
{
    const int target = m_list->currentRow() + by;
    steps().update(tr("Move cleaning step"),
                   [&](CleaningSteps& all) { std::swap(all.at(chosen()), all.at(static_cast<std::size_t>(target))); });
    m_list->setCurrentRow(target);
}

void CleaningPanel::refresh()
{
    const CleaningSteps& all = steps().get();
    const auto count = static_cast<int>(all.size());
    const QSignalBlocker quiet(m_list);
    // Items are reused, since one of them may be in the middle of reporting its tick.
    while (m_list->count() > count) {
        delete m_list->takeItem(count);
    }
    for (int row = 0; const CleaningStep& step : all) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(toQString(describe(step)));
        item->setToolTip(plainToolTip(item->text()));
        item->setCheckState(step.active ? Qt::Checked : Qt::Unchecked);
        ++row;
    }
    if (m_list->currentRow() < 0 && count > 0) {
        m_list->setCurrentRow(0);
    }
    const int row = m_list->currentRow();
    setEnabled(m_table.stored().isReady());
    m_list->setVisible(count > 0);
    m_hint->setVisible(count == 0);
    m_up->setEnabled(row > 0);
    m_down->setEnabled(row >= 0 && row + 1 < count);
    m_remove->setEnabled(row >= 0);
    m_problem->showProblem(m_table.problem());
    m_form->refresh();
}

} // namespace onefold::ui
