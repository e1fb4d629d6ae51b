#pragma once

#include "ui/shell/page.h"

#include <QDialog>

class QBoxLayout;
class QCheckBox;

namespace onefold {
struct RecordedRun;
}

namespace onefold::ui {

/// What the dialogs of the monthly jobs share: a sentence on the job, a body, a message and a row of buttons.
/// It deletes itself when closed.
class MonthlyDialog : public QDialog {
    Q_OBJECT

public:
    MonthlyDialog(Page& page, const QString& title, const QString& purpose);

protected:
    Workspace& workspace() const { return m_workspace; }
    MessageLabel& message() const { return *m_message; }

    /// A Close button comes before `buttons`.
    void arrange(QLayout* body, std::initializer_list<QWidget*> buttons);
    void fillWindow();

    /// As Workspace::change. A failure is shown in the dialog.
    template <typename Work, typename Done>
    void change(const QString& title, Work work, Done done)
    {
        m_message->clear();
        m_workspace.change(title, std::move(work), this, std::move(done),
                           [this](const QString& problem) { m_message->showProblem(problem); });
    }

    std::optional<std::string> chooseTableFile(const QString& title);
    std::optional<std::string> chooseOutput(const QString& title, const QString& suggestedName);
    /// `news` comes first. If groups need a look, it offers to go to them.
    void tellExported(const RecordedRun& run, const QString& news = {});
    /// The box for the exports that leave doubtful groups unmerged unless told otherwise.
    static QCheckBox* makeMergeDoubtful();

    bool event(QEvent* event) override;

private:
    Workspace& m_workspace;
    QWidget* m_purpose;
    MessageLabel* m_message;
};

/// Each is defined in a file of its own.
QDialog* makeEnrichDialog(Page& page);
QDialog* makeSharedValuesDialog(Page& page);
QDialog* makeSuppressDialog(Page& page);
QDialog* makeHouseholdsDialog(Page& page);
QDialog* makeColleagueDialog(Page& page);
QDialog* makeReimportDialog(Page& page);
QDialog* makeRepeatDialog(Page& page);
QDialog* makeHistoryDialog(Page& page);

/// The local date of a UTC time, as the locale writes it.
QString formatDay(const std::string& time);

} // namespace onefold::ui
