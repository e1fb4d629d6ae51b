#include "tests/ui/match/match_fixture.h"

using namespace onefold;
using namespace onefold::test;

namespace {

constexpr std::string_view script = R"(
CREATE TEMPORARY FUNCTION InterMatch as 'com.pb.bdq.amm.process.hive.interflow.InterMatchUDAF';
set pb.bdq.match.rule={"type":"Parent", "children":[
    {"type":"Child", "suspectField":"surname", "threshold":75, "algorithms":[{"name":"EditDistance"}]}]};
set pb.bdq.match.suspect.header=surname,area;
set pb.bdq.match.candidate.header=surname,area;
SELECT interMatch(s_surname, c_surname) FROM (
    SELECT s.surname AS s_surname, s.area AS s_area, c.surname AS c_surname FROM a AS s LEFT JOIN b AS c
    on s.area = c.area) AS joined GROUP BY joined.s_area;
)";

} // namespace

class JobFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aHiveScriptAsksForItsInputsAndGivesTheCommandLinesRows()
    {
        MatchFixture f;
        const std::string path = f.scratch().write("link.hql", script);
        const std::string suspects = f.scratch().write("a.csv", "Oaks,N\nElm,S\n");
        const std::string candidates = f.scratch().write("b.csv", "Oak,N\nOaks,S\n");
        f.open(path);
        VERIFY_CONTAINS(f.message("jobBanner"), "matches two tables");
        f.dialogs().files = {{suspects}, {candidates}};
        f.click("Choose its input files…");
        QCOMPARE(f.message("jobBanner"), "");
        QCOMPARE(f.shown("groups", "surname"), "Oaks,Oak");
        QCOMPARE(f.exported(), runCli({"run", path, suspects, candidates}).out);
    }

    void theInterflowScriptOpensAsItStands()
    {
        REQUIRE_PUBLIC_DATA();
        MatchFixture f;
        f.openSample("Interflow");
        f.setup().setSettings({}, "Clear");
        f.open(publicData("../reference/interflow-match.hql").string());
        QCOMPARE(f.shown("groups", "Collection"), "0-0-1,0-0-1,0-0-1");
        QCOMPARE(f.shown("groups", "Score"), ",100,100");
    }

    void aScriptFindsTheTablesThatFitItInOneUndoStep()
    {
        MatchFixture f;
        f.startWithPeople();
        f.addTable("a", tableOf("surname,area\nOaks,N"));
        f.addTable("b", tableOf("area,surname\nN,Oak"));
        f.open(f.scratch().write("link.hql", script));
        QCOMPARE(f.shown("groups", "surname"), "Oaks,Oak");
        f.trigger("undo");
        QCOMPARE(f.shown("groups", "id"), "1,2,3,4");
    }

    void aFileOfKeysOrOfARuleReplacesOnlyThat()
    {
        MatchFixture f;
        f.startWithPeople();
        f.open(f.scratch().write("keys.json", R"({"matchKeys": [{"rules": [{"field": "town"}]}]})"));
        QCOMPARE(f.shown("groups", "id"), "1,2");
        f.open(f.scratch().write("rule.json", R"({"suspectField": "person", "algorithms": ["ExactMatch"]})"));
        QCOMPARE(f.shown("groups", "Score"), ",100");
    }

    void aConsolidationGoesToTheTableThatHasItsGroupColumn()
    {
        MatchFixture f;
        f.startWithPeople();
        const ui::TableId grouped = f.addTable("grouped", tableOf("name,family\nOak,1\nOaks,1"));
        const Job job{.consolidation = ConsolidationSettings{.groupColumn = "family"}};
        f.open(f.scratch().write("job.json", jobToJson(job)));
        QCOMPARE(f.setup().choice().suspects, grouped);
        QVERIFY(f.setup().job().consolidation == job.consolidation);
        QCOMPARE(f.window().currentPage(), ui::PageId::Consolidate);
    }

    void aFaultyFileChangesNothing()
    {
        MatchFixture f;
        f.startWithPeople();
        const Job before = f.setup().job();
        f.open(f.scratch().write("rule.json", R"({"suspectField": "name", "algorithms": ["EditDistanse"]})"));
        VERIFY_CONTAINS(f.messages(), R"(Did you mean "EditDistance"?)");
        QVERIFY(f.setup().job() == before);
    }

    void aJobOpenedBeforeAnyTableWaitsForTheFirst()
    {
        MatchFixture f;
        f.open(f.scratch().write("rule.json", R"({"suspectField": "town", "algorithms": ["ExactMatch"]})"));
        f.addTable("people", tableOf(MatchFixture::people));
        QCOMPARE(f.shown("groups", "id"), "1,2,3,5");
    }
};

QTEST_MAIN(JobFilesTest)
#include "job_files_test.moc"
