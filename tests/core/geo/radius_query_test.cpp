#include "core/base/random.h"
#include "core/geo/cells.h"
#include "core/geo/radius_query.h"
#include "core/geo/range_counts.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

namespace {

const std::vector<Place> awkwardSpots{{180, 0}, {-180, 65}, {0, 90}, {30, -90}, {0, 0}, {116.4, 39.9}};

std::vector<Place> scatter(Random& random, Place spot, double metres, std::size_t count)
{
    std::vector<Place> places{spot, Place{}, spot};
    while (places.size() < count) {
        places.push_back(destination(spot, 360 * random.fraction(), metres * random.fraction()));
    }
    return places;
}

NearAnswer bruteForce(const std::vector<Place>& points, const std::vector<Place>& centres, const RadiusQuery& query)
{
    NearAnswer answer{{}, std::vector<std::uint64_t>(centres.size())};
    for (Row point = 0; point < points.size(); ++point) {
        std::pair<double, Row> nearest{INFINITY, noRow};
        for (Row centre = 0; centre < centres.size(); ++centre) {
            const double metres = distanceMetres(points[point], centres[centre], query.radius.formula());
            if (metres <= query.radius.metres()) {
                nearest = std::min(nearest, {metres, centre});
                ++answer.counts[centre];
                if (query.form == NearForm::Pairs) {
                    answer.rows.push_back({point, centre});
                }
            }
        }
        if (nearest.second != noRow && query.form != NearForm::Pairs) {
            answer.rows.push_back({point, query.form == NearForm::Nearest ? nearest.second : noRow});
        }
    }
    return answer;
}

std::size_t pairCount(Place a, Place b, const Radius& radius)
{
    Progress progress;
    return findNear({&a, 1}, {&b, 1}, {radius, NearForm::Pairs}, 1, progress).rows.size();
}

} // namespace

