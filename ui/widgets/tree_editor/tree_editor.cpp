#include "ui/widgets/tree_editor/tree_editor.h"

#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/form/form.h"
#include "ui/widgets/tree_editor/json_view.h"
#include "ui/widgets/tree_editor/node_delegate.h"
#include "ui/widgets/tree_editor/tree_model.h"

#include <QBoxLayout>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolBar>
#include <QToolButton>
#include <QTreeView>

namespace onefold::ui {

TreeEditor::TreeEditor(TreeDocument& document, QWidget* form, QWidget* parent)
    : QWidget(parent), m_document(document), m_model(new TreeModel(document, this)), m_view(new QTreeView),
      m_toolBar(new QToolBar), m_side(new QStackedWidget)
{
    QWidget* scroller = makeScrolling(form);
    m_side->addWidget(scroller);
    m_side->addWidget(new JsonView(document));

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_view);
    splitter->addWidget(m_side);
    splitter->setSizes({1150, 850});

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_toolBar);
    layout->addWidget(makeDivider());
    layout->addWidget(splitter, 1);

    setUpView();
    setUpActions();
    connect(m_model, &TreeModel::dropped, this, &TreeEditor::setCurrent);
    connect(&document, &TreeDocument::changed, this, [this] { setCurrent(m_current); });
    setCurrent({});
}

void TreeEditor::setCurrent(const TreePath& path)
{
    const QModelIndex index = m_model->indexNear(path);
    if (index == m_view->currentIndex()) {
        announceCurrent();
    } else {
        m_view->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    }
}

void TreeEditor::announceCurrent()
{
    m_current = m_model->pathOf(m_view->currentIndex());
    emit currentChanged(m_current);
}

void TreeEditor::setUpView()
{
    m_view->setObjectName(QStringLiteral("tree"));
    m_view->setAccessibleName(tr("Rule tree"));
    m_view->setModel(m_model);
    m_view->setItemDelegate(new NodeDelegate(m_view));
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setHeaderHidden(true);
    m_view->setRootIsDecorated(false);
    m_view->setIndentation(fontMetrics().height());
    m_view->setDragDropMode(QAbstractItemView::InternalMove);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->expandAll();
    connect(m_model, &TreeModel::modelReset, m_view, &QTreeView::expandAll);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &TreeEditor::announceCurrent);
}

QAction* TreeEditor::addTreeAction(const char* name, const QString& text, const QKeySequence& shortcut)
{
    auto* action = new QAction(text, this);
    action->setObjectName(QLatin1String(name));
    action->setShortcut(shortcut);
    action->setShortcutContext(Qt::WidgetShortcut);
    if (!shortcut.isEmpty()) {
        action->setToolTip(tr("%1 (%2)").arg(text, shortcut.toString(QKeySequence::NativeText)));
    }
    m_view->addAction(action);
    return action;
}

void TreeEditor::addMoveAction(Direction direction, const char* name, const QString& text, Qt::Key key)
{
    QAction* action = addTreeAction(name, text, Qt::CTRL | key);
    connect(action, &QAction::triggered, this,
            [this, direction] { setCurrent(m_document.move(TreePath(m_current), placeToMove(direction).value())); });
    connect(this, &TreeEditor::currentChanged, action,
            [this, action, direction] { action->setEnabled(placeToMove(direction).has_value()); });
}

