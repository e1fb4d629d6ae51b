#pragma once

#include "ui/widgets/tree_editor/tree_document.h"

#include <QAbstractItemModel>

#include <memory>

namespace onefold::ui {

/// A TreeDocument's outline for a view. The root is the one top-level row. Ticks and drops are requests to the
/// document: the model changes only when the document has.
class TreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Role { DetailRole = Qt::UserRole, ProblemsRole, InEffectRole, BarRole };

    explicit TreeModel(TreeDocument& document, QObject* parent = nullptr);
    ~TreeModel() override;

    TreePath pathOf(const QModelIndex& index) const;
    /// The node at `path` or, if that has gone, the nearest one.
    QModelIndex indexNear(const TreePath& path) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

    Qt::DropActions supportedDropActions() const override;
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool canDropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                         const QModelIndex& parent) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

signals:
    void dropped(const TreePath& newPath);

private:
    struct Item;

    static Item& itemOf(const QModelIndex& index);
    void refresh();
    void updateInPlace(const QModelIndex& index, const Outline& outline);

    TreeDocument& m_document;
    std::unique_ptr<Item> m_root;
};

} // namespace onefold::ui
