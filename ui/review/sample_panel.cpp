#include "ui/review/sample_panel.h"

#include "ui/review/records_view.h"
#include "ui/review/review_state.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/text.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QtMath>

namespace onefold::ui {

SamplePanel::SamplePanel(Workspace& workspace, ReviewState& state)
    : m_state(state), m_drawer(workspace, tr("Drawing a sample")), m_count(named(makeMutedLabel(), "sampleCount")),
      m_bar(named(new QProgressBar, "sampleProgress", tr("Progress"))),
      m_records(named(new RecordsView, "sampleRecords")),
      m_result(named(new EmptyState("target", {}, {}), "sampleResult"))
{
    addWidget(makeQuestion());
    addWidget(m_result);
    QPushButton* back = m_result->addButton(tr("Back to the Queue"));
    m_result->setFocusProxy(back);
    connect(back, &QPushButton::clicked, this, &SamplePanel::closed);
    connect(&m_drawer, &TaskRunner::cancelled, this, &SamplePanel::closed);
    // The pairs of one review mean nothing in another.
    connect(&state, &ReviewState::reviewChanged, this, [this] {
        if (!m_state.review()) {
            m_drawer.cancel();
            m_sample = {};
            m_records->showRecords({});
            emit closed();
        }
    });
}

QWidget* SamplePanel::makeQuestion()
{
    QWidget* question = makePanel(makeColumn({}, 0, 0));
    const auto offer = [&](const char* name, const QString& text, Qt::Key key, const char* iconName, auto act) {
        QAction* action = question->addAction(text, key, this, act);
        action->setObjectName(QLatin1String(name));
        action->setAutoRepeat(false);
        QPushButton* button = makeButton(tr("%1 (%2)").arg(text, action->shortcut().toString()), iconName);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        return button;
    };
    QBoxLayout* answers =
        makeRow({offer("sampleSame", tr("The Same"), Qt::Key_C, "check", [this] { judge(Judgement::Same); }),
                 offer("sampleDifferent", tr("Different"), Qt::Key_R, "close", [this] { judge(Judgement::Different); }),
                 offer("sampleUnsure", tr("Cannot Tell"), Qt::Key_S, "right", [this] { judge(Judgement::Unsure); }),
                 offer("sampleBack", tr("Back"), Qt::Key_U, "undo",
                       [this] { showEntry(std::max<std::size_t>(m_position, 1) - 1); }),
                 nullptr, offer("sampleStop", tr("Stop Here"), Qt::Key_Escape, nullptr, [this] { finish(); })},
                2, 1.5);
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(space(40), space(1));
    QBoxLayout* header = makeColumn(
        {makePanel(makeRow({makeHeading(tr("Are these the same?"), 1.3), nullptr, m_count, m_bar}, 0, 3)),
         makeMutedLabel(
             tr("The pairs are drawn at random. Some were merged and some were not, and you are not told which."))},
        3, 1.5);
    for (QWidget* part :
         std::initializer_list<QWidget*>{makePanel(header), m_records, makeDivider(), makePanel(answers)}) {
        question->layout()->addWidget(part);
    }
    static_cast<QBoxLayout*>(question->layout())->setStretchFactor(m_records, 1);
    return question;
}

void SamplePanel::start()
{
    m_sample = {};
    m_count->clear();
    m_records->showRecords({});
    setCurrentIndex(0);
    m_drawer.start([review = m_state.review()](Progress&) { return review->sample(usualSampleSize); },
                   [this](BlindSample sample) {
                       m_sample = std::move(sample);
                       m_bar->setRange(0, static_cast<int>(m_sample.entries.size()));
                       showEntry(0);
                   });
}

void SamplePanel::judge(Judgement judgement)
{
    if (m_position < m_sample.entries.size()) {
        m_sample.entries[m_position].judgement = judgement;
        showEntry(m_position + 1);
    }
}

void SamplePanel::showEntry(std::size_t position)
{
    m_position = position;
    if (position >= m_sample.entries.size()) {
        finish();
        return;
    }
    m_count->setText(tr("%1 of %2").arg(position + 1).arg(m_sample.entries.size()));
    m_bar->setValue(static_cast<int>(position));
    m_records->showRecords(ShownRecords(m_state.review(), m_sample.entries[position].pair));
    m_records->setFocus();
}

void SamplePanel::finish()
{
    m_drawer.cancel();
    const BlindSample sample = std::exchange(m_sample, {});
    if (claimsOf(sample) == Claims<Row>()) {
        emit closed();
        return;
    }
    m_state.keepSample(sample);
    const SampleFigures figures = figuresOf(sample);
    QStringList paragraphs{toQString(precisionInWords(figures.merged)), toQString(missesInWords(figures.nearMisses)),
                           tr("The figures go into the report of every run of this rule on these rows. Your answers "
                              "count as decisions.")};
    paragraphs.removeAll(QString());
    const Estimate precision = figures.merged.shareSame();
    const QString title = precision.low == precision.high
                              ? tr("%1 of the merges are right").arg(formatPercent(precision.value))
                              : tr("Between %1% and %2% of the merges are right")
                                    .arg(qFloor(100 * precision.low))
                                    .arg(qCeil(100 * precision.high));
    m_result->setText(figures.merged.judged() > 0 ? title : tr("The sample is checked"),
                      paragraphs.join(QLatin1String("\n\n")));
    setCurrentWidget(m_result);
    m_result->setFocus();
}

} // namespace onefold::ui
