#include "ui/review/review_state.h"

#include "core/review/mapped_pairs.h"
#include "core/workflow/files/input.h"
#include "ui/state/freed_on_worker.h"
#include "ui/state/review_request.h"
#include "ui/widgets/text.h"

#include <QFileInfo>

namespace onefold::ui {
namespace {

/// Saving the numbers of a large table is slow enough to be felt, so it waits for a pause.
constexpr std::chrono::seconds pauseBeforeSaving(2);

} // namespace

/// An entry of the log on the undo stack. Undoing and redoing it add entries of their own.
class ReviewState::Reversible : public QUndoCommand {
public:
    Reversible(ReviewState& state, const QString& text, std::int64_t number, bool isUndo)
        : QUndoCommand(text), m_state(state), m_scope(state.m_review->input().scope), m_number(number), m_isUndo(isUndo)
    {
    }

    bool isDecisionOf(const DecisionScope& scope) const { return !m_isUndo && m_scope == scope; }

    void undo() override { m_state.reverse(m_scope, m_isUndo ? DecisionAction::Redo : DecisionAction::Undo, m_number); }
    void redo() override
    {
        if (std::exchange(m_isPushed, true)) {
            m_state.reverse(m_scope, m_isUndo ? DecisionAction::Undo : DecisionAction::Redo, m_number);
        }
    }

private:
    ReviewState& m_state;
    DecisionScope m_scope;
    std::int64_t m_number;
    bool m_isUndo;
    bool m_isPushed = false;
};

ReviewState::ReviewState(Workspace& workspace)
    : m_workspace(workspace), m_match(workspace.shared<MatchState>()), m_opener(workspace, tr("Listing the groups"))
{
    m_saveTimer.setSingleShot(true);
    connect(&m_match, &MatchState::outdated, this, [this] {
        if (m_isActive) {
            run([](Review& review, Project& project, Progress&) { return review.catchUp(project); });
        }
    });
    // The numbers of a review that has just closed can outdate the run that the next one is waiting for.
    const auto runAgain = [this] {
        if (m_isActive && !m_review && m_match.status() == MatchState::Status::Outdated) {
            m_match.refresh();
        }
    };
    connect(&m_match, &MatchState::outdated, this, runAgain, Qt::QueuedConnection);
    connect(&m_saveTimer, &QTimer::timeout, this, &ReviewState::saveNumbers);
    connect(&m_match.setup(), &MatchSetup::changed, this, &ReviewState::followSetup);
    connect(&m_match, &MatchState::changed, this, [this] {
        if (!m_review) {
            emit reviewChanged();
        }
    });
    connect(&m_match, &MatchState::snapshotChanged, this, &ReviewState::openOnceMatched);
    connect(&m_opener, &TaskRunner::runningChanged, this, &ReviewState::reviewChanged);
}

ReviewState::~ReviewState()
{
    saveNumbers();
}

void ReviewState::setActive(bool isActive)
{
    m_isActive = isActive;
    if (!isActive) {
        m_opener.cancel();
        saveNumbers();
    } else if (m_review) {
        catchUp();
    } else {
        open();
    }
}

void ReviewState::catchUp()
{
    run([](Review& review, Project& project, Progress&) { return review.catchUp(project); });
    if (const std::uint32_t asked = m_workspace.shared<ReviewRequest>().take(); asked != 0) {
        goToCollection(asked);
    } else if (!m_formerRecords.empty()) {
        run([records = std::exchange(m_formerRecords, {})](Review& review, Project&, Progress&) {
            return review.returnTo(records);
        });
    }
}

void ReviewState::followSetup()
{
    if (m_job != m_match.setup().wholeJob() || m_tables != m_match.setup().tables()) {
        const auto isFixed = [](const TableInfo& before, const TableInfo& now) {
            return before.id == now.id && before.rowCount == now.rowCount && before.lastFix != now.lastFix;
        };
        const bool keepsRows =
            std::ranges::equal(m_tables, m_match.setup().tables(), [&](const auto& before, const auto& now) {
                return before == now || isFixed(before, now);
            });
        m_formerRecords = keepsRows && m_view.detail ? m_view.detail->item->records : std::vector<Row>();
        close();
        if (m_isActive) {
            open();
        }
    }
}

void ReviewState::open()
{
    m_job = m_match.setup().wholeJob();
    m_tables = m_match.setup().tables();
    m_match.refresh();
    openOnceMatched();
    emit reviewChanged();
}

void ReviewState::openOnceMatched()
{
    if (!m_isActive || m_review || m_match.status() != MatchState::Status::Current) {
        return;
    }
    m_mapping = m_match.snapshot()->mapping;
    const auto make = [job = m_job, run = m_match.snapshot(), matcher = m_match.matcher(),
                       project = m_workspace.project()](Progress& progress) {
        ReviewInput input = reviewInputOf(*run, job);
        input.nearMisses =
            run->mapping ? undecidedLinks(*run->mapping) : nearMissesOf(*matcher, input.matches, progress);
        return freedOnWorker(std::make_shared<Review>(*project, std::move(input), progress, run.get()));
    };
    m_opener.start(make, [this](std::shared_ptr<Review> review) {
        m_review = std::move(review);
        catchUp();
        saveNumbers();
        emit reviewChanged();
    });
}

void ReviewState::close()
{
    m_opener.cancel();
    m_mapping = nullptr;
    if (m_review) {
        saveNumbers();
        const std::shared_ptr<Review> closing = std::exchange(m_review, nullptr);
        m_view = {};
        emit viewChanged();
        emit reviewChanged();
    }
}

void ReviewState::saveNumbers()
{
    const bool followsDecisions = m_saveTimer.isActive();
    m_saveTimer.stop();
    if (m_review) {
        m_workspace.change(
            {}, [review = m_review](Project& project, Progress&) { review->saveNumbers(project); }, this,
            [this, followsDecisions] {
                // A run that has started meanwhile has read the numbers too early.
                if (followsDecisions && m_match.status() != MatchState::Status::Outdated) {
                    m_match.decisionsImported();
                    if (m_isActive && !m_review) {
                        open();
                    }
                }
            });
    }
}

void ReviewState::run(Step step, const QString& title, std::function<void(std::int64_t)> logged)
{
    if (!m_review) {
        return;
    }
    ++m_pendingSteps;
    const auto work = [review = m_review, step = std::move(step)](Project& project, Progress& progress) {
        try {
            return std::optional(step(*review, project, progress));
        } catch (const Cancelled&) {
            return std::optional<ReviewView>();
        }
    };
    const auto done = [this, review = m_review, logged = std::move(logged)](std::optional<ReviewView> view) {
        --m_pendingSteps;
        if (view && logged) {
            afterLogging();
        }
        if (view && review == m_review) {
            m_view = std::move(*view);
            emit viewChanged();
            if (logged) {
                logged((m_view.logged ? m_view.logged : m_view.undone).value().number);
            }
        }
    };
    m_workspace.change(title, work, this, done, [this](const QString& problem) {
        --m_pendingSteps;
        emit failed(problem);
    });
}

void ReviewState::runDecision(Step step, const QString& undoText, const QString& title)
{
    run(std::move(step), title, [this, undoText](std::int64_t number) {
        m_workspace.undoStack().push(new Reversible(*this, undoText, number, false));
    });
}

void ReviewState::afterLogging()
{
    m_match.decisionsChanged();
    m_saveTimer.start(pauseBeforeSaving);
}

void ReviewState::setFilter(const ReviewFilter& filter)
{
    run([filter](Review& review, Project&, Progress&) { return review.setFilter(filter); });
}

void ReviewState::goTo(std::size_t position)
{
    if (m_view.queue && position < m_view.queue->size()) {
        run([item = (*m_view.queue)[position]](Review& review, Project&, Progress&) { return review.goTo(*item); });
    }
}

void ReviewState::goToCollection(std::uint32_t number)
{
    run([number](Review& review, Project&, Progress&) { return review.goToCollection(number); });
}

void ReviewState::decide(const ReviewStep& step, const QString& undoText)
{
    if (m_pendingSteps == 0 && m_view.detail) {
        runDecision([step, item = m_view.detail->item](Review& review, Project& project,
                                                       Progress&) { return review.decide(project, *item, step); },
                    undoText);
    }
}

void ReviewState::acceptFrom(int score)
{
    runDecision([score](Review& review, Project& project, Progress&) { return review.acceptFrom(project, score); },
                tr("Accept in bulk"));
}

void ReviewState::keepSample(const BlindSample& sample)
{
    runDecision([sample](Review& review, Project& project, Progress&) { return review.keepSample(project, sample); },
                tr("Check a sample"));
}

void ReviewState::importLabels(const std::string& path)
{
    const auto import = [path](Review& review, Project& project, Progress& progress) {
        const std::string name = QFileInfo(toQString(path)).fileName().toStdString();
        return review.importLabels(project, readInput({.location = path}, progress).rows, name, progress);
    };
    runDecision(import, tr("Import labels"), tr("Importing the labels"));
}

void ReviewState::undo()
{
    QUndoStack& stack = m_workspace.undoStack();
    const auto* last = dynamic_cast<const Reversible*>(stack.command(stack.index() - 1));
    if (m_review && m_pendingSteps == 0 && last != nullptr && last->isDecisionOf(m_review->input().scope)) {
        stack.undo();
        return;
    }
    run([](Review& review, Project& project, Progress&) { return review.undoLast(project); }, {},
        [this, &stack](std::int64_t number) {
            stack.push(new Reversible(*this, tr("Take back a decision"), number, true));
        });
}

void ReviewState::reverse(const DecisionScope& scope, DecisionAction undoOrRedo, std::int64_t number)
{
    m_workspace.change(
        {}, [=](Project& project, Progress&) { logReversal(project, scope, undoOrRedo, number, currentUser()); }, this,
        [this] { afterLogging(); });
    run([](Review& review, Project& project, Progress&) { return review.catchUp(project); });
}

} // namespace onefold::ui
