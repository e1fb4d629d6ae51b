#include "core/io/odbc/databases.h"
#include "tests/support/testing.h"
#include "tests/ui/support/window_harness.h"
#include "ui/widgets/message_label.h"
#include "ui/widgets/table_grid.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTabWidget>

#include <SQLiteCpp/Database.h>

using namespace onefold;
using namespace onefold::test;
using namespace onefold::ui;

namespace {

/// SQLite's ODBC driver stands in for a server. tests/databases has the real ones.
struct Fixture {
    WindowHarness ui;
    SQLite::Database database{ui.scratch().write("crm.db", ""), SQLite::OPEN_READWRITE};

    Fixture()
    {
        database.exec(R"(CREATE TABLE orders (id); CREATE TABLE people (id TEXT, name TEXT, email TEXT);
            INSERT INTO people VALUES ('1', 'Ann Lee', 'ann@x.org'), ('2', 'Ann Lee', 'ann@x.org'))");
    }

    void chooseSource()
    {
        ui.find<QComboBox>("databaseSource").setEditText(("Driver=SQLite3;Database=" + database.getFilename()).c_str());
    }

    void proceed()
    {
        ui.click("databaseProceed");
        QCoreApplication::processEvents();
        ui.waitUntilIdle();
    }

    void importPeople()
    {
        ui.trigger("importFromDatabase");
        chooseSource();
        ui.find<QLineEdit>("databasePassword").setText("hunter2");
        ui.click("databaseConnect");
        ui.find<QLineEdit>("databaseFilter").setText("peo");
        proceed();
        ui.click("confirmImport");
    }
};

} // namespace

class DatabaseTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        if (std::ranges::count(driverNames(), "SQLite3") == 0) {
            QSKIP("SQLite's ODBC driver is not installed");
        }
        if (qEnvironmentVariableIsSet("WINELOADER")) {
            QSKIP("Wine uses the host's drivers, which know no drive letters");
        }
    }

    void aTableIsChosenImportedAndRefreshed()
    {
        Fixture f;
        f.importPeople();
        QCOMPARE(cellsOf(f.ui.tableRows("people"), "id"), "1,2");

        f.database.exec("INSERT INTO people VALUES ('3', 'Bo Ek', NULL)");
        f.ui.trigger("refreshFromDatabase");
        f.proceed();
        f.ui.click("confirmImport");
        QCOMPARE(cellsOf(f.ui.tableRows("people"), "email"), "ann@x.org,ann@x.org,");
        QVERIFY(readFile(f.ui.workspace().project()->path()).find("hunter2") == std::string::npos);
    }

    void aQueryIsImported()
    {
        Fixture f;
        f.ui.trigger("importFromDatabase");
        f.chooseSource();
        f.ui.find<QTabWidget>("databaseTabs").setCurrentIndex(1);
        f.ui.find<QPlainTextEdit>("databaseQuery").setPlainText("SELECT name FROM people WHERE id = '2'");
        f.proceed();
        f.ui.click("confirmImport");
        QCOMPARE(textOf(f.ui.tableRows("query")), "name\nAnn Lee\n");
    }

    void aResultGoesToANewTableOnly()
    {
        Fixture f;
        f.importPeople();
        f.ui.click("export");
        f.ui.click("exportToDatabase");
        f.proceed();
        VERIFY_CONTAINS(f.ui.find<MessageLabel>("databaseMessage").text().toStdString(), "never replaces");
        f.ui.find<QLineEdit>("databaseNewTable").setText("clean people");
        f.proceed();
        QCOMPARE(f.database.execAndGet(R"(SELECT count(*) FROM "clean people")").getInt(), 2);
    }

    void anExportIsRepeatedFromDatabaseToDatabase()
    {
        Fixture f;
        f.importPeople();
        f.ui.workspace().showPage(PageId::Match, f.ui.workspace().tables().front().id);
        f.ui.waitUntilIdle();
        QTRY_VERIFY(f.ui.find("export").isEnabled());
        f.ui.click("export");
        f.ui.click("exportToDatabase");
        f.proceed();

        f.database.exec("INSERT INTO people VALUES ('3', 'Bo Ek', NULL)");
        f.ui.trigger("repeat");
        f.ui.click("repeatStart");
        f.proceed();
        f.ui.find<QLineEdit>("databaseNewTable").setText("february");
        f.proceed();
        QCOMPARE(f.database.execAndGet("SELECT count(*) FROM february").getInt(), 3);
    }
};

QTEST_MAIN(DatabaseTest)
#include "database_test.moc"
