#include "ui/monthly/monthly_dialog.h"

#include "core/workflow/history/run_report.h"
#include "ui/state/match_setup.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDateTime>
#include <QEvent>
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

void MonthlyDialog::tellExported(const RecordedRun& run, const QString& news)
{
    QStringList lines{news, tr("Exported to %1.").arg(toQString(run.destination())), toQString(totalsInWords(run)),
                      toQString(doubtsInWords(run))};
    lines.removeAll(QString());
    m_message->showMessage(Severity::Success, lines.join(u'\n'),
                           run.doubtfulGroups > 0 ? tr("Go to Review") : QString());
    disconnect(m_message, &MessageLabel::actionClicked, this, nullptr);
    connect(m_message, &MessageLabel::actionClicked, this, [this, tables = run.recipe.tables] {
        m_workspace.shared<MatchSetup>().choose({tables.front().id, tables.size() > 1 ? tables.back().id : noTable});
        m_workspace.showPage(PageId::Review);
        accept();
    });
}

QCheckBox* MonthlyDialog::makeMergeDoubtful()
{
    auto* box = named(new QCheckBox(tr("Also merge the doubtful groups that nobody has looked at")), "mergeDoubtful");
    box->setToolTip(
        tr("Otherwise their records stay as they are, since a merge in the source system cannot be undone."));
    return box;
}

/// A window does not grow by itself for wrapped text, so a message would squeeze the controls above it.
bool MonthlyDialog::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest && layout() != nullptr && layout()->hasHeightForWidth()) {
        resize(width(), std::max(height(), layout()->totalMinimumHeightForWidth(width())));
    }
    return QDialog::event(event);
}

QString formatDay(const std::string& time)
{
    return QLocale().toString(QDateTime::fromString(toQString(time), Qt::ISODate).toLocalTime().date(),
                              QLocale::ShortFormat);
}

} // namespace onefold::ui
