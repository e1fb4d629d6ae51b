#include "ui/match/results/score_histogram_chart.h"

#include "ui/theme/theme.h"
#include "ui/widgets/text.h"

#include <QPainter>

#include <cmath>

namespace onefold::ui {

void ScoreHistogramChart::setHistogram(const ScoreHistogram& histogram)
{
    m_histogram = histogram;
    update();
}

void ScoreHistogramChart::paintPlot(QPainter& painter, const QRectF& plot) const
{
    const double tallest = std::log1p(std::max(1.0, std::ranges::max(m_histogram.pairs)));
    const double step = plot.width() / 100;
    for (int score = 0; const double pairs : m_histogram.pairs) {
        const auto paintBar = [&](double count, Tone tone) {
            const double height = plot.height() * std::log1p(count) / tallest;
            painter.fillRect(QRectF(xOf(score), plot.bottom() - height, step * 0.85, height), color(tone));
        };
        painter.setOpacity(m_histogram.isSampled[static_cast<std::size_t>(score)] ? 0.45 : 1);
        paintBar(pairs, threshold() && score >= std::floor(*threshold()) ? Tone::Accent : Tone::Muted);
        if (!threshold()) {
            // No one line parts the matches from the rest, so each bar shows its own.
            painter.setOpacity(1);
            paintBar(m_histogram.matching.at(static_cast<std::size_t>(score)), Tone::Accent);
        }
        ++score;
    }
    painter.setOpacity(1);
}

QString ScoreHistogramChart::describe(int score) const
{
    const auto pairs = static_cast<std::uint64_t>(std::llround(m_histogram.pairs.at(static_cast<std::size_t>(score))));
    return m_histogram.isSampled[static_cast<std::size_t>(score)]
               ? tr("Pairs that score %1: about %2, from a sample").arg(score).arg(formatRoughly(pairs))
               : tr("Pairs that score %1: %2").arg(score).arg(formatCount(pairs));
}

} // namespace onefold::ui
