#include "tests/support/testing.h"

using namespace onefold::test;

namespace {

constexpr auto byEmail = R"({"children": [{"suspectField": "email", "algorithms": ["ExactMatch"]}]})";
constexpr auto byDate = R"({"children": [{"suspectField": "born", "algorithms": ["Date"]}]})";
constexpr auto donors = "id,email,phone,do_not_call,total_given\n"
                        "1,ann@example.org,503 917 6609,no,50\n2,ann@example.org,503 222 0141,yes,25\n"
                        "3,bo@example.org,,no,5\n";
constexpr auto droppedOfDonors =
    "group,surviving_id,record_id,column,value,kept,reason\n1,1,2,id,2,1,retired id\n"
    "1,1,2,phone,503 222 0141,503 917 6609,no place\n1,1,1,do_not_call,no,yes,superseded\n";

std::string merged(const std::string& name)
{
    return runCli({"best-of-breed", sourceFile("tests/cases/merging/" + name).string()}).out;
}

} // namespace

class MergingTest : public QObject {
    Q_OBJECT

private slots:
    void theDefaultsLoseNoFlagAndMixNoAddress()
    {
        VERIFY_CONTAINS(merged("opt-out.csv"), "Owen,Radcombe,owen.r@example.org,TRUE,Yes,1,2024-09-30\n");
        VERIFY_CONTAINS(merged("lost-values.csv"), "Met at the spring fair; Nut allergy,volunteer; donor,1250.00\n");
        VERIFY_CONTAINS(merged("unit-column.csv"), "12 Mill Rd,,Dayton,OH,45402,US\n");
    }

    void droppedValuesAreCountedAndWritten()
    {
        const Scratch scratch;
        const std::string grouped = runCli({"dedupe", "-", "--rule", scratch.write("r.json", byEmail)}, donors).out;
        const std::string input = scratch.write("grouped.csv", grouped);
        const CliResult result = runCli({"best-of-breed", input, "--dropped", scratch.path("d.csv")});
        VERIFY_CONTAINS(result.out, "1,ann@example.org,503 917 6609,yes,75\n");
        VERIFY_CONTAINS(result.err, "dropped 1 value (phone: 1) and 1 superseded value (do_not_call: 1)");
        QCOMPARE(readFile(scratch.path("d.csv")), droppedOfDonors);

        QCOMPARE(runCli({"best-of-breed", input, "--dropped", input}).status, 1);
        QCOMPARE(readFile(input), grouped);
    }

    void aRunRecordsWhatItDropped()
    {
        const Scratch scratch;
        const std::string project = scratch.path("p.onefold");
        const std::string rule = scratch.write("r.json", byEmail);
        runCli({"import", scratch.write("t.csv", donors), "--project", project, "--table", "t"});
        const auto droppedBy = [&](std::vector<std::string> arguments) {
            const std::string path = scratch.path(arguments.front() + "_dropped.csv");
            arguments.insert(arguments.end(), {"--dropped", path, "-o", scratch.path(arguments.front() + ".csv")});
            const CliResult result = runCli(arguments);
            return result.status == 0 ? readFile(path) : result.err;
        };
        QCOMPARE(droppedBy({"review", project, "--rule", rule, "--show", "survivors"}), droppedOfDonors);
        QCOMPARE(droppedBy({"reimport", project, "--rule", rule}), droppedOfDonors);
        VERIFY_CONTAINS(readFile(scratch.path("reimport.csv")), "1,ann@example.org,503 917 6609,yes,75\n");
        QCOMPARE(droppedBy({"report", project}), droppedOfDonors);
        VERIFY_CONTAINS(readFile(scratch.path("report.csv")), "Dropped values");
        QCOMPARE(droppedBy({"run", project, scratch.write("next.csv", donors)}), droppedOfDonors);
        VERIFY_CONTAINS(droppedBy({"review", project, "--rule", rule}), "merges no records");
    }

    void aFlagOfUnknownSenseStopsTheExport()
    {
        const std::string rows = "CollectionNumber,vip\n1,no\n1,yes\n";
        const CliResult stopped = runCli({"best-of-breed", "-"}, rows);
        QCOMPARE(stopped.status, 1);
        QCOMPARE(stopped.out, "");
        VERIFY_CONTAINS(stopped.err, "vip=yes-if-any");
        VERIFY_CONTAINS(runCli({"best-of-breed", "-", "--keep", "vip=yes-if-any"}, rows).out, "BestOfBreed,1,yes\n");
        VERIFY_CONTAINS(runCli({"best-of-breed", "-", "--keep", "vip=best"}, rows).err, "The choices are");
    }

    void aMatchStopsOnlyIfItsGroupsDependOnTheReading()
    {
        const Scratch scratch;
        const std::string rule = scratch.write("r.json", byDate);
        QCOMPARE(runCli({"dedupe", "-", "--rule", rule}, "born\n03/04/2021\n3/4/2021\n").status, 0);
        const std::string rows = "born\n03/04/2021\n2021-04-03\n";
        VERIFY_CONTAINS(runCli({"dedupe", "-", "--rule", rule}, rows).err, "born=day-first");
        VERIFY_CONTAINS(runCli({"dedupe", "-", "--rule", rule, "--read-as", "born=day-first"}, rows).out, "\nD,100,");

        // The answer is for the table that leaves it open.
        const std::string american = scratch.write("us.csv", "born\n04/03/2021\n12/25/2020\n");
        const CliResult linked =
            runCli({"link", "-", american, "--rule", rule, "--read-as", "born=day-first"}, "born\n03/04/2021\n");
        VERIFY_CONTAINS(linked.out, "04/03/2021");
    }
};

QTEST_APPLESS_MAIN(MergingTest)
#include "merging_test.moc"
