#include "ui/teach/teach_panel.h"

#include "ui/match/results/pair_grid.h"
#include "ui/teach/answer_command.h"
#include "ui/teach/refit_offer.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>

namespace onefold::ui {
namespace {

/// Enough to go on with while the next are being found.
constexpr std::size_t questionsAhead = 10;

} // namespace

TeachPanel::TeachPanel(Workspace& workspace)
    : m_workspace(workspace), m_state(workspace.shared<MatchState>()),
      m_finder(workspace, tr("Choosing a pair to ask about")),
      m_grid(named(new PairGrid(tr("The pair in question"), {}, *this), "question")),
      m_offer(named(new RefitOffer(workspace), "refit"))
{
    m_buttons = makePanel(makeRow({makeHeading(tr("Are these the same?")), nullptr,
                                   makeAnswerButton(tr("Yes"), "answerYes", Qt::Key_Y, true),
                                   makeAnswerButton(tr("No"), "answerNo", Qt::Key_N, false),
                                   makeAnswerButton(tr("Skip"), "answerSkip", Qt::Key_S, std::nullopt)},
                                  2));
    QBoxLayout* column = makeColumn({m_buttons, m_grid, m_offer}, 0, 0);
    column->setStretchFactor(m_grid, 1);
    setLayout(column);
    setFocusProxy(m_grid);
    connect(&m_state, &MatchState::snapshotChanged, this, &TeachPanel::refill);
    connect(&m_state.setup(), &MatchSetup::tablesChanged, this, [this] {
        m_finder.cancel();
        m_passed.clear();
        m_questions.clear();
        showQuestion();
    });
    showQuestion();
}

QWidget* TeachPanel::makeAnswerButton(const QString& text, const char* name, Qt::Key key, std::optional<bool> isSame)
{
    const QKeySequence shortcut(key);
    QPushButton* button =
        named(makeButton(tr("%1  (%2)").arg(text, shortcut.toString(QKeySequence::NativeText))), name, text);
    // A button's own shortcut would click it only after an animation, too slow for a quick run of answers.
    connect(new QShortcut(shortcut, button), &QShortcut::activated, button, &QPushButton::click);
    connect(button, &QPushButton::clicked, this, [this, isSame] { answer(isSame); });
    return button;
}

void TeachPanel::fill()
{
    findQuestions();
    m_offer->refit();
}

void TeachPanel::findQuestions()
{
    const std::size_t count = questionsAhead + m_passed.size();
    if (const SharedSnapshot snapshot = m_state.snapshot()) {
        m_finder.start(
            [snapshot, count, matcher = m_state.matcher()](Progress& progress) {
                return snapshot->mapping
                           ? chooseQuestions(*snapshot->mapping, labelsOf(snapshot->decisions, snapshot->originals),
                                             count)
                           : questionsAbout(*matcher, snapshot->result, snapshot->decisions, count, progress);
            },
            [this, snapshot](const std::vector<RecordPair>& found) { take(snapshot, found); });
    } else {
        m_finder.cancel();
        m_questions.clear();
        showQuestion();
    }
}

void TeachPanel::take(SharedSnapshot snapshot, std::vector<RecordPair> questions)
{
    m_snapshot = std::move(snapshot);
    // The pair on show stays, or a key pressed just now would answer another.
    m_questions.resize(std::min<std::size_t>(m_questions.size(), 1));
    std::erase_if(questions, [&](RecordPair pair) {
        return m_passed.contains(pair) || std::ranges::count(m_questions, pair) > 0;
    });
    m_questions.insert(m_questions.end(), questions.begin(), questions.end());
    showQuestion();
}

void TeachPanel::answer(std::optional<bool> isSame)
{
    const RecordPair pair = m_questions.front();
    m_passed.insert(pair);
    m_questions.erase(m_questions.begin());
    showQuestion();
    if (isSame) {
        m_workspace.undoStack().push(new AnswerCommand(m_workspace, {m_snapshot->job.decisionSet, m_snapshot->tables},
                                                       m_snapshot->originals, {pair, *isSame},
                                                       *isSame ? tr("Answer yes") : tr("Answer no")));
    } else if (m_questions.size() < 2) {
        findQuestions();
    }
}

void TeachPanel::showQuestion()
{
    m_buttons->setEnabled(!m_questions.empty());
    m_grid->setEmptyText(m_state.snapshot() ? tr("No pair is in doubt.")
                                            : tr("Once a rule has run, the pairs it is least sure of appear here."));
    if (m_questions.empty()) {
        m_grid->setListing({});
    } else {
        m_grid->setPairs(m_snapshot->result.matches.plan, {{m_questions.front(), QStringLiteral("?")}});
    }
}

} // namespace onefold::ui
