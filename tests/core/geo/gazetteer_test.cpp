#include "core/geo/colouring.h"
#include "core/geo/distance.h"
#include "core/geo/located_table.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

namespace {

const std::string germanPostcodes = "DE\t10115\tBerlin\tBerlin\tBE\t\t00\tBerlin, Stadt\t11000\t52.5323\t13.3846\t6\n"
                                    "DE\t01067\tDresden\tSachsen\tSN\t\t00\tDresden\t14612\t51.0575\t13.7170\t6\n"
                                    "DE\t99999\tNirgends\tSachsen\tSN\t\t\t\t\t\t\t\n"
                                    "GB\tSW1A\tLondon\tEngland\tENG\t\t\t\t\t51.501\t-0.1416\t6\n";

/// For lines of `postcode,town,region,country`: the country, region and precision of each, between bars.
std::string placed(const std::string& lines, const Gazetteer& gazetteer = {}, const std::string& assumed = {})
{
    Progress progress;
    const PostalPlaces places =
        placeByAddress(tableOf("p,t,r,c\n" + lines), {"p", "t", "r", "c", "", assumed}, gazetteer, progress);
    std::string text;
    for (Row row = 0; row < places.ids.size(); ++row) {
        text += row == 0 ? "" : "|";
        if (const Spot* spot = places[row].spot) {
            text.append(spot->region->country).append(" ").append(spot->region->name).append(" ");
        }
        text += precisionNames[static_cast<std::size_t>(places[row].precision)];
    }
    return text;
}

std::string found(std::string_view text)
{
    const Spots spots = Gazetteer().search(text);
    return spots.empty() ? "none" : fullName(*spots.front());
}

} // namespace

