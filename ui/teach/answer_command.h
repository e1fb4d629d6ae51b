#pragma once

#include "core/workflow/tuning/teaching.h"

#include <QUndoCommand>

namespace onefold::ui {

class Workspace;

/// Saves an answer as a review decision, and has the match follow it.
class AnswerCommand : public QUndoCommand {
public:
    AnswerCommand(Workspace& workspace, DecisionScope scope, MatchTables tables, LabelledPair answer,
                  const QString& text);

    void redo() override { log(DecisionAction::Redo); }
    void undo() override { log(DecisionAction::Undo); }

private:
    struct Entry {
        DecisionScope scope;
        MatchTables tables;
        LabelledPair answer;
        std::int64_t number = 0; ///< In the log, once it is there.
    };

    void log(DecisionAction undoOrRedo);

    Workspace& m_workspace;
    std::shared_ptr<Entry> m_entry; ///< Only the storage thread reads it.
};

} // namespace onefold::ui
