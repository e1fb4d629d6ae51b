#include "core/cluster/job_columns.h"

#include "core/compare/registry.h"
#include "core/consolidate/choices.h"
#include "core/match/prepare/guards.h"
#include "core/text/normalize.h"

namespace onefold {
namespace {

using Names = std::vector<std::string>;

void add(Names& names, const Names& more)
{
    for (const std::string& name : more) {
        if (!name.empty() && std::ranges::count(names, normalized(name), normalized) == 0) {
            names.push_back(name);
        }
    }
}

void remove(Names& names, const Names& unwanted)
{
    std::erase_if(
        names, [&](const std::string& name) { return std::ranges::count(unwanted, normalized(name), normalized) > 0; });
}

using UseTest = std::function<bool(const RuleNode&, const AlgorithmUse&)>;

void addRuleColumns(Names& names, const RuleNode& node, const Job& job, std::size_t table, const UseTest& isWanted)
{
    if (!node.enabled) {
        return;
    }
    for (const RuleNode& child : node.children) {
        addRuleColumns(names, child, job, table, isWanted);
    }
    for (const AlgorithmUse& use : node.algorithms) {
        if (!isWanted(node, use)) {
            continue;
        }
        const Names own = optionColumns(use);
        add(names, own);
        if (own.empty() && table == 0) {
            add(names, {node.suspectField});
        }
        if (own.empty() && std::cmp_equal(table + 1, job.tableCount)) {
            add(names, candidateColumnsOf(node));
        }
    }
}

void addKeyColumns(Names& names, const std::vector<MatchKey>& keys, std::size_t table, bool onlyRare = false)
{
    using enum KeyPart::Pieces;
    for (const MatchKey& key : keys) {
        for (const KeyPart& part : key.parts) {
            if (part.active && (!onlyRare || part.pieces == RareWords || part.pieces == RareNGrams)) {
                add(names, {table == 0 || part.candidateColumn.empty() ? part.column : part.candidateColumn,
                            part.pieces == Place ? part.latitudeColumn : ""});
            }
        }
    }
}

bool goesByWholeColumn(const RuleNode& node, const AlgorithmUse& use)
{
    const Algorithm& algorithm = requireAlgorithm(use.name);
    if (node.rarity > 0 && !optionColumns(use).empty()) {
        throw Error("The rarity of a place in two columns cannot be distributed. Set that comparison's rarity to 0.");
    }
    const Options options = use.options.withDefaults(algorithm.options);
    const bool settlesSpelling = std::ranges::any_of(
        options.values, [](const auto& option) { return option.second == OptionValue(std::string("Automatic")); });
    return node.rarity > 0 || settlesSpelling || algorithm.countsWords;
}

void addRecordRuleColumns(Names& names, const RecordRule& rule, bool onlySpelled)
{
    const RecordOperation operation = rule.operation;
    const bool isSpelled = operation == RecordOperation::Newest || operation == RecordOperation::Oldest ||
                           comparesNumbers(rule) || (isOrdering(operation) && !rule.valueNumeric);
    if (rule.enabled && rule.type == RecordRule::Type::Simple && (isSpelled || !onlySpelled)) {
        add(names, {rule.column, rule.valueFromField && needsValue(operation) ? rule.value : ""});
    }
    for (std::size_t index = 0; rule.enabled && index < rule.children.size(); ++index) {
        addRecordRuleColumns(names, rule.children[index], onlySpelled);
    }
}

Names consolidationColumns(const ConsolidationSettings& settings, bool onlySpelled)
{
    const Survivorship& survivorship = settings.survivorship;
    Names names;
    add(names, columnsSpelledFor(survivorship.fields, settings));
    for (const ColumnChoice& choice : survivorship.choices) {
        add(names, onlySpelled ? Names() : choice.columns);
    }
    add(names, {onlySpelled ? "" : survivorship.sourceColumn});
    std::vector<ConsolidationCondition> conditions = settings.conditions;
    conditions.insert(conditions.end(), settings.templateRules.begin(), settings.templateRules.end());
    std::erase_if(conditions, [](const ConsolidationCondition& condition) { return !condition.enabled; });
    for (ConsolidationCondition& condition : conditions) {
        addRecordRuleColumns(names, condition.rule, onlySpelled);
        std::erase_if(condition.actions, [](const ConsolidationAction& action) { return !action.enabled; });
        for (const ConsolidationAction& action : condition.actions) {
            addRecordRuleColumns(names, action.applyTo.value_or(RecordRule()), onlySpelled);
            const bool readsSource = onlySpelled ? action.kind == ConsolidationAction::Kind::Sum : action.readsColumn();
            add(names, {readsSource ? action.source : "", onlySpelled || action.addColumn ? "" : action.destination});
        }
    }
    return names;
}

} // namespace

Names comparedColumns(const Job& job, std::size_t table)
{
    Names names;
    addRuleColumns(names, job.match()->rule, job, table, [](const RuleNode&, const AlgorithmUse&) { return true; });
    addKeyColumns(names, expressKeysOf(*job.match()), table);
    for (const Guard& guard : job.match()->guards) {
        for (const GuardColumn& column : guard.columns) {
            add(names, {table == 0 ? column.column : candidateName(column)});
        }
    }
    return names;
}

Names countedColumns(const Job& job, std::size_t table)
{
    Names names;
    if (job.match()) {
        addRuleColumns(names, job.match()->rule, job, table, goesByWholeColumn);
        addKeyColumns(names, job.match()->keys, table, true);
    }
    return names;
}

Names spelledColumns(const ConsolidationSettings& settings)
{
    return consolidationColumns(settings, true);
}

Names namedColumns(const Job& job, std::size_t table)
{
    if (job.frequent()) {
        return job.frequent()->sketch.columns();
    }
    Names names;
    if (job.radius()) {
        add(names, (table == 0 ? job.radius()->points : job.radius()->centres).names());
    }
    if (job.consolidation) {
        add(names, {job.consolidation->groupColumn});
        add(names, consolidationColumns(*job.consolidation, false));
    }
    if (job.match()) {
        remove(names,
               {"MatchRecordType", "MatchScore", "HasDuplicate", "CollectionNumber", "ExpressMatched", "SourceType"});
        add(names, comparedColumns(job, table));
        addKeyColumns(names, job.match()->keys, table);
        add(names, {job.match()->sourceColumn});
    }
    CleaningSteps steps = table < job.cleaning.size() ? job.cleaning[table] : CleaningSteps();
    std::erase_if(steps, [](const CleaningStep& step) { return !step.active; });
    std::ranges::reverse(steps);
    for (const CleaningStep& step : steps) {
        remove(names, step.into);
        add(names, step.columns);
        add(names, {step.countries.column});
    }
    return names;
}

} // namespace onefold
