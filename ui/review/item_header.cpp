#include "ui/review/item_header.h"

#include "core/match/reason.h"
#include "ui/review/review_words.h"
#include "ui/theme/painting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace onefold::ui {

/// A few words on a quiet patch of colour.
class Pill : public QLabel {
public:
    Pill()
    {
        setTextFormat(Qt::PlainText);
        setContentsMargins(space(2.5), space(0.8), space(2.5), space(0.8));
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    }

    void setFill(Tone fill)
    {
        m_fill = fill;
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPainter painter(this);
        paintPill(painter, rect(), color(m_fill));
        painter.end();
        QLabel::paintEvent(event);
    }

private:
    Tone m_fill = Tone::Band;
};

ItemHeader::ItemHeader(QAction* why)
    : m_title(named(makeHeading({}, 1.3), "itemTitle")), m_verdict(named(new Pill, "itemVerdict")),
      m_measures(named(makeMutedLabel(), "itemMeasures")), m_reason(named(makeLabel(), "itemReason"))
{
    m_title->setMinimumWidth(space(10));
    m_reason->setWordWrap(true);
    QToolButton* button = makeToolButton(why);
    button->setToolButtonStyle(Qt::ToolButtonTextOnly);
    button->setFocusPolicy(Qt::TabFocus);
    QBoxLayout* second = makeRow({m_reason, button});
    second->setStretchFactor(m_reason, 1);
    QBoxLayout* column = makeColumn({}, 0, 0.5);
    column->setContentsMargins(space(3), space(2.5), space(3), space(1.5));
    column->addLayout(makeRow({m_title, m_verdict, nullptr, m_measures}, 0, 3));
    column->addLayout(second);
    setLayout(column);
}

void ItemHeader::showItem(const ShownRecords& shown, const ReviewView& view)
{
    const ReviewItem& item = *shown.detail().item;
    const QString headline = oneLine(shown.layout().headlineOf(shown.records().front()));
    m_title->setText(m_title->fontMetrics().elidedText(headline, Qt::ElideRight, space(115)));
    m_verdict->setText(ReviewWords::verdict(item, shown.review()));
    m_verdict->setFill(ReviewWords::fill(item));
    QStringList measures{ReviewWords::title(item), ReviewWords::size(item), ReviewWords::status(item),
                         tr("%1 of %2").arg(formatCount(view.position + 1), formatCount(view.queue->size()))};
    measures.removeAll(QString());
    m_measures->setText(measures.join(tr(" · ")));
}

void ItemHeader::showReason(const ShownRecords& shown, RecordPair pair)
{
    const Plan& plan = *shown.review().input().matches.plan;
    const bool isOfOneSide =
        plan.tables.isLink() && plan.tables.isCandidate(pair.suspect) == plan.tables.isCandidate(pair.candidate);
    const QString reason = isOfOneSide ? QString() : toQString(reasonFor(explain(plan, pair), plan.settings.rule));
    m_reason->setText(shown.records().size() > 2 && !reason.isEmpty()
                          ? tr("%1: %2").arg(ReviewWords::pair(shown.detail(), pair), reason)
                          : reason);
}

} // namespace onefold::ui
