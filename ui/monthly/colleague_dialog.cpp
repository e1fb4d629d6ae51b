#include "core/workflow/files/input.h"
#include "core/workflow/review/colleague.h"
#include "ui/monthly/monthly_dialog.h"
#include "ui/state/match_state.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace onefold::ui {
namespace {

class ColleagueDialog : public MonthlyDialog {
    Q_DECLARE_TR_FUNCTIONS(ColleagueDialog)

public:
    explicit ColleagueDialog(Page& page);

private:
    void send();
    void takeBack();

    MatchState& m_match;
    DecisionScope m_scope;
    QSpinBox* m_sureFrom;
    QLineEdit* m_who;
};

ColleagueDialog::ColleagueDialog(Page& page)
    : MonthlyDialog(
          page, tr("Ask a Colleague"),
          tr("Sends the undecided and skipped groups out as a workbook. In its Decision column, “same” confirms "
             "a group and “different” takes that row out of it. The answers and notes come back into the log.")),
      m_match(workspace().shared<MatchState>()), m_scope{m_match.setup().job().decisionSet, m_match.setup().tables()},
      m_sureFrom(named(new QSpinBox, "colleagueBelow", tr("Send groups that score below"))),
      m_who(named(new QLineEdit, "colleagueName", tr("Who answered")))
{
    const MatchSetup& setup = m_match.setup();
    m_sureFrom->setRange(0, 101);
    m_sureFrom->setValue(100);
    m_who->setPlaceholderText(tr("The name for the log"));
    QPushButton* send = named(makePrimaryButton(tr("Save a workbook…")), "colleagueSend");
    QPushButton* takeBack = named(makeButton(tr("Take the answers…")), "colleagueTakeBack");
    connect(send, &QPushButton::clicked, this, &ColleagueDialog::send);
    connect(takeBack, &QPushButton::clicked, this, &ColleagueDialog::takeBack);

    auto* grid = new QGridLayout;
    const auto addStep = [grid](int row, QWidget* input, QWidget* button) {
        grid->addWidget(makeLabel(input->accessibleName()), row, 0);
        grid->addWidget(input, row, 1);
        grid->addWidget(button, row, 2);
    };
    addStep(0, m_sureFrom, send);
    addStep(1, m_who, takeBack);
    grid->setColumnStretch(1, 1);
    arrange(grid, {});
    takeBack->setEnabled(!m_scope.tables.empty());
    if (m_scope.tables.empty() || !setup.problems().empty()) {
        send->setEnabled(false);
        message().showMessage(Severity::Notice, tr("First find duplicates on the Match page."));
    }
}

void ColleagueDialog::send()
{
    const auto path =
        chooseOutput(windowTitle(), toQString(m_scope.tables.front().name) + QStringLiteral("_doubtful.xlsx"));
    if (!path) {
        return;
    }
    const auto work = [job = m_match.setup().wholeJob(), scope = m_scope, sureFrom = m_sureFrom->value(),
                       path](Project& project, Progress& progress) {
        const DoubtfulGroups doubtful = doubtfulGroups(project, job, scope, sureFrom, progress);
        deliver(&project, {{{"", doubtful.rows}}, versionsOf(scope.tables)}, {{*path}}, progress);
        return doubtful.count;
    };
    change(tr("Exporting"), work, [this](std::size_t count) {
        message().showMessage(Severity::Success, formatCounted(count, tr("Saved %1 group."), tr("Saved %1 groups.")));
    });
}

void ColleagueDialog::takeBack()
{
    const std::string who = m_who->text().trimmed().toStdString();
    if (who.empty()) {
        m_who->setFocus();
        return message().showProblem(tr("The log needs the name of who answered."));
    }
    const auto path = chooseTableFile(tr("The Answered Workbook"));
    if (!path) {
        return;
    }
    const auto work = [scope = m_scope, path, who](Project& project, Progress& progress) {
        return takeAnswers(project, scope, readInput({*path}, progress).rows, who, progress);
    };
    change(tr("Taking the answers"), work, [this](std::size_t count) {
        m_match.decisionsImported();
        message().showMessage(
            count == 0 ? Severity::Notice : Severity::Success,
            count == 0 ? tr("The workbook holds no new answers.")
                       : formatCounted(count, tr("Added %1 answer to the log."), tr("Added %1 answers to the log.")));
    });
}

} // namespace

QDialog* makeColleagueDialog(Page& page)
{
    return new ColleagueDialog(page);
}

} // namespace onefold::ui
