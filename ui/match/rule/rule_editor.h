#pragma once

#include "ui/state/match_setup.h"
#include "ui/widgets/tree_editor/tree_document_of.h"

namespace onefold::ui {

/// The setup's match rule, for the tree editor.
class RuleDocument : public TreeDocumentOf<RuleNode> {
    Q_OBJECT

public:
    RuleDocument(MatchSetup& setup, QObject* parent);

    const RuleNode& root() const override { return m_setup.settings().rule; }
    const RuleNode* parentNode(const TreePath& path) const;

    QStringList kinds() const override;
    QString json() const override;
    QStringList setJson(const QString& text) override;

private:
    void commit(RuleNode tree, const QString& description) override;
    NodeSummary summarize(const TreePath& path) const override;
    RuleNode make(int kind, const TreePath& parent) const override;
    bool canHold(const RuleNode& parent, const RuleNode& child) const override;

    MatchSetup& m_setup;
};

/// The rule tree, beside the form for its current node.
QWidget* makeRuleEditor(MatchSetup& setup);

} // namespace onefold::ui
