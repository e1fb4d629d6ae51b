#include "ui/widgets/marked_text.h"

#include "ui/widgets/text.h"

#include <QPainter>
#include <QTextLayout>

namespace onefold::ui {

QString oneLine(std::string_view text)
{
    constexpr std::size_t mostBytes = 1000;
    return toQString(text.substr(0, mostBytes)).replace(u'\n', QChar(0x21B5)).replace(u'\r', u' ').replace(u'\t', u' ');
}

QTextCharFormat markFormat()
{
    QTextCharFormat format;
    format.setBackground(color(Tone::Mark));
    format.setFontUnderline(true);
    return format;
}

void paintMarkedText(QPainter& painter, const QRect& rect, std::string_view text, const std::vector<ByteRange>& marks,
                     Qt::Alignment alignment)
{
    QList<QTextLayout::FormatRange> formats;
    for (const ByteRange& range : marks) {
        const auto start = static_cast<int>(oneLine(text.substr(0, range.begin)).size());
        formats.append({start, static_cast<int>(oneLine(text.substr(0, range.end)).size()) - start, markFormat()});
    }

    QTextLayout layout(painter.fontMetrics().elidedText(oneLine(text), Qt::ElideRight, rect.width()), painter.font());
    layout.setFormats(formats);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    const double indent = alignment.testFlag(Qt::AlignRight) ? rect.width() - line.naturalTextWidth() : 0;
    // The baseline comes from the font, so that it stays put where a cell needs a taller fallback font.
    const QFontMetrics metrics = painter.fontMetrics();
    const int baseline = rect.top() + (rect.height() - metrics.height()) / 2 + metrics.ascent();
    layout.draw(&painter, QPointF(rect.left() + indent, baseline - line.ascent()));
}

} // namespace onefold::ui
