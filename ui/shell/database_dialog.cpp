#include "ui/shell/database_dialog.h"

#include "core/io/odbc/databases.h"
#include "core/io/odbc/table_draft.h"
#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/message_label.h"
#include "ui/widgets/text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTabWidget>

namespace onefold::ui {
namespace {

constexpr auto recentKey = "recentDatabases";
constexpr qsizetype mostRecent = 8;

} // namespace

std::optional<DatabaseAddress> databaseOf(const TableInfo& table)
{
    return DatabaseAddress::of(table.origin.location + ':' + table.origin.options.sheet);
}

void DatabaseDialog::ask(Workspace& workspace, Purpose purpose, const DatabaseAddress& start, QWidget* parent,
                         Chosen chosen)
{
    auto* dialog = new DatabaseDialog(workspace, purpose, parent, std::move(chosen));
    dialog->prefill(start);
    dialog->offerSources(start);
    dialog->open();
}

DatabaseDialog::DatabaseDialog(Workspace& workspace, Purpose purpose, QWidget* parent, Chosen chosen)
    : QDialog(parent), m_purpose(purpose), m_chosen(std::move(chosen)), m_lister(workspace, tr("Finding data sources")),
      m_connector(workspace, tr("Connecting")), m_source(named(new QComboBox, "databaseSource", tr("Source"))),
      m_user(named(new QLineEdit, "databaseUser", tr("User"))),
      m_password(named(new QLineEdit, "databasePassword", tr("Password"))),
      m_connect(named(makeButton(tr("Connect")), "databaseConnect")), m_tabs(named(new QTabWidget, "databaseTabs")),
      m_filter(named(new QLineEdit, "databaseFilter", tr("Find a table"))),
      m_tables(named(new QListWidget, "databaseTables", tr("Tables and views"))),
      m_query(named(new QPlainTextEdit, "databaseQuery", tr("Query"))),
      m_newTable(named(new QLineEdit, "databaseNewTable", tr("New table"))),
      m_message(named(new MessageLabel, "databaseMessage")),
      m_proceed(named(makePrimaryButton(purpose == Purpose::Read ? tr("Continue") : tr("Write")), "databaseProceed"))
{
    setWindowTitle(purpose == Purpose::Read ? tr("Read from a Database") : tr("Write to a Database"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(space(150));
    QPushButton* cancel = named(makeButton(tr("Cancel")), "databaseCancel");
    cancel->setAutoDefault(false);
    QBoxLayout* column =
        makeColumn({makeLogin(), makeBrowser(), m_message, makePanel(makeRow({nullptr, cancel, m_proceed}))}, 3, 3);
    column->setStretch(1, 1);
    setLayout(column);
    for (QWidget* forReading : std::initializer_list<QWidget*>{m_tabs, m_connect}) {
        forReading->setVisible(purpose == Purpose::Read);
    }

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_connect, &QPushButton::clicked, this, [this] { logIn(false); });
    connect(m_proceed, &QPushButton::clicked, this, [this] { logIn(true); });
    connect(m_tables, &QListWidget::itemDoubleClicked, m_proceed, &QPushButton::click);
    connect(m_source, &QComboBox::activated, this, [this] {
        m_tables->clear();
        if (m_source->currentData().isValid()) {
            m_source->setEditText(m_source->currentData().toString());
        }
    });
    connect(m_filter, &QLineEdit::textChanged, this, &DatabaseDialog::filterTables);
    connect(&m_connector, &TaskRunner::failed, m_message, &MessageLabel::showProblem);
    const auto enable = [this] { enableWhatApplies(); };
    connect(&m_connector, &TaskRunner::runningChanged, this, enable);
    connect(m_source, &QComboBox::editTextChanged, this, enable);
    connect(m_tabs, &QTabWidget::currentChanged, this, enable);
    connect(m_tables, &QListWidget::currentRowChanged, this, enable);
    connect(m_query, &QPlainTextEdit::textChanged, this, enable);
    connect(m_newTable, &QLineEdit::textChanged, this, enable);
}

QWidget* DatabaseDialog::makeLogin()
{
    m_source->setEditable(true);
    m_source->setInsertPolicy(QComboBox::NoInsert);
    m_source->setCompleter(nullptr);
    m_source->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_source->lineEdit()->setPlaceholderText(tr("An ODBC data source, or a connection string"));
    m_user->setPlaceholderText(tr("As the source says"));
    m_password->setEchoMode(QLineEdit::Password);
    m_password->setPlaceholderText(tr("If it needs one. It is never saved."));
    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->addRow(tr("&Source"), m_source);
    form->addRow(tr("&User"), m_user);
    form->addRow(tr("Password"), makeRow({m_password, m_connect}));
    form->addRow(tr("New &table"), m_newTable);
    form->setRowVisible(m_newTable, m_purpose == Purpose::Write);
    return makePanel(form);
}

QWidget* DatabaseDialog::makeBrowser()
{
    m_filter->setPlaceholderText(tr("Connect to see the tables"));
    m_tables->setUniformItemSizes(true);
    m_query->setPlaceholderText(tr("SELECT * FROM contacts WHERE country = 'GB'"));
    m_query->setTabChangesFocus(true);
    m_tabs->addTab(makePanel(makeColumn({m_filter, m_tables}, 2)), tr("Table"));
    m_tabs->addTab(makePanel(makeColumn({m_query}, 2)), tr("Query"));
    return m_tabs;
}

void DatabaseDialog::prefill(const DatabaseAddress& start)
{
    m_source->setEditText(toQString(start.source));
    if (m_purpose == Purpose::Write) {
        m_newTable->setText(toQString(start.table));
    } else if (start.isQuery()) {
        m_query->setPlainText(toQString(start.table));
        m_tabs->setCurrentIndex(1);
    } else if (!start.table.empty()) {
        m_tables->addItem(toQString(start.table));
        m_tables->setCurrentRow(0);
    }
    enableWhatApplies();
}

void DatabaseDialog::offerSources(const DatabaseAddress& start)
{
    m_lister.start([](Progress&) { return std::pair(dataSourceNames(), driverNames()); },
                   [this, wanted = toQString(start.source)](const auto& found) {
                       const auto& [sources, drivers] = found;
                       QStringList names = QSettings().value(recentKey).toStringList() + toQStrings(sources);
                       names.removeDuplicates();
                       m_source->addItems(names);
                       for (const std::string& driver : drivers) {
                           m_source->addItem(tr("New connection: %1").arg(toQString(driver)),
                                             toQString(connectionStringFor(driver)));
                       }
                       m_source->setEditText(wanted.isEmpty() ? names.value(0) : wanted);
                       if (drivers.empty()) {
                           m_message->showMessage(Severity::Notice, tr("This computer has no ODBC driver. Install the "
                                                                       "one for your database first."));
                       }
                   });
}

DatabaseAddress DatabaseDialog::address() const
{
    DatabaseAddress address{m_source->currentText().trimmed().toStdString()};
    if (const QString user = m_user->text().trimmed(); !user.isEmpty() && m_user->isEnabled()) {
        address.source = address.connectionString() + connectionSetting("UID", user.toStdString());
    }
    const QListWidgetItem* table = m_tables->currentItem();
    address.table = (m_purpose == Purpose::Write   ? m_newTable->text().trimmed()
                     : m_tabs->currentIndex() == 1 ? m_query->toPlainText().trimmed()
                     : table != nullptr            ? table->text()
                                                   : QString())
                        .toStdString();
    return address;
}

void DatabaseDialog::logIn(bool thenFinishes)
{
    m_message->clear();
    const DatabaseAddress wanted = address();
    const auto work = [wanted, purpose = m_purpose, password = m_password->text().toStdString()](Progress& progress) {
        if (!password.empty()) {
            usePassword(wanted, password);
        }
        if (purpose == Purpose::Read) {
            return databaseTables(wanted, progress);
        }
        checkNewTable(wanted, progress);
        return std::vector<std::string>();
    };
    m_connector.start(work, [this, wanted, thenFinishes](const std::vector<std::string>& tables) {
        thenFinishes ? finish(wanted) : showTables(tables);
    });
}

void DatabaseDialog::showTables(const std::vector<std::string>& tables)
{
    m_tables->clear();
    m_tables->addItems(toQStrings(tables));
    m_filter->setPlaceholderText(
        tr("Find one of %1").arg(formatCounted(tables.size(), tr("%1 table"), tr("%1 tables"))));
    m_filter->setFocus();
    filterTables();
}

void DatabaseDialog::finish(const DatabaseAddress& chosen)
{
    QStringList recent = QSettings().value(recentKey).toStringList();
    recent.prepend(toQString(chosen.source));
    recent.removeDuplicates();
    QSettings().setValue(recentKey, recent.mid(0, mostRecent));
    // The next step may run an event loop of its own, in which this is deleted.
    QMetaObject::invokeMethod(parent(), [next = m_chosen, chosen] { next(chosen); }, Qt::QueuedConnection);
    accept();
}

void DatabaseDialog::filterTables()
{
    m_tables->setCurrentRow(-1);
    for (int row = 0; row < m_tables->count(); ++row) {
        QListWidgetItem* item = m_tables->item(row);
        item->setHidden(!item->text().contains(m_filter->text(), Qt::CaseInsensitive));
        if (!item->isHidden() && m_tables->currentRow() < 0) {
            m_tables->setCurrentRow(row);
        }
    }
}

void DatabaseDialog::enableWhatApplies()
{
    m_user->setEnabled(settingOf(m_source->currentText().toStdString(), "UID").empty());
    const bool canConnect = !m_source->currentText().trimmed().isEmpty() && !m_connector.isRunning();
    m_connect->setEnabled(canConnect);
    m_proceed->setEnabled(canConnect && !address().table.empty());
    (address().table.empty() ? m_connect : m_proceed)->setDefault(true);
}

} // namespace onefold::ui
