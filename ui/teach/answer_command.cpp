#include "ui/teach/answer_command.h"

#include "ui/state/match_state.h"

namespace onefold::ui {

AnswerCommand::AnswerCommand(Workspace& workspace, DecisionScope scope, MatchTables tables, LabelledPair answer,
                             const QString& text)
    : QUndoCommand(text), m_workspace(workspace),
      m_entry(std::make_shared<Entry>(Entry{std::move(scope), std::move(tables), answer}))
{
}

void AnswerCommand::log(DecisionAction undoOrRedo)
{
    auto& state = m_workspace.shared<MatchState>();
    m_workspace.change(
        {},
        [entry = m_entry, undoOrRedo](Project& project, Progress&) {
            if (entry->number != 0) {
                logReversal(project, entry->scope, undoOrRedo, entry->number, currentUser());
            } else if (undoOrRedo == DecisionAction::Redo) { // An answer that could not be saved needs no undoing.
                entry->number = recordAnswer(project, entry->scope, entry->tables, entry->answer);
                entry->tables = {};
            }
        },
        &state, [&state] { state.decisionsImported(); });
}

} // namespace onefold::ui
