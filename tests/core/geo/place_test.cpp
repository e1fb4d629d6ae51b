#include "core/geo/located_table.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

class PlaceTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheUsualSpellings()
    {
        for (const char* text : {"-3.25,40.5", " -3.25 , 40.5 ", "-3.25 40.5", "-3,25;40,5", "(-3.25, 40.5)",
                                 "[-3.25,40.5]", "POINT (-3.25 40.5)", "-3,250;40,500", "3.25 W,40.5 N", "W3.25;n40.5",
                                 "3°15′W, 40°30′0″N", "-3°15';+40°30'00\"", "−3.25°,40.5º", "-325e-2,4.05E1"}) {
            QVERIFY2((parsePlace(text) == Place{-3.25, 40.5}), text);
        }
        QVERIFY((parsePlace("0,0").exists()));
    }

    void neverMakesAPlaceOfAnythingElse()
    {
        for (const char* text : {"", ",", "5", "5,", ";5", "a,b", "nan,nan", "inf,0", "181,0", "0,-90.1", "1,2,3",
                                 "3,25,40,5", "40.5N,3.25W", "-3W,4N", "3°61',4", "3.5 30;4", "LINE(1 2)", "E,N"}) {
            QVERIFY2(!parsePlace(text).exists(), text);
        }
    }

    void findsColumnsByTheirUsualNames()
    {
        const auto found = [](const std::vector<std::string>& names) {
            const auto columns = findPlaceColumns(names);
            return columns ? columns->longitude + '|' + columns->latitude : "none";
        };
        QCOMPARE(found({"id", "LAT", "Lng"}), "Lng|LAT");
        QCOMPARE(found({"x", "y", "storeLat", "Longitude (deg)"}), "Longitude (deg)|storeLat");
        QCOMPARE(found({"lat", "lon", "centre_lat", "centre_lon"}), "lon|lat");
        QCOMPARE(found({"Y", "X"}), "X|Y");
        QCOMPARE(found({"name", "loc"}), "loc|");
        QCOMPARE(found({"from_lat", "from_lon", "to_lat", "to_lon"}), "none");
        QCOMPARE(found({"City", "Zip"}), "|");
        QCOMPARE(found({"plate", "salon"}), "none");
    }

    void readsLatitudeFirstIfTheHeaderSaysSo()
    {
        Progress progress;
        QVERIFY((locate(tableOf("lat_lon\n48.1 11.5"), {"lat_lon"}, "point", progress).places[0] == Place{11.5, 48.1}));
    }

    void turnsToTheAddressWhereCoordinatesAreLeftEmpty()
    {
        QCOMPARE(settlePlaceColumns(tableOf("City,Latitude,Longitude\nBoise,,"), {}, "point").postal.town, "City");
    }

    void listsRowsWithoutALocationAndPointsOutASwap()
    {
        Progress progress;
        const LocatedTable located =
            locate(tableOf("lat,lon\n1,2\n,2\n139.7,35.7\n95,200"), {"lon", "lat"}, "point", progress);
        QCOMPARE(located.unlocated, (std::vector<Row>{1, 2, 3}));
        VERIFY_CONTAINS(progress.notices().at(0), "3 points without a location");
        VERIFY_CONTAINS(progress.notices().at(1), "may be swapped: 1 point");
        const Table listed = unlocatedTable(located, progress);
        QCOMPARE(cellsOf(listed, "row"), "2,3,4");
        VERIFY_CONTAINS(listed.cell(1, 1), "swapped");
    }
};

QTEST_APPLESS_MAIN(PlaceTest)
#include "place_test.moc"
