#include "ui/widgets/rule_words.h"

#include "core/compare/registry.h"
#include "core/rules/match_settings.h"
#include "core/rules/rule_reading.h"
#include "ui/widgets/text.h"

#include <QLocale>

namespace onefold::ui {

QStringList RuleWords::matchingMethods()
{
    return {tr("All hold"), tr("Any holds"), tr("Score is enough")};
}

QStringList RuleWords::scoringMethods()
{
    return {tr("Average"), tr("Highest"), tr("Lowest"), tr("Weighted average"), tr("Root mean square"), tr("Evidence")};
}

QStringList RuleWords::missingDataMethods()
{
    return {tr("Leave it out"), tr("Score 0"), tr("Score 100"), tr("100 if both are")};
}

QStringList RuleWords::comparisons()
{
    return {QStringLiteral("≥"), QStringLiteral(">"), QStringLiteral("<"), QStringLiteral("≤"), QStringLiteral("=")};
}

QString RuleWords::number(double value)
{
    return QLocale().toString(std::round(value * 100) / 100, 'f', QLocale::FloatingPointShortest);
}

QString RuleWords::bits(double value)
{
    return (value < 0 ? QStringLiteral("−") : QStringLiteral("+")) + QLocale().toString(std::abs(value), 'f', 1);
}

QString RuleWords::evidence(double bits)
{
    constexpr std::array bounds{0.5, 2.5, 6.0, 12.0};
    const auto grade = static_cast<int>(std::ranges::upper_bound(bounds, std::abs(bits)) - bounds.begin());
    const QStringList inFavour{tr("says little"), tr("slight evidence"), tr("good evidence"), tr("strong evidence"),
                               tr("very strong evidence")};
    const QStringList against{tr("says little"), tr("slightly against"), tr("against"), tr("strongly against"),
                              tr("all but rules it out")};
    return (bits < 0 ? against : inFavour).at(grade);
}

QString RuleWords::condition(const RuleNode& node)
{
    return comparisons().at(static_cast<int>(node.comparison)) + u' ' + QLocale().toString(node.threshold, 'g', 6);
}

QString RuleWords::title(const RuleNode& node, const RuleNode* parent)
{
    if (!node.name.empty()) {
        return toQString(node.name);
    }
    // A parent that goes by scores never asks whether all or any of a group's members hold.
    if (node.isParent() && parent != nullptr && parent->goesByScore()) {
        return tr("%1 of").arg(scoringMethods().at(static_cast<int>(node.scoringMethod)));
    }
    if (node.isParent()) {
        return QStringList{tr("All of"), tr("Any of"), tr("Score")}.at(static_cast<int>(node.matchingMethod));
    }
    if (node.candidateField.empty() || node.candidateField == node.suspectField) {
        return toQString(node.suspectField);
    }
    return tr("%1 ↔ %2").arg(toQString(node.suspectField), toQString(node.candidateField));
}

QString RuleWords::detail(const RuleNode& node, const RuleNode* parent)
{
    if (usesLevels(parent) && !node.levels.empty()) {
        const auto [inFavour, against] = strengthOf(node);
        return against > inFavour ? tr("if different, %1").arg(evidence(-against))
                                  : tr("if the same, %1").arg(evidence(inFavour));
    }
    if (scoresChance(node) && (node.holdsFromThreshold() || !usesThreshold(node, parent))) {
        return usesThreshold(node, parent) ? tr("if at least %1% likely").arg(number(node.threshold)) : QString();
    }
    QStringList words;
    if (node.matchWhenNotTrue) {
        words << tr("not");
    }
    if (!node.isParent()) {
        QStringList labels;
        for (const AlgorithmUse& use : node.algorithms) {
            const Algorithm* algorithm = findAlgorithm(use.name);
            labels << toQString(algorithm ? algorithm->label : use.name);
        }
        words << labels.join(QLatin1String(", "));
    } else if (parent != nullptr && parent->goesByScore()) {
        words << (node.name.empty() ? QString() : scoringMethods().at(static_cast<int>(node.scoringMethod)).toLower());
    } else if (node.matchingMethod == MatchingMethod::BasedOnThreshold) {
        words << scoringMethods().at(static_cast<int>(node.scoringMethod)).toLower();
    } else if (!node.name.empty()) {
        words << (node.matchingMethod == MatchingMethod::AllTrue ? tr("all of") : tr("any of"));
    }
    // The numbers come first in a narrow tree: they are what a steward tunes.
    QStringList numbers;
    if (usesThreshold(node, parent)) {
        numbers << condition(node);
    }
    if (usesWeight(parent)) {
        numbers << QStringLiteral("×") + number(node.weight);
    }
    words.insert(node.matchWhenNotTrue ? 1 : 0, numbers.join(u' '));
    words.removeAll(QString());
    return words.join(QLatin1String("  "));
}

bool usesThreshold(const RuleNode& node, const RuleNode* parent)
{
    return node.goesByScore() && (!parent || !parent->goesByScore());
}

bool usesWeight(const RuleNode* parent)
{
    return parent && parent->scoringMethod == ScoringMethod::WeightedAverage;
}

bool usesLevels(const RuleNode* parent)
{
    return parent && parent->scoringMethod == ScoringMethod::Evidence;
}

} // namespace onefold::ui
