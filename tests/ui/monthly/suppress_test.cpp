#include "core/workflow/files/input.h"
#include "tests/ui/monthly/monthly_fixture.h"

using namespace onefold;
using namespace onefold::test;

class SuppressTest : public QObject {
    Q_OBJECT

    /// Rows 1 and 2 are both the listed person, and so is 3, at a new address. 4 and 5 live with 1, and 6 with 3.
    static void start(MonthlyFixture& app)
    {
        app.addTable("mailing", tableOf("id,first_name,last_name,street,zip,email\n"
                                        "1,Martha,Oakley,12 Mill Lane,11111,m@example.org\n"
                                        "2,Marhta,Oakley,12 Mill Ln,11111,\n"
                                        "3,Martha,Oakley,7 Quay Road,22222,m@example.org\n"
                                        "4,Tom,Oakley,12 Mill Lane,11111,\n"
                                        "5,Zoe,Quince,12 Mill Lane,11111,\n"
                                        "6,Ivy,Oakley,7 Quay Road,22222,\n"
                                        "7,Peter,Elm,3 High Street,33333,"));
        app.addTable("stop", tableOf("id,Surname,Forename,Address,Postcode\nL1,Oakley,Martha,12 Mill Lane,11111"));
        app.trigger("suppress");
        app.choose("suppressList", "stop");
    }

    static std::string cells(MonthlyFixture& app, std::string_view file, std::string_view column)
    {
        Progress progress;
        return cellsOf(readInput({app.scratch().path(file)}, progress).rows, column);
    }

private slots:
    void oneEntryRemovesEveryRowOfThePerson()
    {
        MonthlyFixture app;
        start(app);
        app.clickAndChoose("suppressSave", {"out.csv"});
        QCOMPARE(cells(app, "out.csv", "id"), "4,5,6,7");
        QCOMPARE(cells(app, "out_removed.csv", "id"), "1,2,3");
        QCOMPARE(cells(app, "out_removed.csv", "ListRecord"), "L1,L1,L1");
        VERIFY_CONTAINS(app.file("out_removed.csv"), "Is the same person as row 1");
        app.click("suppressKeepTable");
        QCOMPARE(cellsOf(app.tableRows("mailing_kept"), "id"), "4,5,6,7");
    }

    void aDoubtfulHousemateIsHeldBackUntilDecided()
    {
        MonthlyFixture app;
        start(app);
        app.choose("suppressLevel", "the whole household");
        QCOMPARE(app.shown("suppressHits", "id"), "5");
        app.clickAndChoose("suppressSave", {"out.csv"});
        VERIFY_CONTAINS(app.message("taskMessage"), "7 rows in = 1 kept + 0 merged + 5 removed + 1 held back");
        QCOMPARE(cells(app, "out.csv", "id"), "7");
        QCOMPARE(cells(app, "out_held.csv", "id"), "5");

        app.click("suppressKeep");
        QCOMPARE(app.text("suppressTotals"), "2 of 7 rows kept");
        app.reopen();
        app.trigger("suppress");
        app.choose("suppressList", "stop");
        app.choose("suppressLevel", "the whole household");
        app.clickAndChoose("suppressSave", {"out.csv"});
        QCOMPARE(cells(app, "out.csv", "id"), "5,7");
        VERIFY_CONTAINS(app.file("out.csv"), "(decision 1)");
        app.closeDialog();

        app.trigger("history");
        app.type("historySearch", "quince");
        QCOMPARE(app.shown("historyList", "outcome"), "kept,held");
    }

    void mergedRowsAreRefused()
    {
        MonthlyFixture app;
        app.addTable("merged", tableOf("CollectionRecordType,name\nBestOfBreed,Martha Oakley"));
        app.addTable("stop", tableOf("name\nMartha Oakley"));
        app.trigger("suppress");
        app.choose("suppressList", "stop");
        VERIFY_CONTAINS(app.message("taskMessage"), "Check the original table");
    }
};

QTEST_MAIN(SuppressTest)
#include "suppress_test.moc"
