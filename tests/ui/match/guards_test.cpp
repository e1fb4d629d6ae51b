#include "tests/ui/match/match_fixture.h"

#include <QDialog>

using namespace onefold;
using namespace onefold::test;

class GuardsTest : public QObject {
    Q_OBJECT

private slots:
    void aGuardIsWrittenReadAndUndone()
    {
        MatchFixture f;
        f.startWithPeople();
        QCOMPARE(f.text("headline"), "2 collections");
        f.click("editGuards");
        f.click("addNeverMerge");
        f.choose("guardColumn", "town");
        f.find<QDialog>("guardsDialog").close();
        QCOMPARE(f.text("guards"), "Never merge when town differs.");
        QCOMPARE(f.text("headline"), "1 collection");
        f.reopen();
        f.showPage(ui::PageId::Match);
        f.click("editGuards");
        f.click("removeGuard");
        QCOMPARE(f.text("headline"), "2 collections");
        f.find<QDialog>("guardsDialog").close();
        f.trigger("undo");
        QCOMPARE(f.text("headline"), "1 collection");
    }

    void suggestingAsksBeforeItReplacesATunedRule()
    {
        MatchFixture f;
        f.startWithPeople();
        f.setup().settingsBinding().part(&MatchSettings::guards).set({{Guard::Type::NeverMerge, {{"town"}}}}, "Guard");
        const MatchSettings tuned = f.setup().settings();
        f.click("Find duplicates");
        QVERIFY(f.setup().settings() == tuned);

        f.dialogs().confirmations = {true};
        f.click("Find duplicates");
        QVERIFY(f.setup().settings().rule != tuned.rule);
        QVERIFY(f.setup().settings().guards.front() == tuned.guards.front());

        f.dialogs().confirmations = {false};
        f.click("Find duplicates");
        QCOMPARE(f.dialogs().confirmations.size(), 1U);
    }
};

QTEST_MAIN(GuardsTest)
#include "guards_test.moc"
