#pragma once

#include "core/match/match_tables.h"

#include <QWidget>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;
class QToolButton;

namespace onefold {
struct Explanation;
struct NodeExplanation;
struct Plan;
struct RuleNode;
} // namespace onefold

namespace onefold::ui {

class WaterfallChart;

/// Why two records match, or do not: the verdict and a sentence, then each node's values as a tree. Of a rule that
/// adds up evidence, the tree says in words what counted; its bits and their chart show on request.
class ExplanationView : public QWidget {
    Q_OBJECT

public:
    explicit ExplanationView(QWidget* parent = nullptr);

    /// Keeps nothing of `plan`.
    void showPair(const Plan& plan, RecordPair pair);
    void setArithmeticShown(bool isShown);
    /// Shows only `hint`.
    void clear(const QString& hint = {});

private:
    void showVerdict(const Explanation& explanation, const MatchTables& tables);
    void showEvidence(const NodeExplanation& root, const RuleNode& rule);
    static QTreeWidgetItem* itemOf(const NodeExplanation& explained, const RuleNode& rule, const RuleNode* parent);
    static QString verdictOf(const NodeExplanation& explained, const RuleNode& node, const RuleNode* parent);
    void followArithmetic();
    void fitTree();

    QLabel* m_verdict;
    QLabel* m_reason;
    QLabel* m_sentence;
    QToolButton* m_arithmetic;
    QTreeWidget* m_tree;
    WaterfallChart* m_waterfall;
};

} // namespace onefold::ui
