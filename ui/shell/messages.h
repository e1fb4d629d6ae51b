#pragma once

#include "ui/widgets/message_label.h"

#include <QObject>

namespace onefold::ui {

struct TaskOutcome;

/// The notices and problems that the status bar lists.
class Messages : public QObject {
    Q_OBJECT

public:
    struct Message {
        Severity severity = Severity::Notice;
        QString text;
        const void* source = nullptr;
    };

    /// A Problem is also shown above the page until dismissed. A Success is only shown for a moment.
    void report(Severity severity, const QString& text, const void* source = nullptr);
    /// Reports a job's notices, then delivers its result or reports its failure.
    void conclude(const TaskOutcome& outcome, const void* source = nullptr);
    /// Takes back what `source` reported.
    void withdraw(const void* source);
    void clear();

    /// Empty if there is none.
    QString newestProblem() const;
    void dismissProblem();

    /// Oldest first.
    const std::vector<Message>& all() const { return m_messages; }

signals:
    void reported(onefold::ui::Severity severity, const QString& text);
    void changed();
    void cleared();

private:
    std::vector<Message> m_messages;
};

} // namespace onefold::ui
