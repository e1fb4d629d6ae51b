#include "core/consolidate/check.h"

#include "core/base/names.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"
#include "core/text/numbers.h"

#include <fmt/core.h>

namespace onefold {
namespace {

void checkColumn(std::string key, const std::string& name, const Table& table, std::vector<Problem>& problems)
{
    if (!findColumn(table, name)) {
        problems.push_back(
            {std::move(key), name.empty() ? "Choose a column." : unknownNameMessage("column", name, table.names())});
    }
}

void checkNumber(std::string key, const std::string& text, std::vector<Problem>& problems)
{
    if (!parseNumber(text)) {
        problems.push_back({std::move(key), fmt::format("\"{}\" is not a number.", text)});
    }
}

void checkSurvivorship(const Survivorship& survivorship, const Table& table, std::vector<Problem>& problems)
{
    for (std::size_t at = 0; at < survivorship.choices.size(); ++at) {
        for (const std::string& name : survivorship.choices[at].columns) {
            checkColumn(fmt::format("$.survivorship.choices[{}].columns", at), name, table, problems);
        }
    }
    if (!survivorship.newestBy.empty()) {
        checkColumn("$.survivorship.newestBy", survivorship.newestBy, table, problems);
    }
    if (!survivorship.sourceColumn.empty()) {
        checkColumn("$.survivorship.sourceColumn", survivorship.sourceColumn, table, problems);
    }
}

class Checker {
public:
    explicit Checker(const Table& table) : m_table(table) {}

    void checkConditions(std::span<const ConsolidationCondition> conditions, std::string_view key, bool withActions)
    {
        for (std::size_t at = 0; at < conditions.size(); ++at) {
            const ConsolidationCondition& condition = conditions[at];
            if (!condition.enabled || !condition.rule.enabled) {
                continue;
            }
            checkRule(condition.rule, fmt::format("$.{}[{}].consolidationRule", key, at));
            for (std::size_t step = 0; withActions && step < condition.actions.size(); ++step) {
                const ConsolidationAction& action = condition.actions[step];
                const std::string path = fmt::format("$.{}[{}].actions[{}]", key, at, step);
                if (action.enabled) {
                    add(checkAction(action, m_table), path);
                    checkRule(action.applyTo.value_or(RecordRule()), path + ".applyTo");
                }
            }
        }
    }

    std::vector<Problem> problems() const { return m_problems; }

private:
    void checkRule(const RecordRule& rule, const std::string& path)
    {
        if (rule.enabled && rule.type == RecordRule::Type::Simple) {
            add(checkSimpleRule(rule, m_table), path);
        }
        for (std::size_t at = 0; rule.enabled && at < rule.children.size(); ++at) {
            checkRule(rule.children[at], fmt::format("{}.consolidationRules[{}]", path, at));
        }
    }

    void add(const std::vector<Problem>& problems, const std::string& path)
    {
        for (const Problem& problem : problems) {
            m_problems.push_back({path + '.' + problem.where, problem.message});
        }
    }

    const Table& m_table;
    std::vector<Problem> m_problems;
};

} // namespace

std::vector<Problem> checkConsolidation(const ConsolidationSettings& settings, const Table& table)
{
    Checker checker(table);
    checker.checkConditions(settings.conditions, "consolidationConditions", settings.mode != ConsolidationMode::Filter);
    if (settings.mode == ConsolidationMode::BestOfBreed) {
        checker.checkConditions(settings.templateRules, "templateRules", false);
    }
    std::vector<Problem> problems = checker.problems();
    checkSurvivorship(settings.survivorship, table, problems);
    return problems;
}

std::vector<Problem> checkSimpleRule(const RecordRule& rule, const Table& table)
{
    std::vector<Problem> problems;
    checkColumn("fieldName", rule.column, table, problems);
    if (needsValue(rule.operation) && rule.valueFromField) {
        checkColumn("value", rule.value, table, problems);
    } else if (needsValue(rule.operation) && comparesNumbers(rule)) {
        checkNumber("value", rule.value, problems);
    }
    return problems;
}

std::vector<Problem> checkAction(const ConsolidationAction& action, const Table& table)
{
    std::vector<Problem> problems;
    if (action.readsColumn()) {
        checkColumn("sourceData", action.source, table, problems);
    } else if (action.kind == ConsolidationAction::Kind::Count) {
        checkNumber("sourceData", action.source, problems);
    }
    if (!action.addColumn || isBlank(action.destination)) {
        checkColumn("destinationFieldName", action.destination, table, problems);
    }
    return problems;
}

} // namespace onefold
