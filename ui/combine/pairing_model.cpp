#include "ui/combine/pairing_model.h"

#include "ui/theme/theme.h"
#include "ui/widgets/text.h"

namespace onefold::ui {

void PairingModel::setCombination(Combination combination, std::vector<Choices> choices)
{
    beginResetModel();
    m_combination = std::move(combination);
    m_choices = std::move(choices);
    for (Choices& list : m_choices) {
        list.emplace(list.begin());
    }
    endResetModel();
    emit changed();
}

int PairingModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_combination.columns.size());
}

int PairingModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 1 + static_cast<int>(m_combination.sources.size());
}

Qt::ItemFlags PairingModel::flags(const QModelIndex& index) const
{
    const Qt::ItemFlags own = index.column() == 0 ? Qt::ItemIsEditable | Qt::ItemIsUserCheckable : Qt::ItemIsEditable;
    return index.isValid() ? QAbstractTableModel::flags(index) | own : Qt::NoItemFlags;
}

QVariant PairingModel::data(const QModelIndex& index, int role) const
{
    const Combination::Target& column = m_combination.columns.at(static_cast<std::size_t>(index.row()));
    if (role == Qt::ForegroundRole && !column.active) {
        return color(Tone::Muted);
    }
    if (index.column() > 0) {
        const auto source = static_cast<std::size_t>(index.column() - 1);
        return originData(column.from[source], source, role);
    }
    if (role == Qt::CheckStateRole) {
        return column.active ? Qt::Checked : Qt::Unchecked;
    }
    return role == Qt::DisplayRole || role == Qt::EditRole ? toQString(column.name) : QVariant();
}

QVariant PairingModel::originData(const Combination::Origin& origin, std::size_t source, int role) const
{
    const Choices& choices = m_choices[source];
    QStringList texts;
    switch (role) {
    case Qt::DisplayRole:
        return textOf(origin);
    case Qt::EditRole:
        return static_cast<int>(std::ranges::find(choices, origin) - choices.begin());
    case Qt::ForegroundRole:
        return origin.empty() ? color(Tone::Muted) : QVariant();
    case choicesRole:
        for (const Combination::Origin& choice : choices) {
            texts << textOf(choice);
        }
        return texts;
    default:
        return {};
    }
}

QString PairingModel::textOf(const Combination::Origin& origin) const
{
    return origin.empty() ? tr("(blank)") : toQStrings(origin).join(u" + ");
}

QVariant PairingModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return section == 0
               ? tr("Combined column")
               : tr("From %1").arg(toQString(m_combination.sources.at(static_cast<std::size_t>(section - 1)).name));
}

bool PairingModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const auto row = static_cast<std::size_t>(index.row());
    if (value == data(index, role)) {
        return true;
    }
    if (index.column() > 0) {
        const auto source = static_cast<std::size_t>(index.column() - 1);
        if (role != Qt::EditRole || value.toUInt() >= m_choices[source].size()) {
            return false;
        }
        // Rows may come and go.
        beginResetModel();
        m_combination.pair(row, source, m_choices[source][value.toUInt()]);
        endResetModel();
    } else {
        if (role == Qt::CheckStateRole) {
            m_combination.columns[row].active = value.toInt() == Qt::Checked;
        } else {
            m_combination.columns[row].name = value.toString().trimmed().toStdString();
        }
        emit dataChanged(index, index.siblingAtColumn(columnCount() - 1));
    }
    emit changed();
    return true;
}

} // namespace onefold::ui
