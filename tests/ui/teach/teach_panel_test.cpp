#include "tests/ui/match/match_fixture.h"

using namespace onefold;
using namespace onefold::test;

namespace {

void press(MatchFixture& match, Qt::Key key)
{
    QVERIFY(QTest::qWaitForWindowActive(&match.window()));
    QTest::keyClick(&match.find("question"), key);
    match.waitUntilIdle();
}

std::size_t decisionCount(MatchFixture& match)
{
    const Constraints& decisions = match.state().snapshot()->decisions;
    return decisions.together.size() + decisions.apart.size();
}

} // namespace

class TeachPanelTest : public QObject {
    Q_OBJECT

private slots:
    void oneKeyAnswersAndCanBeUndone()
    {
        MatchFixture match;
        match.startWithPeople();
        match.clickTab("Teach");
        const std::string first = match.shown("question", "id");
        QCOMPARE(std::ranges::count(first, ','), 1);
        press(match, Qt::Key_N);
        QVERIFY(match.shown("question", "id") != first);
        QCOMPARE(match.state().snapshot()->decisions.apart.size(), 1U);

        match.trigger("undo");
        QCOMPARE(decisionCount(match), 0U);
        match.trigger("redo");
        QCOMPARE(decisionCount(match), 1U);
        press(match, Qt::Key_S);
        QCOMPARE(decisionCount(match), 1U);
    }

    void aRefitIsOfferedAndTakenOnlyWhenAsked()
    {
        MatchFixture match;
        match.startWithPeople();
        const MatchSettings own = match.setup().settings();
        match.clickTab("Teach");
        press(match, Qt::Key_Y);
        VERIFY_CONTAINS(match.message("refit"), "A refit gains");
        QVERIFY(match.setup().settings() == own);

        match.click("Use the refit");
        QVERIFY(scoresChance(match.setup().settings().rule));
        VERIFY_CONTAINS(match.message("refit"), "up to date");
        match.trigger("undo");
        QVERIFY(match.setup().settings() == own);
    }

    void weightsAreRefittedOnceThereIsAYesAndANo()
    {
        MatchFixture match;
        const ui::TableId first = match.addTable("a", tableOf("name\nOak Mill Company\nBirch Motors"));
        const ui::TableId second = match.addTable("b", tableOf("name\nOak Mill Co\nBirch Bakery"));
        match.showPage(ui::PageId::Match);
        match.setup().choose({first, second});
        match.setup().setUsesMapping(true);
        match.setup().mappingBinding().set(
            {.columns = {{"name", "name", {1}}}, .rules = {{{{"name", Comparison::Above, 0.99}}}}}, "Start");
        match.waitUntilIdle();
        match.clickTab("Teach");
        for (int question = 0; question < 2; ++question) {
            QCOMPARE(match.message("refit"), "");
            match.click(match.shown("question", "name").starts_with("Oak") ? "answerYes" : "answerNo");
        }
        VERIFY_CONTAINS(match.message("refit"), "gains 1 pair and loses 0");
        match.click("Use the refit");
        QCOMPARE(match.state().snapshot()->mapping->mapped.size(), 1U);
    }
};

QTEST_MAIN(TeachPanelTest)
#include "teach_panel_test.moc"
