#pragma once

#include "core/workflow/run/sketches.h"

#include <QAbstractTableModel>

namespace onefold::ui {

using SharedSketches = std::shared_ptr<const Sketches>;

/// `units` of a sketch as the number that they stand for.
QString formatUnits(std::uint64_t units, int decimals);

/// Some sketches and which of them are ticked, in a form that a worker can hold.
struct TickedSketches {
    SharedSketches sketches = std::make_shared<const Sketches>();
    std::vector<bool> ticks;

    bool hasAny() const { return std::ranges::find(ticks, true) != ticks.end(); }
    Sketches ticked() const;
};

/// Sketches to tick, with the weight that each has seen.
class SketchListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// `blankName` is shown for a sketch whose name is empty.
    void setSketches(SharedSketches sketches, const QString& blankName,
                     const std::function<bool(const std::string&)>& isTicked);
    const TickedSketches& state() const { return m_state; }
    bool isTicked(const std::string& name) const;
    const std::string& nameAt(int row) const { return m_entries[static_cast<std::size_t>(row)]->first; }
    /// Ticks all, or none if all were ticked.
    void toggleAll();

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    TickedSketches m_state;
    std::vector<const Sketches::value_type*> m_entries;
    QString m_blankName;
};

} // namespace onefold::ui
