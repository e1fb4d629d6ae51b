#include "ui/consolidate/ranking_bar.h"

#include "core/consolidate/choices.h"
#include "ui/consolidate/consolidation_state.h"
#include "ui/theme/theme.h"
#include "ui/widgets/column_picker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace onefold::ui {

RankingBar::RankingBar(ConsolidationState& state)
    : m_state(state), m_newestBy(named(new ColumnPicker(tr("Newest by"), tr("its dates")), "newestBy")),
      m_sourceColumn(named(new ColumnPicker(tr("Column of sources"), tr("(none)")), "sourceColumn")),
      m_sources(named(makeButton({}), "sources", tr("Sources, best first")))
{
    m_sources->setMenu(new QMenu(m_sources));
    m_sources->setMaximumWidth(space(45));
    setLayout(makeRow(
        {makeLabel(tr("Newest by")), m_newestBy, makeLabel(tr("Sources")), m_sourceColumn, m_sources, nullptr}, 2));
    const Binding<Survivorship> survivorship = state.binding().part(&ConsolidationSettings::survivorship);
    connect(m_newestBy, &ColumnPicker::picked, this, [survivorship](const std::string& column) {
        survivorship.part(&Survivorship::newestBy).set(column, tr("Choose what tells the newest"));
    });
    connect(m_sourceColumn, &ColumnPicker::picked, this, [survivorship](const std::string& column) {
        survivorship.edit(tr("Choose the column of sources"), [&](Survivorship& edited) {
            edited.sourceColumn = column;
            edited.sources.clear();
        });
    });
}

void RankingBar::refresh(const Fields& fields)
{
    const Survivorship& survivorship = m_state.settings().survivorship;
    std::vector<std::string> names;
    std::ranges::transform(fields, std::back_inserter(names), &Field::column);
    m_newestBy->setColumns(names);
    m_newestBy->setColumn(survivorship.newestBy);
    const QStringList dates = toQStrings(recencyColumns(fields, {}));
    m_newestBy->setToolTip(
        plainToolTip(tr("Choose a date to make the newest record the master too. Until then, values go by: %1")
                         .arg(dates.isEmpty() ? tr("no date, since the table has none") : dates.join(tr(", then ")))));
    const std::string column = sourceColumn(fields, survivorship);
    m_sourceColumn->setColumns(names);
    m_sourceColumn->setColumn(column);
    m_sources->setVisible(!column.empty() || !survivorship.sources.empty());
    m_sources->setText(survivorship.sources.empty()
                           ? tr("All alike")
                           : plainCaption(toQStrings(survivorship.sources).join(QStringLiteral(" › "))));
    fillSourceMenu();
}

void RankingBar::fillSourceMenu()
{
    const auto ranking = m_state.binding().part(&ConsolidationSettings::survivorship).part(&Survivorship::sources);
    QMenu* menu = m_sources->menu();
    // One of them may be the sender of the signal that led here.
    for (QAction* action : menu->actions()) {
        menu->removeAction(action);
        action->deleteLater();
    }
    for (const std::string& source : m_state.preview().counts.sources) {
        menu->addAction(tr("Put %1 First").arg(plainCaption(toQString(source))), this, [ranking, source] {
            ranking.edit(tr("Rank the sources"), [&](auto& sources) { preferSource(sources, source); });
        });
    }
    menu->addSeparator();
    menu->addAction(tr("All Alike"), this, [ranking] { ranking.set({}, tr("Rank the sources")); });
}

} // namespace onefold::ui
