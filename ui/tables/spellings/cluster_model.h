#pragma once

#include "core/workflow/spellings/spellings.h"

#include <QAbstractTableModel>

namespace onefold::ui {

/// A row for each cluster of spellings, with a tick and a standard that can be edited.
class ClusterModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Section { StandardColumn, RowsColumn, SpellingsColumn, SectionCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setClusters(SpellingClusters clusters);
    const SpellingClusters& clusters() const { return m_clusters; }
    const SpellingCluster& clusterAt(int row) const { return m_clusters.at(static_cast<std::size_t>(row)); }
    void setTaken(int row, std::size_t spelling, bool isTaken);
    void setAllTaken(bool isTaken);
    /// How many rows the ticked spellings change.
    std::size_t changedRows() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void announce(int first, int last);

    SpellingClusters m_clusters;
};

} // namespace onefold::ui
