#include "core/rules/mapping_text.h"
#include "tests/ui/match/match_fixture.h"
#include "ui/widgets/charts/score_chart.h"

#include <QComboBox>
#include <QTreeWidget>

using namespace onefold;
using namespace onefold::test;

namespace {

constexpr std::string_view first = "name,street,city,zip\n"
                                   "John Smith,11 Street St.,Los Angeles,90007\n"
                                   "Steve Jones,65 Vent Blvd,Santa Monica,90034\n"
                                   "Jack Johnson,88291 Off Road,Jackson,82002";
constexpr std::string_view second = "name,street,state,zip\n"
                                    "Smith John,11 Street Street,CA,90007\n"
                                    "Steve Collins,23 Vent St.,CA,90045\n"
                                    "J Johnson,88291 Off Road,WY,82002";

struct Fixture : MatchFixture {
    Fixture()
    {
        addTable("people1", tableOf(first));
        addTable("people2", tableOf(second));
        showPage(ui::PageId::Match);
        choose("candidates", "people2");
        choose("method", "by transformation weights");
    }

    /// Of the widgets of that name in view, the one furthest down.
    template <typename Widget>
    Widget& last(const QString& name)
    {
        QList<Widget*> all = window().findChildren<Widget*>(name);
        all.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        return **std::ranges::max_element(all, {}, [](Widget* widget) { return widget->mapToGlobal(QPoint()).y(); });
    }

    void chooseInLast(const QString& name, const QString& item)
    {
        auto& box = last<QComboBox>(name);
        box.setCurrentText(item);
        emit box.activated(box.currentIndex());
        waitUntilIdle();
    }

    void setLastTest(const QString& column, const QString& sign, int thousandths)
    {
        chooseInLast("testColumn", column);
        chooseInLast("testSign", sign);
        drag(last<ui::NumberSlider>("testValue"), thousandths);
    }

    void addTest()
    {
        QTest::mouseClick(&last<QWidget>("addScoreTest"), Qt::LeftButton);
        waitUntilIdle();
    }

    void buildByMouse()
    {
        for (int column = 0; column < 3; ++column) {
            click("addMappedColumn");
        }
        drag("Equality weight of name", 870);
        drag("Equality weight of street", 465);
        drag("Equality weight of zip", 899);
        drag("Abbreviation weight of name", 220);
        drag("Abbreviation weight of street", 886);

        clickTab("Rules");
        click("addMappingRule");
        setLastTest("name", ">", 765);
        addTest();
        setLastTest("zip", ">", 880);
        click("addMappingRule");
        chooseInLast("mappingVerdict", "No: not mapped");
        setLastTest("street", "<", 650);
        addTest();
        setLastTest("zip", "<", 440);
    }

    /// Maps John Smith alone, with Steve Jones at 0.5 and Jack Johnson at 0.7.
    void startWithNames()
    {
        setup().mappingBinding().set({{{"name", "name", {1, 0.4}}}, {{{{"name", Comparison::AtLeast, 0.8}}}}}, "Start");
        waitUntilIdle();
    }

    void moveLine(const QString& chartName, int hundredths)
    {
        auto& chart = find<ui::ScoreChart>(chartName);
        QTest::mouseClick(&chart, Qt::LeftButton, {}, QPoint(qRound(chart.xOf(hundredths)), 10));
        waitUntilIdle();
    }

    std::string saved(const QString& action, std::string_view name)
    {
        dialogs().files.push_back({scratch().path(name)});
        trigger(action);
        return scratch().path(name);
    }
};

} // namespace

