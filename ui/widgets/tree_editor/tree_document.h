#pragma once

#include <QObject>
#include <QPointF>
#include <QStringList>

#include <functional>
#include <vector>

namespace onefold::ui {

/// The indexes that lead from the root to a node; empty for the root.
using TreePath = std::vector<int>;

/// How a node reads in the editor.
struct NodeSummary {
    QString title;  ///< "last_name"
    QString detail; ///< The rest of the sentence, drawn more lightly: "Jaro-Winkler ≥ 80".
    QStringList problems;
    QPointF bar; ///< A bar at the end of the line runs from x to y, each from −1 to 1. There is none if both are 0.
};

/// A tree as the editor shows it.
struct Outline {
    NodeSummary summary;
    bool enabled = true;
    std::vector<Outline> children;
};

/// What a TreeEditor edits. The editor only asks for changes: the document turns each into an undo command, and emits
/// changed() once it has taken effect. Derive from TreeDocumentOf, which has the structural edits.
class TreeDocument : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual Outline outline() const = 0;

    /// The entries of the Add menu. A kind is an index into them.
    virtual QStringList kinds() const = 0;
    virtual bool canAdd(int kind, const TreePath& parent) const = 0;
    virtual bool canMove(const TreePath& node, const TreePath& parent) const = 0;

    /// `place` is the path that the new node will have.
    virtual void add(int kind, const TreePath& place) = 0;
    virtual void remove(const TreePath& node) = 0;
    virtual void duplicate(const TreePath& node) = 0;
    virtual void setEnabled(const TreePath& node, bool enabled) = 0;
    /// `place` is counted in the tree as it is before the move. Returns the node's path after it.
    virtual TreePath move(const TreePath& node, const TreePath& place) = 0;

    virtual QString json() const = 0;
    /// Replaces the tree, or changes nothing and returns what is wrong with `text`.
    virtual QStringList setJson(const QString& text) = 0;

signals:
    /// The tree, or a problem with it, has changed.
    void changed();
};

/// For setJson: runs `read`, and returns the problems of the Error that it throws, if any.
QStringList problemsOf(const std::function<void()>& read);

TreePath parentOf(TreePath path);
TreePath childOf(TreePath path, int row);
/// Whether `path` is `ancestor` or lies below it.
bool isWithin(const TreePath& path, const TreePath& ancestor);
/// What `place` becomes once the node at `removed` has gone.
TreePath afterRemoval(TreePath place, const TreePath& removed);

} // namespace onefold::ui
