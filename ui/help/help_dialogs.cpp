#include "ui/help/help_dialogs.h"

#include "core/base/version.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/text.h"
#include "ui/window/main_window.h"
#include "ui/window/navigation.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFile>
#include <QHeaderView>
#include <QLabel>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace onefold::ui {
namespace {

QDialog* makeDialog(MainWindow& window, const QString& title, std::initializer_list<QWidget*> parts)
{
    auto* dialog = new QDialog(&window);
    dialog->setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::close);
    dialog->setLayout(makeColumn(parts, 4, 3));
    dialog->layout()->addWidget(buttons);
    dialog->resize(space(150), space(140));
    return dialog;
}

QTreeWidget* makeList(const char* name, const QStringList& headers)
{
    auto* list = named(new QTreeWidget, name, headers.front());
    list->setHeaderLabels(headers);
    list->setRootIsDecorated(false);
    list->header()->setSectionResizeMode(QHeaderView::Stretch);
    return list;
}

QString resourceText(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

void addShortcuts(QTreeWidget& list, const QString& title, const QList<QObject*>& commands)
{
    QList<QStringList> lines;
    for (const QObject* command : commands) {
        const auto keys = command->property("shortcut").value<QKeySequence>();
        const QStringList line{command->property("text").toString().remove(u'&').remove(QChar(0x2026)),
                               keys.toString(QKeySequence::NativeText)};
        if (!keys.isEmpty() && !line.front().isEmpty() && !lines.contains(line)) {
            lines += line;
        }
    }
    if (!lines.isEmpty()) {
        auto* group = new QTreeWidgetItem(&list, {title});
        group->setFont(0, scaledFont(1, QFont::DemiBold));
        for (const QStringList& line : std::as_const(lines)) {
            new QTreeWidgetItem(group, line);
        }
        group->setExpanded(true);
    }
}

} // namespace

QDialog* makeShortcutsDialog(MainWindow& window)
{
    QTreeWidget* list = makeList("shortcutList", {QObject::tr("Command"), QObject::tr("Keys")});
    QList<QObject*> everywhere{window.findChild<QAbstractButton*>(QStringLiteral("cancel"))};
    for (const QAction* menu : window.menuBar()->actions()) {
        for (QAction* action : menu->menu()->actions()) {
            everywhere.insert(everywhere.size() - 1, action);
        }
    }
    addShortcuts(*list, QObject::tr("Everywhere"), everywhere);
    for (const auto& [id, page] : window.pages()) {
        QList<QObject*> commands = page->findChildren<QObject*>();
        commands.removeIf([&](QObject* command) { return everywhere.contains(command); });
        addShortcuts(*list, titleOf(id), commands);
    }
    return makeDialog(window, QObject::tr("Keyboard shortcuts"), {list});
}

QDialog* makeAboutDialog(MainWindow& window)
{
    QTreeWidget* list = makeList("licences", {QObject::tr("Built with"), QObject::tr("For"), QObject::tr("Licence")});
    auto* notice = named(new QPlainTextEdit, "notice", QObject::tr("The licence notice"));
    notice->setReadOnly(true);
    notice->setPlaceholderText(QObject::tr("Choose a library to read its notice."));
    notice->setFont(scaledFont(0.9));
    QObject::connect(list, &QTreeWidget::itemSelectionChanged, notice, [list, notice] {
        const QTreeWidgetItem* item = list->selectedItems().value(0);
        notice->setPlainText(item == nullptr ? QString()
                                             : resourceText(QStringLiteral(":/notices/%1.txt").arg(item->text(3))));
    });
    for (const QString& line : resourceText(QStringLiteral(":/third_party.tsv")).split(u'\n', Qt::SkipEmptyParts)) {
        new QTreeWidgetItem(list, line.split(u'\t'));
    }
    QWidget* words = makePanel(makeColumn({makeHeading(QObject::tr("Onefold %1").arg(toQString(programVersion())), 1.4),
                                           makeMutedLabel(QObject::tr("Find, review and merge duplicate records."))},
                                          0, 0));
    return makeDialog(
        window, QObject::tr("About Onefold"),
        {makePanel(makeRow({makePicture(icon("onefold"), space(14)), words, nullptr}, 0, 3)), list, notice});
}

} // namespace onefold::ui
