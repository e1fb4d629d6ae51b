#include "core/learn/accuracy.h"
#include "tests/ui/match/match_fixture.h"
#include "ui/widgets/charts/score_chart.h"
#include "ui/widgets/charts/waterfall_chart.h"

#include <QTreeWidget>

using namespace onefold;
using namespace onefold::test;

class TuningTest : public QObject {
    Q_OBJECT

private slots:
    void theHistogramsLineMovesTheThreshold()
    {
        MatchFixture f;
        f.startWithPeople();
        auto& chart = f.find<ui::ScoreChart>("histogram");
        QTest::mouseClick(&chart, Qt::LeftButton, {}, QPoint(qRound(chart.xOf(90)), 10));
        f.waitUntilIdle();
        QCOMPARE(f.find<ui::NumberSlider>("threshold").value(), 90.0);
        QCOMPARE(f.text("sizes"), "Sizes: 1 of 2");
        QTest::keyClick(&chart, Qt::Key_Right);
        f.waitUntilIdle();
        QCOMPARE(f.text("headline"), "0 collections");
    }

    void listsThePairsEitherSideOfTheLine()
    {
        MatchFixture f;
        f.startWithPeople();
        f.drag("threshold", 83);
        f.clickTab("Near the line");
        QCOMPARE(f.shown("nearLine", "Score"), "✓ 90,,✗ 80,");
        QCOMPARE(f.shown("nearLine", "id"), "3,4,1,2");
        QCOMPARE(f.text("verdict"), "No match");
    }

    void aBaselineShowsWhatWasGainedAndLostAlsoAfterReopening()
    {
        MatchFixture f;
        f.startWithPeople();
        f.click("pin");
        f.clickNode({0});
        f.choose("suspectField", "town");
        QCOMPARE(f.text("change"), "+1 −1");
        f.reopen();
        f.showPage(ui::PageId::Match);
        f.clickTab("Changes");
        QCOMPARE(f.shown("changes", "Change"), "+ gained, 100,,− lost, was 90,");
        QCOMPARE(f.shown("changes", "id"), "3,5,3,4");
    }

    void goesBackToANamedVersion()
    {
        MatchFixture f;
        f.startWithPeople();
        f.clickTab("Versions");
        f.type("versionName", "loose");
        f.clickTab("Rule");
        f.drag("threshold", 100);
        f.reopen();
        f.showPage(ui::PageId::Match);
        f.clickTab("Versions");
        VERIFY_CONTAINS(f.text("versionFigures"), " · 2 collections · 2 duplicates");
        f.click("pinVersion");
        QCOMPARE(f.text("change"), "+0 −2");
        f.click("restoreVersion");
        QCOMPARE(f.text("headline"), "2 collections");
    }

    void measuresAccuracyByATruthColumn()
    {
        MatchFixture f;
        f.startWithPeople();
        f.drag("threshold", 85);
        f.clickTab("Accuracy");
        f.choose("truthColumn", "person");
        QCOMPARE(f.text("accuracy"), "Precision 100% · Recall 50.0% · F1 66.7%");
        QCOMPARE(f.shown("wrongPairs", "Mistake"), "Missed,");
        QCOMPARE(f.shown("wrongPairs", "id"), "1,2");
    }

    void measuresAccuracyByATruthFileAndKeepsItWithAVersion()
    {
        MatchFixture f;
        f.startWithPeople();
        f.clickTab("Accuracy");
        f.dialogs().files.push_back({f.scratch().write("truth.csv", "id,who,house\n4,y,h\n3,x,h\n2,w,g\n1,w,g\n")});
        f.click("truthFile");
        QCOMPARE(f.text("accuracy"), "Precision 50.0% · Recall 100% · F1 66.7%");
        f.choose("truthColumn", "house");
        f.clickTab("Versions");
        f.type("versionName", "first");
        VERIFY_CONTAINS(f.text("versionFigures"), "precision 100%, recall 100%");
    }