class WeightsTest : public QObject {
    Q_OBJECT

private slots:
    void settingsBuiltByMouseMapOnePairAsTheCommandLineDoes()
    {
        Fixture f;
        QCOMPARE(f.message(), "Choose the columns to compare.");
        f.buildByMouse();
        QCOMPARE(textOf(rulesTable(f.setup().mapping())),
                 textOf(tableOf("rule_string,mapped\nname>0.765 AND zip>0.88,Yes\nstreet<0.65 AND zip<0.44,No")));
        QCOMPARE(f.text("headline"), "1 mapped pair");
        QCOMPARE(f.shown("groups", "name"), "John Smith,Smith John");
        const QTreeWidgetItem* street = f.find<QTreeWidget>("wordPairs").topLevelItem(1);
        QCOMPARE(street->text(2), "0.6053");
        QCOMPARE(street->child(2)->text(0) + ' ' + street->child(2)->text(1), "st ↔ street Abbreviation");
        f.clickTab("Undecided");
        QCOMPARE(f.shown("undecidedPairs", "name"), "Jack Johnson,J Johnson");
        VERIFY_CONTAINS(f.exported("exportUndecided"), "Jack Johnson,88291 Off Road,Jackson,82002,J Johnson");
        f.clickTab("Groups");

        const std::string a = f.scratch().write("a.csv", first);
        const std::string b = f.scratch().write("b.csv", second);
        const std::string exported = f.exported();
        QCOMPARE(exported, runCli({"consolidate", a, b, "--weights", f.saved("exportWeights", "w.csv"), "--rules",
                                   f.saved("exportRules", "r.csv"), "--on", "name=name, street=street, zip=zip"})
                               .out);

        Fixture other;
        other.choose("method", "by a rule");
        other.open(f.saved("saveJob", "job.json"));
        QCOMPARE(other.exported(), exported);

        f.reopen();
        f.showPage(ui::PageId::Match);
        QCOMPARE(f.text("headline"), "1 mapped pair");
    }

    void listsThePairsEitherSideOfTheChartedLine()
    {
        Fixture f;
        f.startWithNames();
        f.clickTab("Near the line");
        QVERIFY(f.shown("nearLine", "Score").starts_with("✓ 1,,✗ 0.7,,✗ 0.5,"));
        f.moveLine("histogram", 60);
        QCOMPARE(f.text("headline"), "2 mapped pairs");
        QVERIFY(f.shown("nearLine", "Score").starts_with("✓ 1,,✓ 0.7,,✗ 0.5,"));
        QCOMPARE(f.text("mappingVerdictText"), "Undecided: no rule holds");
    }

    void measuresAccuracyByATruthColumnOrByTheAnswers()
    {
        Fixture f;
        f.startWithNames();
        f.clickTab("Accuracy");
        f.choose("truthColumn", "zip");
        QCOMPARE(f.text("accuracy"), "Precision 100% · Recall 50.0% · F1 66.7%");
        QCOMPARE(f.shown("wrongPairs", "name"), "Jack Johnson,J Johnson");
        f.moveLine("accuracyCurve", 40);
        QCOMPARE(f.shown("wrongPairs", "Mistake"), "False match,");

        f.clickTab("Teach");
        const std::string asked = f.shown("question", "name");
        f.click("answerNo");
        f.clickTab("Accuracy");
        f.choose("truthColumn", "Review decisions");
        QCOMPARE(f.shown("wrongPairs", "name"), asked);
    }

    void goesBackToANamedVersionAndComparesAsTheCommandLineDoes()
    {
        Fixture f;
        f.startWithNames();
        const std::string strict = f.saved("saveJob", "strict.json");
        f.clickTab("Versions");
        f.type("versionName", "strict");
        f.moveLine("histogram", 40);
        f.reopen();
        f.showPage(ui::PageId::Match);
        f.clickTab("Versions");
        f.click("pinVersion");
        QCOMPARE(f.text("change"), "+2 −0");
        VERIFY_CONTAINS(runCli({"compare", f.scratch().write("a.csv", first), f.scratch().write("b.csv", second),
                                "--rule", strict, "--rule", f.saved("saveJob", "loose.json")})
                            .out,
                        "loose.json,3,2,0\n");
        f.click("restoreVersion");
        QCOMPARE(f.text("headline"), "1 mapped pair");
    }

