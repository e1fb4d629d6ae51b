#include "tests/support/testing.h"

using namespace onefold::test;

class CleaningCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void standardizesAndParses()
    {
        const std::string people =
            "name,state,zip,phone\nERIC MCDONALD JR.,MA,2110,617.555.0142\nAnn Lee,OR,97301,555\n";
        QCOMPARE(runCli({"standardize", "-", "--phones", "national"}, people).out,
                 "name,state,zip,phone\nEric McDonald Jr.,MA,02110,(617) 555-0142\nAnn Lee,OR,97301,555\n");
        VERIFY_CONTAINS(runCli({"standardize", "-", "--steps"}, people).out, R"("form": "phoneE164")");
        VERIFY_CONTAINS(runCli({"parse", "-", "--column", "name", "--as", "person"}, people).out,
                        ",,ERIC,,MCDONALD,JR.,,\n");
        QCOMPARE(runCli({"parse", "-", "--column", "name", "--as", "poem"}, people).status, 2);
        QCOMPARE(runCli({"profile", "-", "--invalid"}, people).out, "column,row,value\nphone,2,555\n");

        const Scratch scratch;
        const std::string words = scratch.write("words.json", R"({"titles": [["Sensei"]]})");
        VERIFY_CONTAINS(
            runCli({"parse", "-", "--column", "n", "--as", "person", "--dictionaries", words}, "n\nSensei Ann Lee\n")
                .out,
            ",Sensei,Ann,,Lee,");
    }

    void givesOneSpellingAndKeepsTheAnswers()
    {
        const std::string towns = "town\nPortland\nPortland\nPORTLAND\nPortlnad\nSalem\n";
        QCOMPARE(runCli({"spellings", "-", "--column", "town"}, towns).out,
                 "town,town_standard\nPortland,Portland\nPortland,Portland\nPORTLAND,Portland\nPortlnad,"
                 "Portland\nSalem,Salem\n");
        const Scratch scratch;
        const std::string steps =
            scratch.write("steps.json", runCli({"spellings", "-", "--column", "town", "--steps"}, towns).out);
        QCOMPARE(runCli({"spellings", "-", "--column", "town", "--clean", steps}, "town\nPortlnad\n").out,
                 "town,town_standard\nPortlnad,Portland\n");
    }

    void writesLettersAndRepeatsThem()
    {
        const Scratch scratch;
        const std::string header = "first name,last name,street,zip,deceased\n";
        const std::string people =
            header + "Laura,Clark,1 Oak Court,97301,no\nAndrew,Clark,1 Oak Ct.,97301,no\nTom,Reed,5 Elm St,97302,yes\n";
        const std::string project = scratch.path("p.onefold");
        QCOMPARE(runCli({"import", scratch.write("people.csv", people), "--project", project}).status, 0);
        const CliResult made = runCli(
            {"households", project + ":people", "--greeting", "Hello {given}", "-o", scratch.path("letters.csv")});
        QVERIFY2(made.status == 0, made.err.c_str());
        VERIFY_CONTAINS(readFile(scratch.path("letters.csv")), "\nLaura and Andrew Clark,Hello Laura and Andrew,");
        VERIFY_CONTAINS(readFile(scratch.path("letters_left_out.csv")), "\nDeceased,Tom,");
        VERIFY_CONTAINS(runCli({"report", project + ":1"}).out, "Households");

        const std::string newer = scratch.write("newer.csv", people + "Sue,Hill,9 Ash Rd,97303,no\n");
        const CliResult again = runCli({"run", project + ":1", newer, "-o", scratch.path("again.csv")});
        QVERIFY2(again.status == 0, again.err.c_str());
        VERIFY_CONTAINS(readFile(scratch.path("again.csv")), "\nSue Hill,Hello Sue,");
    }
};

QTEST_GUILESS_MAIN(CleaningCommandsTest)
#include "cleaning_commands_test.moc"
