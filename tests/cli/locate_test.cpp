#include "core/geo/distance.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

namespace {

const std::string donors =
    "Name,Mailing City,Mailing State,Mailing Zip\n"
    "Ann,Portland,OR,97211\nBo,Vancouver,Washington,\nCy,Portland,ME,4101\nDi,Springfield,,\nEd,,,\n";

Table answerOf(const CliResult& result)
{
    return tableOf(result.out.substr(0, result.out.size() - 1));
}

bool isNear(const Table& table, Row row, Place place)
{
    const std::size_t last = table.columnCount() - 1;
    return geodesicMetres(parsePlace(table.cell(row, last - 2), table.cell(row, last - 1)), place) < 5000;
}

} // namespace

class LocateTest : public QObject {
    Q_OBJECT

private slots:
    void addsCoordinatesAndListsWhatItLeaves()
    {
        const Scratch scratch;
        const CliResult result = runCli({"locate", "-", "--unlocated", scratch.path("left.csv")}, donors);
        QVERIFY(result.out.starts_with("Name,Mailing City,Mailing State,Mailing Zip,lon,lat,precision\n"));
        const Table table = answerOf(result);
        QCOMPARE(cellsOf(table, "precision"), "postcode,town,postcode,ambiguous,blank");
        QVERIFY(isNear(table, 0, {-122.65, 45.56}) && isNear(table, 1, {-122.66, 45.64}) &&
                isNear(table, 2, {-70.26, 43.66}));
        VERIFY_CONTAINS(result.out, "Di,Springfield,,,,,ambiguous\n");
        VERIFY_CONTAINS(result.err, "Springfield (1 row)");
        VERIFY_CONTAINS(readFile(scratch.path("left.csv")), "4,several towns have this name,Di");
    }

    void readsAddressesOnOneLine()
    {
        VERIFY_CONTAINS(runCli({"locate", "-"}, "Address\n\"8752 Spring Boulevard, Boston, MA 02115\"\n").out, ",-71.");
    }

    void takesAPostcodeFileAndNamedColumns()
    {
        const Scratch scratch;
        const std::string file = scratch.write("DE.txt", "\xEF\xBB\xBF"
                                                         "DE\t10115\tBerlin\tBerlin\tBE\t\t\t\t\t52.5323\t13.0\t6\r\n");
        QCOMPARE(runCli({"locate", "-", "--postcode", "a", "--postcodes", file}, "a,b\n10115,x\n").out,
                 "a,b,lon,lat,precision\n10115,x,13,52.5323,postcode\n");
        QCOMPARE(runCli({"locate", "-", "--postcodes", file, "-o", file}, donors).status, 1);
        VERIFY_CONTAINS(runCli({"locate", "-", "--postcodes", scratch.write("DE.zip", "PK")}, donors).err, "Unpack");
        VERIFY_CONTAINS(runCli({"locate", "-", "--assume-country", "Atlantis"}, donors).err, "not known");
        VERIFY_CONTAINS(runCli({"locate", "-"}, "a,b\n1,2\n").err, "--postcode");
    }

    void searchesAroundATypedTownWithoutPreparation()
    {
        const auto around = [](const char* town) {
            return runCli({"near", "-", "--at", town, "--radius", "25km", "--show", "points"}, donors);
        };
        QCOMPARE(cellsOf(answerOf(around("Portland, OR")), "Name"), "Ann,Bo");
        VERIFY_CONTAINS(around("Portland").err, "Say which");
    }
};

QTEST_GUILESS_MAIN(LocateTest)
#include "locate_test.moc"
