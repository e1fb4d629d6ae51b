#pragma once

#include "core/match/match_tables.h"

#include <QWidget>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace onefold {
struct Explanation;
struct NodeExplanation;
struct Plan;
struct RuleNode;
} // namespace onefold

namespace onefold::ui {

class WaterfallChart;

/// Why two records match, or do not: the verdict, then each node's values, score and verdict as a tree. A rule that
/// adds up evidence also gets a waterfall chart.
class ExplanationView : public QWidget {
    Q_OBJECT

public:
    explicit ExplanationView(QWidget* parent = nullptr);

    /// Keeps nothing of `plan`.
    void showPair(const Plan& plan, RecordPair pair);
    /// Shows only `hint`.
    void clear(const QString& hint = {});

private:
    void showVerdict(const Explanation& explanation, const MatchTables& tables);
    void showEvidence(const NodeExplanation& root, const RuleNode& rule);
    static QTreeWidgetItem* itemOf(const NodeExplanation& explained, const RuleNode& rule, const RuleNode* parent);
    static QString verdictOf(const NodeExplanation& explained, const RuleNode& node, const RuleNode* parent);
    void fitTree();

    QLabel* m_verdict;
    QLabel* m_reason;
    QTreeWidget* m_tree;
    WaterfallChart* m_waterfall;
};

} // namespace onefold::ui
