#include "ui/review/review_actions.h"

#include "core/geo/located_table.h"
#include "ui/map/map_request.h"
#include "ui/review/prompt_bar.h"
#include "ui/review/records_view.h"
#include "ui/review/review_state.h"
#include "ui/review/review_words.h"
#include "ui/shell/page.h"
#include "ui/tables/cell_fixing.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace onefold::ui {

using enum DecisionAction;

ReviewActions::ReviewActions(Page& page, ReviewState& state, RecordsView& records, PromptBar& prompt)
    : QObject(&page), m_page(page), m_state(state), m_records(records), m_prompt(prompt)
{
    addVerdicts();
    addRegrouping();
    addValues();
    addTravel();
    addWholeQueue();
    addSwitches();
    connect(&state, &ReviewState::viewChanged, this, &ReviewActions::refresh);
    connect(&records, &RecordsView::valuePicked, this, &ReviewActions::pickValue);
    connect(&records, &RecordsView::typingRequested, this, &ReviewActions::typeValue);
    refresh();
}

QAction* ReviewActions::add(const char* name, const QString& text, QKeySequence key, Needs needs,
                            std::function<void()> act)
{
    auto* action = new QAction(text, &m_page);
    action->setObjectName(QLatin1String(name));
    action->setShortcut(key);
    action->setAutoRepeat(false); // A key held down must not decide groups unseen.
    m_page.addAction(action);
    connect(action, &QAction::triggered, this, std::move(act));
    m_actions.emplace_back(action, needs);
    return action;
}

void ReviewActions::decide(DecisionAction action, const QString& undoText, ReviewStep step)
{
    step.action = action;
    m_state.decide(step, undoText);
}

void ReviewActions::addVerdicts()
{
    add("confirm", tr("Confirm"), Qt::Key_C, Needs::Item, [this] { decide(Confirm, tr("Confirm")); });
    add("reject", tr("Reject"), Qt::Key_R, Needs::Item, [this] { decide(Reject, tr("Reject")); });
    add("skip", tr("Skip"), Qt::Key_S, Needs::Item, [this] { decide(Skip, tr("Skip")); });
    add("takeBack", tr("Undo"), Qt::Key_U, Needs::Review, [this] { m_state.undo(); });
    add("takeOut", tr("Take Out"), Qt::Key_T, Needs::Item,
        [this] { decide(TakeOut, tr("Take out a record"), {.marked = m_records.chosenRecords()}); });
}

void ReviewActions::addRegrouping()
{
    add("split", tr("Split Off as a Group"), Qt::Key_X, Needs::Item,
        [this] { decide(Split, tr("Split a group"), {.marked = m_records.chosenRecords()}); });
    add("splitAsProposed", tr("Split as Proposed"), Qt::Key_Y, Needs::Parts,
        [this] { decide(Split, tr("Split a group"), {.parts = m_state.view().detail->assessment.parts}); });
    add("splitByColumn", tr("Split by This Column"), Qt::Key_D, Needs::Item, [this] { splitByColumn(); });
    add("merge", tr("Merge with a Collection…"), Qt::Key_M, Needs::Item,
        [this] { askForCollection(Merge, tr("Merge with collection"), tr("Merge two groups")); });
    add("move", tr("Move to a Collection…"), Qt::Key_V, Needs::Item,
        [this] { askForCollection(Move, tr("Move to collection"), tr("Move a record")); });
}

void ReviewActions::addSwitches()
{
    for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_3}) {
        const auto place = static_cast<std::size_t>(m_switches.size());
        m_switches << add(
            "switchCandidate", tr("Switch to Candidate %1").arg(place + 1), key, Needs::Item, [this, place] {
                if (const auto& others = m_state.view().detail->otherCandidates; place < others.size()) {
                    decide(Move, tr("Switch to another candidate"), {.partner = others[place].link.candidate});
                }
            });
    }
}