    void aDecisionIsNoChangeAgainstTheBaseline()
    {
        Fixture f;
        f.startWithNames();
        f.click("pin");
        f.clickTab("Teach");
        f.click(f.shown("question", "name").starts_with("John Smith") ? "answerNo" : "answerYes");
        QVERIFY(f.text("headline") != "1 mapped pair");
        QCOMPARE(f.text("change"), "+0 −0");
    }

    void weightsLinkOneToOneAndAreRecordedReviewedAndConsolidated()
    {
        Fixture f;
        f.setup().choose({f.addTable("a", tableOf("id,name\n1,Ann Oak\n2,Ann Oak Lee")),
                          f.addTable("b", tableOf("id,name,town\nx,Ann Oak,Ely"))});
        f.setup().setUsesMapping(true);
        f.startWithNames();
        QCOMPARE(f.text("headline"), "2 mapped pairs");
        f.setup().mappingBinding().part(&MappingSettings::linkMode).set(LinkMode::OneToOne, "Partners");
        f.waitUntilIdle();
        QCOMPARE(f.exported(), "rec1id,rec1name,rec2id,rec2name,rec2town\n1,Ann Oak,x,Ann Oak,Ely\n");

        const std::string project = f.workspace().project()->path();
        VERIFY_CONTAINS(runCli({"report", project}).out, "name&gt;=0.8");
        VERIFY_CONTAINS(runCli({"review", project + ":a", project + ":b", "--show", "ids"}).out, "x,1,1");
        f.showPage(ui::PageId::Consolidate);
        VERIFY_CONTAINS(f.exported(), "1,Ann Oak,Ely");
    }

    void aLongRunIsEstimatedFirst()
    {
        Fixture f;
        Table many;
        many.addColumn("name",
                       Column::generate(1000, [](Row row, std::string& text) { text = "n" + std::to_string(row); }));
        f.setup().choose({f.addTable("left", many), f.addTable("right", many)});
        f.setup().setUsesMapping(true);
        QStringList headlines;
        connect(&f.state(), &ui::MatchState::changed, this, [&] { headlines << f.find<QLabel>("headline").text(); });
        // A weight for dropped words makes every record meet every other.
        f.setup().mappingBinding().set(
            {{{"name", "name", {1, 0, 0, 0, 0, 0, 0.9}}}, {{{{"name", Comparison::Above, 0.8}}}}}, "Start");
        f.waitUntilIdle();
        QCOMPARE(headlines.filter("About").size(), 1);
        QCOMPARE(headlines.last(), "1,000 mapped pairs");
    }

    void theExampleOpensOnItsOneMappedPair()
    {
        MatchFixture f;
        f.openSample("Transformation weights");
        QCOMPARE(f.shown("groups", "name"), "John Smith,Smith, John");
    }

    void importsFromCsvAndPointsOutAnImpossibleRule()
    {
        Fixture f;
        f.dialogs().files.push_back({f.scratch().write("w.csv", "transformation,column,weight\nEQUALITY,zip,0.9")});
        f.trigger("importWeights");
        f.dialogs().files.push_back({f.scratch().write("r.csv", "rule_string,mapped\nzip>0.95,Yes")});
        f.trigger("importRules");
        f.clickTab("Rules");
        VERIFY_CONTAINS(f.message("ruleWarning"), "No pair can satisfy");

        f.click("pin");
        f.drag("testValue", 800);
        QCOMPARE(f.message("ruleWarning"), "");
        QCOMPARE(f.text("change"), "+2 −0");

        const MappingSettings before = f.setup().mapping();
        f.dialogs().files.push_back({f.scratch().write("bad.csv", "rule_string,mapped\nzip>0.5 OR zip<0.1,Yes")});
        f.trigger("importRules");
        VERIFY_CONTAINS(f.messages(), "cannot have OR");
        QVERIFY(f.setup().mapping() == before);
    }
};

QTEST_MAIN(WeightsTest)
#include "weights_test.moc"
