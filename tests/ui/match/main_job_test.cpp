#include "tests/ui/match/match_fixture.h"

#include <QComboBox>
#include <QPlainTextEdit>

using namespace onefold;
using namespace onefold::test;

namespace {

void addComparison(MatchFixture& f, const QString& column, const QString& algorithm, int weightInHalves)
{
    f.click("Comparison");
    f.choose("suspectField", column);
    f.choose("algorithm", algorithm);
    f.drag("weight", weightInHalves);
}

void addKey(MatchFixture& f, const QString& column)
{
    f.click("Key");
    f.choose("keyColumn", column);
}

} // namespace

class MainJobTest : public QObject {
    Q_OBJECT

private slots:
    void aRuleBuiltByMouseGivesTheCommandLinesFileAndReopens()
    {
        MatchFixture f;
        const std::string input = f.scratch().path("customers.csv");
        f.openSample();
        QCOMPARE(runCli({"export", f.workspace().project()->path() + ":customers", "-o", input}).status, 0);
        f.addTable("list", f.tableRows("customers"));
        f.showPage(ui::PageId::Match);
        f.choose("suspects", "list");
        VERIFY_CONTAINS(f.message(), "add comparisons");

        f.choose("matchingMethod", "Score is enough");
        f.choose("scoringMethod", "Weighted average");
        f.drag("threshold", 86);
        addComparison(f, "last_name", "Jaro-Winkler", 6);
        addComparison(f, "first_name", "Jaro-Winkler", 4);
        addComparison(f, "street", "Edit distance", 4);
        f.clickTab("Keys");
        addKey(f, "city");
        addKey(f, "last_name");
        f.choose("keyAlgorithm", "Soundex");
        QVERIFY(f.state().snapshot()->result.collectionCount > 100);
        const std::string exported = f.exported();

        const std::string rule = f.scratch().write("rule.json", R"({
            "matchingMethod": "BasedOnThreshold", "scoringMethod": "WeightedAverage", "threshold": 86, "children": [
                {"suspectField": "last_name", "weight": 3, "algorithms": ["JaroWinklerDistance"]},
                {"suspectField": "first_name", "weight": 2, "algorithms": ["JaroWinklerDistance"]},
                {"suspectField": "street", "weight": 2, "algorithms": ["EditDistance"]}]})");
        QVERIFY(exported ==
                runCli({"dedupe", input, "--rule", rule, "--key", "city", "--key", "last_name:Soundex"}).out);

        const std::string job = f.scratch().path("job.json");
        f.dialogs().files.push_back({job});
        f.trigger("saveJob");
        QVERIFY(exported == runCli({"run", job, input}).out);

        const std::string headline = f.text("headline");
        f.reopen();
        f.showPage(ui::PageId::Match);
        QCOMPARE(f.find<QComboBox>("suspects").currentText(), "list");
        QCOMPARE(f.text("headline"), headline);
        QVERIFY(exported == f.exported());
    }

    void groupsShowNumbersScoresAndDifferences()
    {
        MatchFixture f;
        f.startWithPeople();
        QCOMPARE(f.text("headline"), "2 collections");
        QCOMPARE(f.shown("groups", "Collection"), "1,1,2,2");
        QCOMPARE(f.shown("groups", "Score"), ",80,,90");
        auto& grid = f.find<ui::TableGrid>("groups");
        const auto marks = grid.lookOf(grid.model()->index(3, 2)).marks;
        QCOMPARE(marks.size(), 1U);
        QCOMPARE(marks.front().begin, std::string_view("Peter Elm").size());

        f.choose("groupOrder", "Unique records");
        QCOMPARE(f.shown("groups", "id"), "5,6");
        f.choose("groupOrder", "Weakest first");
        f.type("searchGroups", "hull");
        QCOMPARE(f.shown("groups", "id"), "3,4");
    }

    void aDragIsOneUndoStep()
    {
        MatchFixture f;
        f.startWithPeople();
        f.drag("threshold", 96);
        QCOMPARE(f.text("headline"), "0 collections");
        f.trigger("undo");
        QCOMPARE(f.find<ui::NumberSlider>("threshold").value(), 80.0);
        QCOMPARE(f.text("headline"), "2 collections");
    }

    void aProblemShowsAtItsNodeAndLeavesNothingToExport()
    {
        MatchFixture f;
        f.startWithPeople();
        f.click("JSON");
        f.find<QPlainTextEdit>("json").setPlainText(
            R"({"children": [{"suspectField": "nmae", "algorithms": ["ExactMatch"]}]})");
        QTRY_VERIFY(!f.state().snapshot());
        const QAbstractItemModel& tree = *f.find<QTreeView>("tree").model();
        const QString spoken = tree.index(0, 0, tree.index(0, 0)).data(Qt::AccessibleTextRole).toString();
        VERIFY_CONTAINS(spoken.toStdString(), R"(Did you mean "name"?)");
        QVERIFY(!f.find("export").isEnabled());
    }

    void twoTablesKeepARuleOfTheirOwn()
    {
        MatchFixture f;
        f.startWithPeople();
        f.addTable("leads", tableOf("full,town\nPeter Elm,Ely\nAnn Ash,Ely"));
        f.choose("candidates", "leads");
        f.click("Comparison");
        f.choose("suspectField", "name");
        f.choose("algorithm", "Edit distance");
        VERIFY_CONTAINS(f.message(), "in the second table");
        f.choose("candidateField", "full");
        QCOMPARE(f.shown("groups", "name ↔ full"), "Peter Elm,Peter Elm,Peter Elms,Peter Elm");
        f.clickTab("Options");
        f.choose("linkMode", "One to one");
        QCOMPARE(f.text("headline"), "1 collection");

        f.choose("candidates", "itself");
        QCOMPARE(f.text("headline"), "2 collections");
        f.trigger("undo");
        QCOMPARE(f.text("headline"), "1 collection");
    }

    void matchesCleanedValuesAndWritesTheOriginals()
    {
        MatchFixture f;
        f.startWithPeople();
        f.workspace()
            .shared<ui::TableCleaning>()
            .stepsOf(f.setup().choice().suspects)
            .set({{.kind = CleaningStep::Kind::Replace,
                   .columns = {"name"},
                   .replacements = {{"Zoe Quince", "Martha Oak"}}}},
                 "Clean");
        f.waitUntilIdle();
        QCOMPARE(f.shown("groups", "name"), "Martha Oak,Marhta Oak,Zoe Quince,Peter Elm,Peter Elms");

        const std::string job = f.scratch().path("job.json");
        f.dialogs().files.push_back({job});
        f.trigger("saveJob");
        QCOMPARE(f.exported(), runCli({"run", job, f.scratch().write("people.csv", MatchFixture::people)}).out);
    }

    void followsANewVersionOfTheTable()
    {
        MatchFixture f;
        f.startWithPeople();
        f.addTable("people", tableOf("id,name\n1,Ann Ash\n2,Ann Ash"));
        QCOMPARE(f.shown("groups", "name"), "Ann Ash,Ann Ash");
    }

    void aCancelledRunCanBeRunAgain()
    {
        MatchFixture f;
        f.startWithPeople();
        f.find<ui::NumberSlider>("threshold").slider()->setValue(85);
        f.window().tasks().cancelAll();
        f.waitUntilIdle();
        VERIFY_CONTAINS(f.message(), "stopped");
        QVERIFY(!f.find("export").isEnabled());
        f.click("Run again");
        QCOMPARE(f.text("headline"), "1 collection");
    }
};

QTEST_MAIN(MainJobTest)
#include "main_job_test.moc"
