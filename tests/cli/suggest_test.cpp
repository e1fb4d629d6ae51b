#include "tests/core/learn/inventor.h"

using namespace onefold;
using namespace onefold::test;

class SuggestTest : public QObject {
    Q_OBJECT

private slots:
    void dedupeWithNoRuleRunsWhatSuggestWrites()
    {
        const Scratch scratch;
        const std::string input = scratch.write("people.csv", textOf(Inventor().people(60, 0.3).tables.suspects));
        const CliResult job = runCli({"suggest", input});
        QCOMPARE(job.status, 0);
        VERIFY_CONTAINS(job.err, "taken for a person");
        const CliResult direct = runCli({"dedupe", input});
        VERIFY_CONTAINS(direct.out, "\nD,");
        VERIFY_CONTAINS(direct.out, "000-000-0000");
        QCOMPARE(runCli({"dedupe", input, "--rule", scratch.write("job.json", job.out)}).out, direct.out);
        QCOMPARE(runCli({"suggest", input, input, input}).status, 2);
    }

    void theSubjectCanBeGiven()
    {
        const std::string rows = "name,street,zip\nAnn Lee,12 Mill Road,97301\nTom Reyes,12 Mill Rd,97301\n";
        QVERIFY(runCli({"dedupe", "-"}, rows).out.find("\nD,") == std::string::npos);
        VERIFY_CONTAINS(runCli({"dedupe", "-", "--subject", "address"}, rows).out, "\nD,");
    }

    void linkWithNoRule()
    {
        const Scratch scratch;
        const MatchTables tables = Inventor().products(40).tables;
        const CliResult result = runCli({"link", scratch.write("a.csv", textOf(tables.suspects)),
                                         scratch.write("b.csv", textOf(*tables.candidates))});
        VERIFY_CONTAINS(result.err, "one-to-one");
        VERIFY_CONTAINS(result.out, "\nD,");
    }

    void teachWritesALabelsFileThatItReadsBack()
    {
        const Scratch scratch;
        const std::string input = scratch.write("songs.csv", textOf(Inventor().songs(40).tables.suspects));
        const std::string labels = scratch.write("labels.csv", "left,right,match\n1,40,no\n");
        const CliResult first = runCli({"teach", input, "--labels", labels, "--id", "c1", "--count", "3"});
        QVERIFY2(first.out.starts_with("left,right,match,left_c1,right_c1,left_c2"), first.err.c_str());
        VERIFY_CONTAINS(first.out, "\n1,40,no,");
        QCOMPARE(std::ranges::count(first.out, '\n'), 5);
        QCOMPARE(
            runCli({"teach", input, "--labels", scratch.write("next.csv", first.out), "--id", "c1", "--count", "3"})
                .out,
            first.out);
    }

    void fittedWeightsAndRulesRunInConsolidate()
    {
        const Scratch scratch;
        const std::string a =
            scratch.write("a.csv", "id,name\n1,Oak Mill Company\n2,Elm Street Dental\n3,Birch Motors\n");
        const std::string b = scratch.write("b.csv", "id,name\n1,Oak Mill Co\n2,Elm St Dental\n3,Birch Bakery\n");
        const std::string labels = scratch.write("labels.csv", "left,right,match\n1,1,yes\n3,3,no\n");
        const std::string weights = scratch.path("weights.csv");
        const std::string rules = scratch.path("rules.csv");
        VERIFY_CONTAINS(
            runCli({"fit-weights", a, b, "--on", "name", "--labels", labels, "-o", weights, "--rules", rules}).err,
            "2 of the 2 labels");
        const CliResult mapped = runCli({"consolidate", a, b, "--on", "name", "--weights", weights, "--rules", rules});
        VERIFY_CONTAINS(mapped.out, "Elm St Dental");
        QVERIFY(mapped.out.find("Birch") == std::string::npos);
    }

    void aSourceFreeOfDuplicatesGivesAGroupOneRow()
    {
        const std::string rows = "name,from\nOak Holdings,crm\nOak Holdings,crm\nElm Works,web\nElm Works,web\n";
        const CliResult result = runCli({"dedupe", "-", "--source-column", "from", "--duplicate-free", "crm"}, rows);
        QCOMPARE(cellsOf(tableOf(result.out.substr(0, result.out.size() - 1)), "MatchRecordType"), "U,U,S,D");
    }
};

QTEST_GUILESS_MAIN(SuggestTest)
#include "suggest_test.moc"
