#include "tests/support/testing.h"

using namespace onefold::test;

namespace {

constexpr auto highestScore = R"({"consolidationConditions": [{
    "consolidationRule": {"conditionClass": "simpleRule", "operation": "HIGHEST", "fieldName": "score", "valueNumeric": true},
    "actions": [{"copyFromField": true, "sourceData": "name", "destinationFieldName": "name"}]}]})";
constexpr auto people = "CollectionNumber,score,name\n1,9,ANNA A\n0,5,Bo\n1,87,ANNA ABNEY\n1,,ANNA A\n";

} // namespace

class ConsolidationCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void eachModeReadsTheSameRules()
    {
        const Scratch scratch;
        const std::string rule = scratch.write("rule.json", highestScore);
        const std::string header = "CollectionNumber,score,name\n";
        QCOMPARE(runCli({"sync", "-", "--rule", rule}, people).out,
                 header + "1,9,ANNA ABNEY\n0,5,Bo\n1,87,ANNA ABNEY\n1,,ANNA ABNEY\n");
        QCOMPARE(runCli({"best-of-breed", "-", "--rule", rule}, people).out,
                 "CollectionRecordType," + header + "BestOfBreed,1,9,ANNA ABNEY\n,0,5,Bo\n");
        QCOMPARE(runCli({"filter", "-", "--rule", rule}, people).out, header + "0,5,Bo\n1,87,ANNA ABNEY\n");
        QCOMPARE(runCli({"filter", "-", "--rule", rule, "--remove-selected"}, people).out,
                 header + "1,9,ANNA A\n0,5,Bo\n1,,ANNA A\n");
    }

    void anAmbiguousColumnStopsTheRunOnlyIfTheResultDependsOnIt()
    {
        const Scratch scratch;
        const auto keep = [&](const std::string& operation, const std::string& rows,
                              std::vector<std::string> arguments = {}) {
            std::string rule = highestScore;
            rule.replace(rule.find("HIGHEST"), 7, operation);
            arguments.insert(arguments.begin(),
                             {"filter", "-", "--group-by", "g", "--rule", scratch.write("r.json", rule)});
            const CliResult result = runCli(arguments, "g;score;name\n" + rows);
            return result.status == 0 ? result.out : result.err;
        };
        QCOMPARE(keep("NEWEST", "a;03/04/2021;\na;04/03/2022;"), "g,score,name\na,04/03/2022,\n");
        const std::string dates = "a;03/04/2021;\na;04/03/2021;";
        VERIFY_CONTAINS(keep("NEWEST", dates), "such as \"03/04/2021\" in \"score\"");
        QCOMPARE(keep("NEWEST", dates, {"--read-as", "SCORE=day-first"}), "g,score,name\na,03/04/2021,\n");
        QCOMPARE(keep("NEWEST", dates, {"--read-as", "score=month-first"}), "g,score,name\na,04/03/2021,\n");
        VERIFY_CONTAINS(keep("HIGHEST", "a;1.250;\na;900;"), "score=decimal-comma");
        QCOMPARE(keep("HIGHEST", "a;1.250;\na;900;", {"--read-as", "score=decimal-comma"}), "g,score,name\na,1.250,\n");
        VERIFY_CONTAINS(keep("NEWEST", dates, {"--read-as", "score=british"}), "is not COLUMN=day-first");
    }

    void anAmbiguousColumnOfAProjectStopsTheRunToo()
    {
        const Scratch scratch;
        const std::string project = scratch.path("p.onefold");
        runCli({"import", "-", "--project", project, "--table", "t"},
               "CollectionNumber,score,name\n1,1.250,a\n1,900,b\n");
        const CliResult result = runCli({"sync", project, "--rule", scratch.write("rule.json", highestScore)});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.err, "score=decimal-comma");
    }

    void worksWithoutRulesAndOnAnyGroupColumn()
    {
        QCOMPARE(runCli({"best-of-breed", "-", "--group-by", "KEY"}, "key,phone\nx,\nx,555\n").out,
                 "CollectionRecordType,key,phone\nBestOfBreed,x,555\n");
        const CliResult missing = runCli({"filter", "-"}, "key,phone\nx,1\n");
        QCOMPARE(missing.status, 1);
        VERIFY_CONTAINS(missing.err, "group by: Unknown column \"CollectionNumber\"");
        QCOMPARE(runCli({"sync", "-"}, people).status, 2);
    }
};

QTEST_APPLESS_MAIN(ConsolidationCommandsTest)
#include "consolidation_test.moc"