class RadiusQueryTest : public QObject {
    Q_OBJECT

private slots:
    void measuresKnownDistances()
    {
        const auto millimetres = [](Place a, Place b, Formula formula) {
            return std::lround(1000 * distanceMetres(a, b, formula));
        };
        QCOMPARE(millimetres({116.397, 39.908}, {116.417, 39.918}, Formula::Geodesic), 2'038'891);
        QCOMPARE(millimetres({116.397, 39.908}, {116.417, 39.918}, Formula::Planar), 2'034'918);
        QCOMPARE(millimetres({179.995, 0}, {-179.995, 0}, Formula::Geodesic), 1'113'195);
        QCOMPARE(millimetres({179.995, 0}, {-179.995, 0}, Formula::Planar), 1'111'251);
        QCOMPARE(std::lround(geodesicMetres({20, 89.95}, {-160, 89.95})), 11'169);
    }

    void theEdgeIsInside()
    {
        Random random(1);
        QCOMPARE(pairCount({5, 17.88}, {5, 17.88}, Radius(0)), 1);
        for (int round = 0; round < 600; ++round) {
            const Formula formula = round % 2 == 0 ? Formula::Geodesic : Formula::Planar;
            const Place a = destination(random.pick(awkwardSpots), 360 * random.fraction(), 1e4 * random.fraction());
            const Place b = destination(a, 360 * random.fraction(), std::pow(10, 7.3 * random.fraction()));
            const double metres = distanceMetres(a, b, formula);
            QCOMPARE(pairCount(a, b, Radius(metres, formula)), 1);
            QCOMPARE(pairCount(a, b, Radius(metres - 1e-5, formula)), 0);
        }
    }

    void everyFormEqualsBruteForce()
    {
        Random random(2);
        Progress progress;
        for (int round = 0; round < 160; ++round) {
            const double metres = std::pow(10, 7.4 * random.fraction());
            const RadiusQuery query{Radius(metres, random.chance(0.5) ? Formula::Geodesic : Formula::Planar),
                                    static_cast<NearForm>(round % 4)};
            const Place spot = random.pick(awkwardSpots);
            const auto points = scatter(random, spot, 3 * metres, 60);
            const auto centres = scatter(random, spot, 2 * metres, 30);
            const NearAnswer expected = bruteForce(points, centres, query);
            const NearAnswer answer = findNear(points, centres, query, 10'000, progress);
            QVERIFY(query.form == NearForm::Counts ? answer.counts == expected.counts : answer.rows == expected.rows);
        }
    }

    void countsOfCrowdsEqualTheirPairs()
    {
        Random random(4);
        Progress progress;
        for (int round = 0; round < 24; ++round) {
            const Radius radius(round == 0 ? 0 : std::pow(10, 2 + 5.3 * random.fraction()));
            const Place spot = random.pick(awkwardSpots);
            const double spread = radius.metres() * random.pick(std::vector{0.02, 0.3, 2.0});
            const auto points = scatter(random, spot, spread, round == 1 ? 3 : 1500);
            const auto centres = scatter(random, destination(spot, 360 * random.fraction(), radius.metres()), spread,
                                         round % 3 == 2 ? 10 : 400);
            std::vector<std::uint64_t> expected(centres.size());
            for (const NearRow& pair : findNear(points, centres, {radius}, mostNearPairs, progress).rows) {
                ++expected[pair.centre];
            }
            QCOMPARE(countInRange(points, centres, radius, progress), expected);
        }
    }

    void settlesPairsBesideTheEdgeAsTheGeodesicDoes()
    {
        Random random(5);
        for (int round = 0; round < 20'000; ++round) {
            const Place a{360 * random.fraction() - 180, 180 * random.fraction() - 90};
            const double metres = std::pow(10, 3 + 4.2 * random.fraction());
            const Place b = destination(a, 360 * random.fraction(), metres);
            const double step = std::pow(10, 7 * random.fraction() - 4.5);
            QVERIFY(Radius(metres + step).covers(positionOf(a), positionOf(b), a, b));
            QVERIFY(!Radius(metres - step).covers(positionOf(a), positionOf(b), a, b));
            QVERIFY(std::sqrt(squaredChord(positionOf(a), positionOf(b))) < Radius(metres).longestChord());
        }
    }

    void placesWithinTheRadiusShareACell()
    {
        Random random(3);
        for (int round = 0; round < 20'000; ++round) {
            const double metres = std::pow(10, 7 * random.fraction());
            const Place a = destination(random.pick(awkwardSpots), 360 * random.fraction(), metres * random.fraction());
            const Cells ofA = cellsNear(a, Radius(metres));
            const Cells ofB = cellsNear(destination(a, 360 * random.fraction(), metres), Radius(metres));
            QVERIFY(std::ranges::find_first_of(ofA, ofB) != ofA.end());
        }
        const Cells here = cellsNear({2, 48}, Radius(100));
        QVERIFY(std::ranges::find_first_of(here, cellsNear({2.02, 48}, Radius(100))) == here.end());
        QCOMPARE(cellsNear({}, Radius(100)).count, 0);
    }

    void refusesTooManyPairs()
    {
        const std::vector<Place> places(10, Place{1, 1});
        Progress progress;
        VERIFY_CONTAINS(errorOf([&] { findNear(places, places, {}, 99, progress); }), "More than 99 pairs");
    }

    void readsDistancesWithUnits()
    {
        QCOMPARE(parseMetres("500"), 500);
        QCOMPARE(parseMetres(" 2,5 KM "), 2500);
        QCOMPARE(parseMetres("2 miles"), 3218.688);
        for (const char* text : {"", "km", "-1km", "5 parsecs", "1e400", "nan"}) {
            VERIFY_CONTAINS(errorOf([&] { parseMetres(text); }), "is not a distance");
        }
        VERIFY_CONTAINS(errorOf([] { parseMetres("1,500km"); }), "thousands or decimals");
    }
};

QTEST_APPLESS_MAIN(RadiusQueryTest)
#include "radius_query_test.moc"
