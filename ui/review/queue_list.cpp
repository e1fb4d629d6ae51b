#include "ui/review/queue_list.h"

#include "ui/review/review_words.h"
#include "ui/widgets/marked_text.h"
#include "ui/widgets/text.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace onefold::ui {
namespace {

class QueueDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const auto& model = *static_cast<const QueueModel*>(index.model());
        const ReviewItem& item = model.itemAt(index);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, color(Tone::AccentFill));
        }
        QRect upper = option.rect.adjusted(space(2), space(1), -space(2), -space(1));
        upper.setHeight(upper.height() / 2);
        const QRect lower = upper.translated(0, upper.height());
        const auto paintLine = [&](const QRect& line, const QString& left, Tone leftTone, const QString& right,
                                   Tone rightTone) {
            painter->setPen(color(rightTone));
            painter->drawText(line, Qt::AlignRight | Qt::AlignVCenter, right);
            painter->setPen(color(leftTone));
            const int taken = painter->fontMetrics().horizontalAdvance(right) + space(2);
            paintMarkedText(*painter, line.adjusted(0, 0, -taken, 0), left.toStdString(), {});
        };
        QStringList facts{ReviewWords::title(item), ReviewWords::size(item)};
        facts.removeAll(QString());
        paintLine(upper, index.data().toString(), item.isWaiting() ? Tone::Text : Tone::Muted,
                  ReviewWords::score(item.score, model.review()), Tone::Muted);
        painter->setFont(scaledFont(0.9));
        paintLine(lower, facts.join(QStringLiteral(" · ")), Tone::Muted, ReviewWords::status(item),
                  ReviewWords::tone(item));
        painter->restore();
    }
};

} // namespace

void QueueModel::setQueue(std::shared_ptr<const Review> review, std::shared_ptr<const ItemList> items)
{
    if (review != m_review || !items || !m_items) {
        beginResetModel();
        m_review = std::move(review);
        m_items = std::move(items);
        endResetModel();
        return;
    }
    // Rows come and go at the end and all are marked as changed, which keeps the scroll position and costs nothing.
    const int before = rowCount();
    const auto after = static_cast<int>(items->size());
    if (after > before) {
        beginInsertRows({}, before, after - 1);
    } else if (after < before) {
        beginRemoveRows({}, after, before - 1);
    }
    m_items = std::move(items);
    if (after != before) {
        after > before ? endInsertRows() : endRemoveRows();
    }
    if (after > 0) {
        emit dataChanged(index(0), index(after - 1));
    }
}

int QueueModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_items ? 0 : static_cast<int>(m_items->size());
}

QVariant QueueModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::AccessibleDescriptionRole)) {
        return {};
    }
    const ReviewItem& item = itemAt(index);
    if (role == Qt::AccessibleDescriptionRole) {
        return QStringList{ReviewWords::title(item), ReviewWords::verdict(item, *m_review), ReviewWords::status(item)}
            .join(QLatin1String(", "));
    }
    return oneLine(m_review->layout().headlineOf(item.records.front()));
}

QueueList::QueueList() : m_model(new QueueModel(this))
{
    setModel(m_model);
    setItemDelegate(new QueueDelegate(this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(space(10.5));
}

void QueueList::showQueue(const std::shared_ptr<const Review>& review, const ReviewView& view)
{
    const QScopedValueRollback following(m_isFollowing, true);
    m_model->setQueue(review, view.queue);
    const auto position = static_cast<int>(view.position);
    setCurrentIndex(m_model->index(position));
    // What comes next stays in view.
    scrollTo(m_model->index(std::min(position + 2, m_model->rowCount() - 1)));
    scrollTo(currentIndex());
}

void QueueList::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (!m_isFollowing && current.isValid()) {
        emit picked(static_cast<std::size_t>(current.row()));
    }
}

} // namespace onefold::ui
