#include "ui/tables/spellings/cluster_model.h"

#include "ui/theme/theme.h"
#include "ui/widgets/text.h"

namespace onefold::ui {
namespace {

Qt::CheckState tickOf(const SpellingCluster& cluster)
{
    if (std::ranges::all_of(cluster.spellings, &Spelling::isTaken)) {
        return Qt::Checked;
    }
    return std::ranges::any_of(cluster.spellings, &Spelling::isTaken) ? Qt::PartiallyChecked : Qt::Unchecked;
}

QString listOf(const SpellingCluster& cluster)
{
    constexpr qsizetype mostShown = 12;
    QStringList items;
    for (const Spelling& spelling : cluster.spellings) {
        items += QStringLiteral("%1 (%2)").arg(toQString(spelling.text).simplified(), formatCount(spelling.rows));
        if (items.size() == mostShown) {
            break;
        }
    }
    return items.join(QStringLiteral("  ·  "));
}

void take(SpellingCluster& cluster, bool isTaken)
{
    for (Spelling& spelling : cluster.spellings) {
        spelling.isTaken = isTaken;
    }
}

} // namespace

void ClusterModel::setClusters(SpellingClusters clusters)
{
    beginResetModel();
    m_clusters = std::move(clusters);
    endResetModel();
}

void ClusterModel::setTaken(int row, std::size_t spelling, bool isTaken)
{
    m_clusters.at(static_cast<std::size_t>(row)).spellings.at(spelling).isTaken = isTaken;
    announce(row, row);
}

void ClusterModel::setAllTaken(bool isTaken)
{
    for (SpellingCluster& cluster : m_clusters) {
        take(cluster, isTaken);
    }
    announce(0, rowCount() - 1);
}

std::size_t ClusterModel::changedRows() const
{
    std::size_t rows = 0;
    for (const auto& [standard, spellings] : m_clusters) {
        for (const Spelling& spelling : spellings) {
            rows += spelling.isTaken && spelling.text != standard ? spelling.rows : 0;
        }
    }
    return rows;
}

int ClusterModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_clusters.size());
}

int ClusterModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : SectionCount;
}

QVariant ClusterModel::data(const QModelIndex& index, int role) const
{
    const SpellingCluster& cluster = clusterAt(index.row());
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        if (index.column() == StandardColumn) {
            return toQString(cluster.standard);
        }
        return index.column() == RowsColumn ? formatCount(cluster.rows()) : listOf(cluster);
    }
    if (role == Qt::CheckStateRole && index.column() == StandardColumn) {
        return tickOf(cluster);
    }
    if (role == Qt::TextAlignmentRole && index.column() == RowsColumn) {
        return static_cast<int>(Qt::AlignCenter);
    }
    return role == Qt::ForegroundRole && tickOf(cluster) == Qt::Unchecked ? color(Tone::Muted) : QVariant();
}

QVariant ClusterModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Write as"), tr("Rows"), tr("Spellings")}.value(section);
}

Qt::ItemFlags ClusterModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags usual = QAbstractTableModel::flags(index);
    return index.column() == StandardColumn ? usual | Qt::ItemIsEditable | Qt::ItemIsUserCheckable : usual;
}

bool ClusterModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    SpellingCluster& cluster = m_clusters.at(static_cast<std::size_t>(index.row()));
    const std::string text = value.toString().trimmed().toStdString();
    if (role == Qt::CheckStateRole) {
        take(cluster, value.toInt() != Qt::Unchecked);
    } else if (role != Qt::EditRole || text.empty() || text == cluster.standard) {
        return false;
    } else {
        cluster.standard = text;
        if (tickOf(cluster) == Qt::Unchecked) {
            take(cluster, true);
        }
    }
    announce(index.row(), index.row());
    return true;
}

void ClusterModel::announce(int first, int last)
{
    if (first <= last) {
        emit dataChanged(index(first, 0), index(last, SectionCount - 1));
    }
}

} // namespace onefold::ui
