#include "ui/match/template_menu.h"

#include "core/rules/rule_templates.h"
#include "ui/state/match_setup.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QMenu>
#include <QPushButton>

namespace onefold::ui {
namespace {

MatchSettings fitted(const RuleTemplate& ruleTemplate, const MatchSetup& setup)
{
    const MatchTables& headers = setup.headers();
    MatchSettings made = fitTemplate(ruleTemplate, headers.suspects, headers.candidateTable());
    MatchSettings settings = setup.settings();
    settings.rule = std::move(made.rule);
    settings.keys = std::move(made.keys);
    return settings;
}

void offer(QAction& action, const RuleTemplate& ruleTemplate, const MatchSetup& setup)
{
    try {
        fitted(ruleTemplate, setup);
        action.setEnabled(true);
        action.setToolTip(plainToolTip(toQString(ruleTemplate.description)));
    } catch (const Error& error) {
        action.setEnabled(false);
        action.setToolTip(plainToolTip(toQString(error.what())));
    }
}

} // namespace

QPushButton* makeTemplateButton(MatchSetup& setup)
{
    QPushButton* button = named(makeButton(MatchSetup::tr("Templates")), "templates");
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    button->setMenu(menu);
    for (const RuleTemplate& each : ruleTemplates()) {
        const QString label = toQString(each.label);
        QAction* action = menu->addAction(label, &setup, [&setup, &each, label] {
            setup.setSettings(fitted(each, setup), MatchSetup::tr("Start from the template “%1”").arg(label));
        });
        QObject::connect(menu, &QMenu::aboutToShow, action, [action, &each, &setup] { offer(*action, each, setup); });
    }
    return button;
}

} // namespace onefold::ui
