#include "ui/window/status_bar.h"

#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QScrollArea>
#include <QShortcut>
#include <QToolButton>

#include <chrono>

namespace onefold::ui {
namespace {

using namespace std::chrono_literals;

constexpr int barSteps = 1000;

QToolButton* makeTextButton(const char* objectName, const QString& text)
{
    auto* button = named(new QToolButton, objectName);
    button->setText(text);
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

StatusBar::StatusBar(Tasks& tasks, Messages& messages)
    : m_tasks(tasks), m_messages(messages), m_bar(named(new QProgressBar, "progress", tr("Progress"))),
      m_stageLabel(named(makeLabel(), "stage")), m_cancel(makeTextButton("cancel", tr("Cancel"))),
      m_progress(makePanel(makeRow({m_cancel, m_bar, m_stageLabel}))),
      m_latest(named(makeMutedLabel(), "latestMessage")), m_count(makeTextButton("messages", {}))
{
    setSizeGripEnabled(false);
    m_cancel->setIcon(icon("close"));
    m_cancel->setShortcut(Qt::CTRL | Qt::Key_Period);
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(space(30), space(1.5));
    m_latest->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_latest->setIndent(space(2));
    m_latest->setMinimumHeight(m_cancel->sizeHint().height());
    addWidget(m_progress);
    addWidget(m_latest, 1);
    addPermanentWidget(m_count);
    m_progress->hide();
    showCount();

    m_poll.setInterval(150ms); // Work that ends sooner is never shown, so nothing flickers.
    m_fade.setInterval(12s);
    m_fade.setSingleShot(true);
    connect(&m_poll, &QTimer::timeout, this, &StatusBar::showProgress);
    connect(&m_fade, &QTimer::timeout, m_latest, &QLabel::clear);
    connect(&tasks, &Tasks::runningChanged, this, [this] {
        if (m_tasks.running().empty()) {
            m_poll.stop();
            showProgress();
        } else if (!m_poll.isActive()) {
            m_poll.start();
        }
    });
    connect(m_cancel, &QToolButton::clicked, this, [this] {
        if (const std::shared_ptr<Progress> shown = m_shown.lock()) {
            shown->cancel();
        }
    });
    connect(&messages, &Messages::reported, this, &StatusBar::showLatest);
    connect(&messages, &Messages::changed, this, &StatusBar::showCount);
    connect(&messages, &Messages::cleared, m_latest, &QLabel::clear);
    connect(m_count, &QToolButton::clicked, this, &StatusBar::listMessages);
}

void StatusBar::showProgress()
{
    const auto task = std::ranges::find_if(m_tasks.running(), [](const auto& each) { return !each.title.isEmpty(); });
    m_progress->setVisible(task != m_tasks.running().end());
    if (task == m_tasks.running().end()) {
        m_stageTime.invalidate();
        return;
    }
    m_shown = task->progress;
    const Progress::Snapshot now = task->progress->snapshot();
    if (!m_stageTime.isValid() || now.stage != m_stage || now.fraction < m_firstFraction) {
        m_stage = now.stage;
        m_firstFraction = now.fraction;
        m_stageTime.start();
    }
    QString text = now.stage.empty() ? task->title : toQString(now.stage);
    if (now.fraction > 0) {
        text = tr("%1 %2%").arg(text).arg(static_cast<int>(now.fraction * 100)) + timeLeft(now.fraction);
    }
    m_stageLabel->setText(text);
    m_bar->setMaximum(now.fraction > 0 ? barSteps : 0);
    m_bar->setValue(static_cast<int>(now.fraction * barSteps));
}

QString StatusBar::timeLeft(double fraction) const
{
    const double spent = static_cast<double>(m_stageTime.elapsed()) / 1000;
    if (spent < 0.4 || fraction <= m_firstFraction) {
        return {};
    }
    const double seconds = std::ceil(spent * (1 - fraction) / (fraction - m_firstFraction));
    return seconds < 100 ? tr(" · %1 s left").arg(seconds) : tr(" · %1 min left").arg(seconds / 60, 0, 'f', 0);
}

void StatusBar::showLatest(Severity severity, const QString& text)
{
    m_latest->setText(severity == Severity::Problem ? QString() : text.section(u'\n', 0, 0));
    m_latest->setForegroundRole(severity == Severity::Success ? QPalette::WindowText : QPalette::PlaceholderText);
    m_fade.start();
}

void StatusBar::showCount()
{
    const auto& all = m_messages.all();
    const auto problems =
        static_cast<std::size_t>(std::ranges::count(all, Severity::Problem, &Messages::Message::severity));
    m_count->setIcon(iconOf(problems > 0 ? Severity::Problem : Severity::Notice));
    m_count->setText(problems > 0 ? formatCounted(problems, tr("%1 problem"), tr("%1 problems"))
                                  : formatCounted(all.size(), tr("%1 notice"), tr("%1 notices")));
    m_count->setVisible(!all.empty());
    if (m_latest->foregroundRole() == QPalette::PlaceholderText) {
        m_latest->clear(); // The notice may be the one that was withdrawn.
    }
}

void StatusBar::listMessages()
{
    auto* popup = named(new QScrollArea(this), "messageList", tr("Notices and problems"));
    popup->setWindowFlags(Qt::Popup);
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setWidgetResizable(true);
    // A popup takes all the keys, also those of the window's menus.
    new QShortcut(QKeySequence::Cancel, popup, popup, &QWidget::close);
    if (auto* quit = window()->findChild<QAction*>(QStringLiteral("quit"))) {
        popup->addAction(quit);
        connect(quit, &QAction::triggered, popup, &QWidget::close);
    }
    QToolButton* clear = makeTextButton("clearMessages", tr("Clear"));
    connect(clear, &QToolButton::clicked, &m_messages, &Messages::clear);
    connect(clear, &QToolButton::clicked, popup, &QWidget::close);

    QBoxLayout* list = makeColumn({makePanel(makeRow({makeHeading(tr("Notices and problems")), nullptr, clear}))}, 3);
    popup->setWidget(makePanel(list));
    for (const Messages::Message& message : m_messages.all()) {
        auto* label = new MessageLabel;
        list->insertWidget(1, label);
        label->showMessage(message.severity, message.text);
    }
    list->addStretch();
    const int width = space(140);
    popup->resize(width, std::min(list->totalHeightForWidth(width - space(4)) + space(1), space(100)));
    popup->move(mapToGlobal(rect().topRight()) - QPoint(popup->width() + space(1), popup->height()));
    popup->show();
}

} // namespace onefold::ui