void ReviewActions::addValues()
{
    add("master", tr("Make This Record the Master"), Qt::Key_A, Needs::Item, [this] {
        decide(ChooseMaster, tr("Choose the master"),
               {.marked =
                    m_records.currentRecord() == noRow ? std::vector<Row>() : std::vector{m_records.currentRecord()}});
    });
    add("pickValue", tr("Pick This Value"), Qt::Key_P, Needs::Item, [this] { pickValue(); });
    add("typeValue", tr("Type a Value…"), Qt::Key_E, Needs::Item, [this] { typeValue(); });
    add("clearValue", tr("Let the Rules Choose the Value"), Qt::Key_Delete, Needs::Item, [this] {
        const std::optional<std::size_t> column = m_records.currentColumn();
        if (column && m_state.view().detail->survivor.values[*column].origin >= SurvivingValue::Origin::Picked) {
            decide(ClearValue, tr("Clear a picked value"), {.column = *column});
        }
    });
    add("fixValue", tr("Fix This Cell in the Table"), Qt::Key_F2, Needs::Item, [this] { fixValue(); });
    add("note", tr("Add a Note…"), Qt::Key_N, Needs::Item, [this] {
        m_prompt.ask({.label = tr("Note"), .answer = [this](const QString& text) {
                          if (!text.trimmed().isEmpty()) {
                              decide(Note, tr("Add a note"), {.text = text.toStdString()});
                          }
                      }});
    });
}

void ReviewActions::addTravel()
{
    add("next", tr("Next in the Queue"), Qt::Key_J, Needs::Item, [this] {
        m_state.goTo(m_state.view().position + 1);
    })->setAutoRepeat(true);
    add("previous", tr("Previous in the Queue"), Qt::Key_K, Needs::Item, [this] {
        m_state.goTo(m_state.view().position - 1);
    })->setAutoRepeat(true);
    add("goTo", tr("Go to a Collection…"), Qt::Key_G, Needs::Review, [this] {
        m_prompt.ask(
            {tr("Go to collection"), {}, true, [this](const QString& text) { m_state.goToCollection(text.toUInt()); }});
    });
    add("find", tr("Search"), Qt::Key_Slash, Needs::Review, [this] { emit searchRequested(); });
    add("fold", tr("Show or Hide Agreeing Columns"), Qt::Key_F, Needs::Item, [this] { m_records.toggleFold(); });
    add("why", tr("Why?"), Qt::Key_W, Needs::Review, [this] { emit reasonsRequested(); })->setIconText(tr("Why? (W)"));
    add("showLog", tr("Show the Log"), Qt::Key_L, Needs::Review, [this] { emit logRequested(); });
    add("showOnMap", tr("Show on the Map"), {}, Needs::Item, [this] {
        const ItemDetail& detail = *m_state.view().detail;
        m_page.workspace().shared<MapRequest>().show(
            m_state.review()->survivors().table().gathered(detail.survivor.records), ReviewWords::title(*detail.item));
    });
}

void ReviewActions::addWholeQueue()
{
    add("accept", tr("Accept in Bulk…"), Qt::Key_B, Needs::Item, [this] { askForScore(); });
    add("checkSample", tr("Check a Sample"), Qt::Key_H, Needs::Review, [this] { emit sampleRequested(); });
    add("importLabels", tr("Import Labels…"), Qt::Key_I, Needs::Review, [this] {
        const QString filters = tr("Labels (*.csv *.tsv *.xlsx);;All files (*)");
        if (const auto path = m_page.workspace().dialogs().chooseFile(&m_page, tr("Import Labels"), filters)) {
            m_state.importLabels(*path);
        }
    });
}

QWidget* ReviewActions::makeBar()
{
    constexpr std::array icons{"check", "close", "right", "undo", "split"};
    QBoxLayout* bar = makeRow({}, 2, 1.5);
    QPushButton* more = named(makeButton(tr("More")), "more");
    more->setMenu(new QMenu(more));
    for (std::size_t at = 0; at < m_actions.size() && !m_switches.contains(m_actions[at].first); ++at) {
        QAction* action = m_actions[at].first;
        if (at >= icons.size()) {
            if (QStringList{QStringLiteral("master"), QStringLiteral("next"), QStringLiteral("accept")}.contains(
                    action->objectName())) {
                more->menu()->addSeparator();
            }
            more->menu()->addAction(action);
            continue;
        }
        const QString caption =
            tr("%1 (%2)").arg(action->text(), action->shortcut().toString(QKeySequence::NativeText));
        QPushButton* button = at == 0 ? makePrimaryButton(caption, icons[at]) : makeButton(caption, icons[at]);
        button->setFocusPolicy(Qt::TabFocus);
        button->setEnabled(action->isEnabled());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, button, &QPushButton::setEnabled);
        bar->addWidget(button);
    }
    more->setFocusPolicy(Qt::TabFocus);
    QPushButton* byColumn = makeButton(tr("Split by This Column (D)"));
    byColumn->setFocusPolicy(Qt::TabFocus);
    connect(byColumn, &QPushButton::clicked, find("splitByColumn"), &QAction::trigger);
    connect(&m_state, &ReviewState::viewChanged, byColumn, [this, byColumn] {
        byColumn->setVisible(m_state.view().detail && m_state.view().detail->item->records.size() > 2);
    });
    bar->addWidget(byColumn);
    bar->addWidget(more);
    bar->addStretch();
    return makePanel(bar);
}

