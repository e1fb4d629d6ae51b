#include "ui/match/tools/look_up_panel.h"

#include "core/text/column_names.h"
#include "core/workflow/tuning/match_views.h"
#include "core/workflow/tuning/matching.h"
#include "ui/match/results/pair_grid.h"
#include "ui/state/freed_on_worker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rule_words.h"
#include "ui/widgets/text.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace onefold::ui {

LookUpPanel::LookUpPanel(Workspace& workspace)
    : m_state(workspace.shared<MatchState>()), m_finder(workspace, tr("Looking up")), m_form(new QFormLayout),
      m_grid(named(new PairGrid(tr("Records that match"), tr("Score"), *this), "lookUpMatches"))
{
    QWidget* side = makeScrolling(makePanel(m_form));
    side->setFixedWidth(space(64));
    setLayout(makeRow({side, makeDivider(Qt::Vertical), m_grid}, 0, 0));
    connect(&m_state, &MatchState::outdated, this, &LookUpPanel::refill);
    connect(&m_state, &MatchState::snapshotChanged, this, &LookUpPanel::refill);
    connect(&m_finder, &TaskRunner::failed, this, &LookUpPanel::showNothing);
}

void LookUpPanel::hideEvent(QHideEvent* /*event*/)
{
    m_finder.cancel();
    m_index.reset();
}

void LookUpPanel::offerFields()
{
    std::vector<std::string> columns = columnsInUse(m_state.setup().settings());
    if (columns == m_columns) {
        return;
    }
    m_columns = std::move(columns);
    while (m_form->rowCount() > 0) {
        m_form->removeRow(0);
    }
    for (const std::string& column : m_columns) {
        auto* line = named(new QLineEdit(m_typed[column]), "lookUpField", tr("Look up %1").arg(toQString(column)));
        m_form->addRow(makeMutedLabel(toQString(column)), line);
        connect(line, &QLineEdit::textChanged, this, [this, column](const QString& text) {
            m_typed[column] = text;
            fill();
        });
        if (m_form->rowCount() == 1) {
            setFocusProxy(line);
        }
    }
}

Table LookUpPanel::typedRecord() const
{
    Table record;
    for (const std::string& column : m_columns) {
        if (!findColumn(record, column)) {
            record.addColumn(column, Column{m_typed.at(column).toStdString()});
        }
    }
    return record;
}

void LookUpPanel::fill()
{
    if (!m_state.setup().problems().empty() || !m_state.tables()) {
        showNothing(tr("A record can be looked up once the rule is complete."));
        return;
    }
    offerFields();
    if (!m_index) {
        m_index = makeFreedOnWorker<LookUpIndex>();
    }
    if (std::ranges::all_of(m_columns, [this](const auto& column) { return m_typed[column].isEmpty(); })) {
        showNothing({});
        m_finder.start([index = m_index, cleaned = *m_state.tables(), settings = m_state.setup().settings()](
                           Progress& progress) { index->prepare(cleaned, settings, progress); },
                       [] {});
        return;
    }
    m_finder.start([index = m_index, record = typedRecord(), tables = *m_state.originals(), cleaned = *m_state.tables(),
                    job = m_state.setup().editedJob()](
                       Progress& progress) { return lookUp(record, job, tables, cleaned, *index, progress).result; },
                   [this](const MatchResult& result) { showMatches(result); });
}

void LookUpPanel::showMatches(const MatchResult& result)
{
    std::vector<Placement> best(std::min<std::size_t>(result.duplicateCount, 500));
    std::ranges::partial_sort_copy(std::span(result.lines).subspan(1), best, std::greater(), &Placement::score,
                                   &Placement::score);
    std::vector<PairGrid::Entry> entries;
    for (const Placement& line : best) {
        entries.push_back({{0, line.record}, RuleWords::number(line.score)});
    }
    m_grid->setEmptyText(tr("No record matches."));
    m_grid->setPairs(result.matches.plan, entries);
}

void LookUpPanel::showNothing(const QString& reason)
{
    m_finder.cancel();
    m_grid->setEmptyText(reason);
    m_grid->setPairs(nullptr, {});
}

} // namespace onefold::ui
