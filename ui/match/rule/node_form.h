#pragma once

#include "core/rules/match_rule.h"
#include "ui/widgets/form/form.h"

namespace onefold::ui {

/// Every setting of one node of a match rule. Those with no effect where the node is are hidden.
class NodeForm : public Form {
    Q_OBJECT

public:
    struct Subject {
        Binding<RuleNode> node;
        std::function<const RuleNode*()> parent; ///< Null for the root.
        Names suspectColumns;
        Names candidateColumns;
        Condition hasTwoTables;
    };

    explicit NodeForm(Subject subject);

private:
    void addGroupRows(Form& form);
    void addComparisonRows(Form& form);
    void addTuningRows();
    void addStrengthRows(Form& form);
    void addEvidenceRows(Form& form);
    void addRareRows(Form& form);
    void addCandidateRow(Form& form);
    void addMissingDataRow(Form& form, const QString& label);

    bool isGroup() const { return m_subject.node.get().isParent(); }
    bool addsEvidence() const { return isGroup() && m_subject.node.get().scoringMethod == ScoringMethod::Evidence; }
    bool isThresholdUsed() const;

    Subject m_subject;
};

} // namespace onefold::ui
