#include "core/consolidate/consolidator.h"

#include "core/base/parallel.h"
#include "core/consolidate/check.h"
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

/// What every action writes to every group. Nothing is copied: most writes are just the row to read from.
class Consolidator::Writes {
public:
    struct Write {
        const PreparedAction* action = nullptr;
        Buffer<Row> sources;                ///< By group; noRow where the action does nothing.
        std::vector<std::string> combined;  ///< By group, if the action combines.
        std::vector<std::uint8_t> receives; ///< By member, if the action has an applyTo.

        std::string_view value(std::size_t group) const
        {
            return combined.empty() ? action->valueFrom(sources[group]) : combined[group];
        }
    };

    Writes(const Consolidator& consolidator, std::span<const Group> groups, Progress& progress)
        : m_groups(groups), m_byColumn(consolidator.m_table.columnCount())
    {
        for (const Group group : groups) {
            m_firstMembers.push_back(m_firstMembers.back() + group.size());
        }
        progress.begin("Consolidating", consolidator.m_conditions.size() * groups.size());
        // One condition at a time, so that the few columns it reads stay in the cache.
        for (const Condition& condition : consolidator.m_conditions) {
            std::vector<Write> writes = emptyWrites(condition);
            parallelRanges(groups.size(), 2048, [&](std::size_t begin, std::size_t end) {
                Selection selection;
                for (std::size_t group = begin; group < end; ++group) {
                    fill(writes, condition.rule, group, selection);
                }
                progress.advance(end - begin);
            });
            for (Write& write : writes) {
                std::vector<Write>& ofColumn = m_byColumn[write.action->destination()];
                ofColumn.insert(ofColumn.begin(), std::move(write));
            }
        }
    }

    bool touches(std::size_t column) const { return !m_byColumn[column].empty(); }

    /// Null if the member keeps its own value.
    const Write* last(const Member& member, std::size_t column) const
    {
        if (member.group == noRow) {
            return nullptr;
        }
        for (const Write& write : m_byColumn[column]) {
            if (write.sources[member.group] != noRow &&
                (write.receives.empty() || write.receives[m_firstMembers[member.group] + member.place] != 0)) {
                return &write;
            }
        }
        return nullptr;
    }

private:
    std::vector<Write> emptyWrites(const Condition& condition) const
    {
        std::vector<Write> writes;
        for (const PreparedAction& action : condition.actions) {
            writes.push_back({&action, Buffer<Row>(m_groups.size(), noRow),
                              std::vector<std::string>(action.combines() ? m_groups.size() : 0),
                              std::vector<std::uint8_t>(action.applyTo() ? m_firstMembers.back() : 0)});
        }
        return writes;
    }

    void fill(std::span<Write> writes, const Selector& rule, std::size_t index, Selection& selection) const
    {
        const Group group = m_groups[index];
        selectAll(group, selection);
        rule.narrow(group, selection);
        if (selection.empty()) {
            return;
        }
        for (Write& write : writes) {
            const PreparedAction& action = *write.action;
            if (action.combines() && (write.combined[index] = action.combined(group, selection)).empty()) {
                continue;
            }
            write.sources[index] = action.sourceIn(group, selection, rule);
            if (action.applyTo()) {
                thread_local Selection receivers;
                selectAll(group, receivers);
                action.applyTo()->narrow(group, receivers);
                for (const std::uint32_t place : receivers) {
                    write.receives[m_firstMembers[index] + place] = 1;
                }
            }
        }
    }

    std::span<const Group> m_groups;
    std::vector<std::size_t> m_firstMembers{0};
    std::vector<std::vector<Write>> m_byColumn; ///< The latest first.
};

Consolidator::Consolidator(const Table& table, const ConsolidationSettings& settings, Progress& progress)
    : m_table(table), m_settings(settings)
{
    throwIfAny(checkConsolidation(settings, table));
    const Table values = withoutPlaceholders(table, settings.placeholders, progress);
    ComparableColumns columns(values, settings.spellings, progress);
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

std::uint32_t Consolidator::firstSelected(std::span<const Condition> conditions, Group group)
{
    thread_local Selection selection;
    for (const Condition& condition : conditions) {
        selectAll(group, selection);
        condition.rule.narrow(group, selection);
        if (!selection.empty()) {
            return selection.front();
        }
    }
    return 0;
}

std::uint32_t Consolidator::templateOf(Group group) const
{
    return firstSelected(m_templateRules, group);
}

Selection Consolidator::keptOf(Group group) const
{
    if (!m_settings.removeDuplicates) {
        return {firstSelected(m_conditions, group)};
    }
    Selection kept;
    Selection dropped;
    selectAll(group, kept);
    for (const Condition& condition : m_conditions) {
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

Table Consolidator::written(std::span<const Group> groups, std::span<const Member> members, Progress& progress) const
{
    Table result = write(groups, members, progress);
    for (const OtherReading& reading : m_otherReadings) {
        const Consolidator& other = *reading.consolidator;
        const auto keepsOthers = [&](Group group) {
            return m_settings.mode == ConsolidationMode::Filter ? keptOf(group) != other.keptOf(group)
                                                                : templateOf(group) != other.templateOf(group);
        };
        if (std::ranges::any_of(groups, keepsOthers) || other.write(groups, members, progress) != result) {
            throw AmbiguousColumn(reading.ambiguity);
        }
    }
    return result;
}

Table Consolidator::write(std::span<const Group> groups, std::span<const Member> members, Progress& progress) const
{
    const Writes writes(*this, groups, progress);
    std::vector<Row> rows(members.size());
    std::ranges::transform(members, rows.begin(), &Member::row);
    const bool isEveryRow =
        rows.size() == m_table.rowCount() && std::ranges::adjacent_find(rows, std::greater_equal()) == rows.end();

    progress.begin("Writing the values", m_table.columnCount());
    std::vector<SharedColumn> columns(m_table.columnCount());
    parallelFor(columns.size(), [&](std::size_t index) {
        const Column& own = m_table.column(index);
        if (writes.touches(index)) {
            columns[index] = std::make_shared<Column>(Column::generate(members.size(), [&](Row at, std::string& text) {
                const Writes::Write* write = writes.last(members[at], index);
                text += write != nullptr ? write->value(members[at].group) : own[members[at].row];
            }));
        } else {
            columns[index] = isEveryRow ? m_table.sharedColumn(index) : std::make_shared<Column>(own.gathered(rows));
        }
        progress.advance();
    });
    Table result;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        result.addColumn(m_table.names()[index], columns[index]);
    }
    return result;
}

std::vector<std::vector<TracedValue>> Consolidator::traced(Group group, const Selection& places) const
{
    Progress unwatched;
    const Writes writes(*this, std::span(&group, 1), unwatched);
    std::vector<std::vector<TracedValue>> records;
    for (const std::uint32_t place : places) {
        std::vector<TracedValue>& record = records.emplace_back();
        for (std::size_t column = 0; column < m_table.columnCount(); ++column) {
            if (const Writes::Write* write = writes.last({group[place], 0, place}, column)) {
                const Row source = write->action->copies() ? write->sources[0] : noRow;
                record.push_back({std::string(write->value(0)), source, write->action->place()});
            } else {
                record.push_back({std::string(m_table.cell(group[place], column)), group[place], std::nullopt});
            }
        }
    }
    return records;
}

} // namespace onefold
