#pragma once

#include "core/workflow/review/review.h"

#include <QAbstractListModel>
#include <QTableView>

namespace onefold::ui {

class QueueModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Holds on to `review`, whose items these are.
    void setQueue(std::shared_ptr<const Review> review, std::shared_ptr<const ItemList> items);
    const ReviewItem& itemAt(const QModelIndex& index) const
    {
        return *(*m_items)[static_cast<std::size_t>(index.row())];
    }

    const Review& review() const { return *m_review; }

    int rowCount(const QModelIndex& parent = {}) const override;
    /// What the item's first record is called.
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::shared_ptr<const Review> m_review;
    std::shared_ptr<const ItemList> m_items;
};

/// The queue, two lines an item. A table, since a list would lay out every row whenever one comes or goes.
class QueueList : public QTableView {
    Q_OBJECT

public:
    QueueList();

    void showQueue(const std::shared_ptr<const Review>& review, const ReviewView& view);

signals:
    void picked(std::size_t position);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyboardSearch(const QString& /*text*/) override {}

private:
    QueueModel* m_model;
    bool m_isFollowing = false;
};

} // namespace onefold::ui
