#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

namespace {

Table run(std::string_view json, const MatchTables& tables, const Constraints& decisions = {})
{
    Progress progress;
    return runJob(jobFromJson(json), tables, decisions, progress);
}

} // namespace

class JobKindsTest : public QObject {
    Q_OBJECT

private slots:
    void aMappingComparesCleanedValuesAndHonoursDecisions()
    {
        const Table pairs = run(R"({"tables": 2,
            "cleaning": [{"steps": [{"step": "stripWords", "columns": ["name"], "values": ["Ltd"]}]}],
            "mapping": {"columns": [{"first": "name", "weights": {"Equality": 1}}],
                        "rules": [{"tests": [{"column": "name", "operator": ">", "value": 0.9}]}]}})",
                                {tableOf("name\nOak Ltd\nElm\nAsh"), tableOf("name\nOak\nFir")}, {{{1, 4}}, {}});
        QCOMPARE(cellsOf(pairs, pairs.names().front()), "Oak Ltd,Elm");
        QCOMPARE(cellsOf(pairs, pairs.names().back()), "Oak,Fir");
    }

    void aSketchMergesItsGroups()
    {
        const Table items =
            run(R"({"frequent": {"item": "a", "by": "b", "merged": true}})", {tableOf("a,b\nx,1\ny,1\nx,2")});
        QCOMPARE(cellsOf(items, "estimate"), "2,1");
    }

    void aRadiusQueryTakesItsOwnCentre()
    {
        const Table found =
            run(R"({"near": {"at": "180,0", "radiusMetres": 2000}})", {tableOf("lon,lat\n-179.99,0\n0,0")});
        QCOMPARE(cellsOf(found, "distance_m"), "1113.195");
    }
};

QTEST_APPLESS_MAIN(JobKindsTest)
#include "core/workflow/run/export_run.h"
#include "job_kinds_test.moc"
