#include "core/learn/suggest/rule_writer.h"

#include "core/compare/alignment/text_network.h"

#include <cmath>

namespace onefold {
namespace {

using Role = Signal::Role;

double rounded(double bits)
{
    return std::round(bits * 10) / 10 + 0.0;
}

std::vector<EvidenceLevel> levelsOfName()
{
    std::vector<EvidenceLevel> levels{
        {0, 0, "differs"}, {evenTextScore - 15, 0, "partly alike"}, {evenTextScore + 3, 0, "alike"}, {100, 0, "alike"}};
    for (EvidenceLevel& level : levels) {
        level.bits = rounded((level.atLeast - evenTextScore) / textScorePerBit);
    }
    return levels;
}

/// What given and family name take away when they differ, which swapped names must give back.
double bitsOfOtherNames(const RuleDraft& draft, const Weights& weights)
{
    double sum = 0;
    for (std::size_t index = 0; index < draft.signals.size(); ++index) {
        const Signal& signal = draft.signals[index];
        if (signal.topic == "given name" || signal.topic == "family name") {
            sum += weights.bits[index][static_cast<std::size_t>(
                std::ranges::find(signal.grades, "differs", &Grade::label) - signal.grades.begin())];
        }
    }
    return sum;
}

bool showsSwaps(const Observations& observed, const Model& model, std::size_t signal)
{
    for (std::size_t pair = 0; pair < observed.pairs().size(); ++pair) {
        if (observed.gradesOf(pair)[signal] == 0 && model.bitsOf(observed, pair) > 0) {
            return true;
        }
    }
    return false;
}

bool isEverFilled(const Observations& observed, std::size_t signal)
{
    for (std::size_t pair = 0; pair < observed.pairs().size(); ++pair) {
        if (observed.gradesOf(pair)[signal] != Observations::blank) {
            return true;
        }
    }
    return observed.pairs().empty();
}

/// Twins share all but a given name. Where a table holds relatives, another given name must outweigh a birthday.
void keepTwinsApart(RuleNode& relatives)
{
    const auto nodeUsing = [&](std::string_view algorithm) {
        return std::ranges::find_if(relatives.children, [&](const RuleNode& node) {
            return !node.isParent() && node.algorithms.front().name == algorithm;
        });
    };
    const auto given = nodeUsing("GivenName");
    const auto born = nodeUsing("BirthDate");
    constexpr double fewRelatives = 4;
    if (given == relatives.children.end() || born == relatives.children.end() || relatives.priorBits > fewRelatives) {
        return;
    }
    const double needed = rounded(-1 - relatives.priorBits - born->levels.back().bits);
    const auto swap = std::ranges::find(relatives.children, "Names swapped", &RuleNode::name);
    for (EvidenceLevel& level : given->levels) {
        if (level.label == "differs" && level.bits > needed) {
            // Swapped names get back what the higher of the two levels takes.
            if (swap != relatives.children.end() && (&level + 1)->label != "differs") {
                swap->levels.back().bits = rounded(swap->levels.back().bits + level.bits - needed);
            }
            level.bits = needed;
        }
    }
}

RuleNode groupOf(const RuleDraft& draft, const Observations& observed, const Model& model, const Weights& weights)
{
    RuleNode group{.scoringMethod = ScoringMethod::Evidence,
                   .threshold = 50,
                   .matchingMethod = MatchingMethod::BasedOnThreshold,
                   .priorBits = rounded(weights.priorBits)};
    for (std::size_t index = 0; index < draft.signals.size(); ++index) {
        const Signal& signal = draft.signals[index];
        RuleNode node = signal.node;
        node.rarity = weights.against == Unrelated ? node.rarity : 0;
        for (std::size_t grade = signal.grades.size(); grade-- > 0;) {
            node.levels.push_back({static_cast<double>(signal.grades[grade].score), rounded(weights.bits[index][grade]),
                                   std::string(signal.grades[grade].label)});
        }
        if (signal.role == Role::Name) {
            node.levels = levelsOfName();
            node.interpolate = true;
        } else if (signal.topic == "given name" && weights.against == Related && isEverFilled(observed, index)) {
            // With only the household to go by it is a toss-up, which is for a steward to call.
            node.missingDataMethod = MissingDataMethod::CountAs0;
            node.levels.insert(node.levels.begin(), {0, -3, "missing"});
        } else if (signal.role == Role::Swap) {
            node.levels.erase(node.levels.begin());
            node.levels.back().bits = showsSwaps(observed, model, index)
                                          ? rounded(weights.bits[index][0] - bitsOfOtherNames(draft, weights))
                                          : 0;
        }
        constexpr double leastBits = 0.5;
        if (group.children.empty() || std::ranges::any_of(node.levels, [](const EvidenceLevel& level) {
                return std::abs(level.bits) >= leastBits;
            })) {
            group.children.push_back(std::move(node));
        }
    }
    // However little a table says of its rows, two that agree in all of it are the same.
    if (!isKnownByText(draft.subject)) {
        double agreeing = 0;
        for (std::size_t index = 0; index < draft.signals.size(); ++index) {
            agreeing += draft.signals[index].role != Role::Swap && isEverFilled(observed, index)
                            ? weights.bits[index].front()
                            : 0;
        }
        group.priorBits = std::max(group.priorBits, rounded(1 - agreeing));
    }
    return group;
}

} // namespace

RuleNode ruleOf(const RuleDraft& draft, const Observations& observed, const Model& model)
{
    RuleNode root{
        .scoringMethod = ScoringMethod::Minimum, .threshold = 50, .matchingMethod = MatchingMethod::BasedOnThreshold};
    for (const Weights& weights : model.weights) {
        root.children.push_back(groupOf(draft, observed, model, weights));
        if (weights.against == Related) {
            keepTwinsApart(root.children.back());
        }
        root.children.back().name = weights.against == Unrelated        ? "Too alike for chance"
                                    : draft.subject == Subject::Person  ? "Too alike for relatives"
                                    : draft.subject == Subject::Address ? "Too alike for neighbours"
                                                                        : "Too alike for others of a series";
    }
    RuleNode rule = root.children.size() == 1 ? root.children.front() : root;
    rule.name = "Same " + nameOf(draft.subject);
    return rule;
}

} // namespace onefold
