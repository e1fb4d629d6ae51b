#include "ui/sketches/sketch_list_model.h"

#include "core/sketch/weights.h"
#include "ui/sketches/item_bars.h"
#include "ui/theme/theme.h"
#include "ui/widgets/text.h"

#include <cmath>

namespace onefold::ui {

QString formatUnits(std::uint64_t units, int decimals)
{
    return decimals == 0 ? formatCount(units)
                         : formatWeight(static_cast<double>(units) / std::pow(10, decimals), decimals);
}

Sketches TickedSketches::ticked() const
{
    Sketches chosen;
    auto tick = ticks.begin();
    for (const auto& entry : *sketches) {
        if (*tick++) {
            chosen.insert(chosen.end(), entry);
        }
    }
    return chosen;
}

void SketchListModel::setSketches(SharedSketches sketches, const QString& blankName,
                                  const std::function<bool(const std::string&)>& isTicked)
{
    TickedSketches state{std::move(sketches), {}};
    std::vector<const Sketches::value_type*> entries;
    for (const auto& entry : *state.sketches) {
        entries.push_back(&entry);
        state.ticks.push_back(isTicked(entry.first));
    }
    beginResetModel();
    m_state = std::move(state);
    m_entries = std::move(entries);
    m_blankName = blankName;
    endResetModel();
}

bool SketchListModel::isTicked(const std::string& name) const
{
    const auto found = std::ranges::lower_bound(m_entries, name, {}, &Sketches::value_type::first);
    return found != m_entries.end() && (*found)->first == name &&
           m_state.ticks[static_cast<std::size_t>(found - m_entries.begin())];
}

void SketchListModel::toggleAll()
{
    if (!m_entries.empty()) {
        m_state.ticks.assign(m_entries.size(), std::ranges::count(m_state.ticks, false) > 0);
        emit dataChanged(index(0, 0), index(rowCount() - 1, 0), {Qt::CheckStateRole});
    }
}

int SketchListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int SketchListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 2;
}

QVariant SketchListModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const auto row = static_cast<std::size_t>(index.row());
    const auto& [name, sketch] = *m_entries[row];
    const bool isName = index.column() == 0;
    const QString shownName = name.empty() ? m_blankName : toQString(name);
    switch (role) {
    case Qt::DisplayRole:
        return isName ? shownName : formatRoughly(sketch.totalWeight() / Weight{1}.in(sketch.decimals()));
    case Qt::ToolTipRole:
        return plainToolTip(tr("%1\n%2 counted, at size %3, with an error of at most %4")
                                .arg(shownName, formatUnits(sketch.totalWeight(), sketch.decimals()),
                                     formatCount(sketch.size()),
                                     formatUnits(sketch.maximumError(), sketch.decimals())));
    case Qt::CheckStateRole:
        return isName ? QVariant(m_state.ticks[row] ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::TextAlignmentRole:
        return QVariant::fromValue(Qt::AlignVCenter | (isName ? Qt::AlignLeft : Qt::AlignRight));
    case Qt::ForegroundRole:
        return isName ? QVariant() : color(Tone::Muted);
    default:
        return {};
    }
}

bool SketchListModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid() || role != Qt::CheckStateRole) {
        return false;
    }
    m_state.ticks[static_cast<std::size_t>(index.row())] = value.toInt() == Qt::Checked;
    emit dataChanged(index, index, {role});
    return true;
}

Qt::ItemFlags SketchListModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == 0);
}

} // namespace onefold::ui
