#include "ui/match/results/last_groups.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/table_grid.h"

#include <QHeaderView>
#include <QStackedWidget>

namespace onefold::ui {

QWidget* withLastGroups(QWidget* groups, MatchState& state)
{
    auto* last = named(new TableGrid(MatchState::tr("The first groups")), "lastGroups");
    last->verticalHeader()->hide();
    auto* both = new QStackedWidget;
    both->addWidget(groups);
    both->addWidget(last);
    const auto follow = [=, &state] {
        const Table& kept = state.lastGroups();
        if (kept.rowCount() > 0) {
            Table view;
            const QStringList headers{MatchState::tr("Collection"), MatchState::tr("Score")};
            for (std::size_t at = 0; at < kept.columnCount(); ++at) {
                view.addColumn(at < 2 ? headers[static_cast<int>(at)].toStdString() : kept.names()[at], kept, at);
            }
            last->setTable(view, RowList(), [view](Row line, std::size_t /*column*/, int /*position*/) {
                return CellLook{.lineAbove = view.cell(line, 1).empty()};
            });
        }
        both->setCurrentIndex(kept.rowCount() > 0 ? 1 : 0);
    };
    QObject::connect(&state, &MatchState::changed, both, follow);
    follow();
    return both;
}

} // namespace onefold::ui
