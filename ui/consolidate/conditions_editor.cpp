#include "ui/consolidate/conditions_editor.h"

#include "core/consolidate/check.h"
#include "core/consolidate/choices.h"
#include "core/rules/consolidation_json.h"
#include "ui/consolidate/condition_form.h"
#include "ui/consolidate/consolidation_words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"
#include "ui/widgets/tree_editor/tree_editor.h"

namespace onefold::ui {
namespace {

using Kind = ConditionNode::Kind;

QStringList messagesOf(const std::vector<Problem>& problems)
{
    QStringList messages;
    for (const Problem& problem : problems) {
        messages << toQString(problem.message);
    }
    messages.removeDuplicates();
    return messages;
}

} // namespace

ConditionsDocument::ConditionsDocument(ConsolidationState& state) : m_state(state), m_tree(treeOf(state.settings()))
{
    connect(&state, &ConsolidationState::changed, this, [this] {
        if (withTree(m_state.settings(), m_tree) != m_state.settings()) {
            m_tree = treeOf(m_state.settings());
        }
        emit changed();
    });
}

QStringList ConditionsDocument::kinds() const
{
    return {tr("Test"), tr("Group"), tr("Action"), tr("Condition")};
}

QString ConditionsDocument::json() const
{
    return toQString(consolidationToJson(m_state.settings()));
}

QStringList ConditionsDocument::setJson(const QString& text)
{
    return problemsOf(
        [&] { m_state.setSettings(consolidationFromJson(text.toStdString()), tr("Edit the rules’ JSON")); });
}

void ConditionsDocument::commit(ConditionNode tree, const QString& description)
{
    m_tree = std::move(tree);
    // The root stands for no setting, so its tick switches every condition.
    if (!std::exchange(m_tree.enabled, true)) {
        const bool anyIsOn = std::ranges::any_of(m_tree.children, &ConditionNode::enabled);
        std::ranges::for_each(m_tree.children, [anyIsOn](ConditionNode& condition) { condition.enabled = !anyIsOn; });
    }
    m_state.setSettings(withTree(m_state.settings(), m_tree), description);
    emit changed();
}

NodeSummary ConditionsDocument::summarize(const TreePath& path) const
{
    const ConditionNode& shown = node(path);
    const QString join = ConsolidationWords::joins().value(static_cast<int>(shown.rule.type));
    switch (shown.kind) {
    case Kind::Test:
        return {toQString(shown.rule.column), ConsolidationWords::predicate(shown.rule),
                messagesOf(checkSimpleRule(shown.rule, m_state.rows()))};
    case Kind::Group:
        return {join, shown.rule.optional ? tr("if possible") : QString()};
    case Kind::Action: {
        const QString effect = ConsolidationWords::effect(shown.action);
        const bool isUnused =
            m_state.settings().mode == ConsolidationMode::Filter || node(parentOf(path)).choosesTemplate;
        return {tr("Set %1").arg(toQString(shown.action.destination)),
                isUnused                 ? tr("not used here")
                : shown.children.empty() ? effect
                                         : tr("%1, only where").arg(effect),
                isUnused ? QStringList() : messagesOf(checkAction(shown.action, m_state.rows()))};
    }
    case Kind::Condition:
        return summarizeCondition(path);
    case Kind::Root:
        break;
    }
    return {tr("In each group"), shown.children.size() > 1 ? tr("in this order") : QString()};
}

NodeSummary ConditionsDocument::summarizeCondition(const TreePath& path) const
{
    const ConditionNode& shown = node(path);
    const ConsolidationSettings alone = withTree({}, {.children = {shown}});
    const bool isFilter = m_state.settings().mode == ConsolidationMode::Filter;
    const bool writes = !shown.choosesTemplate && !isFilter && !alone.conditions.front().actions.empty();
    const QString deed = writes                                ? ConsolidationWords::deed(alone.conditions.front())
                         : shown.choosesTemplate               ? tr("Take as the master")
                         : !isFilter                           ? tr("Select")
                         : m_state.settings().removeDuplicates ? tr("Drop")
                                                               : tr("Keep");
    const bool hasTests =
        std::ranges::any_of(shown.children, [](const auto& child) { return child.kind != Kind::Action; });
    const QString records = !hasTests                                  ? tr("any record")
                            : shown.rule.type == RecordRule::Type::And ? tr("the record where")
                                                                       : tr("the record where any of");
    if (!shown.condition.name.empty()) {
        return {toQString(shown.condition.name), tr("takes %1").arg(records)};
    }
    return {deed, writes ? tr("from %1").arg(records) : records};
}

ConditionNode ConditionsDocument::make(int kind, const TreePath& parent) const
{
    const std::vector<std::string>& names = m_state.rows().names();
    const auto firstOwn = std::ranges::find_if_not(names, isAddedColumn);
    std::string column = firstOwn == names.end() ? "" : *firstOwn;
    // An action most often writes the column that its condition has just tested.
    for (const ConditionNode& sibling : node(parent).children) {
        column = sibling.kind == Kind::Test ? sibling.rule.column : column;
    }
    ConditionNode made{static_cast<Kind>(kind)};
    if (made.kind == Kind::Test) {
        made.rule = {.type = RecordRule::Type::Simple, .column = column};
    } else if (made.kind == Kind::Group) {
        made.rule.type = node(parent).rule.type == RecordRule::Type::And ? RecordRule::Type::Or : RecordRule::Type::And;
    } else if (made.kind == Kind::Action) {
        made.action = {.source = column, .destination = column};
    }
    return made;
}

bool ConditionsDocument::canHold(const ConditionNode& parent, const ConditionNode& child) const
{
    if (child.kind == Kind::Condition || child.kind == Kind::Action) {
        return parent.kind == (child.kind == Kind::Action ? Kind::Condition : Kind::Root);
    }
    return parent.kind != Kind::Test && parent.kind != Kind::Root;
}

QWidget* makeConditionsEditor(ConsolidationState& state)
{
    auto* document = new ConditionsDocument(state);
    const auto path = std::make_shared<TreePath>();
    const auto set = [document, path](const ConditionNode& changed, const QString& undoText) {
        document->edit(TreePath(*path), undoText, [&](ConditionNode& node) { node = changed; });
    };
    auto* form = new ConditionForm({[document, path] { return document->node(*path); }, set}, state);
    return makeTreeEditor("conditionsEditor", document, form, path);
}

} // namespace onefold::ui
