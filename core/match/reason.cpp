#include "core/match/reason.h"

#include "core/rules/guard_text.h"

#include <fmt/core.h>

#include <cmath>

namespace onefold {
namespace {

enum class Likeness { Same, Similar, Different };

struct Remark {
    std::string name;
    Likeness likeness = Likeness::Different;
    std::string aside; ///< "nickname".
    double weight = 0;
};

constexpr double fewestBitsMentioned = 0.5;
constexpr double rareBits = 2;

/// "Given name" as it stands within a sentence; "VAT id" and the user's own column names stay as they are.
std::string nameOf(const RuleNode& node)
{
    std::string name = node.name.empty() ? node.suspectField : node.name;
    const auto isCapital = [](char c) { return c >= 'A' && c <= 'Z'; };
    if (name != node.suspectField && std::ranges::count_if(name, isCapital) == 1 && isCapital(name.front())) {
        name.front() = static_cast<char>(name.front() - 'A' + 'a');
    }
    std::ranges::replace(name, '_', ' ');
    return name;
}

std::string labelAt(const RuleNode& node, double score)
{
    const EvidenceLevel* reached = nullptr;
    for (const EvidenceLevel& level : node.levels) {
        if (level.atLeast <= score + scoreTolerance && (reached == nullptr || level.atLeast > reached->atLeast)) {
            reached = &level;
        }
    }
    return reached != nullptr ? reached->label : std::string();
}

Remark remarkOn(const NodeExplanation& explained, const RuleNode& node)
{
    const double score = explained.score.value_or(0);
    const std::string label = labelAt(node, score);
    Remark remark{.name = nameOf(node), .weight = std::abs(explained.bits.value_or(std::max(node.weight, 1.0)))};
    if (label == "same" || (label.empty() && score >= 100 - scoreTolerance)) {
        remark.likeness = Likeness::Same;
        remark.aside = explained.rarityBits >= rareBits ? "a rare one" : "";
    } else if (label.ends_with("alike")) {
        remark.likeness = Likeness::Similar;
        remark.aside = label == "alike" ? "" : label;
    } else if (label != "differs") {
        const double enough = node.holdsFromThreshold() ? node.threshold : RuleNode().threshold;
        remark.likeness = explained.bits.value_or(score - enough) >= 0 ? Likeness::Similar : Likeness::Different;
        remark.aside = label;
    }
    return remark;
}

/// A name that two groups of a rule share is mentioned once: as the first saw it, and as weighty as either did.
void collect(const NodeExplanation& explained, const RuleNode& rule, std::vector<Remark>& remarks)
{
    const RuleNode& node = nodeAt(rule, explained.path);
    if (!explained.score || explained.isBlank) {
        return;
    }
    if (node.isParent() && (node.name.empty() || !explained.bits)) {
        std::ranges::for_each(explained.children, [&](const auto& child) { collect(child, rule, remarks); });
        return;
    }
    Remark remark = remarkOn(explained, node);
    if (const auto known = std::ranges::find(remarks, remark.name, &Remark::name); known != remarks.end()) {
        known->weight = std::max(known->weight, remark.weight);
    } else {
        remarks.push_back(std::move(remark));
    }
}

/// The weightiest few, in the rule's order.
std::string clauseOf(std::vector<Remark> remarks, Likeness likeness, std::size_t most)
{
    std::erase_if(remarks,
                  [&](const Remark& one) { return one.likeness != likeness || one.weight < fewestBitsMentioned; });
    while (remarks.size() > most) {
        remarks.erase(std::ranges::min_element(remarks.rbegin(), remarks.rend(), {}, &Remark::weight).base() - 1);
    }
    std::string text;
    for (const Remark& remark : remarks) {
        text += text.empty() ? "" : &remark == &remarks.back() ? " and " : ", ";
        text += remark.aside.empty() ? remark.name : fmt::format("{} ({})", remark.name, remark.aside);
    }
    return text;
}

} // namespace

std::string reasonFor(const Explanation& explanation, const RuleNode& rule)
{
    if (explanation.guard) {
        return describe(*explanation.guard);
    }
    if (explanation.isExpress) {
        return "Same express key";
    }
    std::vector<Remark> remarks;
    collect(explanation.rule, rule, remarks);
    std::string sentence;
    const auto add = [&](Likeness likeness, std::string_view opening, std::string_view later, std::size_t most) {
        if (const std::string clause = clauseOf(remarks, likeness, most); !clause.empty()) {
            sentence.append(sentence.empty() ? opening : later).append(clause);
        }
    };
    add(Likeness::Same, "Same ", "", 4);
    add(Likeness::Similar, "Similar ", "; similar ", 2);
    add(Likeness::Different, "Different ", "; different ", 3);
    return explanation.chance && !sentence.empty() && *explanation.chance + 1 < explanation.rule.score.value_or(0)
               ? sentence + "; but another record fits too"
               : sentence;
}

} // namespace onefold
