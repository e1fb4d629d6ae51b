#include "core/workflow/households/households.h"
#include "tests/support/testing.h"

#include <numeric>

using namespace onefold;
using namespace onefold::test;

namespace {

Households homesOf(std::string_view lines, std::vector<Row> people = {}, const LetterWording& wording = {})
{
    const Table table = tableOf(lines);
    if (people.empty()) {
        people.resize(table.rowCount());
        std::iota(people.begin(), people.end(), Row{0});
    }
    Progress progress;
    return householdsOf(table, people, wording, progress);
}

} // namespace

class HouseholdsTest : public QObject {
    Q_OBJECT

private slots:
    void writesOnceToEachHome()
    {
        const Households homes = homesOf("First name,Last name,Street,City,Zip\n"
                                         "Andrew,Clark,12 Oak Court,Boston,02110\n"
                                         "LAURA,CLARK,12 OAK CT.,BOSTON,2110\n"
                                         "Andy,Clark,12 Oak Ct,Boston,\n"
                                         "Tom,Reed,5 Elm St Apt 1,Boston,02110\n"
                                         "Ann,Hill,5 Elm Street #1,Boston,02110\n"
                                         "Sue,Reed,5 Elm St Apt 2,Boston,02110\n"
                                         "Joe,Clark,12 Oak Court,Salem,97301");
        QCOMPARE(cellsOf(homes.letters, "Addressee"),
                 "Laura and Andrew Clark,Ann Hill and Tom Reed,Sue Reed,Joe Clark");
        QCOMPARE(cellsOf(homes.letters, "Greeting"), "Dear Laura and Andrew,Dear Ann and Tom,Dear Sue,Dear Joe");
        QCOMPARE(cellsOf(homes.letters, "Zip"), "02110,02110,02110,97301");
        QCOMPARE(homes.letterOfRow, (std::vector<Row>{0, 0, 0, 1, 1, 2, 3}));
    }

    void heedsAnyRecordOfAPerson()
    {
        const Households homes = homesOf("Name,Street,Zip,Deceased,Do Not Mail,Email Opt Out,Last Modified\n"
                                         "Andrew Clark,12 Oak Ct,97301,no,no,no,2020-01-01\n"
                                         "Andrew Clark,,,yes,no,no,2019-01-01\n"
                                         "Laura Clark,12 Oak Ct,97301,no,no,yes,2020-01-01\n"
                                         "Tom Reed,5 Elm St,97301,no,yes,no,2020-01-01\n"
                                         "S. Hill,9 New Rd,97302,no,no,no,2024-01-01\n"
                                         "Susan Hill,1 Old Rd,97301,no,no,no,2018-01-01\n"
                                         "Joe Lee,,,no,no,no,2018-01-01",
                                         {0, 0, 2, 3, 4, 4, 6});
        QCOMPARE(cellsOf(homes.letters, "Addressee"), "Laura Clark,Susan Hill");
        QCOMPARE(cellsOf(homes.letters, "Street"), "12 Oak Ct,9 New Rd");
        QCOMPARE(cellsOf(homes.leftOut, "Reason"), "Deceased,Deceased,Refuses post,No address");
    }

    void heedsAStatusInWords()
    {
        const Households homes = homesOf("Name,Street,Zip,Status,Mail consent\n"
                                         "Andrew Clark,1 Oak Ct,97301,Deceased,given\n"
                                         "Laura Hill,2 Oak Ct,97301,Do not contact,given\n"
                                         "Tom Reed,3 Oak Ct,97301,Unsubscribed,given\n"
                                         "Sue Lee,4 Oak Ct,97301,Lapsed,\n"
                                         "Joe Ray,5 Oak Ct,97301,Active,withdrawn");
        QCOMPARE(cellsOf(homes.letters, "Addressee"), "Tom Reed,Sue Lee");
        QCOMPARE(cellsOf(homes.leftOut, "Reason"), "Deceased,Refuses post,Refuses post");
    }

    void followsTheWording()
    {
        const std::string_view lines = "Salutation,First name,Last name,Street,Zip\nMrs.,Laura,Clark,1 Oak Ct,97301\n"
                                       "Mr.,Andrew,Clark,1 Oak Ct,97301\n,,,2 Oak Ct,97301";
        const Households homes = homesOf(lines, {}, {"The {family} family", "Dear {formal}", "&", "Smith"});
        QCOMPARE(homes.letters.cell(0, 0), "The Clark family");
        QCOMPARE(cellsOf(homes.letters, "Greeting"), "Dear Mr. & Mrs. Clark,Dear Smith");
        VERIFY_CONTAINS(errorOf([&] { homesOf(lines, {}, {"{nmaes}"}); }), "{names}");
        VERIFY_CONTAINS(errorOf([] { homesOf("Name\nAnn Lee"); }), "need a street");
    }
};

QTEST_GUILESS_MAIN(HouseholdsTest)
#include "households_test.moc"
