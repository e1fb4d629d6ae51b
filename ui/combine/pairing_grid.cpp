#include "ui/combine/pairing_grid.h"

#include "ui/combine/pairing_model.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QActionGroup>
#include <QHeaderView>
#include <QMenu>
#include <QStyledItemDelegate>

namespace onefold::ui {
namespace {

/// Marks the cells that open a list.
class ChoiceDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() > 0) {
            option->features |= QStyleOptionViewItem::HasDecoration;
            option->icon = icon("down", Tone::Muted);
            option->decorationPosition = QStyleOptionViewItem::Right;
            option->decorationSize = {space(3), space(3)};
        }
    }
};

} // namespace

PairingGrid::PairingGrid(PairingModel* model, QWidget* parent) : QTableView(parent)
{
    setNames(this, "combineMapping", tr("Column mapping"));
    setModel(model);
    setItemDelegate(new ChoiceDelegate(this));
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(false);
    setWordWrap(false);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(space(6.5));
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setMinimumSectionSize(space(34));
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    connect(this, &QTableView::clicked, this, &PairingGrid::offerChoices);
}

bool PairingGrid::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event)
{
    if (index.column() <= 0) {
        return QTableView::edit(index, trigger, event);
    }
    const bool isByKey = trigger == EditKeyPressed || trigger == AnyKeyPressed;
    if (isByKey) {
        offerChoices(index);
    }
    return isByKey;
}

void PairingGrid::offerChoices(const QModelIndex& index)
{
    if (index.column() <= 0) {
        return;
    }
    auto* menu = named(new QMenu(this), "combineChoices", tr("Columns of this table"));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(model(), &QAbstractItemModel::modelAboutToBeReset, menu, &QWidget::close);
    auto* group = new QActionGroup(menu);
    const QStringList choices = index.data(PairingModel::choicesRole).toStringList();
    for (int choice = 0; choice < choices.size(); ++choice) {
        QAction* action = menu->addAction(plainCaption(choices[choice]), this, [this, index, choice] {
            model()->setData(index, choice);
            setCurrentIndex(model()->index(std::min(index.row(), model()->rowCount() - 1), index.column()));
        });
        action->setActionGroup(group);
        action->setCheckable(true);
        action->setChecked(choice == index.data(Qt::EditRole).toInt());
    }
    const QRect cell = visualRect(index);
    menu->setMinimumWidth(cell.width());
    menu->popup(viewport()->mapToGlobal(cell.bottomLeft()));
}

} // namespace onefold::ui
