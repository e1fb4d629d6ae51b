#include "ui/widgets/tree_editor/node_delegate.h"

#include "ui/theme/theme.h"
#include "ui/widgets/tree_editor/tree_model.h"

#include <QApplication>
#include <QPainter>

namespace onefold::ui {

namespace {

/// Draws as much of `text` as fits in `line`, and returns what is left of the line.
QRect drawPart(QPainter& painter, QRect line, const QString& text, Tone tone)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const QString shown = metrics.elidedText(text, Qt::ElideRight, line.width());
    painter.setPen(color(tone));
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine, shown);
    return line.adjusted(metrics.horizontalAdvance(shown) + metrics.height() / 2, 0, 0, 0);
}

/// Against to the left of a middle line and in favour to its right, at the end of `line`. Returns what is left of that.
QRect drawBar(QPainter& painter, QRect line, QPointF bar, bool isInEffect)
{
    if (bar.isNull()) {
        return line;
    }
    const double half = space(9);
    const QRectF middle(line.right() - half, line.center().y() + 1 - space(0.75), 0, space(1.5));
    painter.fillRect(middle.adjusted(-half, 0, half, 0), color(Tone::Band));
    painter.fillRect(middle.adjusted(half * bar.x(), 0, 0, 0), color(isInEffect ? Tone::Warning : Tone::Outline));
    painter.fillRect(middle.adjusted(0, 0, half * bar.y(), 0), color(isInEffect ? Tone::Accent : Tone::Outline));
    painter.fillRect(middle.adjusted(-0.5, -space(0.5), 0.5, space(0.5)), color(Tone::Muted));
    return line.adjusted(0, 0, -space(19), 0);
}

} // namespace

void NodeDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    const QString title = item.text;
    const QStyle* style = option.widget->style();
    const int lineHeight = option.fontMetrics.height();
    QRect line = style->subElementRect(QStyle::SE_ItemViewItemText, &item, option.widget);
    line.setRect(line.left() + lineHeight / 4, option.rect.top() + lineHeight / 4, line.width() - lineHeight / 2,
                 lineHeight);
    item.text.clear();
    style->drawControl(QStyle::CE_ItemViewItem, &item, painter, option.widget);

    const bool isInEffect = index.data(TreeModel::InEffectRole).toBool();
    QFont font = option.font;
    font.setStrikeOut(!isInEffect);
    font.setBold(index.flags().testFlag(Qt::ItemIsDropEnabled));

    painter->save();
    painter->setFont(font);
    const QRect words = drawBar(*painter, line, index.data(TreeModel::BarRole).toPointF(), isInEffect);
    const QRect rest = drawPart(*painter, words, title, isInEffect ? Tone::Text : Tone::Muted);
    painter->setFont(option.font);
    drawPart(*painter, rest, index.data(TreeModel::DetailRole).toString(), Tone::Muted);
    if (const QStringList problems = index.data(TreeModel::ProblemsRole).toStringList(); !problems.isEmpty()) {
        drawPart(*painter, line.translated(0, lineHeight), QStringLiteral("⚠ ") + problems.first(), Tone::Danger);
    }
    painter->restore();
}

QSize NodeDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const int lines = index.data(TreeModel::ProblemsRole).toStringList().isEmpty() ? 1 : 2;
    const int lineHeight = option.fontMetrics.height();
    return {QStyledItemDelegate::sizeHint(option, index).width(), lines * lineHeight + lineHeight / 2};
}

} // namespace onefold::ui