QAction* ReviewActions::find(const char* name) const
{
    return m_page.findChild<QAction*>(QLatin1String(name), Qt::FindDirectChildrenOnly);
}

void ReviewActions::setSuspended(bool isSuspended)
{
    m_isSuspended = isSuspended;
    refresh();
}

void ReviewActions::refresh()
{
    const Review* review = m_state.review().get();
    const std::optional<ItemDetail>& detail = m_state.view().detail;
    for (const auto& [each, needs] : m_actions) {
        each->setEnabled(review != nullptr && !m_isSuspended && (needs == Needs::Review || detail) &&
                         (needs != Needs::Parts || !detail->assessment.parts.empty()));
    }
    find("showOnMap")->setVisible(review != nullptr && findPlaceColumns(review->survivors().table().names()));
    if (detail && detail->item->number != 0 && detail->item->number != m_lastCollections[0]) {
        m_lastCollections = {detail->item->number, m_lastCollections[0]};
    }
}

void ReviewActions::askForCollection(DecisionAction action, const QString& label, const QString& undoText)
{
    const std::uint32_t last = m_lastCollections[m_state.view().detail->item->number == 0 ? 0 : 1];
    m_prompt.ask(
        {label, last == 0 ? QString() : QString::number(last), true, [this, action, undoText](const QString& text) {
             decide(action, undoText, {.marked = m_records.chosenRecords(), .collection = text.toUInt()});
         }});
}

void ReviewActions::pickValue()
{
    const std::optional<std::size_t> column = m_records.currentColumn();
    if (!column || m_records.currentRecord() == noRow) {
        return;
    }
    const SurvivingValue& now = m_state.view().detail->survivor.values[*column];
    const Row record = m_records.currentRecord();
    if (now.isStale || now.text != m_state.review()->survivors().table().cell(record, *column)) {
        decide(PickValue, tr("Pick a value"), {.marked = {record}, .column = *column});
    }
}

void ReviewActions::fixValue()
{
    const Row record = m_records.currentRecord();
    const std::size_t field = m_records.currentField();
    if (record == noRow || field == ShownRecords::noField) {
        return;
    }
    const Review& review = *m_state.review();
    const MatchTables& laidOut = review.layout().tables();
    ShownRecord shown = shownRecord(review.input().scope.tables, review.input().originals, record);
    for (const std::size_t column : review.layout().fields()[field].columns.at(laidOut.isCandidate(record) ? 1 : 0)) {
        shown.columns.push_back(laidOut.tableOf(record).names()[column]);
    }
    askForFix(m_page.workspace(), m_records.view(), shown);
}

void ReviewActions::typeValue()
{
    const std::optional<std::size_t> column = m_records.currentColumn();
    if (!column) {
        emit m_state.failed(tr("Move the cursor to the column first."));
        return;
    }
    m_prompt.ask({toQString(m_state.review()->survivors().table().names()[*column]),
                  toQString(m_state.view().detail->survivor.values[*column].text), false,
                  [this, column](const QString& text) {
                      decide(TypeValue, tr("Type a value"), {.column = *column, .text = text.toStdString()});
                  }});
}

void ReviewActions::splitByColumn()
{
    const std::size_t field = m_records.currentField();
    if (field == ShownRecords::noField) {
        emit m_state.failed(tr("Move the cursor to the column first."));
        return;
    }
    const RecordLayout& layout = m_state.review()->layout();
    ReviewStep step{.parts = layout.partsBy(layout.fields()[field], m_records.shown()->records())};
    step.parts.resize(std::max<std::size_t>(step.parts.size(), 1));
    decide(Split, tr("Split a group"), std::move(step));
}

void ReviewActions::askForScore()
{
    const auto hint = [this](const QString& text) {
        const std::size_t count = text.isEmpty() ? 0 : acceptable(*m_state.view().queue, text.toInt()).size();
        return formatCounted(count, tr("Return confirms %1 group of the queue"),
                             tr("Return confirms %1 groups of the queue"));
    };
    m_prompt.ask({tr("Accept groups with no mismatch from the score"), QStringLiteral("90"), true,
                  [this](const QString& text) { m_state.acceptFrom(text.toInt()); }, hint});
}

} // namespace onefold::ui
