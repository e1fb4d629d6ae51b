#include "ui/match/find_duplicates.h"

#include "core/learn/suggest/suggester.h"
#include "core/workflow/review/decisions.h"
#include "core/workflow/tuning/job_setup.h"
#include "ui/shell/dialogs.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace onefold::ui {

FindDuplicates::FindDuplicates(Workspace& workspace)
    : m_workspace(workspace), m_state(workspace.shared<MatchState>()), m_runner(workspace, tr("Writing a rule")),
      m_first(makePrimaryButton(tr("Find duplicates"), "suggest")),
      m_again(makeButton(tr("Find duplicates"), "suggest"))
{
    setLayout(makeRow({m_first, m_again, makeSubjectButton()}, 0, 0));
    for (QPushButton* button : {m_first, m_again}) {
        button->setToolTip(
            tr("Writes a rule and keys from the data, in place of the present ones. Undo brings those back."));
        connect(button, &QPushButton::clicked, this, &FindDuplicates::start);
    }
    connect(&m_state, &MatchState::changed, this, &FindDuplicates::startOnceLoaded);
    connect(&m_state.setup(), &MatchSetup::changed, this, &FindDuplicates::showButton);
    connect(&m_state.setup(), &MatchSetup::tablesChanged, this, [this] {
        m_isWaiting = false;
        m_subject.reset();
        m_runner.cancel();
    });
    connect(&m_runner, &TaskRunner::runningChanged, this, &QWidget::setDisabled);
    showButton();
}

QWidget* FindDuplicates::makeSubjectButton()
{
    auto* menu = new QMenu(this);
    const std::array labels{tr("Each row is a person"),
                            tr("Each row is an organisation"),
                            tr("Each row is an address"),
                            tr("Each row is a product"),
                            tr("Each row is a title or other name"),
                            tr("Each row is an item known by its codes"),
                            tr("Each row is an invoice, order or payment")};
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const auto subject = static_cast<Subject>(index);
        QAction* action = menu->addAction(labels.at(index), this, [this, subject] {
            m_subject = subject;
            start();
        });
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action,
                [this, action, subject] { action->setChecked(m_state.setup().settings().subject == nameOf(subject)); });
    }
    QToolButton* button = makeToolButton(new QAction(icon("down"), tr("Say what each row is"), this));
    button->setMenu(menu);
    return button;
}

void FindDuplicates::showButton()
{
    const bool hasRule = m_state.setup().settings().rule != RuleNode();
    m_first->setVisible(!hasRule);
    m_again->setVisible(hasRule);
}

bool FindDuplicates::mayReplaceRule()
{
    MatchSetup& setup = m_state.setup();
    const std::string present = ruleFingerprint(setup.settings());
    return setup.settings().rule == RuleNode() || present == setup.notes()->suggestedRule || present == m_replaceable ||
           m_workspace.dialogs().confirm(this, tr("Replace your rule and keys?"),
                                         tr("New ones are written from the data. Your own guards stay, and Undo brings "
                                            "back the rest."),
                                         tr("Replace"));
}

void FindDuplicates::start()
{
    m_replaceable.clear();
    if (!mayReplaceRule()) {
        return;
    }
    m_replaceable = ruleFingerprint(m_state.setup().settings());
    m_isWaiting = true;
    m_state.refresh();
    startOnceLoaded();
}

void FindDuplicates::startOnceLoaded()
{
    const std::optional<MatchTables> tables = m_isWaiting ? m_state.originals() : std::nullopt;
    if (!tables) {
        return;
    }
    m_isWaiting = false;
    MatchSetup& setup = m_state.setup();
    m_runner.start(
        [tables = *tables, project = m_workspace.project(), truth = setup.notes()->truthColumn, subject = m_subject,
         scope = DecisionScope{setup.job().decisionSet, setup.tables()}](Progress& progress) {
            const Decisions decisions = decisionsOf(tables, {project.get(), scope}, progress);
            return suggestJob(withoutColumn(tables, truth), labelsOf(decisions, tables), progress, {subject});
        },
        [this](const Suggestion& suggestion) { take(suggestion); });
}

void FindDuplicates::take(const Suggestion& suggestion)
{
    // The steward may have gone on tuning while the rule was being written.
    if (!mayReplaceRule()) {
        return;
    }
    MatchSetup& setup = m_state.setup();
    const QString undoText = tr("Find duplicates");
    m_workspace.undoStack().beginMacro(undoText);
    setup.setJob(withSuggested(setup.editedJob(), suggestion.job), undoText);
    setup.notes().update(undoText, [&](TuningNotes& notes) {
        notes.findings = suggestion.findings;
        notes.suggestedRule = ruleFingerprint(setup.settings());
    });
    m_workspace.undoStack().endMacro();
    m_workspace.messages().withdraw(this);
    if (!suggestion.expectsDuplicates) {
        m_workspace.messages().report(Severity::Warning, tr("There seem to be no duplicates here."), this);
    }
}

} // namespace onefold::ui
