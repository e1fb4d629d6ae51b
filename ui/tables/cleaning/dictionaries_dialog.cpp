#include "ui/tables/cleaning/dictionaries_dialog.h"

#include "ui/shell/project_dictionaries.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace onefold::ui {
namespace {

QStringList linesOf(const std::vector<DictionaryEntry>& entries)
{
    QStringList lines;
    for (const DictionaryEntry& entry : entries) {
        lines += toQStrings(entry).join(QStringLiteral(", "));
    }
    return lines;
}

std::vector<DictionaryEntry> entriesIn(QString text)
{
    std::vector<DictionaryEntry> entries;
    for (const QString& line : text.replace(u'\t', u',').split(u'\n')) {
        DictionaryEntry entry;
        for (const QString& word : line.split(u',')) {
            if (!word.trimmed().isEmpty()) {
                entry.push_back(word.trimmed().toStdString());
            }
        }
        if (!entry.empty()) {
            entries.push_back(std::move(entry));
        }
    }
    return entries;
}

class DictionariesDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(DictionariesDialog)

public:
    DictionariesDialog(Workspace& workspace, QWidget* parent)
        : QDialog(parent), m_saved(workspace.shared<ProjectDictionaries>()), m_additions(m_saved.get()),
          m_names(named(new QListWidget, "dictionaryNames", tr("Dictionaries"))), m_purpose(makeMutedLabel()),
          m_search(named(new QLineEdit, "dictionarySearch", tr("Find a word"))),
          m_builtIn(named(new QListWidget, "builtInEntries", tr("Built-in entries"))),
          m_own(named(new QPlainTextEdit, "ownEntries", tr("Your entries")))
    {
        setWindowTitle(tr("Dictionaries"));
        setAttribute(Qt::WA_DeleteOnClose);
        for (const std::string_view name : dictionaryNames) {
            const QString words = toQString(name).replace(u'_', u' ');
            m_names->addItem(words.front().toUpper() + words.mid(1));
        }
        arrange();
        connect(m_names, &QListWidget::currentRowChanged, this, &DictionariesDialog::showDictionary);
        connect(m_search, &QLineEdit::textChanged, this, &DictionariesDialog::showBuiltIn);
        connect(m_own, &QPlainTextEdit::textChanged, this, [this] {
            if ((m_additions[chosen()] = entriesIn(m_own->toPlainText())).empty()) {
                m_additions.erase(chosen());
            }
        });
        m_names->setCurrentRow(0);
    }

private:
    void arrange()
    {
        m_names->setFixedWidth(space(42));
        m_purpose->setWordWrap(true);
        m_search->setPlaceholderText(tr("Find a word"));
        m_search->setClearButtonEnabled(true);
        m_builtIn->setUniformItemSizes(true);
        m_builtIn->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_own->setTabChangesFocus(true);
        m_own->setFixedHeight(space(28));
        m_own->setPlaceholderText(
            tr("An entry a line, with commas between its spellings. To give a listed word another "
               "spelling, write both."));
        QPushButton* cancel = makeButton(tr("Cancel"));
        QPushButton* save = named(makePrimaryButton(tr("Save")), "saveDictionaries");
        connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
        connect(save, &QPushButton::clicked, this, [this] {
            m_saved.set(m_additions, tr("Edit the dictionaries"));
            accept();
        });
        cancel->setAutoDefault(false);
        QWidget* entries =
            makePanel(makeColumn({m_purpose, m_search, m_builtIn, makeHeading(tr("Added in this project")), m_own}));
        setLayout(makeColumn(
            {makePanel(makeRow({m_names, entries}, 0, 3)), makePanel(makeRow({nullptr, cancel, save}))}, 3, 3));
        resize(space(190), space(140));
    }

    std::string chosen() const
    {
        return std::string(dictionaryNames.at(static_cast<std::size_t>(std::max(0, m_names->currentRow()))));
    }

    void showDictionary()
    {
        m_purpose->setText(toQString(dictionaryPurpose(chosen())));
        m_lines = linesOf(builtInEntries(chosen()));
        showBuiltIn();
        const auto own = m_additions.find(chosen());
        m_own->setPlainText(own == m_additions.end() ? QString() : linesOf(own->second).join(u'\n'));
    }

    void showBuiltIn()
    {
        m_builtIn->clear();
        m_builtIn->addItems(m_lines.filter(m_search->text().trimmed(), Qt::CaseInsensitive));
    }

    ProjectValue<DictionaryAdditions>& m_saved;
    DictionaryAdditions m_additions;
    QStringList m_lines;
    QListWidget* m_names;
    QLabel* m_purpose;
    QLineEdit* m_search;
    QListWidget* m_builtIn;
    QPlainTextEdit* m_own;
};

} // namespace

void openDictionaries(Workspace& workspace, QWidget* parent)
{
    (new DictionariesDialog(workspace, parent))->open();
}

} // namespace onefold::ui
