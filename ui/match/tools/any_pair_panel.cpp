#include "ui/match/tools/any_pair_panel.h"

#include "core/workflow/tuning/match_views.h"
#include "ui/match/results/pair_grid.h"
#include "ui/widgets/column_picker.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace onefold::ui {

AnyPairPanel::AnyPairPanel(Workspace& workspace)
    : m_state(workspace.shared<MatchState>()), m_finder(workspace, tr("Finding the records")),
      m_column(named(new ColumnPicker(tr("Find records by"), tr("Row number")), "pairColumn")),
      m_first(named(new QLineEdit, "firstRecord", tr("First record"))),
      m_second(named(new QLineEdit, "secondRecord", tr("Second record"))),
      m_grid(named(new PairGrid(tr("The two records"), QString(), *this), "namedPair"))
{
    QBoxLayout* column = makeColumn({makeDivider(), m_grid}, 0, 0);
    column->insertLayout(0, makeRow({makeMutedLabel(tr("By")), m_column, m_first, m_second}, 2));
    setLayout(column);
    setFocusProxy(m_first);
    for (QLineEdit* line : {m_first, m_second}) {
        line->setPlaceholderText(line->accessibleName());
        connect(line, &QLineEdit::textChanged, this, &AnyPairPanel::fill);
    }
    connect(m_column, &ColumnPicker::picked, this, &AnyPairPanel::fill);
    connect(&m_state, &MatchState::snapshotChanged, this, &AnyPairPanel::refill);
    connect(&m_finder, &TaskRunner::failed, this, &AnyPairPanel::showNothing);
}

void AnyPairPanel::fill()
{
    m_column->setColumns(m_state.setup().headers().suspects.names());
    if (!m_state.snapshot() || m_first->text().isEmpty() || m_second->text().isEmpty()) {
        showNothing(m_state.snapshot() ? QString() : tr("A pair can be explained once the rule has run."));
        return;
    }
    const std::shared_ptr<const Plan> plan = m_state.snapshot()->result.matches.plan;
    m_finder.start(
        [plan, column = m_column->column(), first = m_first->text().toStdString(),
         second = m_second->text().toStdString()](Progress& progress) {
            const MatchTables& tables = plan->tables;
            return RecordPair{findRow(tables.suspects, column, first, progress),
                              tables.firstCandidate() + findRow(tables.candidateTable(), column, second, progress)};
        },
        [this, plan](RecordPair pair) { m_grid->setPairs(plan, {{pair}}); });
}

void AnyPairPanel::showNothing(const QString& reason)
{
    m_finder.cancel();
    m_grid->setEmptyText(reason);
    m_grid->setPairs(nullptr, {});
}

} // namespace onefold::ui
