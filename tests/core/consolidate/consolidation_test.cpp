#include "core/consolidate/decimal_math.h"
#include "core/rules/consolidation_json.h"
#include "core/workflow/run/consolidation.h"
#include "tests/core/consolidate/consolidating.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;
using enum RecordOperation;
using Kind = ConsolidationAction::Kind;

namespace {

const Table sample = tableOf("column1,column2,column3,column5\n"
                             "Duplicate,87,1,ANNA ABNEY\nDuplicate,77,1,ANNA A ANN\nSuspect,,1,ANNA A ABN");

RecordRule simple(RecordOperation operation, std::string column, std::string value = {})
{
    return {.type = RecordRule::Type::Simple, .operation = operation, .column = column, .value = value};
}

ConsolidationSettings syncing(RecordRule rule, ConsolidationAction action)
{
    return {.mode = ConsolidationMode::Sync, .groupColumn = "g", .conditions = {{.rule = rule, .actions = {action}}}};
}

Table run(const Table& table, const ConsolidationSettings& settings)
{
    Progress progress;
    return consolidateGroups(table, settings, progress);
}

/// Column `v` after `action` has been applied to one group of these values.
std::string written(std::initializer_list<std::string_view> values, const RecordRule& rule, Kind kind = Kind::Copy)
{
    Table table;
    table.addColumn("v", Column(values));
    table.addColumn("g", Column::generate(values.size(), [](Row, std::string& text) { text = "1"; }));
    return std::string(run(table, syncing(rule, {.kind = kind, .source = "v", .destination = "v"})).cell(0, 0));
}

} // namespace

