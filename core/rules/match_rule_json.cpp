#include "core/rules/match_rule_json.h"

#include "core/compare/registry.h"

#include <fmt/core.h>

namespace onefold {
namespace {

using namespace std::string_view_literals;

constexpr std::array typeNames{"Parent"sv, "Child"sv};
constexpr std::array matchingNames{"AllTrue"sv, "AnyTrue"sv, "BasedOnThreshold"sv};
constexpr std::array scoringNames{"Average"sv,         "Maximum"sv,         "Minimum"sv,
                                  "WeightedAverage"sv, "VectorSummation"sv, "Evidence"sv};
constexpr std::array missingDataNames{"IgnoreBlanks"sv, "CountAs0"sv, "CountAs100"sv, "CompareBlanks"sv};

constexpr double mostBits = 1000;

OptionValue readOption(JsonReader& json, const OptionSpec& spec)
{
    OptionValue value = spec.defaultValue;
    switch (spec.kind) {
    case OptionSpec::Kind::Flag:
        json.read(spec.name, std::get<bool>(value));
        break;
    case OptionSpec::Kind::Integer: {
        auto whole = static_cast<std::int64_t>(std::get<double>(value));
        json.read(spec.name, whole, spec.minimum, spec.maximum);
        value = static_cast<double>(whole);
        break;
    }
    case OptionSpec::Kind::Number:
        json.read(spec.name, std::get<double>(value), spec.minimum, spec.maximum);
        break;
    case OptionSpec::Kind::Choice:
        value = spec.choices[json.choice(spec.name, 0,
                                         std::vector<std::string_view>(spec.choices.begin(), spec.choices.end()))];
        break;
    case OptionSpec::Kind::Column:
        json.read(spec.name, std::get<std::string>(value));
        break;
    }
    return value;
}

AlgorithmUse readAlgorithm(JsonReader& json)
{
    if (json.isText()) {
        return {.name = requireAlgorithm(json.asText()).name};
    }
    AlgorithmUse use;
    const Algorithm* algorithm = nullptr;
    json.visit("name", [&](JsonReader& name) { algorithm = &requireAlgorithm(name.asText()); });
    json.read("weight", use.weight);
    if (algorithm == nullptr) {
        if (!json.has("name")) {
            json.problem("name", "An algorithm needs a name.");
        }
        return use;
    }
    use.name = algorithm->name;
    json.visit("options", [&](JsonReader& options) {
        for (const OptionSpec& spec : algorithm->options) {
            const bool isGiven = options.has(spec.name);
            if (OptionValue value = readOption(options, spec); isGiven) {
                use.options.values[spec.name] = std::move(value);
            }
        }
        use.unknownOptions = options.unknownKeys();
    });
    use.unknownKeys = json.unknownKeys();
    return use;
}

void readComparison(JsonReader& json, RuleNode& node)
{
    json.read("suspectField", node.suspectField);
    json.read("candidateField", node.candidateField);
    json.read("crossMatchField", node.crossMatchFields);
    std::erase(node.crossMatchFields, "");
    json.read("rarity", node.rarity, 0, 1);
    json.visitEach("algorithms", [&](JsonReader& item) { node.algorithms.push_back(readAlgorithm(item)); });
}

RuleNode readNode(JsonReader& json, int depth)
{
    if (depth > deepestRule) {
        throw Error(fmt::format("The rule is nested more than {} levels deep, which is the limit.", deepestRule));
    }
    RuleNode node;
    node.type = json.has("suspectField") && !json.has("children") ? RuleNode::Type::Child : RuleNode::Type::Parent;
    json.read("type", node.type, typeNames);
    node.scoringMethod = node.isParent() ? ScoringMethod::Average : ScoringMethod::Maximum;
    json.read("name", node.name);
    json.read("enabled", node.enabled);
    json.read("scoringMethod", node.scoringMethod, scoringNames);
    json.read("missingDataMethod", node.missingDataMethod, missingDataNames);
    json.read("operator", node.comparison, comparisonNames());
    json.read("threshold", node.threshold, 0, 100);
    json.read("weight", node.weight);
    json.read("matchWhenNotTrue", node.matchWhenNotTrue);
    json.read("interpolate", node.interpolate);
    json.visitEach("levels", [&](JsonReader& item) {
        EvidenceLevel& level = node.levels.emplace_back();
        item.read("atLeast", level.atLeast, 0, 100);
        item.read("bits", level.bits, -mostBits, mostBits);
        item.read("label", level.label);
        item.refuseUnknownKeys();
    });
    if (node.isParent()) {
        json.read("matchingMethod", node.matchingMethod, matchingNames);
        json.read("priorBits", node.priorBits, -mostBits, mostBits);
        json.visitEach("children", [&](JsonReader& item) { node.children.push_back(readNode(item, depth + 1)); });
    } else {
        readComparison(json, node);
    }
    node.unknownKeys = json.unknownKeys();
    return node;
}

Json writeAlgorithm(const AlgorithmUse& use)
{
    Json options;
    for (const auto& option : use.options.values) {
        std::visit([&](const auto& value) { options.set(option.first, value); }, option.second);
    }
    if (use.options.values.empty() && use.unknownOptions.empty()) {
        options = Json::null();
    }
    Json json;
    json.set("name", use.name).set("weight", use.weight).set("options", options.keep(use.unknownOptions));
    return std::move(json.keep(use.unknownKeys));
}

Json writeLevel(const EvidenceLevel& level)
{
    return std::move(Json().set("atLeast", level.atLeast).set("bits", level.bits).setUnless("label", level.label));
}

} // namespace

RuleNode ruleFromJson(std::string_view text)
{
    RuleNode rule;
    JsonReader::parse(text, [&](JsonReader& json) { rule = readRule(json); });
    return rule;
}

std::string ruleToJson(const RuleNode& rule)
{
    return writeRule(rule).text();
}

RuleNode readRule(JsonReader& json)
{
    return readNode(json, 1);
}

Json writeRule(const RuleNode& rule)
{
    Json json;
    json.set("type", rule.type, typeNames).setUnless("name", rule.name).setUnless("enabled", rule.enabled, true);
    if (rule.isParent()) {
        json.set("matchingMethod", rule.matchingMethod, matchingNames);
    } else {
        json.set("suspectField", rule.suspectField).set("candidateField", Json::null());
        json.setUnless("candidateField", rule.candidateField).set("crossMatchField", rule.crossMatchFields);
    }
    json.set("scoringMethod", rule.scoringMethod, scoringNames);
    json.set("missingDataMethod", rule.missingDataMethod, missingDataNames);
    if (rule.comparison != Comparison::AtLeast) {
        json.set("operator", rule.comparison, comparisonNames());
    }
    json.set("threshold", rule.threshold).set("weight", rule.weight).set("matchWhenNotTrue", rule.matchWhenNotTrue);
    json.setUnless("interpolate", rule.interpolate);
    if (!rule.levels.empty()) {
        json.setEach("levels", rule.levels, writeLevel);
    }
    if (rule.isParent()) {
        json.setUnless("priorBits", rule.priorBits).setEach("children", rule.children, writeRule);
    } else {
        json.setUnless("rarity", rule.rarity).setEach("algorithms", rule.algorithms, writeAlgorithm);
    }
    return std::move(json.keep(rule.unknownKeys));
}

EnumNames comparisonNames()
{
    static constexpr std::array names{">="sv, ">"sv, "<"sv, "<="sv, "="sv};
    return names;
}

} // namespace onefold
