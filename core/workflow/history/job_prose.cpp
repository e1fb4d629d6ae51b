#include "core/workflow/history/job_prose.h"

#include "core/compare/registry.h"
#include "core/rules/guard_text.h"
#include "core/rules/mapping_text.h"

#include <fmt/format.h>

namespace onefold {
namespace {

/// `words` are in the order of the enum.
template <typename Enum>
std::string_view wordFor(Enum value, std::initializer_list<std::string_view> words)
{
    return std::data(words)[static_cast<std::size_t>(value)];
}

template <typename Items, typename ToText>
std::string listed(const Items& items, std::string_view separator, ToText toText)
{
    std::string text;
    for (const auto& item : items) {
        text.append(text.empty() ? "" : separator).append(toText(item));
    }
    return text;
}

std::string_view scoringOf(const RuleNode& node)
{
    return wordFor(node.scoringMethod, {"average", "highest score", "lowest score", "weighted average",
                                        "root mean square", "chance in percent from the evidence"});
}

std::string measureOf(const RuleNode& node)
{
    if (node.isParent()) {
        const bool hasPrior = node.scoringMethod == ScoringMethod::Evidence;
        return fmt::format("the {} of the parts below{}", scoringOf(node),
                           hasPrior ? fmt::format(", starting from {:+.1f} bits,", node.priorBits) : "");
    }
    const auto labelOf = [](const AlgorithmUse& use) {
        const Algorithm* algorithm = findAlgorithm(use.name);
        return algorithm != nullptr ? std::string(algorithm->label) : use.name;
    };
    const std::string others = listed(candidateColumnsOf(node), " or ", std::identity());
    return fmt::format("the likeness of {}{} by {}{}", node.suspectField,
                       others == node.suspectField ? "" : " to " + others, listed(node.algorithms, ", ", labelOf),
                       node.algorithms.size() > 1 ? fmt::format(" (their {})", scoringOf(node)) : "");
}

/// What the node does for its parent: hold or not, or give a score.
std::string roleOf(const RuleNode& node, const RuleNode* parent)
{
    if (parent != nullptr && parent->goesByScore()) {
        if (parent->scoringMethod == ScoringMethod::Evidence) {
            const auto level = [&](const EvidenceLevel& one) {
                return fmt::format("{:+.1f} bits {} {:.4g}", one.bits, node.interpolate ? "at" : "from", one.atLeast);
            };
            return fmt::format("{} gives {}{}", measureOf(node), listed(node.levels, ", ", level),
                               node.rarity > 0 ? ", and more for a rare value" : "");
        }
        const bool isWeighted = parent->scoringMethod == ScoringMethod::WeightedAverage;
        return measureOf(node) + (isWeighted ? fmt::format(", with weight {:g}", node.weight) : "");
    }
    if (!node.goesByScore()) {
        return node.matchingMethod == MatchingMethod::AllTrue ? "all of the parts below hold"
                                                              : "any of the parts below holds";
    }
    return fmt::format("{} is {} {:g}", measureOf(node),
                       wordFor(node.comparison, {"at least", "above", "below", "at most", "exactly"}), node.threshold);
}

void describeNode(const RuleNode& node, const RuleNode* parent, int depth, HtmlPage& page)
{
    const std::string_view blank =
        wordFor(node.missingDataMethod, {"is left out", "scores 0", "scores 100", "scores 100 beside another"});
    page.paragraph(fmt::format("{}{}{}{}{}.", parent == nullptr ? "Two records match if " : "• ",
                               node.name.empty() || parent == nullptr ? "" : node.name + ": ",
                               node.matchWhenNotTrue ? "it is not so that " : "", roleOf(node, parent),
                               node.isParent() ? "" : fmt::format("; a blank {}", blank)),
                   depth);
    for (const RuleNode& child : node.children) {
        if (child.enabled) {
            describeNode(child, &node, depth + 1, page);
        }
    }
}

void describeMatch(const MatchSettings& settings, bool isLink, HtmlPage& page)
{
    const auto keyText = [](const MatchKey& key) { return describe(key); };
    page.heading("The match rule");
    for (const Guard& guard : settings.guards) {
        page.paragraph(describe(guard) + '.');
    }
    describeNode(settings.rule, nullptr, 0, page);
    const std::vector<MatchKey> keys = blockKeysOf(settings);
    page.paragraph(keys.front().parts.empty()
                       ? "Every pair of records is compared."
                       : fmt::format("Records are compared if they share a key: {}.", listed(keys, "; ", keyText)));
    if (const std::vector<MatchKey> express = expressKeysOf(settings); !express.empty()) {
        page.paragraph(fmt::format("They match at once if they agree in: {}.", listed(express, "; ", keyText)));
    }
    if (!isLink) {
        page.paragraph(wordFor(settings.grouping, {"Two groups join only if enough of the pairs between them match.",
                                                   "Any chain of matches makes a group.",
                                                   "Each record joins the first record that it matches."}));
    } else {
        page.paragraph(wordFor(settings.linkMode, {"A record takes all the partners that it matches.",
                                                   "Each record takes one partner at most.",
                                                   "Each row of the first table takes its best partner.",
                                                   "Each row of the second table takes its best partner."}));
    }
    if (settings.weighRivals) {
        page.paragraph("A close rival lowers the chance of a match.");
    }
    for (const auto& [name, entries] : settings.dictionaries) {
        const auto words = [](const auto& entry) { return listed(entry, " = ", std::identity()); };
        page.paragraph(fmt::format("Added to the built-in {}: {}.", name, listed(entries, "; ", words)));
    }
}

std::string selectionOf(const RecordRule& rule)
{
    if (rule.type != RecordRule::Type::Simple) {
        std::vector<RecordRule> parts = rule.children;
        std::erase_if(parts, [](const RecordRule& part) { return !part.enabled; });
        const std::string text = listed(parts, rule.type == RecordRule::Type::And ? " and " : " or ", selectionOf);
        return parts.empty() ? "anything holds" : parts.size() == 1 ? text : '(' + text + ')';
    }
    const std::string_view verb =
        wordFor(rule.operation, {"is", "is not", "contains", "is above", "is below", "is at least", "is at most",
                                 "is blank", "is filled", "is the highest", "is the lowest", "is the longest",
                                 "is the shortest", "is the most common", "is the newest", "is the oldest"});
    const std::string value = rule.valueFromField ? ' ' + rule.value : " “" + rule.value + "”";
    return fmt::format("{} {}{}{}", rule.column, verb, needsValue(rule.operation) ? value : "",
                       rule.optional ? " if possible" : "");
}

std::string actionOf(const ConsolidationAction& action)
{
    const std::string_view what = wordFor(action.kind, {"the value of", "the text", "the sum of", "a count in steps of",
                                                        "all the values of", "the second value of"});
    return fmt::format("{} gets {} {}", action.destination, what, action.source);
}

void describeSurvivorship(const ConsolidationSettings& settings, HtmlPage& page)
{
    const Survivorship& survivorship = settings.survivorship;
    if (!survivorship.sources.empty()) {
        page.paragraph(fmt::format("• The sources, best first: {}.", fmt::join(survivorship.sources, ", ")), 1);
    }
    if (!survivorship.newestBy.empty()) {
        page.paragraph(fmt::format("• The newest record is told by {}.", survivorship.newestBy), 1);
    }
    for (const auto& [columns, survivor] : survivorship.choices) {
        std::string words(survivorNames()[static_cast<std::size_t>(survivor)]);
        std::ranges::replace(words, '-', ' ');
        page.paragraph(fmt::format("• {}: {}.", fmt::join(columns, ", "), words), 1);
    }
    if (survivorship.suggests && settings.mode == ConsolidationMode::BestOfBreed) {
        page.paragraph("• A column with no choice of its own takes the value that suits its kind.", 1);
    }
}

void describeConsolidation(const ConsolidationSettings& settings, HtmlPage& page)
{
    page.heading("Consolidation");
    page.paragraph(wordFor(settings.mode, {"Chosen values are copied to every record of a group.",
                                           "Each group becomes one record, built from the best values.",
                                           settings.removeDuplicates ? "The selected records of each group are dropped."
                                                                     : "One record of each group is kept."}));
    describeSurvivorship(settings, page);
    for (const ConsolidationCondition& condition : settings.templateRules) {
        if (condition.enabled) {
            page.paragraph(fmt::format("• The master is a record where {}.", selectionOf(condition.rule)), 1);
        }
    }
    for (ConsolidationCondition condition : settings.conditions) {
        std::erase_if(condition.actions, [](const ConsolidationAction& action) { return !action.enabled; });
        if (condition.enabled) {
            page.paragraph(
                fmt::format("• Of the records where {}: {}.", selectionOf(condition.rule),
                            condition.actions.empty() ? "selected" : listed(condition.actions, "; ", actionOf)),
                1);
        }
    }
}

} // namespace

std::string titleOf(const RuleNode& node)
{
    if (!node.name.empty()) {
        return node.name;
    }
    return node.isParent() ? std::string(wordFor(node.matchingMethod, {"All of", "Any of", "Score"}))
                           : node.suspectField;
}

void describeJob(const Job& job, HtmlPage& page)
{
    for (std::size_t table = 0; table < job.cleaning.size(); ++table) {
        CleaningSteps steps = job.cleaning[table];
        std::erase_if(steps, [](const CleaningStep& step) { return !step.active; });
        if (!steps.empty()) {
            page.heading(table == 0 ? "Cleaning" : "Cleaning of the second table");
        }
        for (const CleaningStep& step : steps) {
            page.paragraph("• " + describe(step), 1);
        }
    }
    if (job.match()) {
        describeMatch(*job.match(), job.tableCount == 2, page);
    }
    if (job.mapping()) {
        page.heading("Transformation weights");
        page.table(weightsTable(*job.mapping()));
        page.heading("Mapping rules");
        page.table(rulesTable(*job.mapping()));
    }
    if (job.consolidation) {
        describeConsolidation(*job.consolidation, page);
    }
}

} // namespace onefold
