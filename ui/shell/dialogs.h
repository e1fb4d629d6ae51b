#pragma once

#include <QStringList>

#include <optional>

class QWidget;

namespace onefold::ui {

/// Every question that the window asks. Tests answer them through a subclass.
/// Paths are UTF-8, and filters read "Sketches (*.sk);;All files (*)".
class Dialogs {
public:
    virtual ~Dialogs() = default;

    /// Later file dialogs open where this file is.
    static void startBeside(const std::string& path);

    /// Empty if the user cancels.
    virtual std::vector<std::string> chooseFiles(QWidget* parent, const QString& title, const QString& filters,
                                                 bool several = true);
    std::optional<std::string> chooseFile(QWidget* parent, const QString& title, const QString& filters);
    virtual std::optional<std::string> chooseFolder(QWidget* parent, const QString& title);
    /// A name with none of the filters' extensions gets that of `suggestedName`. Replacing a file has been agreed to.
    std::optional<std::string> chooseSavePath(QWidget* parent, const QString& title, const QString& suggestedName,
                                              const QString& filters);

    /// Only before a loss that cannot be undone. `verb` is the button that goes ahead, such as "Remove".
    virtual bool confirm(QWidget* parent, const QString& question, const QString& consequence, const QString& verb);

protected:
    virtual std::optional<std::string> askForSavePath(QWidget* parent, const QString& title,
                                                      const QString& suggestedName, const QString& filters);
};

} // namespace onefold::ui
