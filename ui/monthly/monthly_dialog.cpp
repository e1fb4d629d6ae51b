#include "ui/monthly/monthly_dialog.h"

#include "core/workflow/history/run_report.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QLabel>
#include <QPushButton>

namespace onefold::ui {
namespace {

QLabel* makeWrapped(const QString& text)
{
    QLabel* label = makeMutedLabel(text);
    label->setWordWrap(true);
    return label;
}

} // namespace

MonthlyDialog::MonthlyDialog(Page& page, const QString& title, const QString& purpose)
    : QDialog(&page), m_workspace(page.workspace()), m_purpose(makeWrapped(purpose)),
      m_message(named(new MessageLabel, "taskMessage"))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    m_purpose->setMinimumWidth(space(155));
}

void MonthlyDialog::arrange(QLayout* body, std::initializer_list<QWidget*> buttons)
{
    QPushButton* close = named(makeButton(tr("Close")), "taskClose");
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    QBoxLayout* row = makeRow({nullptr, close});
    for (QWidget* button : buttons) {
        row->addWidget(button);
    }
    QBoxLayout* all = makeColumn({m_purpose}, 3, 3);
    all->addLayout(body, 1);
    all->addWidget(m_message);
    all->addLayout(row);
    setLayout(all);
    // Return in an input must not close the dialog.
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setAutoDefault(false);
    }
}

void MonthlyDialog::fillWindow()
{
    resize(QSize(space(300), space(190)).boundedTo(parentWidget()->window()->size() * 0.92));
}

std::optional<std::string> MonthlyDialog::chooseTableFile(const QString& title)
{
    return m_workspace.dialogs().chooseFile(this, title, tr("Tables (*.csv *.tsv *.txt *.xlsx *.xls);;All files (*)"));
}

std::optional<std::string> MonthlyDialog::chooseOutput(const QString& title, const QString& suggestedName)
{
    return m_workspace.dialogs().chooseSavePath(this, title, suggestedName, tr("Tables (*.csv *.tsv *.xlsx)"));
}

void MonthlyDialog::tellExported(const RecordedRun& run)
{
    emit m_workspace.delivered();
    m_message->showMessage(Severity::Success,
                           tr("Exported to %1.\n%2").arg(toQString(run.destination()), toQString(totalsInWords(run))));
}

QString formatDay(const std::string& time)
{
    return QLocale().toString(QDateTime::fromString(toQString(time), Qt::ISODate).toLocalTime().date(),
                              QLocale::ShortFormat);
}

} // namespace onefold::ui
