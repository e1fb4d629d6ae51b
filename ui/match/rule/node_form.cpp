#include "ui/match/rule/node_form.h"

#include "core/rules/rule_reading.h"
#include "ui/match/rule/algorithm_form.h"
#include "ui/theme/theme.h"
#include "ui/widgets/number_slider.h"
#include "ui/widgets/rule_words.h"

#include <QDoubleSpinBox>
#include <QLayout>

namespace onefold::ui {
namespace {

constexpr double mostBits = 1000;

/// One member is enough for "any", so the best one gives the score.
void matchBy(RuleNode& group, MatchingMethod method)
{
    group.matchingMethod = method;
    if (method == MatchingMethod::AnyTrue && group.scoringMethod == ScoringMethod::Average) {
        group.scoringMethod = ScoringMethod::Maximum;
    }
}

} // namespace

NodeForm::NodeForm(Subject subject) : m_subject(std::move(subject))
{
    layout()->setContentsMargins(space(2), space(2), space(2), space(1));
    addStrengthRows(when([this] { return usesLevels(m_subject.parent()); }));
    addGroupRows(when([this] { return isGroup(); }));
    addComparisonRows(when([this] { return !isGroup(); }));
    addTuningRows();
    addMissingDataRow(when([this] { return !isGroup(); }), tr("If blank"));
    addOptionRows(*this, m_subject.node, m_subject.suspectColumns);
    Form& arithmetic = when([this] {
                           return usesLevels(m_subject.parent()) || addsEvidence();
                       }).folded("arithmetic", tr("Arithmetic"));
    arithmetic.addNote([] { return tr("Each bit doubles the odds of a match."); });
    arithmetic.when([this] { return addsEvidence(); })
        .addNumber("priorBits", tr("Start from"), -mostBits, mostBits, 2, m_subject.node.part(&RuleNode::priorBits))
        ->setSuffix(tr(" bits"));
    addEvidenceRows(arithmetic.when([this] { return usesLevels(m_subject.parent()); }));
    addRareRows(folded("moreSettings", tr("More")));
}

bool NodeForm::isThresholdUsed() const
{
    return usesThreshold(m_subject.node.get(), m_subject.parent());
}

void NodeForm::addGroupRows(Form& form)
{
    const Binding<RuleNode>& node = m_subject.node;
    form.addChoice("matchingMethod", tr("Match when"), RuleWords::matchingMethods(),
                   {node.part(&RuleNode::matchingMethod).as<int>().get, [node](int method, const QString& undoText) {
                        node.edit(undoText,
                                  [method](RuleNode& group) { matchBy(group, static_cast<MatchingMethod>(method)); });
                    }});
    form.addChoice("scoringMethod", tr("Score by"), RuleWords::scoringMethods(),
                   node.part(&RuleNode::scoringMethod).as<int>());
    form.addNote([node] {
        return node.get().children.empty() ? tr("Add a comparison for each column that should agree.") : QString();
    });
}

void NodeForm::addComparisonRows(Form& form)
{
    form.addColumn("suspectField", tr("Column"), m_subject.suspectColumns,
                   m_subject.node.part(&RuleNode::suspectField));
    addCandidateRow(form.when(m_subject.hasTwoTables));
    addAlgorithmRows(form, m_subject.node);
}

void NodeForm::addCandidateRow(Form& form)
{
    form.addColumn("candidateField", tr("Against"), m_subject.candidateColumns,
                   m_subject.node.part(&RuleNode::candidateField), tr("(same name)"));
}

void NodeForm::addMissingDataRow(Form& form, const QString& label)
{
    form.addChoice("missingDataMethod", label, RuleWords::missingDataMethods(),
                   m_subject.node.part(&RuleNode::missingDataMethod).as<int>());
}

void NodeForm::addTuningRows()
{
    const Binding<RuleNode>& node = m_subject.node;
    when([this] { return isThresholdUsed(); })
        .addSlider("threshold", tr("Threshold"), 0, 100, 1, node.part(&RuleNode::threshold))
        ->box()
        ->setDecimals(4);
    when([this] { return usesWeight(m_subject.parent()); })
        .addSlider("weight", tr("Weight"), 0, 10, 0.5, node.part(&RuleNode::weight))
        ->box()
        ->setMaximum(1000);
}

void NodeForm::addStrengthRows(Form& form)
{
    const Binding<Strength> strength{[node = m_subject.node] { return strengthOf(node.get()); },
                                     [node = m_subject.node](const Strength& wanted, const QString& undoText) {
                                         node.edit(undoText, [&](RuleNode& whole) { setStrength(whole, wanted); });
                                     }};
    const auto add = [&](const char* name, const QString& label, const Binding<double>& side) {
        form.when([side] { return side.get() > 0; })
            .addSlider(name, label, 0, 20, 0.5, side)
            ->box()
            ->setMaximum(mostBits);
    };
    add("strengthFor", tr("If the same"), strength.part(&Strength::inFavour));
    add("strengthAgainst", tr("If different"), strength.part(&Strength::against));
}

void NodeForm::addEvidenceRows(Form& form)
{
    const auto levels = m_subject.node.part(&RuleNode::levels);
    form.repeat([levels] { return levels.get().size(); },
                [levels](Form& row, std::size_t index) {
                    const Binding<EvidenceLevel> level = levels.at(index);
                    row.addNumber("levelScore", tr("Score from"), 0, 100, 2, level.part(&EvidenceLevel::atLeast));
                    row.sameRow()
                        .addNumber("levelBits", tr("Bits"), -mostBits, mostBits, 2, level.part(&EvidenceLevel::bits))
                        ->setSuffix(tr(" bits"));
                    row.addRemoveButton("removeLevel", tr("Remove this level"),
                                        [=] { removeAt(levels, index, tr("Remove a level")); });
                });
    form.addButton("addLevel", tr("Level"), [levels] {
        levels.edit(tr("Add a level"), [](auto& items) { items.push_back({items.empty() ? 100.0 : 0.0, 0}); });
    });
    form.addFlag("interpolate", tr("Go smoothly from level to level"), m_subject.node.part(&RuleNode::interpolate));
    form.when([this] { return !isGroup(); })
        .addSlider("rarity", tr("Rare values count"), 0, 1, 0.05, m_subject.node.part(&RuleNode::rarity));
}

void NodeForm::addRareRows(Form& form)
{
    const Binding<RuleNode>& node = m_subject.node;
    form.addText("nodeName", tr("Name"), node.part(&RuleNode::name));
    addMissingDataRow(form.when([this] { return isGroup(); }), tr("If all blank"));
    addCandidateRow(form.when([this] { return !isGroup() && !m_subject.hasTwoTables(); }));
    Form& comparison = form.when([this] { return !isGroup(); });
    comparison.addColumns("crossMatch", tr("Also try"), m_subject.candidateColumns,
                          node.part(&RuleNode::crossMatchFields));
    comparison.addButton("addAlgorithm", tr("Another algorithm"), [node] {
        node.edit(tr("Add an algorithm"), [](RuleNode& whole) { whole.algorithms.push_back({.name = "ExactMatch"}); });
    });
    form.when([this] { return isThresholdUsed(); })
        .addChoice("operator", tr("Score must be"), RuleWords::comparisons(),
                   node.part(&RuleNode::comparison).as<int>());
    form.addFlag("negate", tr("Hold when this does not"), node.part(&RuleNode::matchWhenNotTrue));
}

} // namespace onefold::ui
