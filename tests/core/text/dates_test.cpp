#include "core/text/dates.h"
#include "tests/support/testing.h"

using namespace onefold;

namespace {

std::string isoOf(std::string_view text, DateOrder order = DateOrder::MonthFirst)
{
    const std::optional<Date> date = parseDate(text, order);
    return date ? date->isoText() : "none";
}

} // namespace

class DatesTest : public QObject {
    Q_OBJECT

private slots:
    void aSerialNumberIsADateOnlyWhereOneIsExpected()
    {
        QVERIFY(!parseDate("45000"));
        QVERIFY(parseDateOrSerial("45000", DateOrder::DayFirst) == parseDate("2023-03-15"));
        QVERIFY(parseDateOrSerial(" 45000,75", DateOrder::DayFirst) == parseDate("2023-03-15T18:00"));
        QVERIFY(parseDateOrSerial("1991", DateOrder::DayFirst) == parseDate("1991"));
        for (const char* placeholder : {"99999", "00000", "450001"}) {
            QVERIFY(!parseDateOrSerial(placeholder, DateOrder::DayFirst));
        }
    }

    void readsTheUsualSpellingsInAnyOrder()
    {
        for (const char* text :
             {"1991-04-17", "1991/4/17", "17.04.1991", "4/17/1991", "19910417", "17041991", "04171991", "17 Apr 1991",
              "17-APR-91", "17APR1991", "Wednesday, April 17th, 1991", "17 de abril de 1991", "1991年4月17日",
              "1991-04-17T23:30:00.5-05:00", "4/17/1991 1:05 PM", "19910417T103000Z", "19910417103000", "91-04-17",
              "Wed Apr 17 10:30:00 UTC 1991"}) {
            for (const DateOrder order : {DateOrder::MonthFirst, DateOrder::DayFirst, DateOrder::YearFirst}) {
                QVERIFY2(isoOf(text, order) == "1991-04-17", text);
            }
        }
        QCOMPARE(isoOf("3. März 05"), "2005-03-03");
    }

    void readsPartsOfDates()
    {
        QCOMPARE(isoOf("1991"), "1991");
        QCOMPARE(isoOf("April 1991"), "1991-04");
        QCOMPARE(isoOf("04/1991"), "1991-04");
    }

    void refusesImpossibleDatesAndOtherText()
    {
        for (const char* text : {"", "-", "2021-02-30", "1900-02-29", "31/02/21", "13/13/2020", "0000-00-00", "12",
                                 "unknown", "10:30", "April", "April 17", "12345678", "1-2-3-4", "2021-01-01 25:00"}) {
            QVERIFY2(!parseDate(text), text);
        }
    }

    void ordersInstantsAcrossZones()
    {
        QCOMPARE(parseDate("1970-01-02")->dayNumber(), 1);
        QCOMPARE(parseDate("2020-01-01T01:00+02:00")->instant(), parseDate("12/31/2019 11:00 pm")->instant());
        QCOMPARE(parseDate("1970-01-01 12:00:01.25 AM")->instant(), 1'250'000);
    }

    void settlesAColumnAsAWhole()
    {
        const auto dayFirst = settleDateOrder({"03/04/2021", "25/12/2020", "2020-01-02"});
        QCOMPARE(isoOf("03/04/2021", dayFirst.spelling), "2021-04-03");
        QCOMPARE(dayFirst.doubt, "");
        QCOMPARE(settleDateOrder({"03/04/2021", "12/25/2020"}).spelling, DateOrder::MonthFirst);
        QCOMPARE(settleDateOrder({"03.04.2021"}).spelling, DateOrder::DayFirst);
        QCOMPARE(isoOf("030405", settleDateOrder({"030405", "910417"}).spelling), "2003-04-05");
    }

    void reportsAnAmbiguousColumn()
    {
        VERIFY_CONTAINS(settleDateOrder({"01/01/2020", "03/04/2021"}).doubt, "\"03/04/2021\"");
        VERIFY_CONTAINS(settleDateOrder({"03/04/2021", "25/12/2020", "12/25/2020"}).doubt, "read as 2021-03-04");
        QCOMPARE(settleDateOrder({"01/01/2020", "2021-03-04"}).doubt, "");
    }
};

QTEST_APPLESS_MAIN(DatesTest)
#include "dates_test.moc"
