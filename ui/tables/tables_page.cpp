#include "ui/combine/combine_dialog.h"
#include "ui/monthly/monthly_actions.h"
#include "ui/shell/database_dialog.h"
#include "ui/shell/page.h"
#include "ui/tables/cleaning/dictionaries_dialog.h"
#include "ui/tables/import/import_view.h"
#include "ui/tables/spellings/spellings_dialog.h"
#include "ui/tables/table_edits.h"
#include "ui/tables/table_list.h"
#include "ui/tables/table_view.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QCoreApplication>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>
#include <QStackedLayout>
#include <QToolButton>

namespace onefold::ui {
namespace {

using Purpose = ImportRequest::Purpose;

class TablesPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(TablesPage)

public:
    explicit TablesPage(Workspace& workspace);

    void useTable(TableId table) override { m_list->select(table); }

private:
    QWidget* makeEmptyState();
    QWidget* makeListPane();
    QMenu* makeTableMenu();
    void listIdColumns(QMenu& menu);
    const TableInfo& currentTable() const { return *workspace().findTable(m_list->currentTable()); }
    void addCleaningActions();
    void chooseFiles(Purpose purpose);
    void chooseFromDatabase(Purpose purpose, const DatabaseAddress& start);
    void paste();
    void combine();
    void confirmRemoval();
    void showWhatApplies();
    void offerRefresh();

