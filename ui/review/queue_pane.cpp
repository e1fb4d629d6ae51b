#include "ui/review/queue_pane.h"

#include "ui/review/queue_list.h"
#include "ui/review/review_state.h"
#include "ui/review/review_words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QAction>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace onefold::ui {
namespace {

constexpr int anySize = 1;
constexpr int largestSize = 999'999;

} // namespace

QueuePane::QueuePane(ReviewState& state, QAction* checkSample)
    : m_state(state), m_show(named(new QComboBox, "show", tr("What the queue shows"))),
      m_search(named(new QLineEdit, "search", tr("Words that a record must hold"))),
      m_fewest(makeLimit("fewestRecords", tr("Fewest records"), 2, largestSize, 2)),
      m_most(makeLimit("mostRecords", tr("Most records"), anySize, largestSize, anySize)),
      m_lowest(makeLimit("lowestScore", tr("Lowest score"), 0, 100, 0)),
      m_highest(makeLimit("highestScore", tr("Highest score"), 0, 100, 100)),
      m_list(named(new QueueList, "queue", tr("The queue"))),
      m_bar(named(new QProgressBar, "progressBar", tr("Progress"))), m_progress(named(makeMutedLabel(), "progress")),
      m_sure(named(makeMutedLabel(), "sure"))
{
    m_show->addItems(ReviewWords::filters());
    m_search->setPlaceholderText(tr("Search (/)"));
    m_search->setClearButtonEnabled(true);
    m_most->setSpecialValueText(tr("any"));
    m_bar->setTextVisible(false);
    m_bar->setFixedHeight(space(1));
    m_progress->setWordWrap(true);

    m_sure->setWordWrap(true);
    QPushButton* sample = makeButton(checkSample->text(), "target");
    sample->setToolTip(tr("Judge some dozens of random pairs, to learn how often the result is right"));
    sample->setFocusPolicy(Qt::TabFocus);
    connect(sample, &QPushButton::clicked, checkSample, &QAction::trigger);
    connect(checkSample, &QAction::enabledChanged, sample, &QPushButton::setEnabled);
    QWidget* foot = makePanel(makeColumn({m_bar, m_progress, m_sure, sample}, 2, 1.5));
    setLayout(makeColumn({makeFilters(), makeDivider(), m_list, makeDivider(), foot}, 0, 0));

    connect(m_show, &QComboBox::activated, this, &QueuePane::applyFilter);
    connect(m_show, &QComboBox::activated, this, &QueuePane::filtered);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString& text) {
        if (text.isEmpty()) {
            applyFilter();
        }
    });
    connect(m_search, &QLineEdit::editingFinished, this, &QueuePane::applyFilter);
    connect(m_search, &QLineEdit::returnPressed, this, &QueuePane::filtered);
    connect(m_list, &QueueList::picked, &state, &ReviewState::goTo);
    connect(m_list, &QueueList::clicked, this, &QueuePane::filtered);
    connect(&state, &ReviewState::viewChanged, this, &QueuePane::refresh);
}

QWidget* QueuePane::makeFilters()
{
    auto* limits = new QGridLayout;
    limits->setContentsMargins({});
    limits->setSpacing(space(1.5));
    for (const auto& [label, from, to] :
         {std::tuple(tr("Records"), m_fewest, m_most), std::tuple(tr("Score"), m_lowest, m_highest)}) {
        const int row = from == m_fewest ? 0 : 1;
        limits->addWidget(makeMutedLabel(label), row, 0);
        limits->addWidget(from, row, 1);
        limits->addWidget(makeMutedLabel(tr("to")), row, 2);
        limits->addWidget(to, row, 3);
    }
    QWidget* folded = makePanel(limits);
    auto* unfold = new QAction(icon("filter"), tr("Filter by size and score"), this);
    unfold->setObjectName(QStringLiteral("showLimits"));
    unfold->setCheckable(true);
    // A limit that cannot be seen would make groups go missing without a word.
    connect(unfold, &QAction::toggled, this, [this, folded](bool isShown) {
        folded->setVisible(isShown);
        if (!isShown) {
            clearLimits();
        }
    });
    QWidget* filters =
        makePanel(makeColumn({m_show, makePanel(makeRow({m_search, makeToolButton(unfold)}, 0, 1)), folded}, 2, 1.5));
    folded->hide();
    return filters;
}

QSpinBox* QueuePane::makeLimit(const char* name, const QString& accessibleName, int minimum, int maximum, int value)
{
    auto* box = named(new QSpinBox, name, accessibleName);
    box->setRange(minimum, maximum);
    box->setValue(value);
    box->setKeyboardTracking(false);
    connect(box, &QSpinBox::valueChanged, this, &QueuePane::applyFilter);
    return box;
}

void QueuePane::startSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void QueuePane::applyFilter()
{
    const ReviewFilter filter{static_cast<ReviewFilter::Show>(m_show->currentIndex()),
                              static_cast<std::size_t>(m_fewest->value()),
                              m_most->value() == anySize ? ReviewFilter().mostRecords
                                                         : static_cast<std::size_t>(m_most->value()),
                              m_lowest->value(),
                              m_highest->value(),
                              m_search->text().toStdString()};
    if (m_state.view().queue && (filter != m_state.view().filter || sender() == m_show)) {
        m_state.setFilter(filter);
    }
}

void QueuePane::clearLimits()
{
    const ReviewFilter usual;
    m_fewest->setValue(static_cast<int>(usual.fewestRecords));
    m_most->setValue(anySize);
    m_lowest->setValue(usual.lowestScore);
    m_highest->setValue(usual.highestScore);
}

void QueuePane::refresh()
{
    const ReviewView& view = m_state.view();
    if (!view.queue) {
        // A review starts with a filter of its own.
        m_search->clear();
        clearLimits();
    }
    m_show->setCurrentIndex(static_cast<int>(view.filter.show));
    m_list->showQueue(m_state.review(), view);
    const ReviewCounts& counts = view.counts;
    m_bar->setRange(0, static_cast<int>(std::max<std::size_t>(counts.verdicts + counts.toReview, 1)));
    m_bar->setValue(static_cast<int>(counts.verdicts));
    const QString decided = tr("%1 decided · %2 to go").arg(formatCount(counts.verdicts), formatCount(counts.toReview));
    const std::size_t skipped = counts.of(ReviewStatus::Skipped);
    m_progress->setText(skipped == 0 ? decided : tr("%1 · %2 skipped").arg(decided, formatCount(skipped)));
    m_sure->setText(formatCounted(counts.sure, tr("%1 group needs no look"), tr("%1 groups need no look")));
    m_sure->setVisible(counts.sure > 0);
}

} // namespace onefold::ui
