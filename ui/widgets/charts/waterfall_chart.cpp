#include "ui/widgets/charts/waterfall_chart.h"

#include "ui/theme/theme.h"
#include "ui/widgets/rule_words.h"

#include <QPainter>

#include <cmath>

namespace onefold::ui {
namespace {

int rowHeight()
{
    return space(4.6);
}

} // namespace

WaterfallChart::WaterfallChart(QWidget* parent) : QWidget(parent) {}

void WaterfallChart::setSteps(std::vector<Step> steps, double goal)
{
    m_steps = std::move(steps);
    m_goal = goal;
    QStringList spoken;
    for (const Bar& bar : bars()) {
        spoken << bar.label + u' ' + RuleWords::bits(bar.to - bar.from);
    }
    setAccessibleDescription(spoken.join(QLatin1String(", ")));
    setFixedHeight(static_cast<int>(spoken.size()) * rowHeight());
    update();
}

std::vector<WaterfallChart::Bar> WaterfallChart::bars() const
{
    std::vector<Bar> rows;
    double total = 0;
    for (const Step& step : m_steps) {
        rows.push_back({step.label, total, total + step.amount});
        total += step.amount;
    }
    rows.push_back({tr("Total"), 0, total});
    return rows;
}

void WaterfallChart::paintEvent(QPaintEvent* /*event*/)
{
    const std::vector<Bar> rows = bars();
    const double goal = std::isfinite(m_goal) ? m_goal : 0;
    const double lowest = std::min({std::ranges::min(rows, {}, &Bar::to).to, goal, -1.0});
    const double highest = std::max({std::ranges::max(rows, {}, &Bar::to).to, goal, 1.0});
    int labelWidth = 0;
    for (const Bar& bar : rows) {
        labelWidth = std::min(std::max(labelWidth, fontMetrics().horizontalAdvance(bar.label) + space(2)), width() / 3);
    }
    const int plotLeft = labelWidth + space(14);
    const auto xOf = [&](double amount) {
        return plotLeft + (width() - plotLeft - space(1)) * (amount - lowest) / (highest - lowest);
    };

    QPainter painter(this);
    painter.fillRect(QRectF(xOf(0), 0, 1, height()), color(Tone::Line));
    int top = 0;
    for (const Bar& bar : rows) {
        const bool isTotal = &bar == &rows.back();
        painter.setFont(scaledFont(1, isTotal ? QFont::DemiBold : QFont::Normal));
        painter.drawText(QRect(0, top, labelWidth, rowHeight()), Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(bar.label, Qt::ElideRight, labelWidth));
        painter.drawText(QRect(labelWidth, top, space(12), rowHeight()), Qt::AlignVCenter | Qt::AlignRight,
                         RuleWords::bits(bar.to - bar.from));
        const double left = xOf(std::min(bar.from, bar.to));
        const double length = std::max(1.0, xOf(std::max(bar.from, bar.to)) - left);
        const Tone stepTone = bar.to < bar.from ? Tone::Danger : Tone::Good;
        painter.fillRect(QRectF(left, top + space(0.7), length, rowHeight() - space(1.4)),
                         color(isTotal ? Tone::Accent : stepTone));
        top += rowHeight();
    }
    if (std::isfinite(m_goal)) {
        painter.setPen(QPen(color(Tone::Text), 1, Qt::DashLine));
        painter.drawLine(QPointF(xOf(goal), 0), QPointF(xOf(goal), height()));
    }
}

} // namespace onefold::ui
