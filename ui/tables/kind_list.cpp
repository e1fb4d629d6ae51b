#include "ui/tables/kind_list.h"

#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QTableView>

namespace onefold::ui {
namespace {

enum ListColumn { NameColumn, KindColumn };

QString labelOf(const Field& field)
{
    const QString label = toQString(kindLabel(field.kind));
    return field.group == 0 ? label : KindList::tr("%1 (%2)").arg(label).arg(field.group + 1);
}

/// The title of the submenu that starts with `kind`; empty if none does.
QString familyStartedBy(FieldKind kind)
{
    switch (kind) {
    case FieldKind::RecordId:
        return KindList::tr("Record");
    case FieldKind::PersonName:
        return KindList::tr("Name");
    case FieldKind::Address:
        return KindList::tr("Address");
    case FieldKind::Phone:
        return KindList::tr("Contact");
    case FieldKind::BankAccount:
        return KindList::tr("Identifier");
    case FieldKind::BirthDate:
        return KindList::tr("Date");
    case FieldKind::Restriction:
        return KindList::tr("Flag");
    case FieldKind::Total:
        return KindList::tr("Number");
    case FieldKind::Tags:
        return KindList::tr("Text");
    default:
        return {};
    }
}

} // namespace

KindList::KindList(Workspace& workspace) : m_detector(workspace, tr("Looking at the columns"))
{
    setHeaderLabels({tr("Column"), tr("Holds")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setFrameShape(QFrame::NoFrame);
    viewport()->setBackgroundRole(QPalette::Window); // Its rows are not those of the grid.
    header()->setSectionResizeMode(QHeaderView::Stretch);
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item, int column) {
        if (column == KindColumn) {
            offerKinds(item);
        }
    });
    connect(this, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item != nullptr) {
            emit columnChosen(static_cast<std::size_t>(indexOfTopLevelItem(item)));
        }
    });
}

void KindList::setTable(Table table)
{
    m_table = std::move(table);
    refresh();
}

void KindList::showEvent(QShowEvent* event)
{
    QTreeWidget::showEvent(event);
    refresh();
}

void KindList::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (currentItem() != nullptr && (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_F2)) {
        return offerKinds(currentItem());
    }
    QTreeWidget::keyPressEvent(event);
}

void KindList::refresh()
{
    m_detector.cancel();
    if (m_table.isSameAs(m_shown)) {
        return;
    }
    if (m_table.names() != m_shown.names() || !isVisible()) {
        m_shown = {};
        showFields({});
    }
    if (isVisible()) {
        m_detector.start([table = m_table](Progress&) { return fieldsOf(table); },
                         [this](const Fields& fields) {
                             m_shown = m_table;
                             showFields(fields);
                         });
    }
}

void KindList::showFields(const Fields& fields)
{
    m_fields = fields;
    if (topLevelItemCount() != std::ssize(fields)) {
        const QSignalBlocker quiet(this);
        clear();
    }
    for (std::size_t index = 0; index < fields.size(); ++index) {
        QTreeWidgetItem* present = topLevelItem(static_cast<int>(index));
        QTreeWidgetItem* item = present != nullptr ? present : new QTreeWidgetItem(this);
        const bool isStated = m_shown.statedKind(index).has_value();
        QFont kindFont = font();
        kindFont.setBold(isStated);
        item->setText(NameColumn, toQString(fields[index].column));
        item->setToolTip(NameColumn, plainToolTip(item->text(NameColumn)));
        item->setText(KindColumn, labelOf(fields[index]));
        item->setIcon(KindColumn, icon("down"));
        item->setFont(KindColumn, kindFont);
        item->setToolTip(KindColumn, isStated ? tr("Chosen, not detected. Click to change it.")
                                              : tr("Detected from the header and the values. Click to change it."));
    }
}

void KindList::offerKinds(QTreeWidgetItem* item)
{
    const auto index = static_cast<std::size_t>(indexOfTopLevelItem(item));
    const Field field = m_fields[index];
    auto* menu = named(new QMenu(this), "kindMenu", tr("Kinds"));
    connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    const auto offer = [&](QMenu& parent, const QString& text, std::optional<FieldKind> kind) {
        QAction* action = parent.addAction(text, this, [this, field, kind] { emit kindChosen(field.column, kind); });
        action->setCheckable(kind.has_value());
        action->setChecked(kind == field.kind);
        return action;
    };
    QMenu* family = nullptr;
    for (const FieldKind kind : allFieldKinds()) {
        if (const QString title = familyStartedBy(kind); !title.isEmpty()) {
            family = menu->addMenu(title);
        }
        if (family != nullptr) {
            offer(*family, toQString(kindLabel(kind)), kind);
        }
    }
    offer(*menu, toQString(kindLabel(FieldKind::Other)), FieldKind::Other);
    menu->addSeparator();
    offer(*menu, tr("Detect Again"), std::nullopt)->setEnabled(m_shown.statedKind(index).has_value());
    menu->popup(viewport()->mapToGlobal(visualRect(indexFromItem(item, KindColumn)).bottomLeft()));
}

void showColumn(QTableView& grid, std::size_t column)
{
    grid.scrollTo(grid.model()->index(std::max(grid.rowAt(0), 0), static_cast<int>(column)));
}

} // namespace onefold::ui
