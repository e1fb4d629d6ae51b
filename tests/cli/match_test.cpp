#include "core/rules/job.h"
#include "core/rules/match_rule_json.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

class MatchCliTest : public QObject {
    Q_OBJECT

    Scratch m_files;
    const std::string m_people =
        m_files.write("people.csv", "id,name,zip\n1,Maple,10\n2,Oak,10\n3,Mable,10\n4,Maple,20\n");
    const std::string m_rule = m_files.write("rule.json", ruleToJson(comparing("name", "EditDistance")));

    static std::string column(const std::vector<std::string>& arguments, std::string_view name)
    {
        const CliResult result = runCli(arguments);
        return result.status == 0 ? cellsOf(tableOf(result.out), name) : result.err;
    }

private slots:
    void keysComeFirst()
    {
        QCOMPARE(runCli({"keys", m_people, "--key", "name:Soundex", "--key", "ZIP,name:2"}).out,
                 "MatchKey1,MatchKey2,id,name,zip\nM140,10|ma,1,Maple,10\nO200,10|oa,2,Oak,10\nM140,10|ma,3,Mable,"
                 "10\nM140,20|ma,4,Maple,20\n");
    }

    void dedupeComparesWithinKeys()
    {
        QCOMPARE(column({"dedupe", m_people, "--rule", m_rule}, "CollectionNumber"), "1,0,1,1");
        QCOMPARE(column({"dedupe", "--key", "zip", m_people, "--rule", m_rule}, "CollectionNumber"), "1,0,1,0");
        QCOMPARE(column({"dedupe", m_people, "--rule", m_rule, "--window", "2", "--grouping", "Connected"},
                        "CollectionNumber"),
                 "0,0,1,1");
    }

    void labelsWinOverTheRule()
    {
        const std::string labels = m_files.write("labels.csv", "left,right,match\n1,4,no\n2,4,yes\n");
        QCOMPARE(column({"dedupe", m_people, "--rule", m_rule, "--labels", labels}, "CollectionNumber"), "1,2,1,2");
    }

    void guardsStandAboveTheRule()
    {
        QCOMPARE(column({"dedupe", m_people, "--rule", m_rule, "--never-merge", "zip"}, "CollectionNumber"), "1,0,1,0");
        QCOMPARE(column({"dedupe", m_people, "--rule", m_rule, "--always-merge", "zip"}, "CollectionNumber"),
                 "1,1,1,1");
        QCOMPARE(column({"dedupe", m_people, "--rule", m_rule, "--always-merge", "zip,id"}, "CollectionNumber"),
                 "1,0,1,1");
        VERIFY_CONTAINS(runCli({"dedupe", m_people, "--rule", m_rule, "--never-merge", "zap"}).err, "zip");
    }

    void eachRowTakesItsBestPartner()
    {
        const std::string others = m_files.write("others.csv", "id,name\na,Mable\nb,Maples");
        QCOMPARE(column({"link", m_people, others, "--rule", m_rule, "--link-mode", "best-for-first"}, "id"),
                 "1,b,2,3,a,4,b");
        VERIFY_CONTAINS(runCli({"link", m_people, others, "--rule", m_rule, "--link-mode", "all", "--one-to-one"}).err,
                        "contradict");
    }

    void linkGivesTheInterflowSample()
    {
        const std::string header = "name,firstname,lastname,matchkey,middlename,recordid\n";
        const std::string laura = "LAURA ABADSANTOS,LAURA,ABADSANTOS,L,,1\n";
        const std::string kathryn = "KATHRYN E ABATE,KATHRYN,ABATE,L,E,3\n";
        const std::string anna = "ANNA ABAYEV,ANNA,ABAYEV,L,,5\n";
        RuleNode rule{.children = {comparing("firstname", "EditDistance"), comparing("lastname", "KeyboardDistance")}};
        for (RuleNode& child : rule.children) {
            child.algorithms.push_back({"Metaphone"});
        }
        std::vector<std::string> arguments{"link",
                                           m_files.write("s.csv", header + laura),
                                           m_files.write("c.csv", header + kathryn + anna),
                                           "--rule",
                                           m_files.write("names.json", ruleToJson(rule)),
                                           "--key",
                                           "matchkey",
                                           "--max-duplicates",
                                           "2",
                                           "--number-uniques"};
        const std::string columns =
            "MatchRecordType,MatchScore,HasDuplicate,CollectionNumber,ExpressMatched,SourceType," + header;
        QCOMPARE(runCli(arguments).out, columns + "U,0,N,1,,S," + laura);
        arguments.insert(arguments.end(), {"--express", "matchkey"});
        QCOMPARE(runCli(arguments).out,
                 columns + "S,0,Y,1,,S," + laura + "D,100,D,1,Y,C," + kathryn + "D,100,D,1,Y,C," + anna);
    }

    void aJobMatchesCleanedValuesAndWritesTheOriginals()
    {
        const Job job{.cleaning = {{{.kind = CleaningStep::Kind::DigitsOnly, .columns = {"phone"}}}},
                      .step = MatchSettings{comparing("phone", "ExactMatch")}};
        const std::string path = m_files.write("job.json", jobToJson(job));
        const std::string phones = m_files.write("phones.csv", "id,phone\n1,555-0100\n2,(555) 0100\n");
        QCOMPARE(column({"run", path, phones}, "CollectionNumber"), "1,1");
        QCOMPARE(column({"run", path, phones}, "phone"), "555-0100,(555) 0100");
        QCOMPARE(column({"look-up", phones, "--rule", path, "--value", "phone=555 01 00"}, "id"), ",1,2");
        QCOMPARE(runCli({"run", path, phones, phones}).status, 2);
    }

    void compareCountsGainsAndLosses()
    {
        const std::string strict = m_files.write("strict.json", ruleToJson(comparing("name", "EditDistance", 90)));
        QCOMPARE(runCli({"compare", m_people, "--rule", m_rule, "--rule", strict}).out,
                 "rule,matching_pairs,collections,duplicates,gained,lost\n" + m_rule + ",3,1,2,0,0\n" + strict +
                     ",1,1,1,0,2\n");
    }

    void badInputNamesItsCause()
    {
        const CliResult tooMany = runCli({"dedupe", m_people, "--rule", m_rule, "--key", "zip", "--max-pairs", "2"});
        QCOMPARE(tooMany.status, 1);
        VERIFY_CONTAINS(tooMany.err, "The key zip makes 3 pairs");
        VERIFY_CONTAINS(tooMany.err, "--max-pairs 3");
        VERIFY_CONTAINS(runCli({"dedupe", m_people, "--rule", m_rule, "--key", "zpi"}).err, R"(Did you mean "zip"?)");
        VERIFY_CONTAINS(runCli({"dedupe", m_people, "--rule", m_files.write("bad.json", "{\"type\": ")}).err,
                        "bad.json: This is not valid JSON");
        QCOMPARE(runCli({"dedupe", m_people, "--rule", m_rule, "--grouping", "loose"}).status, 2);
        QCOMPARE(runCli({"dedupe", m_people, "--rule", m_rule, "--max-pairs", "1e11"}).status, 0);
        VERIFY_CONTAINS(runCli({"dedup"}).err, R"(Did you mean "dedupe"?)");
        QCOMPARE(runCli({"dedupe", m_people, "--rule", m_rule, "-o", m_people}).status, 1);
    }
};

QTEST_GUILESS_MAIN(MatchCliTest)
#include "match_test.moc"
