#include "ui/consolidate/consolidation_state.h"

#include "core/review/survivors.h"
#include "core/text/column_names.h"
#include "ui/state/freed_on_worker.h"
#include "ui/widgets/text.h"

namespace onefold::ui {

ConsolidationState::ConsolidationState(Workspace& workspace)
    : m_workspace(workspace), m_match(workspace.shared<MatchState>()), m_table(workspace),
      m_runner(workspace, tr("Consolidating"))
{
    connect(&setup(), &MatchSetup::changed, this, &ConsolidationState::follow);
    connect(&m_match, &MatchState::snapshotChanged, this, &ConsolidationState::load);
    connect(&m_match, &MatchState::outdated, this, &ConsolidationState::follow);
    connect(&m_table, &OpenTable::changed, this, &ConsolidationState::load);
    connect(&m_runner, &TaskRunner::failed, this, [this](const QString&, const std::vector<Problem>& problems) {
        show({}, toQString(problems.front().message));
    });
    follow();
}

void ConsolidationState::setSettings(ConsolidationSettings settings, const QString& undoText)
{
    Job job = setup().job();
    // Those of the cleaning steps stay with the table, so that they go when a step does.
    settings.placeholders = consolidationOf(job).placeholders;
    job.consolidation = std::move(settings);
    setup().setJob(std::move(job), undoText);
}

Binding<ConsolidationSettings> ConsolidationState::binding()
{
    return {[this] { return m_settings; },
            [this](const ConsolidationSettings& settings, const QString& text) { setSettings(settings, text); }};
}

bool ConsolidationState::usesMatch() const
{
    const bool hasRule = setup().settings().rule != RuleNode() || setup().usesMapping();
    return m_settings.groupColumn == ConsolidationSettings().groupColumn &&
           (hasRule || !findColumn(setup().headers().suspects, m_settings.groupColumn));
}

void ConsolidationState::setActive(bool isActive)
{
    m_isActive = isActive;
    follow();
}

void ConsolidationState::follow()
{
    if (!m_isActive) {
        m_runner.cancel();
        m_run = nullptr;
        show({});
        return;
    }
    const ConsolidationSettings before = std::exchange(m_settings, consolidationOf(setup().editedJob()));
    if (usesMatch()) {
        m_settings = suggestedIfBare(m_settings);
    }
    m_table.open(usesMatch() ? noTable : setup().choice().suspects);
    if (usesMatch()) {
        m_match.refresh();
    }
    load();
    emit changed();
    if (before != m_settings) {
        run();
    }
}

void ConsolidationState::load()
{
    if (!m_isActive) {
        return;
    }
    SharedSnapshot loaded = usesMatch() && m_match.isCurrent() ? m_match.snapshot() : nullptr;
    if (!usesMatch() && m_table.isReady()) {
        Progress unwatched;
        const bool isSame = m_run && !m_run->isMatched() && m_run->tables.front() == m_table.info();
        loaded =
            isSame ? m_run : std::make_shared<const Run>(runMatch({{}, {m_table.info()}, {m_table.rows()}}, unwatched));
    }
    if (std::exchange(m_run, loaded) != loaded || !loaded) {
        m_preview = {};
        emit changed();
        run();
    }
}

void ConsolidationState::run()
{
    if (!m_run) {
        m_runner.cancel();
        show({});
        return;
    }
    constexpr std::size_t largeTable = 100'000;
    if (m_preview.run || m_run->rows.rowCount() < largeTable) {
        runWhole();
        return;
    }
    m_runner.start([input = m_run, settings = m_settings](
                       Progress& progress) { return previewFirstGroups(*input, settings, progress); },
                   [this](ConsolidationPreview first) {
                       m_preview = std::move(first);
                       runWhole();
                   });
    emit previewChanged();
}

void ConsolidationState::runWhole()
{
    using Outcome = std::pair<ConsolidationPreview, std::optional<Ambiguity>>;
    m_runner.start(
        [input = m_run, settings = m_settings](Progress& progress) -> Outcome {
            try {
                ConsolidationPreview preview = previewConsolidation(*input, settings, progress);
                preview.run = freedOnWorker(std::move(preview.run));
                return {std::move(preview), std::nullopt};
            } catch (const AmbiguousColumn& refusal) {
                return {{}, refusal.ambiguity()};
            }
        },
        [this](Outcome outcome) { show(std::move(outcome.first), {}, std::move(outcome.second)); });
    emit previewChanged();
}

void ConsolidationState::show(ConsolidationPreview preview, const QString& obstacle, std::optional<Ambiguity> ambiguity)
{
    m_ambiguity = std::move(ambiguity);
    m_preview = std::move(preview);
    m_obstacle = obstacle;
    emit previewChanged();
}

std::optional<Exportable> ConsolidationState::exportable() const
{
    if (!m_run || !m_preview.run) {
        return std::nullopt;
    }
    const std::string& name = m_run->tables.front().name;
    Exportable result{.name = name + "_consolidated",
                      .columns = m_preview.run->resultNames(),
                      .description = tr("Consolidated from %1").arg(toQString(name))};
    RunRecipe recipe{.tables = m_run->tables, .job = usesMatch() ? setup().wholeJob() : Job()};
    recipe.job.consolidation = m_settings;
    result.produce = usesMatch() ? m_match.producer(recipe) : [recipe](Project& project, Progress& progress) {
        return produce(&project, recipe, progress);
    };
    return result;
}

std::optional<Exportable> ConsolidationState::droppedValues() const
{
    if (!m_run || !m_preview.run) {
        return std::nullopt;
    }
    const std::string& name = m_run->tables.front().name;
    const auto make = [input = m_run, settings = m_settings](Progress& progress) {
        return droppedTable(*input, *consolidate(*input, settings, progress));
    };
    return Exportable{name + "_dropped",
                      {droppedColumns.begin(), droppedColumns.end()},
                      make,
                      versionsOf(m_run->tables),
                      tr("Values dropped in consolidating %1").arg(toQString(name))};
}

} // namespace onefold::ui
