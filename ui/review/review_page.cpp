#include "ui/review/review_page.h"

#include "ui/review/candidate_list.h"
#include "ui/review/item_header.h"
#include "ui/review/prompt_bar.h"
#include "ui/review/queue_pane.h"
#include "ui/review/reasons_pane.h"
#include "ui/review/records_view.h"
#include "ui/review/review_actions.h"
#include "ui/review/review_bar.h"
#include "ui/review/review_words.h"
#include "ui/review/sample_panel.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/text.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>

namespace onefold::ui {

Page* makeReviewPage(Workspace& workspace)
{
    return new ReviewPage(workspace);
}

ReviewPage::ReviewPage(Workspace& workspace)
    : Page(workspace), m_state(workspace), m_stack(new QStackedWidget), m_empty(new EmptyState("review", {}, {})),
      m_goToMatch(m_empty->addButton(tr("Go to Match"))), m_prompt(new PromptBar),
      m_records(named(new RecordsView, "records")), m_actions(new ReviewActions(*this, m_state, *m_records, *m_prompt)),
      m_queue(new QueuePane(m_state, m_actions->find("checkSample"))), m_header(new ItemHeader(m_actions->find("why"))),
      m_outcome(named(new MessageLabel, "outcome")), m_doubt(named(new MessageLabel, "doubt")),
      m_warnings(named(new MessageLabel, "warnings")), m_notes(named(new MessageLabel, "notes")),
      m_candidates(new CandidateList(m_actions->switches())),
      m_noItem(named(new EmptyState("check", {}, {}), "noItem")), m_reasons(new ReasonsPane(workspace, m_state)),
      m_sample(new SamplePanel(workspace, m_state))
{
    QSplitter* halves = makeSplitter("reviewHalves", Qt::Horizontal, {m_queue, makeItemPane()});
    halves->setSizes({space(62), space(216)});
    halves->setStretchFactor(1, 1);
    QBoxLayout* column = makeColumn({new ReviewBar(workspace, m_state), makeDivider(), halves}, 0, 0);
    column->setStretchFactor(halves, 1);
    m_stack->addWidget(m_empty);
    m_stack->addWidget(makePanel(column));
    m_stack->addWidget(m_sample);
    setLayout(makeColumn({m_stack}, 0, 0));

    const auto focusRecords = [this] { m_records->setFocus(); };
    connect(m_queue, &QueuePane::filtered, this, focusRecords);
    connect(m_queue, &QueuePane::filtered, m_prompt, &PromptBar::dismiss);
    connect(m_prompt, &PromptBar::closed, this, focusRecords);
    connect(m_records, &RecordsView::pairChanged, this, &ReviewPage::showPair);
    connect(m_doubt, &MessageLabel::actionClicked, m_actions->find("splitAsProposed"), &QAction::trigger);
    connect(m_actions, &ReviewActions::searchRequested, m_queue, &QueuePane::startSearch);
    connect(m_actions, &ReviewActions::reasonsRequested, m_reasons, &ReasonsPane::toggleReasons);
    connect(m_actions, &ReviewActions::logRequested, m_reasons, &ReasonsPane::toggleLog);
    connect(m_actions, &ReviewActions::sampleRequested, this, [this] { setSampling(true); });
    connect(m_sample, &SamplePanel::closed, this, [this] {
        if (m_stack->currentWidget() == m_sample) {
            setSampling(false);
        }
    });
    connect(m_goToMatch, &QPushButton::clicked, this, [&workspace] { workspace.showPage(PageId::Match); });
    connect(&m_state, &ReviewState::reviewChanged, this, &ReviewPage::followReview);
    connect(&m_state, &ReviewState::viewChanged, this, &ReviewPage::followView);
    connect(&m_state, &ReviewState::failed, m_outcome, &MessageLabel::showProblem);
}

QWidget* ReviewPage::makeItemPane()
{
    // What comes and goes lies below the records, so that they stay in one place from group to group.
    QBoxLayout* item = makeColumn({m_header, m_records, m_noItem, m_candidates}, 0, 0);
    item->setStretchFactor(m_records, 1);
    QSplitter* halves = makeSplitter("reviewReasons", Qt::Vertical, {makePanel(item), m_reasons});
    halves->setSizes({space(80), space(70)});
    QBoxLayout* column = makeColumn(
        {halves, m_doubt, m_warnings, m_notes, m_outcome, m_prompt, makeDivider(), m_actions->makeBar()}, 0, 0);
    column->setStretchFactor(halves, 1);
    return makePanel(column);
}

void ReviewPage::setSampling(bool isSampling)
{
    m_prompt->dismiss();
    m_actions->setSuspended(isSampling);
    m_stack->setCurrentIndex(isSampling ? 2 : m_state.view().queue ? 1 : 0);
    if (isSampling) {
        m_sample->start();
    } else if (isVisible()) {
        m_records->setFocus();
    }
}

void ReviewPage::followReview()
{
    if (m_state.review()) {
        return;
    }
    const bool isOpening = m_state.isOpening();
    const QString failure = m_state.match().failure();
    m_empty->setText(
        isOpening ? tr("Finding the groups…") : tr("Decide which records are the same"),
        isOpening ? QString()
        : !failure.isEmpty()
            ? failure
            : tr("Work through the groups that a match finds, the most doubtful first. It starts with a rule."));
    m_goToMatch->setVisible(!isOpening);
}

void ReviewPage::followView()
{
    const ReviewView& view = m_state.view();
    const std::optional<ItemDetail>& detail = view.detail;
    const bool wasEmpty = !m_records->shown();
    const bool isSampling = m_stack->currentWidget() == m_sample;
    if (!isSampling) {
        m_stack->setCurrentIndex(view.queue ? 1 : 0);
    }
    setBadge(view.counts.toReview);
    showOutcome();
    m_header->setVisible(detail.has_value());
    m_records->setVisible(detail.has_value());
    m_noItem->setVisible(!detail);
    if (!detail) {
        showNoItem();
        return;
    }
    m_records->showRecords(ShownRecords(m_state.review(), *detail));
    m_header->showItem(*m_records->shown(), view);
    m_candidates->showCandidates(*m_records->shown());
    m_doubt->showMessage(Severity::Warning, ReviewWords::doubt(*detail),
                         detail->assessment.parts.empty() ? QString() : tr("Split as Proposed (Y)"));
    m_warnings->showMessage(Severity::Warning,
                            ReviewWords::warnings(*detail, m_state.review()->survivors()).join(u'\n'));
    m_notes->showMessage(Severity::Notice, ReviewWords::notes(*detail).join(u'\n'));
    // An open prompt keeps the keys: letters meant for it must never turn into decisions.
    if ((wasEmpty || view.logged) && m_prompt->isHidden() && !isSampling) {
        m_records->setFocus();
    }
}

void ReviewPage::showNoItem()
{
    const ReviewView& view = m_state.view();
    if (view.counts.toReview == 0 && view.filter == ReviewFilter()) {
        m_noItem->setText(tr("Nothing needs a look"),
                          view.counts.sure == 0
                              ? QString()
                              : tr("The rule is sure of the groups that are left, and they are merged "
                                   "as they stand. Check a sample to learn how often it is right."));
    } else {
        m_noItem->setText(tr("Nothing passes these filters"), {});
    }
    m_records->showRecords({});
    m_candidates->hide();
    m_prompt->dismiss();
    m_reasons->clearPair();
    for (MessageLabel* message : {m_doubt, m_warnings, m_notes}) {
        message->clear();
    }
}

void ReviewPage::showOutcome()
{
    const ReviewView& view = m_state.view();
    if (view.isQueueDone) {
        m_outcome->showMessage(Severity::Success, tr("That was the last one in this queue."));
    } else if (view.undone) {
        m_outcome->showMessage(Severity::Notice, tr("Undid the %1.").arg(ReviewWords::decision(*view.undone)));
    } else if (view.logged && view.logged->action >= DecisionAction::AcceptInBulk) {
        const bool isImport = view.logged->action == DecisionAction::ImportLabels;
        m_outcome->showMessage(Severity::Success,
                               (isImport ? tr("Imported %1.") : tr("Confirmed %1.")).arg(toQString(view.logged->text)));
    } else {
        m_outcome->clear();
    }
}

void ReviewPage::showPair()
{
    const RecordPair pair = m_records->pair();
    m_header->showReason(*m_records->shown(), pair);
    m_reasons->showPair(pair, ReviewWords::pair(m_records->shown()->detail(), pair));
}

void ReviewPage::showEvent(QShowEvent* /*event*/)
{
    m_state.setActive(true);
    m_records->setFocus();
}

void ReviewPage::hideEvent(QHideEvent* /*event*/)
{
    m_state.setActive(false);
}

} // namespace onefold::ui
