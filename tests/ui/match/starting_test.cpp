#include "core/workflow/demo/people.h"
#include "tests/ui/match/match_fixture.h"

#include <QAction>
#include <QMenu>
#include <QPushButton>

using namespace onefold;
using namespace onefold::test;

class StartingTest : public QObject {
    Q_OBJECT

private slots:
    void findDuplicatesGivesTheCommandLinesFileAndUndoesInOneStep()
    {
        MatchFixture f;
        Progress progress;
        const ui::TableId table = f.addTable("people", generatePeople(600, 3, progress).records);
        f.workspace().showPage(ui::PageId::Match, table);
        f.waitUntilIdle();
        QVERIFY(f.state().snapshot()->result.collectionCount > 50);
        f.clickTab("Findings");
        QVERIFY(!f.text("findings").empty());
        f.click("Check the columns");
        QCOMPARE(f.window().currentPage(), ui::PageId::Tables);
        f.showPage(ui::PageId::Match);
        QVERIFY(f.exported() == runCli({"dedupe", f.workspace().project()->path() + ":people"}).out);

        const Job suggested = f.setup().wholeJob();
        f.trigger("undo");
        QVERIFY(f.setup().wholeJob() == Job{.step = MatchSettings()});
        f.click("Find duplicates");
        f.click("Find duplicates");
        QVERIFY(f.setup().wholeJob() == suggested);
    }

    void theStewardSaysWhatARowIs()
    {
        MatchFixture f;
        f.addTable("people", tableOf("name,street,zip\nAnn Lee,12 Mill Road,97301\nTom Reyes,12 Mill Rd,97301"));
        f.showPage(ui::PageId::Match);
        f.click("Find duplicates");
        QCOMPARE(f.state().snapshot()->result.collectionCount, 0U);
        f.trigger("Each row is an address");
        QCOMPARE(f.shown("groups", "name"), "Ann Lee,Tom Reyes");
    }

    void aTemplateIsFittedToTheColumns()
    {
        MatchFixture f;
        f.addTable("people",
                   tableOf("Forename,Surname,DOB\nAnn,Oak,1980-02-03\nAnn,Oak,1980-02-03\nBo,Elm,1975-01-09"));
        f.showPage(ui::PageId::Match);
        emit f.find<QPushButton>("templates").menu()->aboutToShow();
        QVERIFY(!f.find<QAction>("Product").isEnabled());
        f.trigger("Person");
        QCOMPARE(f.shown("groups", "Surname"), "Oak,Oak");
    }
};

QTEST_MAIN(StartingTest)
#include "starting_test.moc"
