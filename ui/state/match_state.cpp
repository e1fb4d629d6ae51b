#include "ui/state/match_state.h"

#include "ui/state/freed_on_worker.h"
#include "ui/state/match_keeper.h"
#include "ui/widgets/text.h"

namespace onefold::ui {
namespace {

/// The part of a job that decides the match.
Job matchingPart(Job job)
{
    job.consolidation.reset();
    job.headers.clear();
    return job;
}

} // namespace

MatchState::MatchState(Workspace& workspace)
    : m_workspace(workspace), m_setup(workspace.shared<MatchSetup>()), m_keeper(workspace.shared<MatchKeeper>()),
      m_suspects(workspace), m_candidates(workspace), m_runner(workspace, tr("Matching")),
      m_matcher(makeFreedOnWorker<Matcher>()), m_mapper(makeFreedOnWorker<Mapper>()),
      m_job(matchingPart(m_setup.wholeJob()))
{
    connect(&m_setup, &MatchSetup::tablesChanged, this, [this] {
        m_job = matchingPart(m_setup.wholeJob());
        m_keeper.saveNow(); // The next version of a table builds on it.
        giveUp(Status::Outdated);
        m_matcher = makeFreedOnWorker<Matcher>();
        m_mapper = makeFreedOnWorker<Mapper>();
        emit outdated();
    });
    connect(&m_setup, &MatchSetup::changed, this, &MatchState::followSetup);
    // An export may have numbered new collections or settled masters, which the next run has to know.
    connect(&workspace, &Workspace::delivered, this, [this] { m_haveDecisionsChanged = true; });
    connect(&m_suspects, &CleanedTable::changed, this, &MatchState::followTables);
    connect(&m_candidates, &CleanedTable::changed, this, &MatchState::followTables);
    connect(&m_runner, &TaskRunner::cancelled, this, [this] { giveUp(Status::Stopped); });
    connect(&m_runner, &TaskRunner::failed, this, [this](const QString& text) { giveUp(Status::Failed, text); });
}

std::optional<MatchTables> MatchState::originals() const
{
    const auto holds = [this](const OpenTable& table, TableId id) {
        const TableInfo* newest = m_workspace.findTable(id);
        return table.info().id == id && (newest == nullptr || newest->version == table.info().version);
    };
    const OpenTable& suspects = m_suspects.stored();
    const OpenTable& candidates = m_candidates.stored();
    if (!suspects.isReady() || !holds(suspects, m_setup.choice().suspects) ||
        !holds(candidates, m_setup.choice().candidates)) {
        return std::nullopt;
    }
    return MatchTables{suspects.rows(), m_setup.isLink() ? std::optional(candidates.rows()) : std::nullopt};
}

std::optional<MatchTables> MatchState::tables() const
{
    if (!originals() || !m_suspects.isReady() || (m_setup.isLink() && !m_candidates.isReady())) {
        return std::nullopt;
    }
    return MatchTables{m_suspects.rows(), m_setup.isLink() ? std::optional(m_candidates.rows()) : std::nullopt};
}

void MatchState::refresh()
{
    if (m_status == Status::Current || m_status == Status::Running) {
        return;
    }
    m_suspects.open(m_setup.choice().suspects);
    m_candidates.open(m_setup.choice().candidates);
    if (m_setup.choice().suspects == noTable || !m_setup.problems().empty()) {
        giveUp(Status::Incomplete);
        return;
    }
    m_status = Status::Running;
    runOnceLoaded();
}

void MatchState::decisionsChanged()
{
    m_haveDecisionsChanged = true;
    if (m_status == Status::Running || m_status == Status::Current) {
        m_runner.cancel();
        setStatus(Status::Outdated);
    }
}

void MatchState::decisionsImported()
{
    decisionsChanged();
    emit outdated();
}

void MatchState::allowAllPairs()
{
    if (m_setup.usesMapping()) {
        m_setup.mappingBinding().part(&MappingSettings::maxPairs).set(m_refusedPairs, tr("Allow more pairs"));
        return;
    }
    MatchSettings settings = m_setup.settings();
    settings.maxPairs = m_refusedPairs;
    m_setup.setSettings(std::move(settings), tr("Allow more pairs"));
}

void MatchState::followSetup()
{
    if (Job job = matchingPart(m_setup.wholeJob()); job != m_job) {
        m_job = std::move(job);
        m_runner.cancel();
        setStatus(Status::Outdated);
        emit outdated();
    }
}

void MatchState::runOnceLoaded()
{
    if (m_status == Status::Running) {
        m_runner.cancel();
        if (const QString problem = m_suspects.problem() + m_candidates.problem(); !problem.isEmpty()) {
            giveUp(Status::Failed, problem);
        } else if (tables()) {
            run(true);
        }
    }
    emit changed();
}

void MatchState::followTables()
{
    runOnceLoaded();
    if (m_status == Status::Running && !tables() && !m_suspects.isLoading() && !m_candidates.isLoading()) {
        giveUp(Status::Stopped);
    }
}

MatchRequest MatchState::request() const
{
    MatchRequest request{
        m_workspace.project(), {m_job, m_setup.tables(), originals().value(), {}, tables()}, {m_matcher, m_mapper}};
    if (m_snapshot && !m_haveDecisionsChanged && m_snapshot->job.decisionSet == m_job.decisionSet) {
        request.input.decisions = m_snapshot->decisions;
        request.hasDecisions = true;
    }
    return request;
}

Producer MatchState::producer(RunRecipe recipe) const
{
    recipe.tables = m_setup.tables();
    return [recipe, help = RunHelp{originals(), tables(), {m_matcher}}](Project& project, Progress& progress) {
        return produce(&project, recipe, progress, help);
    };
}

void MatchState::run(bool mayEstimate)
{
    MatchRequest work = request();
    work.earlier = m_snapshot && m_job.match() && m_snapshot->job == m_job ? m_snapshot : nullptr;
    work.mayEstimate = mayEstimate && !work.earlier;
    m_runner.start(std::move(work), [this](MatchOutcome outcome) { finish(std::move(outcome)); });
}

void MatchState::finish(MatchOutcome outcome)
{
    if (outcome.refusal) {
        m_refusedPairs = outcome.refusal->pairs();
        giveUp(Status::OverLimit, toQString(outcome.refusal->what()));
    } else if (outcome.estimate) {
        m_estimate = outcome.estimate;
        m_lastGroups = std::move(outcome.lastGroups);
        run(false);
        emit changed();
    } else {
        m_snapshot = std::move(outcome.snapshot);
        m_haveDecisionsChanged = false;
        m_keeper.offer(m_snapshot);
        setStatus(Status::Current);
        emit snapshotChanged();
    }
}

void MatchState::setStatus(Status status)
{
    m_status = status;
    m_lastGroups = {};
    if (status != Status::Running && status != Status::Outdated) {
        m_estimate.reset();
    }
    emit changed();
}

void MatchState::giveUp(Status status, const QString& failure)
{
    m_runner.cancel();
    m_failure = failure;
    m_estimate.reset();
    const bool hadSnapshot = m_snapshot != nullptr;
    m_snapshot.reset();
    setStatus(status);
    if (hadSnapshot) {
        emit snapshotChanged();
    }
}

} // namespace onefold::ui
