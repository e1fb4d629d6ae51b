#include "core/compare/spelling/edit_distance.h"
#include "core/compare/spelling/jaro_winkler.h"
#include "core/compare/spelling/keyboard.h"
#include "core/text/utf8.h"
#include "tests/support/random_matching.h"
#include "tests/support/reference_scores.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

class SpellingTest : public QObject {
    Q_OBJECT

private slots:
    void knownValues()
    {
        QCOMPARE(editDistance("kitten", "sitting"), 3U);
        QCOMPARE(editScore("maple", "mable"), 80);
        QCOMPARE(editScore("laura", "kathryn"), 29);
        QCOMPARE(editScore("иван", "иваn"), 75);
        QCOMPARE(editScore(std::string(23, 'a'), std::string(40, 'a')), 58);
        QCOMPARE(editScore("john", "jhon"), 50);
        QCOMPARE(swapEditScore("john", "jhon"), 75);
        QCOMPARE(jaroWinklerScore("martha", "marhta"), 96);
        QCOMPARE(jaroWinklerScore("dwayne", "duane"), 84);
        QCOMPARE(jaroWinklerScore("dixon", "dicksonx"), 81);
    }

    void aTouchingKeyIsHalfAnEdit()
    {
        const KeyboardScore qwerty("QWERTY");
        for (const char* touching : {"cag", "caf", "car", "ca5", "ca6", "cay"}) {
            QCOMPARE(qwerty("cat", touching), 83);
        }
        QCOMPARE(qwerty(std::string(100, 'q'), std::string(100, 'w')), 50);
        QCOMPARE(qwerty("cat", "cah"), 67);
        QCOMPARE(qwerty("cat", "caд"), 67);
        QCOMPARE(qwerty("cat", "ca"), 67);
        QCOMPARE(qwerty("cat", "caz"), 67);
        QCOMPARE(KeyboardScore("QWERTZ")("cat", "caz"), 83);
        QCOMPARE(KeyboardScore("AZERTY")("cat", "c1t"), 83);
    }

    void kernelsEqualPlainOnesAroundEveryWordLength()
    {
        Random random(7);
        for (const std::u32string_view alphabet : {U"ab", U"abcdefgh", U"aд李😀"}) {
            for (const std::size_t length : {1U, 2U, 5U, 12U, 63U, 64U, 65U, 127U, 128U, 129U, 200U}) {
                for (int round = 0; round < 25; ++round) {
                    std::u32string points(length, 0);
                    std::ranges::generate(points, [&] { return random.pick(alphabet); });
                    const std::string a = encodeUtf8(points);
                    const std::string b = withSlips(random, a, 2 + length / 2, alphabet);
                    QCOMPARE(editScore(a, b), plainEditScore(a, b, false));
                    QCOMPARE(swapEditScore(a, b), plainEditScore(a, b, true));
                    QCOMPARE(jaroWinklerScore(a, b), plainJaroWinklerScore(a, b));
                    if (alphabet != U"abcdefgh") {
                        // No two keys of these alphabets touch.
                        QCOMPARE(KeyboardScore("QWERTY")(a, b), editScore(a, b));
                    }
                    QCOMPARE(jaroWinklerScore(b, a), jaroWinklerScore(a, b));
                }
            }
        }
    }

    void aFloorChangesNoScoreThatReachesIt()
    {
        Random random(8);
        const KeyboardScore keyboard("QWERTY");
        for (int round = 0; round < 1500; ++round) {
            const std::u32string_view alphabet =
                random.pick(std::array<std::u32string_view, 3>{U"as", U"qwerasdf", U"aд李"});
            std::u32string points(40 + random.below(260), 0);
            std::ranges::generate(points, [&] { return random.pick(alphabet); });
            const std::string a = encodeUtf8(points);
            const std::string b =
                withSlips(random, encodeUtf8(points.substr(random.below(30))), points.size() / 2, alphabet) +
                std::string(random.below(30), 's');
            const auto agrees = [&](const auto& scoreFrom, int exact) {
                const double floor = exact + random.pick(std::array{-20.0, -0.5, 0.0, 0.0, 0.5, 1.0, 15.0});
                return exact >= floor ? scoreFrom(a, b, floor) == exact && scoreFrom(b, a, floor) == exact
                                      : scoreFrom(a, b, floor) < floor;
            };
            QVERIFY(agrees(editScore, plainEditScore(a, b, false)));
            QVERIFY(agrees(swapEditScore, plainEditScore(a, b, true)));
            QVERIFY(agrees(keyboard, keyboard(a, b)));
        }
    }

    void oneLongTextAgainstManyScoresAsEachPairAlone()
    {
        Random random(9);
        for (int round = 0; round < 60; ++round) {
            const std::u32string_view alphabet =
                round % 2 == 0 ? U"abcdefghijklmnopqrstuvwxyz0123456789" : U"абвгдежзиклмнопрстуфхцчшщэюя李明";
            std::u32string points(65 + random.below(300), 0);
            std::ranges::generate(points, [&] { return random.pick(alphabet); });
            const std::string a = encodeUtf8(points);
            for (int other = 0; other < 8; ++other) {
                const std::string b = std::string(random.below(2) * random.below(25), '-') +
                                      withSlips(random, encodeUtf8(points.substr(random.below(2) * random.below(25))),
                                                random.below(40), alphabet);
                QCOMPARE(editScore(a, b, plainEditScore(a, b, false)), plainEditScore(a, b, false));
                QCOMPARE(swapEditScore(a, b, plainEditScore(a, b, true)), plainEditScore(a, b, true));
            }
            QVERIFY(editScore(a, encodeUtf8(std::u32string(points.rbegin(), points.rend())), 80) < 80);
        }
    }

    void publishedVectors()
    {
        REQUIRE_PUBLIC_DATA();
        const auto rowsOf = [](std::string_view name) { return tableOf("a,b,value\n" + readFile(publicData(name))); };
        const Table distances = rowsOf("vectors/jellyfish-testdata/levenshtein.csv");
        for (std::size_t row = 0; row < distances.rowCount(); ++row) {
            QCOMPARE(editDistance(distances.cell(row, 0), distances.cell(row, 1)),
                     std::stoul(std::string(distances.cell(row, 2))));
        }
        const Table similarities = rowsOf("vectors/jellyfish-testdata/jaro_winkler.csv");
        for (std::size_t row = 0; row < similarities.rowCount(); ++row) {
            const double published = 100 * QByteArray::fromStdString(std::string(similarities.cell(row, 2))).toDouble();
            QVERIFY(std::abs(jaroWinklerScore(similarities.cell(row, 0), similarities.cell(row, 1)) - published) <=
                    0.6);
        }
    }
};

QTEST_GUILESS_MAIN(SpellingTest)
#include "spelling_test.moc"