    void theAccuracyCurvePassesThroughItsHeadline()
    {
        MatchFixture f;
        f.addTable("chain", tableOf("name,who\ncolds,a\ncords,a\ncards,a\nwards,b"));
        f.showPage(ui::PageId::Match);
        f.setup().setSettings({.rule = comparing("name", "EditDistance"), .grouping = Grouping::Connected}, "Start");
        f.waitUntilIdle();
        Progress progress;
        const MatchResult& result = f.state().snapshot()->result;
        const AccuracyReport report = measureAccuracy(result, result.matches, {"who"}, {}, progress);
        QCOMPARE(report.accuracy.precision(), 0.5);
        QCOMPARE(report.curve[80].precision(), 0.5);
        QCOMPARE(report.curve[80].recall(), report.accuracy.recall());
    }

    void aSecondTableWithOtherColumnsStartsWithNoErrors()
    {
        MatchFixture f;
        f.startWithPeople();
        f.setup().choose({f.setup().choice().suspects, f.addTable("guests", tableOf("guest\nZoe Quince"))});
        f.waitUntilIdle();
        VERIFY_CONTAINS(f.message(), "“Find duplicates” writes a rule");
    }

    void anExportLeavesTheMatchColumnsOut()
    {
        MatchFixture f;
        f.startWithPeople();
        f.click("export");
        f.click("exportMatchColumns");
        f.type("exportTableName", "plain");
        QCOMPARE(f.tableRows("plain").names(), tableOf(MatchFixture::people).names());
    }

    void aLinkIsExportedSideBySide()
    {
        MatchFixture f;
        f.startWithPeople();
        f.setup().choose({f.setup().choice().suspects, f.addTable("guests", tableOf("name\nZoe Quinze"))});
        f.waitUntilIdle();
        f.click("sideBySide");
        QCOMPARE(f.exported(), "MatchScore,left_id,left_name,right_name,left_town,left_person\n"
                               "90,6,Zoe Quince,Zoe Quinze,Bath,d\n");
    }

    void aLongRunIsEstimatedFirst()
    {
        MatchFixture f;
        std::string lines = "name";
        for (int row = 0; row < 4000; ++row) {
            lines += "\nn" + std::to_string(row / 2) + (row % 2 == 0 ? "x" : "y");
        }
        f.addTable("many", tableOf(lines));
        f.showPage(ui::PageId::Match);
        QStringList headlines;
        connect(&f.state(), &ui::MatchState::changed, this, [&] { headlines << f.find<QLabel>("headline").text(); });
        f.setup().setSettings({.rule = comparing("name", "EditDistance", 83)}, "Start");
        f.waitUntilIdle();
        QCOMPARE(headlines.filter("About").size(), 1);
        QVERIFY(!headlines.last().startsWith("About"));
    }

    void keysShowTheirCostAndTooManyPairsAskFirst()
    {
        MatchFixture f;
        f.startWithPeople();
        f.clickTab("Options");
        f.click("moreOptions");
        f.type("maxPairs", "1");
        VERIFY_CONTAINS(f.message(), "15 pairs");

        f.clickTab("Keys");
        f.click("Key");
        f.choose("keyColumn", "town");
        const QAbstractItemModel& tree = *f.find<QTreeView>("tree").model();
        QCOMPARE(tree.index(0, 0, tree.index(0, 0)).data(Qt::AccessibleTextRole), "Key 1 adds 2 pairs");
        QVERIFY(!f.state().snapshot());
        f.click("Run anyway");
        QCOMPARE(f.shown("groups", "id"), "1,2");
    }