class ConsolidationTest : public QObject {
    Q_OBJECT

private slots:
    void givesBothResultsOfTheDuplicateSyncSample()
    {
        ConsolidationSettings settings = consolidationFromJson(R"({"mode": "sync", "groupBy": "column3",
            "consolidationConditions": [{"consolidationRule": {"conditionClass": "conjoinedRule", "joinType": "and",
              "consolidationRules": [{"conditionClass": "simpleRule", "operation": "Highest", "fieldName": "COLUMN2",
                                      "value": null, "valueFromField": false, "valueNumeric": true}]},
              "actions": [{"accumulate": false, "copyFromField": true, "sourceData": "column5",
                           "destinationFieldName": "column5", "vendorNote": 3}]}]})");
        QCOMPARE(cellsOf(run(sample, settings), "column5"), "ANNA ABNEY,ANNA ABNEY,ANNA ABNEY");
        settings.conditions[0].actions[0].applyTo = simple(Equal, "column1", "Suspect");
        QCOMPARE(cellsOf(run(sample, settings), "column5"), "ANNA ABNEY,ANNA A ANN,ANNA ABNEY");
        VERIFY_CONTAINS(consolidationToJson(settings), "vendorNote");
    }

    void reportsAllProblemsWithTheirPaths()
    {
        const std::string loading = errorOf([] {
            consolidationFromJson(R"({"consolidationConditions": [{"consolidationRule":
                {"operation": "HIGEST", "fieldName": "a"}, "actions": [{"copyFromField": true}]}]})");
        });
        VERIFY_CONTAINS(loading, "$.consolidationConditions[0].consolidationRule.operation");
        VERIFY_CONTAINS(loading, "HIGHEST");
        VERIFY_CONTAINS(loading, "actions[0].destinationFieldName");
        VERIFY_CONTAINS(errorOf([] { consolidationFromJson(R"({"children": []})"); }), "consolidationConditions");

        const std::string running = errorOf(
            [] { run(sample, syncing(simple(Longest, "colum5"), {.source = "column5", .destination = "new"})); });
        VERIFY_CONTAINS(running, "to group by");
        VERIFY_CONTAINS(running, R"(consolidationRule.fieldName: Unknown column "colum5". Did you mean "column5"?)");
        VERIFY_CONTAINS(running, "actions[0].destinationFieldName");
    }

    void aBlankNeverWinsAndATieGoesToTheFirst()
    {
        QCOMPARE(written({"", "Grey", "Gray"}, simple(Longest, "v")), "Grey");
        QCOMPARE(written({" ", "Birch", "Oak"}, simple(Shortest, "v")), "Oak");
        QCOMPARE(written({"", "", "Oak"}, simple(MostCommon, "v")), "Oak");
        QCOMPARE(written({"Zoë", "Anna"}, simple(Longest, "v")), "Anna");
    }

    void theMostCommonValueComesInItsMostCommonSpelling()
    {
        QCOMPARE(written({"Elm", "Elm", "OAK", "Oak", "Oak"}, simple(MostCommon, "v")), "Oak");
        QCOMPARE(written({"Elm", "OAK", "Oak"}, simple(MostCommon, "v")), "OAK");
        QCOMPARE(written({"Ash", "Oak", "Elm", "Oak", "Elm", "Oak"}, simple(MostCommon, "v"), Kind::RunnerUp), "Elm");
    }

    void ordersNumbersDatesAndText()
    {
        RecordRule highest = simple(Highest, "v");
        QCOMPARE(written({"9", "10", "n/a"}, highest), "10");
        QCOMPARE(written({"9007199254740992", "9007199254740993"}, highest), "9007199254740993");
        QCOMPARE(written({"1.200", "950,5"}, highest), "1.200");
        QCOMPARE(written({"28/01/2021", "02/03/2021", "03/02/2021"}, highest), "02/03/2021");
        QCOMPARE(written({"2021-02-30", "1 Mar 2020", "2020-02-28"}, simple(Oldest, "v")), "2020-02-28");
        highest.valueNumeric = false;
        QCOMPARE(written({"10", "9"}, highest), "9");
    }

    void countsTextInANumericComparison()
    {
        RecordRule rule = simple(Greater, "v", "5");
        rule.valueNumeric = true;
        Progress progress;
        const Table result = consolidateGroups(tableOf("g,v\n1,n/a\n1,\n1,7\n1,none"),
                                               syncing(rule, {.source = "v", .destination = "v"}), progress);
        QCOMPARE(cellsOf(result, "v"), "7,7,7,7");
        VERIFY_CONTAINS(progress.notices().at(0), "2 values could not be read as a number");
    }

    void sumsAreExact()
    {
        QCOMPARE(written({"0.1", "0.20", "x", ""}, {}, Kind::Sum), "0.30");
        QCOMPARE(written({"99999999999999999999", "1"}, {}, Kind::Sum), "100000000000000000000");
        QCOMPARE(written({"1.000,25", "-1000,5"}, {}, Kind::Sum), "-0,25");
        QCOMPARE(written({"x", "y"}, {}, Kind::Sum), "x");
        QCOMPARE(decimalText(*parseDecimal("-3") + *parseDecimal("3"), DecimalMark::Point), "0");
    }

    void joinsDistinctValuesAndAddsColumns()
    {
        QCOMPARE(written({"Oak", "", " OAK", "Elm"}, {}, Kind::Join), "Oak; Elm");
        const ConsolidationAction count{.kind = Kind::Count, .source = "1", .destination = "size", .addColumn = true};
        QCOMPARE(textOf(run(tableOf("g\n7\n0\n7"), syncing({}, count))), textOf(tableOf("g,size\n7,2\n0,\n7,2")));
    }

    void bestOfBreedKeepsTheOriginalsOnRequest()
    {
        const Table table = tableOf("g,name,phone\n1,Oak,555\n0,Elm,\n1,Oak Ltd,");
        ConsolidationSettings settings =
            syncing(simple(IsNotEmpty, "phone"), {.source = "phone", .destination = "phone"});
        settings.mode = ConsolidationMode::BestOfBreed;
        settings.templateRules = {{.rule = simple(Longest, "name")}};
        settings.keepOriginalRecords = true;
        QCOMPARE(textOf(run(table, settings)),
                 textOf(tableOf("CollectionRecordType,g,name,phone\nBestOfBreed,1,Oak Ltd,555\nSecondary,1,Oak,555\n"
                                "Primary,1,Oak Ltd,\n,0,Elm,")));

        Progress progress;
        const ConsolidationPreview preview =
            previewConsolidation(runMatch({{}, {}, {table}}, progress), settings, progress);
        QCOMPARE(preview.counts.changedCells, 1U);
        const std::vector<TracedValue> record = preview.run->preview(0).after.at(0);
        QCOMPARE(record[1].source, 2U);
        QVERIFY(!record[1].action);
        QCOMPARE(record[2].source, 0U);
        QVERIFY(record[2].action == ActionPlace());
    }

    void theFirstGroupsShowAsTheyWillBe()
    {
        std::string text = "id,name,total_given";
        for (int row = 0; row < 1500; ++row) {
            text += '\n' + std::to_string(row) + ",n" + std::to_string(row * row % 701) + ',' + std::to_string(row);
        }
        Progress progress;
        const Job job{.step = MatchSettings{.rule = comparing("name", "ExactMatch")}};
        const Run matched = runMatch({job, {}, {tableOf(text)}}, progress);
        const ConsolidationPreview whole = previewConsolidation(matched, suggestedConsolidation(), progress);
        const ConsolidationPreview first = previewFirstGroups(matched, suggestedConsolidation(), progress);
        QVERIFY(first.run->groupCount() > 0 && first.run->groupCount() < whole.run->groupCount());
        for (std::size_t group = 0; group < first.run->groupCount(); ++group) {
            QCOMPARE(first.rows[first.run->masterOf(group)], whole.run->masterOf(group));
            QCOMPARE(first.run->preview(group).after[0].back().text, whole.run->preview(group).after[0].back().text);
        }
    }
};

QTEST_APPLESS_MAIN(ConsolidationTest)
#include "consolidation_test.moc"
