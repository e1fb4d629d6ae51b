#include "tests/support/testing.h"

#include <QDir>
#include <QSysInfo>

using namespace onefold::test;

class ClusterTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    const std::string m_match =
        R"("rule": {"suspectField": "name", "algorithms": ["ExactMatch"]}, "matchKeys": ["zip"])";

    /// The job's columns are id, name and zip.
    CliResult stream(const std::string& rows) const
    {
        return runCli({"stream", m_scratch.write("job.json", '{' + m_match + '}')}, rows);
    }

    CliResult sparkSql(const std::string& job, std::vector<std::string> options) const
    {
        options.insert(options.begin(),
                       {"spark-sql", m_scratch.write("job.json", job), "--folder", m_scratch.path("it's #1")});
        return runCli(options);
    }

private slots:
    void aCollectionGoesByItsFirstIdEvenIfThatIsZero()
    {
        QCOMPARE(stream("5\t1\t0\ta\\tb\t1\n5\t1\t7\ta\\tb\t1\n6\t1\t8\t\t\\N\n").out,
                 "S\t0\tY\t00\t\\N\t0\ta\\tb\t1\nD\t100\tD\t00\tN\t7\ta\\tb\t1\nU\t0\tN\t0\t\\N\t8\t\t\\N\n");
    }

    void handPicksHoldByTheirIds()
    {
        const std::string job = m_scratch.write("picks.json", R"({"match": {)" + m_match + R"(},
            "consolidation": {"mode": "best-of-breed"},
            "frozen": {"tables": [{"columns": ["id", "name", "zip"], "id": "id"}], "masters": ["1:7"],
                       "picks": [{"record": "1:3", "column": "zip", "text": "typed"},
                                 {"record": "1:99", "column": "name", "text": "elsewhere"}]}})");
        VERIFY_CONTAINS(runCli({"stream", job}, "5\t1\t3\toak\t1\n5\t1\t7\tOAK\t1\n").out, "\t7\tOAK\ttyped\n");
    }

    void theWorkerFailsLoudly()
    {
        for (const auto& [rows, complaint] : std::map<std::string, std::string>{
                 {"1\t1\t1\ta\t1\n2\t1\t2\tb\n", "Line 2: Expected 3 fields, but found 2"},
                 {"1\t1\t1\ta\t1\n2\t1\t2\ta\t1\n1\t1\t3\ta\t1\n", "Line 3: The key 1 comes after 2"},
                 {"1\0011\0011\001a\0011\n", "Expected a key and a tab"},
                 {"1\t2\t1\ta\t1\n", "no table 2"},
                 {"1\t1\t1\ta\\\t1\n", "backslash"},
                 {"1\t1\t1\ta\t1\n1\t1\t1\tb\t1\n", "must be unique"},
                 {"1\t1\t\\N\ta\t1\n", "no id"}}) {
            const CliResult result = stream(rows);
            QCOMPARE(result.status, 1);
            VERIFY_CONTAINS(result.err, complaint);
        }
    }

    void refusesByNameWhatCannotBeDistributed()
    {
#if !defined(__linux__)
        QSKIP("The worker is packed on Linux only");
#endif
        VERIFY_CONTAINS(sparkSql('{' + m_match + R"(, "window": 5})", {"--table", "t"}).err, "sliding window");
        VERIFY_CONTAINS(sparkSql(R"({"tables": 2, "mapping": {}})", {"--table", "a", "--table", "b"}).err,
                        "Mapping rules");
        VERIFY_CONTAINS(sparkSql(R"({"suspectField": "born", "algorithms": ["Date"]})", {"--table", "t"}).err,
                        "spelling of \"born\"");
        VERIFY_CONTAINS(sparkSql('{' + m_match + '}', {"--table", "t", "--columns", "id,nmae,zip"}).err,
                        "Did you mean \"nmae\"");
        for (const char* table : {"${env:HOME}", "a;b", "a\nb", "db."}) {
            VERIFY_CONTAINS(sparkSql('{' + m_match + '}', {"--table", table}).err, "Rename it");
        }
        QVERIFY(!std::filesystem::exists(m_scratch.path("it's #1")));
    }

    void quotesNamesAndPaths()
    {
#if !defined(__linux__)
        QSKIP("The worker is packed on Linux only");
#endif
        const std::string sql =
            sparkSql('{' + m_match + '}', {"--table", "crm.`a.b``c`", "--columns", "id,name,zip,x` y"}).out;
        VERIFY_CONTAINS(sql, "CREATE TABLE `crm`.`a.b``c_onefold` USING PARQUET AS");
        VERIFY_CONTAINS(sql, "CAST(`x`` y` AS STRING)");
        VERIFY_CONTAINS(sql, "/it%27s%20%231/onefold-worker-");
        VERIFY_CONTAINS(readFile(m_scratch.path("it's #1/onefold.sql")), "ADD ARCHIVE 'onefold-worker-");
    }

    void theWorkerCarriesTheNoticesOfItsLibraries()
    {
        if (QSysInfo::productType() != u"debian") {
            QSKIP("Only Debian's packages tell where their notices are");
        }
        const CliResult result = sparkSql('{' + m_match + '}', {"--table", "t"});
        QVERIFY2(result.err.find("licence") == std::string::npos, result.err.c_str());
        const QFileInfo archive = QDir(m_scratch.path("it's #1").c_str()).entryInfoList({"*.zip"}).value(0);
        const std::string bytes = readFile(archive.filePath().toStdString());
        for (const char* name : {"notices/libc6.txt", "notices/libcli11-dev.txt", "notices/licences/LGPL-2.1"}) {
            QVERIFY2(bytes.find(name) != std::string::npos, name);
        }
    }
};

QTEST_GUILESS_MAIN(ClusterTest)
#include "cluster_test.moc"
