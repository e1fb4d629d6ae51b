#include "core/base/random.h"
#include "core/sketch/sketch_counter.h"
#include "core/sketch/sketch_format.h"
#include "tests/support/testing.h"

#include <numeric>

using namespace onefold;
using namespace onefold::test;

namespace {

using Counts = std::map<std::string, std::uint64_t>;

/// The algorithm as it is published, with nothing done for speed.
struct PlainSketch {
    std::uint64_t size = 0;
    Counts counters;
    std::uint64_t offset = 0;

    void add(const std::string& item, std::uint64_t weight)
    {
        counters[item] += weight;
        if (counters.size() <= size * 3 / 4) {
            return;
        }
        std::vector<std::uint64_t> sorted;
        for (const auto& [name, count] : counters) {
            sorted.push_back(count);
        }
        std::ranges::sort(sorted);
        const std::uint64_t median = sorted[sorted.size() / 2];
        std::erase_if(counters, [&](const auto& counter) { return counter.second <= median; });
        for (auto& [name, count] : counters) {
            count -= median;
        }
        offset += median;
    }
};

Counts countersOf(const FrequentSketch& sketch)
{
    Counts counts;
    for (const auto& [item, count] : sketch.counters()) {
        counts.emplace(item, count);
    }
    return counts;
}

std::string skewedItem(Random& random)
{
    return "é" + std::to_string(random.below(1 + random.below(1 + random.below(400))));
}

Sketches countedInBatches(const Table& table, const SketchSettings& settings, std::size_t batch,
                          std::uint64_t budget = SketchCounter::budget)
{
    Progress progress;
    SketchCounter counter(settings, budget);
    for (std::size_t begin = 0; begin < table.rowCount(); begin += batch) {
        std::vector<Row> rows(std::min(batch, table.rowCount() - begin));
        std::iota(rows.begin(), rows.end(), static_cast<Row>(begin));
        counter.add(table.gathered(rows), progress);
    }
    return std::move(counter).finish(progress);
}

} // namespace

class FrequentSketchTest : public QObject {
    Q_OBJECT

private slots:
    void equalsThePlainAlgorithm()
    {
        Random random(1);
        for (int round = 0; round < 40; ++round) {
            PlainSketch plain{std::uint64_t{8} << random.below(5)};
            FrequentSketch sketch(plain.size);
            for (int step = 0; step < 1500; ++step) {
                const std::string item = skewedItem(random);
                const std::uint64_t weight = round % 2 == 0 ? 1 : 1 + random.below(50);
                plain.add(item, weight);
                sketch.add(item, weight);
            }
            QCOMPARE(countersOf(sketch), plain.counters);
            QCOMPARE(sketch.maximumError(), plain.offset);
        }
    }

    void boundsHoldThroughAnyMergesAndSaves()
    {
        Random random(2);
        for (int round = 0; round < 60; ++round) {
            Counts truth;
            std::uint64_t total = 0;
            std::vector<FrequentSketch> parts;
            while (parts.size() < 7) {
                FrequentSketch& part = parts.emplace_back(std::uint64_t{8} << random.below(4));
                for (std::size_t left = random.below(300); left > 0; --left) {
                    const std::string item = skewedItem(random);
                    const std::uint64_t weight = random.below(4);
                    part.add(item, weight);
                    truth[item] += weight;
                    total += weight;
                }
            }
            const std::uint64_t largest = std::ranges::max(parts, {}, &FrequentSketch::size).size();
            for (; parts.size() > 1; parts.pop_back()) {
                parts[random.below(parts.size() - 1)].merge(decodeSketch(encodeSketch(parts.back())));
            }
            Counts counters = countersOf(parts[0]);
            QCOMPARE(parts[0].totalWeight(), total);
            QCOMPARE(parts[0].size(), largest);
            for (const auto& [item, count] : truth) {
                QVERIFY(counters[item] <= count && count <= counters[item] + parts[0].maximumError());
            }
        }
    }

    void aSketchThatPurgedEverythingKeepsItsError()
    {
        FrequentSketch sketch(8);
        for (const char* item : {"a", "b", "c", "d", "e", "f", "g"}) {
            sketch.add(item);
        }
        QCOMPARE(encodeSketch(sketch).size(), 32);
        QCOMPARE(decodeSketch(encodeSketch(sketch)).maximumError(), 1);
        QCOMPARE(encodeSketch(FrequentSketch(64)), std::string("\1\1\12\6\3\5\0\0", 8));
    }

    void cutsBetweenBatchesDoNotMatter()
    {
        Random random(3);
        std::string lines = "item,group";
        for (Row row = 0; row < 3000; ++row) {
            lines += '\n' + skewedItem(random) + ',' + random.pick(std::vector{"", "x", "y"});
        }
        const Table table = tableOf(lines);
        const SketchSettings settings{"item", "group", "", 16};
        const Sketches whole = countedInBatches(table, settings, 3000);
        const Sketches cut = countedInBatches(table, settings, 777);
        QCOMPARE(whole.size(), 3);
        for (const auto& [group, sketch] : whole) {
            QCOMPARE(encodeSketch(cut.at(group)), encodeSketch(sketch));
        }
    }

