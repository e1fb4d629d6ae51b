#include "core/base/hash.h"
#include "core/match/kept/plan_scan.h"
#include "tests/ui/match/match_fixture.h"

#include <string>

using namespace onefold;
using namespace onefold::test;

namespace {

/// Enough of them that a scan of all pairs is worth keeping.
Table codes(std::size_t count)
{
    Table table;
    table.addColumn("code", Column::generate(count, [](Row row, std::string& text) {
                        text = std::to_string(mixBits(row) % 90'000 + 10'000);
                    }));
    return table;
}

struct Fixture : MatchFixture {
    Fixture()
    {
        addTable("codes", codes(600));
        showPage(ui::PageId::Match);
        setup().setSettings({.rule = {.matchingMethod = MatchingMethod::BasedOnThreshold,
                                      .children = {comparing("code", "EditDistance")}}},
                            "Start");
        waitUntilIdle();
    }

    const PlanScan& scan() { return *state().snapshot()->result.matches.scan; }

    std::string onShow(const QString& grid) { return text("headline") + shown(grid, "Score") + shown(grid, "code"); }

    /// What the page showed before the run had been made again.
    std::string onShowAtReopening()
    {
        showPage(ui::PageId::Start);
        reopen();
        std::string early;
        window().showPage(ui::PageId::Match);
        const QObject listener; // Connected after the page, so that it hears each change later.
        QObject::connect(&state(), &ui::MatchState::changed, &listener, [&] {
            if (state().estimate() && find("lastGroups").isVisible()) {
                early = onShow("lastGroups");
            }
        });
        waitUntilIdle();
        return early;
    }
};

} // namespace

class ReopeningTest : public QObject {
    Q_OBJECT

private slots:
    void theLastResultComesBackWithoutAScan()
    {
        Fixture f;
        const std::string before = f.onShow("groups");
        const std::string rows = textOf(f.state().snapshot()->rows);
        QVERIFY(!f.scan().isKept);
        QCOMPARE(f.onShowAtReopening(), before);
        QVERIFY(f.find("groups").isVisible());
        QCOMPARE(textOf(f.state().snapshot()->rows), rows);
        QVERIFY(f.scan().isKept);
        QCOMPARE(f.scan().threshold, 75.0); // So the near misses need none either.
    }

    void aNewVersionOfTheTableBuildsOnTheLastMatch()
    {
        Fixture f;
        f.addTable("codes", codes(603));
        f.showPage(ui::PageId::Match);
        QCOMPARE(f.state().snapshot()->rows.rowCount(), 603U);
        QVERIFY(f.scan().marks.has_value());
    }
};

QTEST_MAIN(ReopeningTest)
#include "reopening_test.moc"
