#include "core/base/random.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"
#include "core/text/words.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

class NormalizeTest : public QObject {
    Q_OBJECT

private slots:
    void foldsWhatReadersSeeAsTheSame_data()
    {
        QTest::addColumn<QString>("given");
        QTest::addColumn<QString>("expected");
        QTest::newRow("case and spaces") << "  Oak \t LTD\r\n" << "oak ltd";
        QTest::newRow("composed accent") << "Ren\u00E9" << "rene";
        QTest::newRow("combining accent") << "Rene\u0301" << "rene";
        QTest::newRow("strokes and ligatures") << "Straße Øst Łódź Æble" << "strasse ost lodz aeble";
        QTest::newRow("dotted capital") << "İzmir" << "izmir";
        QTest::newRow("invisible spaces") << "Oak\u00A0Ltd\u200B" << "oak ltd";
        QTest::newRow("full width") << "ＡＢ\u3000１" << "ab 1";
        QTest::newRow("accents of other scripts") << "Νίκος Пётр שָׁלוֹם" << "νικοσ петр שלום";
        QTest::newRow("marks of other scripts stay") << "Йод が" << "йод が";
    }

    void foldsWhatReadersSeeAsTheSame()
    {
        QFETCH(QString, given);
        QFETCH(QString, expected);
        QCOMPARE(normalized(given.toStdString()), expected.toStdString());
    }

    void invisibleTextIsBlank()
    {
        QVERIFY(isBlank(" \u00A0\u200B"));
        QVERIFY(!isBlank("\u00A0é"));
    }

    void equalValuesShareAnId()
    {
        const DistinctValues values = normalizedValues({"Oak", " ", "OAK ", "Elm"});
        QCOMPARE(values.ids, (Buffer<ValueId>{1, blankValue, 1, 2}));
        QCOMPARE(values.vocabulary.counts, (Buffer<std::uint32_t>{1, 2, 1}));
        QCOMPARE(values[3], "elm");
    }

    void aColumnIsNormalisedAsItsCellsAre()
    {
        const std::vector<std::string_view> pieces{"Oak", "elm",    "@[Z`{", " ",    " ", "\t",
                                                   "É",   "\u00A0", "#",     "\x7F", "7"};
        Random random(1);
        Column cells;
        while (cells.size() < 5000) {
            std::string cell;
            for (std::size_t left = random.below(random.chance(0.05) ? 30 : 4); left > 0; --left) {
                cell += random.pick(pieces);
            }
            cells.append(random.chance(0.02) ? "#N/A" : cell);
        }
        const DistinctValues values = normalizedValues(cells);
        for (std::size_t row = 0; row < cells.size(); ++row) {
            QCOMPARE(std::string(values[row]), cells[row] == "#N/A" ? "" : normalized(cells[row]));
        }
    }

    void wordsAreRunsOfLettersAndDigits()
    {
        QCOMPARE(splitWords("Smith, Zoë 11-b"), (std::vector<std::string_view>{"Smith", "Zoë", "11", "b"}));
        QVERIFY(splitWords("---").empty());
    }

    void columnsAreFoundInAnyUnambiguousCase()
    {
        const Table table = tableOf("Name,zip,ZIP");
        QCOMPARE(requireColumn(table, "name"), 0U);
        QCOMPARE(requireColumn(table, "ZIP"), 2U);
        QVERIFY(!findColumn(table, "Zip"));
        QCOMPARE(errorOf([&] { requireColumn(table, "nmae"); }), R"(Unknown column "nmae". Did you mean "Name"?)");
    }

    void anInputColumnNamedLikeAnAddedOneIsKept()
    {
        Progress progress;
        const Table result = withAddedColumns(tableOf("Score\n9"), tableOf("score,score_2\n1,2"), progress);
        QCOMPARE(textOf(result), "Score,score_3,score_2\n9,1,2\n");
        QCOMPARE(progress.notices().size(), 1U);
    }
};

QTEST_GUILESS_MAIN(NormalizeTest)
#include "normalize_test.moc"