void TreeEditor::setUpActions()
{
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_toolBar->setIconSize(QSize(1, 1) * fontMetrics().height());
    const QStringList kinds = m_document.kinds();
    const QList<QKeySequence> addShortcuts{Qt::Key_Insert, Qt::CTRL | Qt::Key_G};
    for (int kind = 0; kind < kinds.size(); ++kind) {
        QAction* add = addTreeAction("addNode", tr("Add %1").arg(kinds[kind].toLower()), addShortcuts.value(kind));
        add->setObjectName(add->objectName() + QString::number(kind));
        add->setIcon(icon("add"));
        add->setIconText(kinds[kind]);
        m_toolBar->addAction(add);
        connect(add, &QAction::triggered, this, [this, kind] {
            const TreePath place = placeToAdd(kind).value();
            m_document.add(kind, place);
            setCurrent(place);
        });
        connect(this, &TreeEditor::currentChanged, add,
                [this, add, kind] { add->setEnabled(placeToAdd(kind).has_value()); });
    }

    QAction* duplicate = addTreeAction("duplicateNode", tr("Duplicate"), Qt::CTRL | Qt::Key_D);
    duplicate->setIcon(icon("duplicate"));
    connect(duplicate, &QAction::triggered, this, [this] {
        const TreePath original = m_current;
        m_document.duplicate(original);
        setCurrent(childOf(parentOf(original), original.back() + 1));
    });
    QAction* remove = addTreeAction("removeNode", tr("Remove"), QKeySequence::Delete);
    remove->setIcon(icon("remove"));
    connect(remove, &QAction::triggered, this, [this] { m_document.remove(TreePath(m_current)); });
    for (QAction* action : {duplicate, remove}) {
        m_toolBar->addAction(action);
        static_cast<QToolButton*>(m_toolBar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
    connect(this, &TreeEditor::currentChanged, this, [this, duplicate, remove] {
        remove->setEnabled(!m_current.empty());
        duplicate->setEnabled(!m_current.empty() && m_document.canMove(m_current, parentOf(m_current)));
    });

    addMoveAction(Direction::Up, "moveNodeUp", tr("Move up"), Qt::Key_Up);
    addMoveAction(Direction::Down, "moveNodeDown", tr("Move down"), Qt::Key_Down);
    addMoveAction(Direction::In, "moveNodeIn", tr("Move into the group above"), Qt::Key_Right);
    addMoveAction(Direction::Out, "moveNodeOut", tr("Move out of its group"), Qt::Key_Left);

    QAction* json = m_toolBar->addAction(icon("code"), tr("JSON"));
    json->setObjectName(QStringLiteral("showJson"));
    json->setToolTip(tr("Show and edit the tree as JSON"));
    json->setCheckable(true);
    m_view->addAction(json);
    connect(json, &QAction::toggled, m_side, &QStackedWidget::setCurrentIndex);
    for (QToolButton* button : m_toolBar->findChildren<QToolButton*>()) {
        button->setFocusPolicy(Qt::TabFocus);
    }
}

std::optional<TreePath> TreeEditor::placeToAdd(int kind) const
{
    if (m_document.canAdd(kind, m_current)) {
        return childOf(m_current, m_model->rowCount(m_model->indexNear(m_current)));
    }
    for (TreePath place = m_current; !place.empty(); place.pop_back()) {
        if (m_document.canAdd(kind, parentOf(place))) {
            ++place.back();
            return place;
        }
    }
    return std::nullopt;
}

std::optional<TreePath> TreeEditor::placeToMove(Direction direction) const
{
    if (m_current.empty()) {
        return std::nullopt;
    }
    const TreePath group = parentOf(m_current);
    const int row = m_current.back();
    const auto sizeOf = [this](const TreePath& path) { return m_model->rowCount(m_model->indexNear(path)); };

    std::optional<TreePath> place;
    if (direction == Direction::Up && row > 0) {
        place = childOf(group, row - 1);
    } else if (direction == Direction::Down && row + 1 < sizeOf(group)) {
        place = childOf(group, row + 2);
    } else if (direction == Direction::In && row > 0) {
        const TreePath above = childOf(group, row - 1);
        place = childOf(above, sizeOf(above));
    } else if (direction == Direction::Out && !group.empty()) {
        place = childOf(parentOf(group), group.back() + 1);
    }
    return place && m_document.canMove(m_current, parentOf(*place)) ? place : std::nullopt;
}

TreeEditor* makeTreeEditor(const char* name, TreeDocument* document, Form* form, std::shared_ptr<TreePath> path)
{
    auto* editor = named(new TreeEditor(*document, form), name);
    document->setParent(editor);
    QObject::connect(editor, &TreeEditor::currentChanged, form, [form, path = std::move(path)](const TreePath& now) {
        *path = now;
        form->refresh();
    });
    form->refresh();
    return editor;
}

} // namespace onefold::ui