    void explainsAPairThatSharesNoKey()
    {
        MatchFixture f;
        f.startWithPeople();
        f.clickTab("Keys");
        f.click("Key");
        f.choose("keyColumn", "town");
        f.trigger("anyPair");
        f.choose("pairColumn", "id");
        f.type("firstRecord", "3");
        f.type("secondRecord", "4");
        QCOMPARE(f.text("verdict"), "Never compared: no shared key");
        const QTreeWidgetItem* name = f.find<QTreeWidget>("explanation").topLevelItem(0)->child(0);
        QCOMPARE(name->text(1) + '|' + name->text(2) + '|' + name->text(3), "Peter Elm|Peter Elms|90");
    }

    void evidenceIsShownAsAWaterfall()
    {
        MatchFixture f;
        f.startWithPeople();
        f.choose("scoringMethod", "Evidence");
        f.click("arithmetic");
        f.type("priorBits", "-3");
        f.clickNode({0});
        f.click("addLevel");
        f.type("levelScore", "85");
        f.type("levelBits", "8");
        QCOMPARE(f.text("sentence"), "Similar name");
        QVERIFY(!f.find("waterfall").isVisible());
        f.click("showArithmetic");
        const auto& steps = f.find<ui::WaterfallChart>("waterfall").steps();
        QCOMPARE(steps.size(), 2U);
        QCOMPARE(steps[0].amount, -3.0);
        QCOMPARE(steps[1].amount, 8.0);
        QCOMPARE(f.shown("groups", "Score"), ",97");
    }

    void evidenceReadsAsASentenceAndItsStrengthIsDragged()
    {
        MatchFixture f;
        f.startWithPeople();
        ui::MatchSetup& setup = f.setup();
        setup.settingsBinding().edit("Evidence", [](MatchSettings& settings) {
            settings.rule.scoringMethod = ScoringMethod::Evidence;
            settings.rule.children[0].levels = {{0, -3}, {70, 2}, {100, 4}};
        });
        f.waitUntilIdle();
        f.clickNode({0});
        f.drag("strengthFor", 16);
        QCOMPARE(setup.settings().rule.children[0].levels, (std::vector<EvidenceLevel>{{0, -3}, {70, 4}, {100, 8}}));
        QCOMPARE(f.find<QTreeView>("tree").currentIndex().data(Qt::AccessibleTextRole),
                 "name if the same, strong evidence");
    }

    void anyOfScoresByItsBestMemberAndANegationSaysSo()
    {
        MatchFixture f;
        f.startWithPeople();
        f.choose("matchingMethod", "Any holds");
        QCOMPARE(f.setup().settings().rule.scoringMethod, ScoringMethod::Maximum);
        f.clickNode({0});
        f.click("moreSettings");
        f.click("negate");
        VERIFY_CONTAINS(f.find<QTreeWidget>("explanation").topLevelItem(0)->child(0)->text(4).toStdString(),
                        ": not ≥ 80");
    }

    void looksUpATypedRecord()
    {
        MatchFixture f;
        f.startWithPeople();
        f.trigger("lookUp");
        f.type("Look up name", "Peter Elms");
        QCOMPARE(f.shown("lookUpMatches", "id"), ",4,,3");
    }

    void triesTheAlgorithmsWithTheAddedNicknames()
    {
        MatchFixture f;
        f.startWithPeople();
        f.clickTab("Options");
        f.type("nicknames", "quentin, zed");
        f.trigger("tryOut");
        f.type("firstValue", "Quentin");
        f.type("secondValue", "Zed");
        const QStringList algorithms = QString::fromStdString(f.shown("trials", "Algorithm")).split(',');
        QCOMPARE(QString::fromStdString(f.shown("trials", "Score")).split(',').value(algorithms.indexOf("Nicknames")),
                 "100");
    }

    void aSourceFreeOfDuplicatesKeepsItsRecordsApart()
    {
        MatchFixture f;
        f.startWithPeople();
        f.clickTab("Options");
        f.choose("sourceColumn", "town");
        f.type("duplicateFreeSources", "Leeds; Bath");
        QCOMPARE(f.shown("groups", "id"), "3,4");
    }
};

QTEST_MAIN(TuningTest)
#include "tuning_test.moc"
