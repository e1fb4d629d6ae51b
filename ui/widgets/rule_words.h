#pragma once

#include "core/rules/match_rule.h"

#include <QCoreApplication>
#include <QStringList>

namespace onefold::ui {

/// A match rule in the steward's words. The lists are in the order of their enums.
class RuleWords {
    Q_DECLARE_TR_FUNCTIONS(RuleWords)

public:
    static QStringList matchingMethods();
    static QStringList scoringMethods();
    static QStringList missingDataMethods();
    static QStringList comparisons();

    /// To two decimals at most.
    static QString number(double value);
    /// Signed: +4.1.
    static QString bits(double value);

    /// "strong evidence", "strongly against".
    static QString evidence(double bits);

    /// "≥ 80".
    static QString condition(const RuleNode& node);
    /// "last_name", "All of".
    static QString title(const RuleNode& node, const RuleNode* parent = nullptr);
    /// What follows the title: "Jaro-Winkler ≥ 80". Settings that have no effect there are left out.
    static QString detail(const RuleNode& node, const RuleNode* parent);
};

/// Whether a setting has any effect on a node under `parent`, which is null for the root.
bool usesThreshold(const RuleNode& node, const RuleNode* parent);
bool usesWeight(const RuleNode* parent);
bool usesLevels(const RuleNode* parent);

} // namespace onefold::ui
