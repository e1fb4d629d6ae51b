#include "core/io/odbc/databases.h"
#include "core/workflow/files/input.h"
#include "tests/support/testing.h"

#include <thread>

using namespace onefold;
using namespace onefold::test;

#define REQUIRE_SERVERS()                                                                                              \
    if (qEnvironmentVariableIsEmpty("ONEFOLD_MARIADB_SOCKET")) {                                                       \
        QSKIP("It needs the servers of tests/databases/run.sh");                                                       \
    }

class OdbcTest : public QObject {
    Q_OBJECT

private slots:
    void anAddressIsTakenApart()
    {
        const auto partsOf = [](std::string_view location) {
            const DatabaseAddress address = DatabaseAddress::of(location).value_or(DatabaseAddress{"a file"});
            return address.sourceName() + '|' + address.table + (address.isQuery() ? "|query" : "");
        };
        QCOMPARE(partsOf("odbc.csv"), "a file|");
        QCOMPARE(partsOf("ODBC:crm"), "crm|");
        QCOMPARE(partsOf("odbc:crm:selected:2027"), "crm|selected:2027");
        QCOMPARE(partsOf("odbc:DSN=crm;UID=ann:select\n1::text"), "crm|select\n1::text|query");
        QCOMPARE(partsOf(R"(odbc:Driver={Access (*.mdb)};DBQ=C:\crm.mdb:People)"), R"(C:\crm.mdb|People)");
        QCOMPARE(partsOf("odbc:Server=tcp:db,1433;App={a}}:b};database = crm:dbo.People"), "crm|dbo.People");
        QCOMPARE(connectionSetting("UID", "a};b"), "UID={a}};b};");
    }

    void aPasswordInAnAddressIsRefusedUnseen()
    {
        for (const char* location : {"odbc:DSN=crm; Pwd = hunter2:t", "odbc:App=a:b;Password=hunter2:t",
                                     "odbc:DSN=crm;pqopt={password=hunter2}:SELECT 1"}) {
            const std::string problem = previewInput({location}).problem;
            VERIFY_CONTAINS(problem, "Leave the password out");
            QVERIFY(problem.find("hunter2") == std::string::npos);
        }
    }

    void aPreviewReadsOnlyTheStart()
    {
        REQUIRE_SERVERS();
        for (const char* location : {"odbc:postgresql:SELECT generate_series(1, 10000000000) AS seq",
                                     "odbc:mariadb:SELECT seq FROM seq_1_to_10000000000"}) {
            QCOMPARE(textOf(previewInput({location}, 2).rows), "seq\n1\n2\n");
        }
    }

    void aSlowQueryIsCancelled()
    {
        REQUIRE_SERVERS();
        for (const char* location : {"odbc:postgresql:SELECT pg_sleep(3600)", "odbc:mariadb:SELECT SLEEP(3600)"}) {
            Progress progress;
            const std::jthread canceller([&] {
                std::this_thread::sleep_for(std::chrono::seconds(2));
                progress.cancel();
            });
            QCOMPARE(errorOf([&] { readInput({location}, progress); }), "Cancelled");
        }
    }
};

QTEST_APPLESS_MAIN(OdbcTest)
#include "odbc_test.moc"
