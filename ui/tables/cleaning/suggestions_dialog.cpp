#include "ui/tables/cleaning/suggestions_dialog.h"

#include "core/rules/cleaning_suggestion.h"
#include "ui/shell/cleaned_table.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/message_label.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace onefold::ui {
namespace {

class StandardiseDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(StandardiseDialog)

public:
    StandardiseDialog(Workspace& workspace, TableId table, const Table& rows, QWidget* parent)
        : QDialog(parent), m_cleaning(workspace.shared<TableCleaning>()), m_table(table),
          m_finder(workspace, tr("Standardising")),
          m_list(named(new QTreeWidget, "suggestedSteps", tr("Suggested steps"))),
          m_message(named(new MessageLabel, "suggestedStepsMessage")),
          m_add(named(makePrimaryButton(tr("Add the ticked steps")), "addSuggestedSteps"))
    {
        setWindowTitle(tr("Standardise"));
        setAttribute(Qt::WA_DeleteOnClose);
        m_list->setHeaderLabels({tr("Step"), tr("For example"), tr("Becomes")});
        m_list->setRootIsDecorated(false);
        m_add->setEnabled(false);
        QPushButton* cancel = makeButton(tr("Cancel"));
        QLabel* hint =
            makeMutedLabel(tr("The stored values stay as they are, and so does any value that cannot be read."));
        setLayout(makeColumn({hint, m_list, m_message, makePanel(makeRow({nullptr, cancel, m_add}))}, 3, 3));
        resize(space(200), space(120));

        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(m_add, &QPushButton::clicked, this, &StandardiseDialog::addTicked);
        connect(&m_finder, &TaskRunner::failed, m_message, &MessageLabel::showProblem);
        connect(&m_finder, &TaskRunner::cancelled, this, &QDialog::reject);
        m_message->showMessage(Severity::Notice, tr("Looking at each column…"));
        m_finder.start([rows, additions = m_cleaning.additions()](
                           Progress& progress) { return suggestedCleaning(rows, progress, {.additions = additions}); },
                       [this](std::vector<SuggestedStep> steps) { showSteps(std::move(steps)); });
    }

private:
    void showSteps(std::vector<SuggestedStep> steps)
    {
        m_steps = std::move(steps);
        for (const auto& [step, before, after] : m_steps) {
            const bool showsSpaces = step.standard == Standard::Trimmed;
            const QString shown = showsSpaces ? QStringLiteral("“%1”") : QStringLiteral("%1");
            auto* item = new QTreeWidgetItem(
                m_list, {toQString(describe(step)), shown.arg(toQString(before)), shown.arg(toQString(after))});
            item->setCheckState(0, Qt::Checked);
        }
        m_list->resizeColumnToContents(0);
        m_list->setColumnWidth(0, std::min(m_list->columnWidth(0) + space(4), space(100)));
        m_list->setColumnWidth(1, space(48));
        m_message->showMessage(Severity::Success,
                               m_steps.empty() ? tr("There is nothing left to standardise.") : QString());
        m_add->setEnabled(!m_steps.empty());
        m_add->setDefault(true);
    }

    void addTicked()
    {
        m_cleaning.stepsOf(m_table).update(tr("Add standardising steps"), [this](CleaningSteps& all) {
            for (int row = 0; const SuggestedStep& suggested : m_steps) {
                if (m_list->topLevelItem(row++)->checkState(0) == Qt::Checked) {
                    all.push_back(suggested.step);
                }
            }
        });
        accept();
    }

    TableCleaning& m_cleaning;
    TableId m_table;
    TaskRunner m_finder;
    std::vector<SuggestedStep> m_steps;
    QTreeWidget* m_list;
    MessageLabel* m_message;
    QPushButton* m_add;
};

} // namespace

void openCleaningSuggestions(Workspace& workspace, TableId table, const Table& rows, QWidget* parent)
{
    (new StandardiseDialog(workspace, table, rows, parent))->open();
}

} // namespace onefold::ui
