#include "ui/shell/messages.h"

#include "ui/shell/tasks.h"

namespace onefold::ui {

void Messages::report(Severity severity, const QString& text, const void* source)
{
    if (severity != Severity::Success) {
        std::erase_if(m_messages, [&](const Message& message) { return message.text == text; });
        m_messages.push_back({severity, text, source});
        emit changed();
    }
    emit reported(severity, text);
}

void Messages::conclude(const TaskOutcome& outcome, const void* source)
{
    for (const QString& notice : outcome.notices) {
        report(Severity::Notice, notice, source);
    }
    if (outcome.state == TaskOutcome::State::Failed) {
        report(Severity::Problem, outcome.problemText(), source);
    } else if (outcome.state == TaskOutcome::State::Done) {
        outcome.deliver();
    } else {
        report(Severity::Success, tr("Cancelled. Nothing was changed."));
    }
}

void Messages::withdraw(const void* source)
{
    if (std::erase_if(m_messages, [&](const Message& message) { return message.source == source; }) > 0) {
        emit changed();
    }
}

void Messages::clear()
{
    m_messages.clear();
    emit cleared();
    emit changed();
}

QString Messages::newestProblem() const
{
    const auto found = std::ranges::find(m_messages.rbegin(), m_messages.rend(), Severity::Problem, &Message::severity);
    return found == m_messages.rend() ? QString() : found->text;
}

void Messages::dismissProblem()
{
    std::erase_if(m_messages, [newest = newestProblem()](const Message& message) { return message.text == newest; });
    emit changed();
}

} // namespace onefold::ui
