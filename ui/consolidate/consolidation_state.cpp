#include "ui/consolidate/consolidation_state.h"

#include "core/text/column_names.h"
#include "ui/monthly/freezing.h"
#include "ui/widgets/text.h"

namespace onefold::ui {

ConsolidationState::ConsolidationState(Workspace& workspace)
    : m_workspace(workspace), m_match(workspace.shared<MatchState>()), m_table(workspace),
      m_loader(workspace, tr("Reading the groups")), m_runner(workspace, tr("Consolidating"))
{
    connect(&setup(), &MatchSetup::changed, this, &ConsolidationState::follow);
    connect(&m_match, &MatchState::snapshotChanged, this, &ConsolidationState::load);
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
    const bool hasRule = setup().settings().rule != RuleNode();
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
        m_loader.cancel();
        m_runner.cancel();
        m_loadedFrom = nullptr;
        m_sources.clear();
        return;
    }
    const ConsolidationSettings before = std::exchange(m_settings, consolidationOf(setup().editedJob()));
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
    const SharedSnapshot snapshot = usesMatch() && m_match.isCurrent() ? m_match.snapshot() : nullptr;
    const bool isNew = std::exchange(m_loadedFrom, snapshot) != snapshot;
    if (snapshot && isNew) {
        const auto read = [snapshot, project = m_workspace.project()](Progress& progress) {
            const MatchTables& shown = snapshot->job.writeCleaned ? snapshot->result.tables() : snapshot->originals;
            return reviewedRows(*project, {snapshot->job.decisionSet, snapshot->tables}, snapshot->originals,
                                snapshot->result, shown, progress);
        };
        m_loader.start(read, [this, snapshot](ReviewedRows rows) { setInput(std::move(rows), snapshot->tables); });
    } else if (!snapshot) {
        m_loader.cancel();
        if (usesMatch() || !m_table.isReady()) {
            setInput({setup().headers().suspects}, {});
        } else if (m_sources.empty() || !m_table.rows().isSameAs(m_input.rows)) {
            setInput({m_table.rows()}, {m_table.info()});
        }
    }
}

void ConsolidationState::setInput(ReviewedRows input, std::vector<TableInfo> sources)
{
    m_input = std::move(input);
    m_sources = std::move(sources);
    emit changed();
    run();
}

void ConsolidationState::run()
{
    if (m_sources.empty()) {
        m_runner.cancel();
        show({});
        return;
    }
    using Outcome = std::pair<ConsolidationPreview, std::optional<Ambiguity>>;
    m_runner.start(
        [input = m_input, settings = m_settings](Progress& progress) -> Outcome {
            try {
                return {previewConsolidation(input.rows, settings, progress, input.picks), std::nullopt};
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
    if (m_sources.empty() || !m_preview.run) {
        return std::nullopt;
    }
    const std::string& name = m_sources.front().name;
    Exportable result{.name = name + "_consolidated",
                      .columns = m_preview.run->result().names(),
                      .description = tr("Consolidated from %1").arg(toQString(name))};
    result.make = [input = m_input, settings = m_settings](Progress& progress) {
        return consolidateGroups(input.rows, settings, progress, input.picks);
    };
    result.freeze = freezingConsolidation(m_sources, m_loadedFrom, m_input, m_settings);
    std::ranges::transform(m_sources, std::back_inserter(result.madeFrom), &TableInfo::version);
    return result;
}

} // namespace onefold::ui
