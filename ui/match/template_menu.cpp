#include "ui/match/template_menu.h"

#include "core/rules/rule_templates.h"
#include "ui/state/match_state.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QMenu>
#include <QPushButton>

namespace onefold::ui {
namespace {

MatchSettings fitted(const RuleTemplate& ruleTemplate, const MatchState& state)
{
    const MatchTables tables = state.tables().value_or(state.setup().headers());
    MatchSettings made = fitTemplate(ruleTemplate, tables.suspects, tables.candidateTable());
    MatchSettings settings = state.setup().settings();
    settings.rule = std::move(made.rule);
    settings.keys = std::move(made.keys);
    return settings;
}

void offer(QAction& action, const RuleTemplate& ruleTemplate, const MatchState& state)
{
    try {
        fitted(ruleTemplate, state);
        action.setEnabled(true);
        action.setToolTip(plainToolTip(toQString(ruleTemplate.description)));
    } catch (const Error& error) {
        action.setEnabled(false);
        action.setToolTip(plainToolTip(toQString(error.what())));
    }
}

} // namespace

QPushButton* makeTemplateButton(MatchState& state)
{
    QPushButton* button = named(makeButton(MatchSetup::tr("Templates")), "templates");
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    button->setMenu(menu);
    for (const RuleTemplate& each : ruleTemplates()) {
        const QString label = toQString(each.label);
        QAction* action = menu->addAction(label, &state, [&state, &each, label] {
            state.setup().setSettings(fitted(each, state), MatchSetup::tr("Start from the template “%1”").arg(label));
        });
        QObject::connect(menu, &QMenu::aboutToShow, action, [action, &each, &state] { offer(*action, each, state); });
    }
    return button;
}

} // namespace onefold::ui