    void shrinksToItsBudgetWhereverTheBatchesEnd()
    {
        constexpr std::size_t rowCount = 262'144;
        constexpr std::uint64_t budget = 1 << 20;
        Table table;
        table.addColumn("item", Column::generate(rowCount, [](Row row, std::string& text) {
                            text = row % 10 == 0 ? "common" : std::to_string(row);
                        }));
        QCOMPARE(countedInBatches(table, {"item"}, rowCount).at("").maximumError(), 0);
        const FrequentSketch small = countedInBatches(table, {"item"}, rowCount, budget).at("");
        QVERIFY(small.byteCount() <= budget);
        QCOMPARE(small.counters().front().count + small.maximumError(), rowCount / 10 + 1);
        QCOMPARE(encodeSketch(countedInBatches(table, {"item"}, 100'000, budget).at("")), encodeSketch(small));
    }

    void mergesNoSketchesAtTheAutomaticSize()
    {
        QCOMPARE(decodeSketch(encodeSketch(mergedSketch({}, automaticSize))).totalWeight(), 0);
    }

    void boundsSumsOfMoneyWithRefunds()
    {
        Random random(5);
        std::string lines = "item,amount";
        std::map<std::string, std::int64_t, std::less<>> cents;
        for (int row = 0; row < 3000; ++row) {
            const std::string item = skewedItem(random);
            const auto [text, amount] = random.pick(std::vector<std::pair<const char*, int>>{
                {"20", 2000}, {"106.5", 10650}, {"$0.07", 7}, {"-12.25", -1225}});
            lines += '\n' + item + ',' + text;
            cents[item] += amount;
        }
        for (const std::uint64_t size : {automaticSize, std::uint64_t{16}}) {
            const FrequentSketch sketch =
                decodeSketch(encodeSketch(countedInBatches(tableOf(lines), {"item", "", "amount", size}, 500).at("")));
            QCOMPARE(sketch.decimals(), 2);
            QCOMPARE(sketch.maximumError() == 0, size == automaticSize);
            std::map<std::string_view, std::uint64_t> lower;
            for (const FrequentSketch::Counter& counter : sketch.counters()) {
                lower[counter.item] = counter.count;
            }
            for (const auto& [item, sum] : cents) {
                const auto truth = static_cast<std::uint64_t>(std::max<std::int64_t>(sum, 0));
                QVERIFY(lower[item] <= truth && truth <= lower[item] + sketch.maximumError());
            }
        }
    }

    void refusesDamagedBytes()
    {
        FrequentSketch sketch(8);
        sketch.add("oak", 3);
        sketch.add("elm", 2);
        const std::string bytes = encodeSketch(sketch);
        for (std::size_t length = 0; length < bytes.size(); ++length) {
            VERIFY_CONTAINS(errorOf([&] { decodeSketch(bytes.substr(0, length)); }), "truncated");
        }
        const auto errorWith = [&](std::size_t at, std::string_view patch) {
            return errorOf([&] { decodeSketch(std::string(bytes).replace(at, patch.size(), patch)); });
        };
        VERIFY_CONTAINS(errorWith(2, "\7"), "not a DataSketches");
        VERIFY_CONTAINS(errorWith(3, "\77"), "size is impossible");
        VERIFY_CONTAINS(errorWith(11, "\177"), "more items");
        VERIFY_CONTAINS(errorWith(16, "\4"), "exceed its total");
        VERIFY_CONTAINS(errorWith(24, "\4"), "its error exceeds");
        VERIFY_CONTAINS(errorWith(bytes.size() - 3, "oak"), "repeated");
        VERIFY_CONTAINS(errorWith(bytes.size() - 1, "\377"), "UTF-8");
        VERIFY_CONTAINS(errorWith(bytes.size(), "x"), "more bytes");
    }

    void refusesBadSizesAndOverflowingWeights()
    {
        VERIFY_CONTAINS(errorOf([] { FrequentSketch{100}; }), "power of two");
        FrequentSketch sketch;
        sketch.add("a", FrequentSketch::largestWeight);
        VERIFY_CONTAINS(errorOf([&] { sketch.add("b"); }), "add up to more");
    }

    void readsTheJavaAndCppLibrariesFiles()
    {
        REQUIRE_PUBLIC_DATA();
        const std::map<std::string, std::array<std::uint64_t, 3>> itemsWeightAndError{
            {"n0", {0, 0, 0}},         {"n1", {1, 1, 0}},     {"n10", {10, 10, 0}}, {"n100", {2, 100, 2}},
            {"n1000", {20, 1000, 20}}, {"ascii", {4, 10, 0}}, {"utf8", {7, 28, 0}}, {"n1000000", {8, 1000000, 20408}}};
        for (const auto& [name, expected] : itemsWeightAndError) {
            for (const char* library : {"_cpp.sk", "_java.sk"}) {
                const auto sketch = decodeSketch(readFile(publicData("sketches/frequent_string_" + name + library)));
                const std::array<std::uint64_t, 3> found{sketch.counters().size(), sketch.totalWeight(),
                                                         sketch.maximumError()};
                QCOMPARE(found, expected);
            }
        }
    }
};

QTEST_APPLESS_MAIN(FrequentSketchTest)
#include "frequent_sketch_test.moc"
