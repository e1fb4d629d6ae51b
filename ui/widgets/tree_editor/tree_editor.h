#pragma once

#include "ui/widgets/tree_editor/tree_document.h"

#include <QWidget>

#include <memory>
#include <optional>

class QStackedWidget;
class QToolBar;
class QTreeView;

namespace onefold::ui {

class Form;
class TreeModel;

/// The editor for match rules and consolidation conditions: the tree, and beside it the current node's form or the
/// whole tree as JSON.
class TreeEditor : public QWidget {
    Q_OBJECT

public:
    /// Takes `form`, which the caller keeps in step with currentChanged(), and scrolls it if it is tall.
    TreeEditor(TreeDocument& document, QWidget* form, QWidget* parent = nullptr);

    /// Always a node of the document's tree.
    const TreePath& current() const { return m_current; }
    void setCurrent(const TreePath& path);

signals:
    /// Another node is current, or the document has changed.
    void currentChanged(const TreePath& path);

private:
    enum class Direction { Up, Down, In, Out };

    void setUpView();
    void setUpActions();
    QAction* addTreeAction(const char* name, const QString& text, const QKeySequence& shortcut);
    void addMoveAction(Direction direction, const char* name, const QString& text, Qt::Key key);
    void announceCurrent();

    /// Inside the current node if it can hold that kind, else after it or after its nearest ancestor that can be.
    std::optional<TreePath> placeToAdd(int kind) const;
    std::optional<TreePath> placeToMove(Direction direction) const;

    TreeDocument& m_document;
    TreeModel* m_model;
    QTreeView* m_view;
    QToolBar* m_toolBar;
    QStackedWidget* m_side;
    TreePath m_current;
};

/// An editor that owns `document`, and keeps `path`, by which `form` finds its node, on the current one.
TreeEditor* makeTreeEditor(const char* name, TreeDocument* document, Form* form, std::shared_ptr<TreePath> path);

} // namespace onefold::ui
