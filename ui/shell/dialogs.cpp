#include "ui/shell/dialogs.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>

namespace onefold::ui {
namespace {

constexpr auto lastFolderKey = "lastFolder";

QString lastFolder()
{
    return QSettings().value(lastFolderKey, QDir::homePath()).toString();
}

std::vector<std::string> ask(QFileDialog& dialog)
{
    std::vector<std::string> paths;
    if (dialog.exec() == QDialog::Accepted) {
        QSettings().setValue(lastFolderKey, dialog.directory().absolutePath());
        for (const QString& path : dialog.selectedFiles()) {
            paths.push_back(path.toStdString());
        }
    }
    return paths;
}

std::optional<std::string> firstOf(const std::vector<std::string>& paths)
{
    return paths.empty() ? std::nullopt : std::optional(paths.front());
}

} // namespace

void Dialogs::startBeside(const std::string& path)
{
    QSettings().setValue(lastFolderKey, QFileInfo(QString::fromStdString(path)).absolutePath());
}

std::vector<std::string> Dialogs::chooseFiles(QWidget* parent, const QString& title, const QString& filters,
                                              bool several)
{
    QFileDialog dialog(parent, title, lastFolder(), filters);
    dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    return ask(dialog);
}

std::optional<std::string> Dialogs::chooseFile(QWidget* parent, const QString& title, const QString& filters)
{
    return firstOf(chooseFiles(parent, title, filters, false));
}

std::optional<std::string> Dialogs::chooseFolder(QWidget* parent, const QString& title)
{
    QFileDialog dialog(parent, title, lastFolder());
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return firstOf(ask(dialog));
}

std::optional<std::string> Dialogs::chooseSavePath(QWidget* parent, const QString& title, const QString& suggestedName,
                                                   const QString& filters)
{
    std::optional<std::string> path = askForSavePath(parent, title, suggestedName, filters);
    if (!path) {
        return path;
    }
    // To a file dialog, "Kunden 02.01.2027" has an extension already.
    const QString typed = QString::fromStdString(*path);
    const QStringList patterns = filters.split(QRegularExpression(QStringLiteral("[ ();]")));
    if (patterns.contains(QStringLiteral("*.") + QFileInfo(typed).suffix(), Qt::CaseInsensitive)) {
        return path;
    }
    const QFileInfo file(typed + u'.' + QFileInfo(suggestedName).suffix());
    if (file.exists() && !confirm(parent, QFileDialog::tr("Replace “%1”?").arg(file.fileName()),
                                  QFileDialog::tr("A file of that name exists already."), QFileDialog::tr("Replace"))) {
        return std::nullopt;
    }
    return file.filePath().toStdString();
}

std::optional<std::string> Dialogs::askForSavePath(QWidget* parent, const QString& title, const QString& suggestedName,
                                                   const QString& filters)
{
    QFileDialog dialog(parent, title, lastFolder(), filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    dialog.selectFile(QString(suggestedName).replace(u'/', u'-').replace(u'\\', u'-'));
    return firstOf(ask(dialog));
}

bool Dialogs::confirm(QWidget* parent, const QString& question, const QString& consequence, const QString& verb)
{
    QMessageBox box(QMessageBox::Warning, verb, {}, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(question + QStringLiteral("\n\n") + consequence);
    const QPushButton* proceed = box.addButton(verb, QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == proceed;
}

} // namespace onefold::ui