class GazetteerTest : public QObject {
    Q_OBJECT

private slots:
    void placesOneAddress_data()
    {
        QTest::addColumn<QString>("address");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* address, const char* expected) {
            QTest::newRow(address) << address << expected;
        };
        row("97211,Portland,OR,USA", "US Oregon postcode");
        row("97211-1234,PORTLAND,,", "US Oregon postcode");
        row("972111234,,,United States", "US Oregon postcode");
        row("2115,Boston,,", "US Massachusetts postcode");
        row("97211,Protland,Oregon,", "US Oregon postcode");
        row("98120,Seattle,Washington,", "US Washington town");
        row("10115,Portland,ME,US", "US Maine town");
        row("10115,Berlin,,Germany", "DE State of Berlin town");
        row("10115,Berlin,,", "DE State of Berlin town");
        row("10115,,,DE", "unknown");
        row(",München,Bayern,Deutschland", "DE Bavaria town");
        row(",st louis,MO,", "US Missouri town");
        row(",Paris,,France", "FR Île-de-France town");
        row(",Paris,TX,", "US Texas town");
        row(",Canterbury,Kent,UK", "GB England town");
        row(",London,ON,Canada", "CA Ontario town");
        row(",Kansas City,KS,", "US Kansas town");
        row(",Kansas City,,", "US Missouri town");
        row(",Great Neck,NY,", "US New York town");
        row(",Portland,,US", "ambiguous");
        row(",Springfield,,", "ambiguous");
        row(",Paris,,", "ambiguous");
        row(",Seattle,TX,US", "unknown");
        row(",Berlin,,Atlantis", "unknown");
        row(",,OR,US", "blank");
    }
    void placesOneAddress()
    {
        QFETCH(QString, address);
        QFETCH(QString, expected);
        QCOMPARE(placed(address.toStdString()), expected.toStdString());
    }

    void takesTheCountryFromTheOtherRowsOnlyIfTheyAgree()
    {
        QCOMPARE(placed("97211,,,\n02115,,,"), "US Oregon postcode|US Massachusetts postcode");
        QCOMPARE(placed("10115,,,\n80331,,,\n50667,,,"), "no country|unknown|no country");
        QCOMPARE(placed("10115,,,\n80331,,,", {}, "US"), "US New York postcode|unknown");
        QCOMPARE(placed(",Leeds,,GB\n,York,,GB\n,Cambridge,,"), "GB England town|GB England town|GB England town");
        QCOMPARE(placed(",Boise,ID,\n,Salem,OR,\n,Toronto,,\n,Amsterdam,,"),
                 "US Idaho town|US Oregon town|CA Ontario town|ambiguous");
    }

    void takesPostcodeFiles()
    {
        Gazetteer gazetteer;
        gazetteer.addPostcodes(germanPostcodes, "DE.txt");
        QCOMPARE(placed("D-10115,,,DE\n1067,Dresden,,\n10115,,NY,\nsw1a1aa,,,UK\n99999,,,DE", gazetteer),
                 "DE Berlin postcode|DE Sachsen postcode|US New York postcode|GB England postcode|unknown");
        VERIFY_CONTAINS(errorOf([&] { gazetteer.addPostcodes(germanPostcodes + "DE,1,2", "DE.txt"); }),
                        "DE.txt, line 5");
        VERIFY_CONTAINS(errorOf([&] { gazetteer.addPostcodes("\n", "DE.txt"); }), "no postcode");
    }

    void takesAPostcodeFileThatASpreadsheetHasSaved()
    {
        Gazetteer gazetteer;
        gazetteer.addPostcodes("de\t10115\tBerlin\tBerlin\t\t\t\t\t\t52,5\t13,4\r"
                               "\"DE\"\t\"1067\"\tDresden\tSachsen\t\t\t\t\t\t\"51\"\t13.7\r",
                               "DE.txt");
        QCOMPARE(placed("10115,,,DE\n1067,,,DE", gazetteer), "DE Berlin postcode|DE Sachsen postcode");
    }

    void findsTypedPlaces()
    {
        QCOMPARE(found("portland"), "Portland, Oregon, United States");
        for (const char* text : {"Portland, ME", "Portland Maine", "04101", "Portland, Maine, United States"}) {
            QCOMPARE(found(text), "Portland, Maine, United States");
        }
        for (const char* text : {"", ",", "Portland, France", "no such town"}) {
            QCOMPARE(found(text), "none");
        }
        QVERIFY(geodesicMetres(Gazetteer().requirePlaceCalled("Tokyo"), {139.69, 35.69}) < 5000);
        VERIFY_CONTAINS(errorOf([] { Gazetteer().requirePlaceCalled("Portland"); }), "Portland, Maine");

        Spots portlands = Gazetteer().search("Portland");
        preferNear(portlands, std::vector<Place>{{-70.3, 43.7}, {}});
        QCOMPARE(portlands.front()->region->name, "Maine");
    }

    void findsEachLargeTownByItsFullName()
    {
        for (const Spot* town : std::span(townsBySize()).first(1000)) {
            const Spots spots = Gazetteer().search(fullName(*town));
            QVERIFY2(std::ranges::any_of(spots, [&](const Spot* spot) { return areNeighbours(*spot, *town); }),
                     fullName(*town).c_str());
        }
    }

    void sortsValuesIntoClassesForColouring()
    {
        Progress progress;
        const ValueClasses words = classesOf({"Web", "Gala", "", "GALA"}, progress);
        QCOMPARE(words.names, (std::vector<std::string>{"Gala", "Web"}));
        QCOMPARE(words.ofRow, (std::vector<std::uint8_t>{1, 0, 2, 0}));
        const ValueClasses numbers = classesOf({"10", "9", "8", "7", "6", "5", "4", "3", "2", "1.5", ""}, progress);
        QCOMPARE(numbers.names, (std::vector<std::string>{"1.5 – 2", "3 – 4", "5 – 6", "7 – 8", "9 – 10"}));
        QCOMPARE(numbers.ofRow, (std::vector<std::uint8_t>{4, 4, 3, 3, 2, 2, 1, 1, 0, 0, 5}));
    }
};

QTEST_APPLESS_MAIN(GazetteerTest)
#include "gazetteer_test.moc"
