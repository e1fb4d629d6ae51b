#include "core/consolidate/consolidator.h"

#include "core/base/parallel.h"
#include "core/consolidate/check.h"
#include "core/consolidate/choices.h"
#include "core/consolidate/draft.h"
#include "core/consolidate/group_batches.h"
#include "core/text/column_names.h"

namespace onefold {
namespace {

Table withoutPlaceholders(const Table& table, CleaningSteps steps, Progress& progress)
{
    for (CleaningStep& step : steps) {
        // A step may name columns that only cleaning adds, or that belong to the other table.
        const auto missing =
            std::erase_if(step.columns, [&](const std::string& name) { return !findColumn(table, name); });
        step.active =
            step.active && step.kind == CleaningStep::Kind::TreatAsBlank && (missing == 0 || !step.columns.empty());
    }
    return cleaned(table, steps, progress);
}

} // namespace

Consolidator::Consolidator(const Table& table, const ConsolidationSettings& settings, Progress& progress)
    : m_table(table), m_settings(settings)
{
    throwIfAny(checkConsolidation(settings, table));
    const Table values = withoutPlaceholders(table, settings.placeholders, progress);
    ComparableColumns columns(values, settings.spellings, progress);
    m_choices = std::make_shared<ColumnChoices>(settings, mergedFields(table, settings), columns);
    for (std::size_t index = 0; index < settings.conditions.size(); ++index) {
        const ConsolidationCondition& condition = settings.conditions[index];
        if (condition.enabled && condition.rule.enabled) {
            m_conditions.push_back({Selector(condition.rule, columns), {}});
            prepareActions(index, columns);
        }
    }
    for (const ConsolidationCondition& condition : settings.templateRules) {
        if (settings.mode == ConsolidationMode::BestOfBreed && condition.enabled && condition.rule.enabled) {
            m_templateRules.push_back({Selector(condition.rule, columns), {}});
        }
    }
    prepareOtherReadings(table, columns.ambiguities(), progress);
}

void Consolidator::prepareOtherReadings(const Table& table, const std::vector<Ambiguity>& ambiguities,
                                        Progress& progress)
{
    for (const Ambiguity& ambiguity : ambiguities) {
        ConsolidationSettings settings = m_settings;
        settings.survivorship.fields = fields();
        for (const Ambiguity& each : ambiguities) {
            settings.spellings.push_back(&each == &ambiguity ? each.readings.back() : each.readings.front());
        }
        progress.throwIfCancelled();
        Progress unheard;
        m_otherReadings.push_back({ambiguity, std::make_shared<Consolidator>(table, settings, unheard)});
    }
}

void Consolidator::prepareActions(std::size_t index, ComparableColumns& columns)
{
    const std::vector<ConsolidationAction>& actions = m_settings.conditions[index].actions;
    for (std::size_t at = 0; at < actions.size() && m_settings.mode != ConsolidationMode::Filter; ++at) {
        const ConsolidationAction& action = actions[at];
        if (!action.enabled) {
            continue;
        }
        if (!findColumn(m_table, action.destination)) {
            m_table.addColumn(action.destination, Column().gathered(std::vector<Row>(m_table.rowCount(), noRow)));
        }
        m_conditions.back().actions.emplace_back(action, ActionPlace{index, at},
                                                 requireColumn(m_table, action.destination), columns);
    }
}

const Fields& Consolidator::fields() const
{
    return m_choices->fields();
}

std::uint32_t Consolidator::bestSelected(std::span<const PreparedCondition> conditions, Group group) const
{
    thread_local Selection selection;
    const auto selectsAny = [&](const PreparedCondition& condition) {
        selectAll(group, selection);
        condition.rule.narrow(group, selection);
        return !selection.empty();
    };
    if (std::ranges::none_of(conditions, selectsAny)) {
        selectAll(group, selection);
    }
    return std::ranges::min(
        selection, [&](std::uint32_t a, std::uint32_t b) { return m_choices->ranking().isBefore(group[a], group[b]); });
}

std::uint32_t Consolidator::templateOf(Group group) const
{
    return m_settings.mode == ConsolidationMode::Filter ? keptOf(group).front() : bestSelected(m_templateRules, group);
}

Selection Consolidator::keptOf(Group group) const
{
    if (!m_settings.removeDuplicates) {
        return {bestSelected(m_conditions, group)};
    }
    Selection kept;
    Selection dropped;
    selectAll(group, kept);
    for (const PreparedCondition& condition : m_conditions) {
        selectAll(group, dropped);
        condition.rule.narrow(group, dropped);
        const std::uint32_t first = kept.front();
        std::erase_if(kept, [&](std::uint32_t place) { return std::ranges::binary_search(dropped, place); });
        if (kept.empty()) {
            return {first};
        }
    }
    return kept;
}

Consolidated Consolidator::writtenPart(std::span<const Group> groups, std::span<const Member> members,
                                       std::span<const HandPicks::Value> picks, std::span<std::atomic<bool>> differs,
                                       const Progress& progress) const
{
    const Draft draft(m_table, *m_choices, m_conditions, groups, members, picks, progress);
    Consolidated part{draft.changes(), draft.dropped(progress), draft.disputes()};
    for (std::size_t at = 0; at < m_otherReadings.size(); ++at) {
        const Consolidator& other = *m_otherReadings[at].consolidator;
        const auto keepsOthers = [&](Group group) {
            return m_settings.mode == ConsolidationMode::Filter ? keptOf(group) != other.keptOf(group)
                                                                : templateOf(group) != other.templateOf(group);
        };
        const Draft otherDraft(m_table, *other.m_choices, other.m_conditions, groups, members, picks, progress);
        if (std::ranges::any_of(groups, keepsOthers) || otherDraft.changes() != part.changes) {
            differs[at] = true;
        }
    }
    return part;
}

Consolidated Consolidator::written(std::span<const Group> groups, std::span<const Member> members,
                                   std::span<const HandPicks::Value> picks, Progress& progress, Purpose purpose) const
{
    const GroupBatches batches(m_table, groups, members, picks);
    std::vector<Consolidated> parts(batches.size());
    std::vector<std::atomic<bool>> differs(m_otherReadings.size());
    progress.begin("Choosing values", parts.size());
    parallelFor(parts.size(), [&](std::size_t index) {
        const GroupBatches::Batch batch = batches.fetch(index);
        parts[index] = writtenPart(batch.groups, batch.members, batch.picks, differs, progress);
        progress.advance();
    });
    for (std::size_t at = 0; at < differs.size(); ++at) {
        if (differs[at]) {
            throw AmbiguousColumn(m_otherReadings[at].ambiguity);
        }
    }
    Consolidated result = batches.joined(std::move(parts));
    if (purpose == Purpose::Export && !result.disputes.empty()) {
        throw UndecidedFlags(result.disputes);
    }
    if (const std::string summary = summaryOf(result.dropped, m_table);
        purpose == Purpose::Export && !summary.empty()) {
        progress.notice(summary);
    }
    return result;
}

TracedGroup Consolidator::traced(Group group, const Selection& places, std::span<const HandPicks::Value> picks) const
{
    std::vector<Member> members;
    std::vector<HandPicks::Value> cells;
    for (const std::uint32_t place : places) {
        for (const HandPicks::Value& pick : picks) {
            cells.push_back({static_cast<Row>(members.size()), pick.column, pick.text});
        }
        members.push_back({group[place], 0, place});
    }
    const Progress unwatched;
    const Draft draft(m_table, *m_choices, m_conditions, std::span(&group, 1), members, cells, unwatched);
    TracedGroup traced{.dropped = draft.dropped(unwatched)};
    for (const Member& member : members) {
        std::vector<TracedValue>& record = traced.records.emplace_back();
        for (std::size_t column = 0; column < m_table.columnCount(); ++column) {
            TracedValue& value = record.emplace_back(draft.traced(member, column));
            const auto differs = [&](Row row) {
                const std::uint64_t key = m_choices->values().key(row, column);
                return key != 0 && key != m_choices->values().keyOf(value.text, column);
            };
            if (value.reason < Reason::Sum && (column >= m_choices->values().table().columnCount() ||
                                               value.text.empty() || std::ranges::none_of(group, differs))) {
                value.reason = Reason::None;
            }
        }
        for (const HandPicks::Value& pick : picks) {
            if (const std::optional<std::size_t> column = findColumn(m_table, pick.column)) {
                record[*column] = {.text = pick.text, .reason = Reason::HandPicked};
            }
        }
    }
    return traced;
}

} // namespace onefold
