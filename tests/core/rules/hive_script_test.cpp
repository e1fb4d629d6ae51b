#include "core/rules/hive_script.h"
#include "core/rules/hive_statements.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

// Declared first, because moc cannot read past the quotes in the scripts.
class HiveScriptTest : public QObject {
    Q_OBJECT

private slots:
    void readsAnInterflowMatch();
    void readsAnIntraflowMatch();
    void takesTheConsolidationModeFromTheClass();
    void undoesHivesEscapesAndKeepsThoseOfJson();
    void namesEveryFault();
    void survivesAnyTruncation();
};

namespace {

const std::string matchRule = R"({"type":"Parent", "children":[
    {"type":"Child", "name":"it's; -- fine", "suspectField":"name", "algorithms":[{"name":"Metaphone3"}]}]})";

std::string scriptOf(const std::string& functionClass, const std::string& rest)
{
    return "-- Register the functions; the comment wraps\n and it's a group by group job that we join on rows\n"
           "ADD JAR <path>/amm.hive.${project.version}.jar;\n"
           "CREATE TEMPORARY FUNCTION rowid as 'com.pb.bdq.hive.common.RowIDGeneratorUDF';\n"
           "create temporary function f AS 'com.pb.bdq.amm.process.hive." +
           functionClass + "'; set hive.map.aggr = false;\r\n" + rest;
}

} // namespace

void HiveScriptTest::readsAnInterflowMatch()
{
    const Job job = jobFromHiveScript(scriptOf("interflow.InterMatchUDAF", "set pb.bdq.match.rule=" + matchRule + R"(;
            set pb.bdq.match.suspect.header=name, key;
            SET pb.bdq.match.candidate.header = name,
                other; -- set pb.bdq.match.express.column=name;
            set pb.bdq.match.candidate.header=name,code;
            set pb.bdq.match.inter.comparison=maxNumOfDuplicates,2;
            set pb.bdq.match.unique.collectnumber.zero=false;
            SELECT f(*) FROM (SELECT s.key AS s_key FROM a s LEFT JOIN (SELECT * FROM b) AS c ON (c.code = s.`key`)) j
            GROUP BY j.s_key;)"));
    QCOMPARE(job.tableCount, 2);
    QCOMPARE(job.headers, (std::vector<std::vector<std::string>>{{"name", "key"}, {"name", "code"}}));
    QCOMPARE(job.match()->rule.children.at(0).name, "it's; -- fine");
    QCOMPARE(describe(job.match()->keys.at(0)), "key=code");
    QCOMPARE(job.match()->maxDuplicates, 2);
    QCOMPARE(job.match()->expressColumn, "");
    QVERIFY(job.match()->numberUniques);
    QVERIFY(jobFromJson(jobToJson(job)) == job);
}

void HiveScriptTest::readsAnIntraflowMatch()
{
    const Job job = jobFromHiveScript(scriptOf("intraflow.IntraMatchUDAF", "set hivevar:rule='" + matchRule + R"(';
            set hivevar:header='name,zip,town,id'; set hivevar:sortfield='id'; set hivevar:expresscolumn='zip';
            SELECT f(*) FROM (SELECT t.zip AS z FROM t) x GROUP BY x.z, town)"));
    QCOMPARE(job.headers.at(0), (std::vector<std::string>{"name", "zip", "town"}));
    QCOMPARE(describe(job.match()->keys.at(0)), "zip,town");
    QCOMPARE(job.match()->expressColumn, "zip");
    QCOMPARE(job.match()->grouping, Grouping::Suspect);
}

void HiveScriptTest::takesTheConsolidationModeFromTheClass()
{
    const std::string rest = R"(set pb.bdq.consolidation.rule='{"consolidationConditions":[]}'; SELECT 1 GROUP BY g;)";
    QCOMPARE(jobFromHiveScript(scriptOf("FilterUDAF", rest)).consolidation->mode, ConsolidationMode::Filter);
    QCOMPARE(jobFromHiveScript(scriptOf("BestOfBreedUDAF", rest)).consolidation->mode, ConsolidationMode::BestOfBreed);
    QCOMPARE(jobFromHiveScript(scriptOf("DuplicateSyncUDAF", rest)).consolidation->groupColumn, "g");
    const std::string copied = rest.substr(0, rest.find(" GROUP")) + "\u00A0GROUP\u00A0BY\u00A0h;";
    QCOMPARE(jobFromHiveScript(scriptOf("FilterUDAF", copied)).consolidation->groupColumn, "h");
}

void HiveScriptTest::undoesHivesEscapesAndKeepsThoseOfJson()
{
    QCOMPARE(readHiveStatements("set a=x\\;y\\'z\\n;").settings.at(0).value, "x;y'z\\n");
    QCOMPARE(readHiveStatements("set a=x\\;").settings.at(0).value, "x;");
}

void HiveScriptTest::namesEveryFault()
{
    const auto faultsOf = [](const std::string& script) { return errorOf([&] { jobFromHiveScript(script); }); };
    const std::string faults = faultsOf(scriptOf("IntraMatchUDAF", R"(set pb.bdq.match.expres.column=a;
            set pb.bdq.match.rule={"scoringMethod":"Avrage"};
            set pb.bdq.match.inter.comparison=maxNumOfDuplicates,two;
            SELECT 1 GROUP BY substr(name, 1, 3);)"));
    for (const char* part : {"line 6", "express.column", "line 7", "Average", "line 8", "plain columns"}) {
        VERIFY_CONTAINS(faults, part);
    }
    VERIFY_CONTAINS(faultsOf(scriptOf("IntraMatchUDAF", "set hivevar:rule='{}")), "never closed");
    VERIFY_CONTAINS(faultsOf(scriptOf("InterMatchUDAF", "SELECT 1 FROM a JOIN b ON a.k = b.k OR a.j = b.j;")),
                    "equal plain");
    VERIFY_CONTAINS(faultsOf(scriptOf("TableLookUpUDF", "")), "TableLookUpUDF");
    VERIFY_CONTAINS(faultsOf("id,name"), "neither JSON nor a Hive script");
}

void HiveScriptTest::survivesAnyTruncation()
{
    const std::string script = scriptOf(
        "InterMatchUDAF", "set rule='" + matchRule + "'; SELECT a AS b JOIN `c` ON (a.`k` = c.k) GROUP BY x.b;");
    QCOMPARE(errorOf([&] { jobFromHiveScript(script); }), "");
    for (std::size_t size = 0; size < script.find("JOIN"); ++size) {
        QVERIFY(!errorOf([&] { jobFromHiveScript(script.substr(0, size)); }).empty());
    }
}

QTEST_APPLESS_MAIN(HiveScriptTest)
#include "hive_script_test.moc"
