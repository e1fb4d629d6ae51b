#include "tests/support/testing.h"

using namespace onefold::test;

class ReviewCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void importedDecisionsHoldInEveryRunUntilUndone()
    {
        const Scratch scratch;
        const std::string project = scratch.path("p.onefold");
        const std::string table = project + ":t";
        const std::string rule = scratch.write("rule.json", R"({"type": "Parent", "children":
            [{"type": "Child", "suspectField": "name", "algorithms": [{"name": "ExactMatch"}]}]})");
        runCli({"import", "-", "--project", project, "--table", "t"}, "id,name\n1,Oak\n2,Pine\n3,Elm\n4,Elm\n");
        const std::string labels = scratch.write("labels.csv", "Left;Right;Match\n2;1;Yes\n3;4;no\n");
        QCOMPARE(runCli({"decisions", table, "--import", labels, "--who", "tester"}).status, 0);

        QCOMPARE(runCli({"decisions", table}).out, "left,right,match\n1,2,yes\n3,4,no\n");
        QCOMPARE(runCli({"decisions", table, "--set", "household"}).out, "left,right,match\n");
        const std::vector<std::string> ids{"review", table, "--rule", rule, "--show", "ids"};
        QCOMPARE(runCli(ids).out, "old_id,surviving_id,CollectionNumber\n1,1,1\n2,1,1\n3,3,0\n4,4,0\n");
        VERIFY_CONTAINS(runCli({"dedupe", table, "--rule", rule}).out, ",1,N,2,Pine");

        QCOMPARE(runCli({"decisions", table, "--undo", "1"}).status, 0);
        QCOMPARE(runCli({"decisions", table, "--undo", "1"}).status, 1);
        QCOMPARE(runCli(ids).out, "old_id,surviving_id,CollectionNumber\n1,1,0\n2,2,0\n3,3,2\n4,3,2\n");
        VERIFY_CONTAINS(runCli({"dedupe", table, "--rule", rule}).out, ",2,N,4,Elm");
        const std::string log = runCli({"decisions", table, "--show", "log"}).out;
        VERIFY_CONTAINS(log, "tester,import,import,different,3 | 4");
        VERIFY_CONTAINS(log, "single,undo,,,,entry 1");
    }

    void aSampleIsJudgedInASheetAndItsFiguresReachTheReport()
    {
        const Scratch scratch;
        const std::string project = scratch.path("p.onefold");
        const std::string table = project + ":t";
        const std::string rule =
            scratch.write("rule.json", R"({"suspectField": "name", "algorithms": ["EditDistance"]})");
        runCli({"import", "-", "--project", project, "--table", "t"}, "id,name\n1,Martha\n2,Marsha\n3,Elm\n4,Elm\n");
        const CliResult held = runCli({"reimport", table, "--rule", rule, "-o", scratch.path("jan.csv")});
        VERIFY_CONTAINS(held.err, "1 doubtful group was left unmerged");

        const QString sheet = QString::fromStdString(runCli({"sample", table, "--rule", rule}).out);
        QVERIFY(sheet.startsWith("pair,match,left_id,right_id,left_name,right_name\n"));
        const auto answer = [&](const char* first) {
            QString filled =
                QString(sheet).replace(",,1,2", QString(",%1,1,2").arg(first)).replace(",,3,4", ",yes,3,4");
            return runCli({"sample", table, "--rule", rule, "--answers", scratch.write("s.csv", filled.toStdString())});
        };
        VERIFY_CONTAINS(answer("perhaps").err, "\"perhaps\" is not yes, no or ?");
        VERIFY_CONTAINS(answer("No").out, "about 50% of the 2 merged pairs");
        QCOMPARE(runCli({"decisions", table}).out, "left,right,match\n1,2,no\n3,4,yes\n");
        VERIFY_CONTAINS(answer("No").err, "Draw a new one");
        VERIFY_CONTAINS(runCli({"report", project}).out, "about 50% of the 2 merged pairs");
    }

    void aLinkIsWrittenSideBySide()
    {
        const Scratch scratch;
        const std::string rule =
            scratch.write("rule.json", R"({"suspectField": "name", "algorithms": ["EditDistance"]})");
        const std::string guests = scratch.write("guests.csv", "seat,name\nA,Marsha\nB,Zoe\n");
        QCOMPARE(runCli({"link", "-", guests, "--rule", rule, "--side-by-side"}, "name\nElm\nMartha\n").out,
                 "MatchScore,left_name,right_name,right_seat\n83,Martha,Marsha,A\n");
    }

    void aPlainFileHasNoDecisions()
    {
        const CliResult result = runCli({"decisions", "-"}, "id\n1\n");
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.err, "kept in a project");
    }
};

QTEST_APPLESS_MAIN(ReviewCommandsTest)
#include "review_test.moc"
