#pragma once

#include "core/rules/combination.h"

#include <QAbstractTableModel>

namespace onefold::ui {

/// A row for each column of the combined table: its name, ticked if it is kept, then where each source fills it from.
class PairingModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// A source's cell gives its choices as texts under this role, and takes the index of one under Qt::EditRole.
    static constexpr int choicesRole = Qt::UserRole;
    using Choices = std::vector<Combination::Origin>;

    using QAbstractTableModel::QAbstractTableModel;

    /// `choices` are by source.
    void setCombination(Combination combination, std::vector<Choices> choices);
    const Combination& combination() const { return m_combination; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void changed();

private:
    QVariant originData(const Combination::Origin& origin, std::size_t source, int role) const;
    QString textOf(const Combination::Origin& origin) const;

    Combination m_combination;
    std::vector<Choices> m_choices; ///< Each starts with the empty origin.
};

} // namespace onefold::ui