    QAction* m_import;
    QAction* m_importFromDatabase;
    QAction* m_refresh;
    QAction* m_paste;
    QAction* m_combine;
    TableList* m_list;
    ImportView* m_importView;
    TableView* m_view;
    QStackedLayout* m_stack;
};

TablesPage::TablesPage(Workspace& workspace)
    : Page(workspace), m_import(new QAction(icon("import"), tr("&Import Table…"), this)),
      m_importFromDatabase(new QAction(tr("Import from a &Database…"), this)),
      m_refresh(new QAction(icon("refresh"), tr("Refresh from the Database…"), this)),
      m_paste(new QAction(icon("paste"), tr("&Paste as a Table"), this)),
      m_combine(new QAction(icon("combine"), tr("Com&bine Tables…"), this)), m_list(new TableList(workspace)),
      m_importView(new ImportView(workspace)), m_view(new TableView(workspace, makeTableMenu())),
      m_stack(new QStackedLayout(this))
{
    QSplitter* panes = makeSplitter("tablesPanes", Qt::Horizontal, {makeListPane(), m_view});
    panes->setStretchFactor(1, 1);
    panes->setSizes({space(42), space(240)});
    m_stack->addWidget(makeEmptyState());
    m_stack->addWidget(panes);
    m_stack->addWidget(m_importView);

    m_import->setObjectName("importTable");
    m_import->setShortcut(Qt::CTRL | Qt::Key_I);
    m_importFromDatabase->setObjectName("importFromDatabase");
    m_refresh->setObjectName("refreshFromDatabase");
    m_paste->setObjectName("pasteTable");
    m_paste->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
    m_combine->setObjectName("combineTables");
    addMenuAction(Menu::File, m_import);
    addMenuAction(Menu::File, m_importFromDatabase);
    addMenuAction(Menu::File, m_combine);
    for (QAction* action : monthlyActions(*this)) {
        addMenuAction(Menu::File, action);
    }
    addMenuAction(Menu::Edit, m_paste);
    addCleaningActions();
    addAction(m_paste->text(), QKeySequence::Paste, this, [this] { paste(); });
    claimFiles({tr("Tables"), {QStringLiteral("*")}, [this](const std::string& path) { m_importView->add({{path}}); }});

    connect(m_import, &QAction::triggered, this, [this] { chooseFiles(Purpose::NewTable); });
    connect(m_importFromDatabase, &QAction::triggered, this, [this] { chooseFromDatabase(Purpose::NewTable, {}); });
    connect(m_refresh, &QAction::triggered, this,
            [this] { chooseFromDatabase(Purpose::Replace, databaseOf(currentTable()).value_or(DatabaseAddress())); });
    connect(&workspace, &Workspace::tablesChanged, this, &TablesPage::offerRefresh);
    connect(m_paste, &QAction::triggered, this, &TablesPage::paste);
    connect(m_combine, &QAction::triggered, this, &TablesPage::combine);
    connect(m_list, &TableList::currentTableChanged, this, &TablesPage::showWhatApplies);
    connect(m_importView, &ImportView::activeChanged, this, &TablesPage::showWhatApplies);
    connect(m_importView, &ImportView::imported, this, [this](TableId table, bool findDuplicates) {
        this->workspace().showPage(PageId::Tables, table);
        if (findDuplicates) {
            this->workspace().showPage(PageId::Match, table);
        }
    });
    showWhatApplies();
}

QWidget* TablesPage::makeEmptyState()
{
    auto* empty =
        new EmptyState("table", tr("No tables yet"),
                       tr("Drop a CSV, Excel or SQLite file on this window, or paste cells from a spreadsheet."));
    connect(empty->addButton(tr("Import a file…")), &QPushButton::clicked, m_import, &QAction::trigger);
    connect(empty->addButton(tr("From a database…")), &QPushButton::clicked, m_importFromDatabase, &QAction::trigger);
    connect(empty->addButton(tr("Paste")), &QPushButton::clicked, m_paste, &QAction::trigger);
    return empty;
}

QWidget* TablesPage::makeListPane()
{
    QBoxLayout* bar = makeRow({makeHeading(tr("Tables")), nullptr, makeToolButton(m_combine), makeToolButton(m_paste),
                               makeToolButton(m_import)},
                              0, 0);
    bar->setContentsMargins(space(2), space(1.5), 0, space(1));
    QWidget* pane = makePanel(makeColumn({makePanel(bar), m_list}, 1.5, 1));
    pane->setMinimumWidth(space(36));
    return pane;
}

QMenu* TablesPage::makeTableMenu()
{
    auto* menu = new QMenu(tr("More to do with this table"), this);
    menu->addAction(tr("Append Rows from a File…"), this, [this] { chooseFiles(Purpose::Append); });
    menu->addAction(tr("Replace with a Newer File…"), this, [this] { chooseFiles(Purpose::Replace); });
    menu->addAction(m_refresh);
    menu->addAction(m_combine);
    menu->addSeparator();
    QMenu* ids = menu->addMenu(tr("Id Column"));
    ids->setObjectName("idColumns");
    connect(ids, &QMenu::aboutToShow, this, [this, ids] { listIdColumns(*ids); });
    menu->addAction(icon("edit"), tr("Rename"), this, [this] { m_list->editItem(m_list->currentItem()); });
    menu->addAction(icon("remove"), tr("Remove…"), this, [this] { confirmRemoval(); });
    m_list->addActions(menu->actions());
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    return menu;
}

void TablesPage::listIdColumns(QMenu& menu)
{
    const auto offer = [&](const QString& text, const std::string& column) {
        QAction* action =
            menu.addAction(text, this, [this, column] { setIdColumn(workspace(), currentTable(), column); });
        action->setCheckable(true);
        action->setChecked(column == currentTable().idColumn);
    };
    menu.clear();
    offer(tr("(none)"), {});
    for (const std::string& column : currentTable().columns) {
        offer(plainCaption(toQString(column)), column);
    }
}

void TablesPage::addCleaningActions()
{
    const auto add = [this](const char* name, const QString& text, const auto& open) {
        auto* action = new QAction(text, this);
        action->setObjectName(QLatin1String(name));
        connect(action, &QAction::triggered, this, open);
        addMenuAction(Menu::Edit, action);
    };
    add("spellings", tr("One &Spelling…"), [this] {
        workspace().showPage(PageId::Tables);
        if (m_list->currentTable() == noTable) {
            return workspace().messages().report(Severity::Notice, tr("Import a table first."), this);
        }
        openSpellings(workspace(), m_list->currentTable(), {}, this);
    });
    add("dictionaries", tr("&Dictionaries…"), [this] { openDictionaries(workspace(), this); });
}

void TablesPage::chooseFiles(Purpose purpose)
{
    const TableId target = purpose == Purpose::NewTable ? noTable : m_list->currentTable();
    const QString filters = tr("Tables (*.csv *.tsv *.txt *.xlsx *.xls *.sqlite *.db *.onefold);;All files (*)");
    for (const std::string& path :
         workspace().dialogs().chooseFiles(this, tr("Choose a table"), filters, purpose != Purpose::Replace)) {
        workspace().showPage(PageId::Tables);
        m_importView->add({{path}, purpose, target});
    }
}

void TablesPage::chooseFromDatabase(Purpose purpose, const DatabaseAddress& start)
{
    const TableId target = purpose == Purpose::NewTable ? noTable : m_list->currentTable();
    DatabaseDialog::ask(
        workspace(), DatabaseDialog::Purpose::Read, start, this, [=, this](const DatabaseAddress& chosen) {
            workspace().showPage(PageId::Tables);
            // With the table among the options, the preview can switch to another.
            m_importView->add({.input = {DatabaseAddress{chosen.source}.location(), {.sheet = chosen.table}},
                               .purpose = purpose,
                               .target = target,
                               .name = tableNameOfLocation(chosen.location())});
        });
}

void TablesPage::paste()
{
    const QString text = QGuiApplication::clipboard()->text();
    if (text.trimmed().isEmpty()) {
        return workspace().messages().report(Severity::Notice, tr("There is no text on the clipboard."), this);
    }
    workspace().showPage(PageId::Tables);
    m_importView->add({.input = {.location = tr("the clipboard").toStdString(), .text = text.toStdString()},
                       .name = tr("pasted").toStdString()});
}

void TablesPage::combine()
{
    workspace().showPage(PageId::Tables);
    (new CombineDialog(workspace(), m_list->currentTable(), this))->open();
}

void TablesPage::confirmRemoval()
{
    const TableInfo table = currentTable();
    if (workspace().dialogs().confirm(this, tr("Remove the table “%1”?").arg(toQString(table.name)),
                                      tr("Undo brings it back until the project is closed."), tr("Remove"))) {
        removeTable(workspace(), table);
    }
}

void TablesPage::showWhatApplies()
{
    m_stack->setCurrentIndex(m_importView->isActive() ? 2 : m_list->count() > 0 ? 1 : 0);
    m_view->showTable(m_list->currentTable());
    m_combine->setEnabled(m_list->count() > 0);
    offerRefresh();
}

void TablesPage::offerRefresh()
{
    const TableInfo* table = workspace().findTable(m_list->currentTable());
    m_refresh->setVisible(table != nullptr && databaseOf(*table));
}

} // namespace

Page* makeTablesPage(Workspace& workspace)
{
    return new TablesPage(workspace);
}

} // namespace onefold::ui
