#include "ui/match/rule/rule_editor.h"

#include "core/rules/match_rule_json.h"
#include "core/rules/rule_reading.h"
#include "ui/match/rule/node_form.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/rule_words.h"
#include "ui/widgets/text.h"
#include "ui/widgets/tree_editor/tree_editor.h"

namespace onefold::ui {
namespace {

enum Kind { ComparisonKind, GroupKind };

bool compares(const RuleNode& node, const std::string& column)
{
    return node.suspectField == column ||
           std::ranges::any_of(node.children, [&](const RuleNode& child) { return compares(child, column); });
}

} // namespace

RuleDocument::RuleDocument(MatchSetup& setup, QObject* parent) : TreeDocumentOf(parent), m_setup(setup)
{
    connect(&setup, &MatchSetup::changed, this, &TreeDocument::changed);
}

const RuleNode* RuleDocument::parentNode(const TreePath& path) const
{
    return path.empty() ? nullptr : &node(parentOf(path));
}

QStringList RuleDocument::kinds() const
{
    return {tr("Comparison"), tr("Group")};
}

QString RuleDocument::json() const
{
    return toQString(ruleToJson(root()));
}

QStringList RuleDocument::setJson(const QString& text)
{
    return problemsOf([&] { commit(ruleFromJson(text.toStdString()), tr("Edit the rule’s JSON")); });
}

void RuleDocument::commit(RuleNode tree, const QString& description)
{
    MatchSettings settings = m_setup.settings();
    settings.rule = std::move(tree);
    m_setup.setSettings(std::move(settings), description);
}

NodeSummary RuleDocument::summarize(const TreePath& path) const
{
    // A rule that has not been begun is no fault.
    const bool isBlank = root() == RuleNode();
    constexpr double fullBar = 16;
    const Strength strength = usesLevels(parentNode(path)) ? strengthOf(node(path)) : Strength();
    return {RuleWords::title(node(path), parentNode(path)),
            RuleWords::detail(node(path), parentNode(path)),
            isBlank ? QStringList() : m_setup.problemsAt(jsonPath(path), "children"),
            {-std::min(strength.against / fullBar, 1.0), std::min(strength.inFavour / fullBar, 1.0)}};
}

RuleNode RuleDocument::make(int kind, const TreePath& /*parent*/) const
{
    // With a weight of 0, a node would stop counting as soon as a sibling was given one.
    constexpr double weight = 1;
    if (kind == GroupKind) {
        return {.weight = weight};
    }
    // The first column is most often an id, so it is offered last.
    std::vector<std::string> columns = m_setup.headers().suspects.names();
    if (!columns.empty()) {
        std::ranges::rotate(columns, columns.begin() + 1);
    }
    const auto unused = std::ranges::find_if(columns, [&](const std::string& name) { return !compares(root(), name); });
    return comparing(unused == columns.end() ? "" : *unused, "JaroWinklerDistance", RuleNode().threshold, weight);
}

bool RuleDocument::canHold(const RuleNode& parent, const RuleNode& /*child*/) const
{
    return parent.isParent();
}

QWidget* makeRuleEditor(MatchSetup& setup)
{
    auto* document = new RuleDocument(setup, nullptr);
    const auto path = std::make_shared<TreePath>();
    const auto current = [path](MatchSettings& settings) -> RuleNode& { return nodeAt(settings.rule, *path); };
    auto* form = new NodeForm({
        .node = {[document, path] { return document->node(*path); }, setup.settingsBinding().part(current).set},
        .parent = [document, path] { return document->parentNode(*path); },
        .suspectColumns = [&setup] { return setup.headers().suspects.names(); },
        .candidateColumns = [&setup] { return setup.headers().candidateTable().names(); },
        .hasTwoTables = [&setup] { return setup.isLink(); },
    });
    return makeTreeEditor("ruleEditor", document, form, path);
}

} // namespace onefold::ui
