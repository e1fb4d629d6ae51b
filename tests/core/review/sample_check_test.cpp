#include "core/base/random.h"
#include "core/workflow/review/sample_record.h"
#include "tests/core/review/desk.h"

using namespace onefold;
using namespace onefold::test;

namespace {

/// A result whose truth is known: groups of all sizes with strangers in them, and near misses.
class World {
public:
    World(Random& random, std::size_t groups, double strangers, double missed)
    {
        for (std::size_t number = 0; number < groups + groups / 2; ++number) {
            ReviewItem& item = m_items.emplace_back(ReviewItem{.isNearMiss = number >= groups});
            const std::size_t size = item.isNearMiss || random.chance(0.8) ? 2 : 3 + random.below(12);
            const std::size_t entity = m_entities.size();
            while (item.records.size() < size) {
                item.records.push_back(static_cast<Row>(m_entities.size()));
                const bool isStranger = random.chance(item.isNearMiss ? 1 - missed : strangers);
                m_entities.push_back(isStranger ? m_entities.size() : entity);
            }
            m_list.push_back(&item);
        }
    }

    const ItemList& items() const { return m_list; }
    bool isSame(RecordPair pair) const { return m_entities[pair.suspect] == m_entities[pair.candidate]; }

    double shareSame(bool ofNearMisses) const
    {
        double same = 0;
        double all = 0;
        for (const ReviewItem& item : m_items) {
            for (Row a = item.records.front(); item.isNearMiss == ofNearMisses && a < item.records.back(); ++a) {
                for (Row b = a + 1; b <= item.records.back(); ++b, ++all) {
                    same += isSame({a, b}) ? 1 : 0;
                }
            }
        }
        return same / all;
    }

private:
    std::deque<ReviewItem> m_items;
    ItemList m_list;
    std::vector<std::size_t> m_entities;
};

bool covers(const Estimate& estimate, double truth)
{
    return estimate.low <= truth + 1e-12 && truth <= estimate.high + 1e-12;
}

} // namespace

class SampleCheckTest : public QObject {
    Q_OBJECT

private slots:
    void theIntervalsCoverTheTruth_data()
    {
        QTest::addColumn<int>("groups");
        QTest::addColumn<double>("strangers");
        QTest::addColumn<double>("missed");
        QTest::addColumn<double>("unsure");
        QTest::newRow("a good rule") << 400 << 0.005 << 0.05 << 0.0;
        QTest::newRow("a fair rule") << 400 << 0.06 << 0.3 << 0.0;
        QTest::newRow("a poor rule") << 400 << 0.3 << 0.6 << 0.0;
        QTest::newRow("a small table") << 45 << 0.1 << 0.4 << 0.0;
        QTest::newRow("wrong pairs are hard to tell") << 400 << 0.1 << 0.3 << 0.5;
    }

    void theIntervalsCoverTheTruth()
    {
        QFETCH(int, groups);
        QFETCH(double, strangers);
        QFETCH(double, missed);
        QFETCH(double, unsure);
        constexpr int trials = 400;
        Random random(1);
        const World world(random, static_cast<std::size_t>(groups), strangers, missed);
        const double precision = world.shareSame(false);
        const double missedShare = world.shareSame(true);
        int precisions = 0;
        int misses = 0;
        for (int trial = 0; trial < trials; ++trial) {
            BlindSample sample = drawSample(world.items(), usualSampleSize, random.next());
            for (BlindSample::Entry& entry : sample.entries) {
                entry.judgement = world.isSame(entry.pair) ? Judgement::Same
                                  : random.chance(unsure)  ? Judgement::Unsure
                                                           : Judgement::Different;
            }
            const SampleFigures figures = figuresOf(sample);
            precisions += covers(figures.merged.shareSame(), precision) ? 1 : 0;
            misses += covers(figures.nearMisses.shareSame(), missedShare) ? 1 : 0;
        }
        qInfo("Covered %d and %d of %d", precisions, misses, trials);
        QVERIFY(std::min(precisions, misses) >= trials * 93 / 100);
    }

    void inALargeResultTheIntervalIsClopperAndPearsons()
    {
        // With no miss among n, the lower end solves p^n = 0.025.
        const Estimate flawless = Tally{.population = 10'000'000, .same = 40}.shareSame();
        QVERIFY(std::abs(flawless.low - std::pow(0.025, 1.0 / 40)) < 1e-4);
        QCOMPARE(flawless.high, 1);
        const Estimate whole = Tally{.population = 4, .same = 3, .different = 1}.shareSame();
        QCOMPARE(std::pair(whole.low, whole.high), std::pair(0.75, 0.75));
    }

    void theFiguresAreKeptWithTheRuleAndTheAnswersBecomeDecisions()
    {
        Desk desk;
        desk.start("id,name\na,Elm Co\nb,Elk Co\nc,Oak\nd,Oak\ne,Hawthorn in\nf,Hawthorn");
        BlindSample sample = desk.review->sample(usualSampleSize);
        for (BlindSample::Entry& entry : sample.entries) {
            entry.judgement = entry.pair.suspect == 0 ? Judgement::Different : Judgement::Same;
        }
        desk.review->keepSample(desk.project, sample);
        QCOMPARE(cellsOf(desk.exported(ExportForm::Ids), "surviving_id"), "a,b,c,c,e,e");
        const auto checks = [&] { return sampleChecksOf(desk.project, desk.review->input().scope, desk.job); };
        VERIFY_CONTAINS(precisionInWords(checks().at(0).figures.merged), "about 50% of the 2 merged pairs");
        VERIFY_CONTAINS(missesInWords(checks().at(0).figures.nearMisses), "about 1 among the 1 pair");
        desk.job.match()->rule.threshold = 90;
        QVERIFY(checks().empty());
    }
};

QTEST_APPLESS_MAIN(SampleCheckTest)
#include "sample_check_test.moc"
