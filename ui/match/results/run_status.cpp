#include "ui/match/results/run_status.h"

#include "core/review/side_by_side.h"
#include "core/workflow/run/mapping.h"
#include "ui/shell/export_button.h"
#include "ui/state/match_state.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLocale>
#include <QTimer>
#include <QToolButton>

namespace onefold::ui {
namespace {

using Status = MatchState::Status;

void showProblems(MessageLabel& message, const MatchSetup& setup)
{
    if (setup.problems().empty()) {
        message.clear();
    } else if (setup.usesMapping()) {
        const Problem& first = setup.problems().front();
        message.showMessage(setup.mapping().columns.empty() ? Severity::Notice : Severity::Warning,
                            toQString(first.where == "conditions" ? first.message : first.text()));
    } else if (setup.settings().rule == RuleNode()) {
        message.showMessage(Severity::Notice,
                            MatchState::tr("“Find duplicates” writes a rule for you. Or start from a template, or add "
                                           "comparisons yourself. The result follows every change."));
    } else {
        const Problem& first = setup.problems().front();
        const QString tab = first.where.starts_with('$')           ? MatchState::tr("Rule")
                            : first.where.starts_with("matchKeys") ? MatchState::tr("Keys")
                                                                   : MatchState::tr("Options");
        message.showMessage(Severity::Warning, MatchState::tr("Under %1: %2").arg(tab, toQString(first.message)));
    }
}

void showStatus(MessageLabel& message, const MatchState& state)
{
    if (state.status() == Status::OverLimit) {
        const QString advice = state.setup().usesMapping() ? QString() : MatchState::tr("\nAdd a key, or narrow one.");
        message.showMessage(Severity::Warning, state.failure() + advice, MatchState::tr("Run anyway"));
    } else if (state.status() == Status::Stopped) {
        message.showMessage(Severity::Notice, MatchState::tr("The match was stopped."), MatchState::tr("Run again"));
    } else if (state.status() == Status::Failed) {
        message.showProblem(state.failure());
    } else {
        showProblems(message, state.setup());
    }
}

void offerResult(ExportButton& button, const MatchState& state, bool isSideBySide)
{
    const auto& run = state.snapshot();
    if (run == nullptr || !state.tables()) {
        button.clearResult();
        return;
    }
    QStringList names;
    for (const TableInfo& table : run->tables) {
        names << toQString(table.name);
    }
    Job job = state.setup().wholeJob();
    job.consolidation.reset();
    button.setResult({.name = run->tables.front().name + "_matched",
                      .columns = isSideBySide   ? sideBySide({run->result.matches}, run->shown()).names()
                                 : run->mapping ? pairsTable(*run->mapping, {}, WithScores::No, &run->shown()).names()
                                                : run->rows.names(),
                      .description = MatchState::tr("Match of %1").arg(QLocale().createSeparatedList(names)),
                      .produce = state.producer({.job = job, .sideBySide = isSideBySide})});
}

} // namespace

QWidget* makeRunMessage(MatchState& state)
{
    auto* message = named(new MessageLabel, "matchMessage");
    const auto follow = [message, &state] { showStatus(*message, state); };
    QObject::connect(&state, &MatchState::changed, message, follow);
    QTimer::singleShot(0, message, follow); // Until it has a parent, showing it would open a window.
    QObject::connect(message, &MessageLabel::actionClicked, &state,
                     [&state] { state.status() == Status::OverLimit ? state.allowAllPairs() : state.refresh(); });
    return message;
}

QToolButton* makePinButton(MatchSetup& setup)
{
    auto* pin = named(new QToolButton, "pin", MatchState::tr("Pin as the baseline"));
    pin->setIcon(icon("pin"));
    pin->setText(MatchState::tr("Pin"));
    pin->setToolTip(MatchState::tr("Pin this result as the baseline, to see what each change gains and loses"));
    pin->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    pin->setAutoRaise(true);
    pin->setCheckable(true);
    const auto follow = [pin, &setup] {
        pin->setChecked(setup.baseline().has_value());
        pin->setEnabled(pin->isChecked() || setup.problems().empty());
    };
    QObject::connect(&setup, &MatchSetup::changed, pin, follow);
    QObject::connect(&setup, &MatchSetup::notesChanged, pin, follow);
    QObject::connect(pin, &QToolButton::clicked, &setup, [&setup](bool pinned) {
        const QString undoText = pinned ? MatchState::tr("Pin the baseline") : MatchState::tr("Unpin the baseline");
        setup.notes().update(undoText, [&](TuningNotes& notes) {
            if (setup.usesMapping()) {
                notes.mapping.baseline = pinned ? std::optional(setup.mapping()) : std::nullopt;
            } else {
                notes.rule.baseline = pinned ? std::optional(setup.settings()) : std::nullopt;
            }
        });
    });
    follow();
    return pin;
}

QWidget* makeResultExport(Workspace& workspace)
{
    auto* button = new ExportButton(workspace);
    auto* pairs = named(new QCheckBox(MatchState::tr("Side by side")), "sideBySide");
    pairs->setToolTip(MatchState::tr("Export a row for each pair: its score, then both records"));
    QWidget* both = makePanel(makeRow({pairs, button}));
    const MatchState& state = workspace.shared<MatchState>();
    const auto follow = [=, &state] {
        const bool isLink = state.snapshot() && state.snapshot()->originals.isLink();
        pairs->setVisible(isLink);
        offerResult(*button, state, isLink && pairs->isChecked());
    };
    QObject::connect(&state, &MatchState::changed, button, follow);
    QObject::connect(pairs, &QCheckBox::toggled, button, follow);
    follow();
    return both;
}

} // namespace onefold::ui
