#include "ui/theme/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QImage>
#include <QPainter>
#include <QPixmapCache>

namespace onefold::ui {
namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(const char* name, Tone tone)
        : m_path(QStringLiteral(":/icons/%1.png").arg(QLatin1String(name))), m_tone(tone)
    {
        Q_ASSERT(QFile::exists(m_path));
    }

    QIconEngine* clone() const override { return new TintedIcon(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QString tint = color(mode == QIcon::Disabled ? Tone::Outline : m_tone).name();
        const QString key = m_path + tint + QStringLiteral(" %1x%2").arg(size.width()).arg(size.height());
        QPixmap result;
        if (!size.isEmpty() && !QPixmapCache::find(key, &result)) {
            result = render(size, tint);
            QPixmapCache::insert(key, result);
        }
        return result;
    }

private:
    QPixmap render(const QSize& size, const QString& tint) const
    {
        const QImage drawing = QImage(m_path).scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        painter.drawImage((size.width() - drawing.width()) / 2, (size.height() - drawing.height()) / 2, drawing);
        // A drawing with colours of its own keeps them.
        if (drawing.allGray()) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(result.rect(), QColor(tint));
        }
        painter.end();
        return result;
    }

    QString m_path;
    Tone m_tone;
};

} // namespace

QIcon icon(const char* name, Tone tone)
{
    return QIcon(new TintedIcon(name, tone));
}

} // namespace onefold::ui
