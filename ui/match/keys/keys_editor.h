#pragma once

#include "ui/match/keys/keys_document.h"
#include "ui/state/match_state.h"

#include <QWidget>

namespace onefold::ui {

class Form;

/// The keys as a tree, with what each one costs. They are counted while the editor is in view, whether or not the
/// match itself may run.
class KeysEditor : public QWidget {
    Q_OBJECT

public:
    explicit KeysEditor(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fillForm(Form& form);
    /// A key with one part stands for that part too.
    bool isOnPart() const;
    QString describeAll() const;
    QString describeKey() const;
    void count();

    MatchState& m_state;
    KeysDocument* m_document;
    TreePath m_path;
    TaskRunner m_counter;
    std::optional<MatchSettings> m_counted;
};

} // namespace onefold::ui
