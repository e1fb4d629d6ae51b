#pragma once

#include <QDialog>
#include <QDir>

class QListWidget;
class QTextBrowser;

namespace onefold::ui {

/// Reads the Markdown pages of a folder, and follows the links between them.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    ManualWindow(const QString& folder, QWidget* parent);

    /// `name` is a file's, such as "tables.md".
    void showTopic(const QString& name, const QString& anchor = {});

private:
    void listTopicsWith(const QString& words);
    void findNext(const QString& words);
    void follow(const QUrl& link);

    QDir m_folder;
    QListWidget* m_topics;
    QTextBrowser* m_text;
};

} // namespace onefold::ui
