#include "ui/match/tools/try_out_panel.h"

#include "core/workflow/tuning/try_out.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rule_words.h"
#include "ui/widgets/table_grid.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>

namespace onefold::ui {
namespace {

Table tableOf(std::vector<Trial> trials)
{
    std::ranges::stable_sort(trials, std::greater(), &Trial::score);
    Table table;
    const auto add = [&](const QString& header, const std::function<std::string(const Trial&)>& cellOf) {
        Column column;
        std::ranges::for_each(trials, [&](const Trial& trial) { column.append(cellOf(trial)); });
        table.addColumn(header.toStdString(), std::move(column));
    };
    add(TryOutPanel::tr("Algorithm"), [](const Trial& trial) { return trial.algorithm->label; });
    add(TryOutPanel::tr("Score"),
        [](const Trial& trial) { return trial.score ? RuleWords::number(*trial.score).toStdString() : ""; });
    add(TryOutPanel::tr("First code"), &Trial::firstCode);
    add(TryOutPanel::tr("Second code"), &Trial::secondCode);
    add(TryOutPanel::tr("What it does"), [](const Trial& trial) { return trial.algorithm->description; });
    return table;
}

} // namespace

TryOutPanel::TryOutPanel(Workspace& workspace)
    : m_setup(workspace.shared<MatchSetup>()), m_scorer(workspace, tr("Scoring")),
      m_first(named(new QLineEdit, "firstValue", tr("First value"))),
      m_second(named(new QLineEdit, "secondValue", tr("Second value"))),
      m_grid(named(new TableGrid(tr("Score under each algorithm")), "trials"))
{
    QWidget* side = makePanel(makeColumn(
        {makeMutedLabel(tr("First value")), m_first, makeMutedLabel(tr("Second value")), m_second, nullptr}, 3, 1.5));
    side->setFixedWidth(space(64));
    m_grid->verticalHeader()->hide();
    m_grid->horizontalHeader()->setStretchLastSection(true);
    setLayout(makeRow({side, makeDivider(Qt::Vertical), m_grid}, 0, 0));
    setFocusProxy(m_first);
    connect(m_first, &QLineEdit::textChanged, this, &TryOutPanel::fill);
    connect(m_second, &QLineEdit::textChanged, this, &TryOutPanel::fill);
}

void TryOutPanel::fill()
{
    m_scorer.start([first = m_first->text().toStdString(), second = m_second->text().toStdString(),
                    added = m_setup.settings().dictionaries](Progress&) { return tryOut(first, second, added); },
                   [this](std::vector<Trial> trials) { m_grid->setTable(tableOf(std::move(trials))); });
}

} // namespace onefold::ui
