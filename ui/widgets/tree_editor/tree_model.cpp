#include "ui/widgets/tree_editor/tree_model.h"

#include "ui/widgets/text.h"

#include <QMimeData>

#include <algorithm>

namespace onefold::ui {

namespace {

constexpr QLatin1String nodeMimeType("application/x-onefold-tree-node");

/// A node is dragged only within its own tree, so its path travels as an object and not as bytes.
struct DraggedNode : QMimeData {
    const TreeModel* model = nullptr;
    TreePath path;
};

} // namespace

struct TreeModel::Item {
    Item(const Outline& outline, Item* parentItem, TreePath itemPath)
        : summary(outline.summary), enabled(outline.enabled), parent(parentItem), path(std::move(itemPath))
    {
        for (const Outline& child : outline.children) {
            children.push_back(std::make_unique<Item>(child, this, childOf(path, static_cast<int>(children.size()))));
        }
    }

    bool hasShapeOf(const Outline& outline) const
    {
        return std::ranges::equal(children, outline.children,
                                  [](const auto& item, const Outline& other) { return item->hasShapeOf(other); });
    }

    bool isInEffect() const { return enabled && (!parent || parent->isInEffect()); }
    int row() const { return parent ? path.back() : 0; }

    NodeSummary summary;
    bool enabled;
    Item* parent;
    TreePath path;
    std::vector<std::unique_ptr<Item>> children;
};

TreeModel::TreeModel(TreeDocument& document, QObject* parent) : QAbstractItemModel(parent), m_document(document)
{
    refresh();
    connect(&document, &TreeDocument::changed, this, &TreeModel::refresh);
}

TreeModel::~TreeModel() = default;

TreeModel::Item& TreeModel::itemOf(const QModelIndex& index)
{
    return *static_cast<Item*>(index.internalPointer());
}

void TreeModel::refresh()
{
    const Outline outline = m_document.outline();
    if (m_root && m_root->hasShapeOf(outline)) {
        updateInPlace(index(0, 0), outline);
        return;
    }
    beginResetModel();
    m_root = std::make_unique<Item>(outline, nullptr, TreePath());
    endResetModel();
}

void TreeModel::updateInPlace(const QModelIndex& place, const Outline& outline)
{
    itemOf(place).summary = outline.summary;
    itemOf(place).enabled = outline.enabled;
    emit dataChanged(place, place);
    int row = 0;
    for (const Outline& child : outline.children) {
        updateInPlace(index(row++, 0, place), child);
    }
}

TreePath TreeModel::pathOf(const QModelIndex& index) const
{
    return index.isValid() ? itemOf(index).path : TreePath();
}

QModelIndex TreeModel::indexNear(const TreePath& path) const
{
    QModelIndex nearest = index(0, 0);
    for (const int row : path) {
        const int count = rowCount(nearest);
        if (row >= count) {
            return count == 0 ? nearest : index(count - 1, 0, nearest);
        }
        nearest = index(row, 0, nearest);
    }
    return nearest;
}

QModelIndex TreeModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    const auto& item = parent.isValid() ? itemOf(parent).children[static_cast<std::size_t>(row)] : m_root;
    return createIndex(row, column, item.get());
}

QModelIndex TreeModel::parent(const QModelIndex& index) const
{
    const Item* item = index.isValid() ? itemOf(index).parent : nullptr;
    return item ? createIndex(item->row(), 0, item) : QModelIndex();
}

int TreeModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? static_cast<int>(itemOf(parent).children.size()) : 1;
}

int TreeModel::columnCount(const QModelIndex& /*parent*/) const
{
    return 1;
}

QVariant TreeModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Item& item = itemOf(index);
    const auto sentence = [&] {
        return (QStringList(item.summary.title + u' ' + item.summary.detail) + item.summary.problems).join(u'\n');
    };
    switch (role) {
    case Qt::DisplayRole:
        return item.summary.title;
    case Qt::AccessibleTextRole:
        return sentence();
    case Qt::ToolTipRole:
        return plainToolTip(sentence());
    case Qt::CheckStateRole:
        return item.parent ? QVariant(item.enabled ? Qt::Checked : Qt::Unchecked) : QVariant();
    case DetailRole:
        return item.summary.detail;
    case ProblemsRole:
        return item.summary.problems;
    case BarRole:
        return item.summary.bar;
    case InEffectRole:
        return item.isInEffect();
    default:
        return {};
    }
}

bool TreeModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable)) {
        return false;
    }
    m_document.setEnabled(pathOf(index), value.toInt() == Qt::Checked);
    return true;
}

Qt::ItemFlags TreeModel::flags(const QModelIndex& index) const
{
    if (!index.isValid()) {
        return {};
    }
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    if (itemOf(index).parent) {
        flags |= Qt::ItemIsUserCheckable | Qt::ItemIsDragEnabled;
    }
    for (int kind = 0; kind < m_document.kinds().size(); ++kind) {
        if (m_document.canAdd(kind, itemOf(index).path)) {
            return flags | Qt::ItemIsDropEnabled;
        }
    }
    return flags;
}

Qt::DropActions TreeModel::supportedDropActions() const
{
    return Qt::MoveAction;
}

QStringList TreeModel::mimeTypes() const
{
    return {nodeMimeType};
}

QMimeData* TreeModel::mimeData(const QModelIndexList& indexes) const
{
    auto* dragged = new DraggedNode;
    dragged->setData(nodeMimeType, {});
    dragged->model = this;
    dragged->path = pathOf(indexes.value(0));
    return dragged;
}

bool TreeModel::canDropMimeData(const QMimeData* data, Qt::DropAction /*action*/, int /*row*/, int /*column*/,
                                const QModelIndex& parent) const
{
    const auto* dragged = dynamic_cast<const DraggedNode*>(data);
    return dragged && dragged->model == this && m_document.canMove(dragged->path, pathOf(parent));
}

bool TreeModel::dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                             const QModelIndex& parent)
{
    if (!canDropMimeData(data, action, row, column, parent)) {
        return false;
    }
    // A drop on a group, or on the empty space below the root, goes to the end of it.
    const bool isBetweenRows = parent.isValid() && row >= 0;
    const TreePath group = pathOf(parent);
    const TreePath place = childOf(group, isBetweenRows ? row : rowCount(indexNear(group)));
    emit dropped(m_document.move(static_cast<const DraggedNode*>(data)->path, place));
    return true;
}

} // namespace onefold::ui
