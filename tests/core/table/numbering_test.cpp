#include "core/base/random.h"
#include "core/table/distinct_values.h"
#include "core/table/id_lookup.h"
#include "tests/support/testing.h"

#include <map>

using namespace onefold;

namespace {

/// Numbers below `limit`, with a blank for 0.
Column randomCells(std::size_t count, std::size_t limit)
{
    Random random(count + limit);
    Column cells;
    for (std::size_t row = 0; row < count; ++row) {
        const std::size_t number = random.below(limit);
        cells.append(number == 0 ? "" : std::to_string(number));
    }
    return cells;
}

} // namespace

class NumberingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("limit");
        for (const int count : {0, 1, 64, 1023, 1024, 50'000}) {
            for (const int limit : {3, 3000, 1'000'000'000}) {
                QTest::addRow("%d of %d", count, limit) << count << limit;
            }
        }
    }

    void init()
    {
        QFETCH_GLOBAL(const int, count);
        QFETCH_GLOBAL(const int, limit);
        m_cells = randomCells(static_cast<std::size_t>(count), static_cast<std::size_t>(limit));
    }

    void valuesAreNumberedInOrderOfFirstAppearance()
    {
        std::map<std::string_view, ValueId> known{{"", blankValue}};
        Buffer<ValueId> expected;
        for (Row row = 0; row < m_cells.size(); ++row) {
            expected.push_back(known.try_emplace(m_cells[row], known.size()).first->second);
        }
        QVERIFY(distinctValues(m_cells).ids == expected);
        // Hashes that often collide have to be settled by the cells.
        const auto hashOf = [&](Row row) {
            return m_cells[row].empty() ? 0 : nonBlankHash(mixBits(hashText(m_cells[row]) % 20'000));
        };
        QVERIFY(numberDistinct(m_cells.size(), hashOf, [&](Row a, Row b) { return m_cells[a] == m_cells[b]; }).ids ==
                expected);
    }

    void aLookupFindsEachCellsFirstRow()
    {
        std::map<std::string_view, Row> firstRows;
        Buffer<Row> expected;
        std::vector<bool> isRepeated(m_cells.size());
        Row firstRepeat = noRow;
        for (Row row = 0; row < m_cells.size(); ++row) {
            expected.push_back(firstRows.try_emplace(m_cells[row], row).first->second);
            if (expected.back() != row) {
                isRepeated[expected.back()] = true;
                firstRepeat = std::min(firstRepeat, row);
            }
        }
        const IdLookup lookup(std::make_shared<const Column>(m_cells));
        QVERIFY(lookup.findAll(m_cells) == expected);
        QCOMPARE(lookup.firstRepeat(), firstRepeat);
        QCOMPARE(lookup.find("absent"), noRow);
        for (const auto& [cell, row] : firstRows) {
            QCOMPARE(lookup.find(cell), row);
            QCOMPARE(lookup.isRepeated(row), static_cast<bool>(isRepeated[row]));
        }
    }

private:
    Column m_cells;
};

QTEST_APPLESS_MAIN(NumberingTest)
#include "numbering_test.moc"
