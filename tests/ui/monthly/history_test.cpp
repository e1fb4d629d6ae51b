#include "core/workflow/review/decisions.h"
#include "tests/ui/monthly/monthly_fixture.h"

using namespace onefold;
using namespace onefold::test;

class HistoryTest : public QObject {
    Q_OBJECT

    static void decide(MonthlyFixture& app, DecisionAction action, const Claims<Row>& claims)
    {
        app.workspace().change({}, [=](Project& project, Progress& progress) {
            const TableInfo table = project.table("people");
            DecisionLog({"", {table}}, {project.loadRows(table.version, progress)})
                .append(project, {.action = action, .who = "tester"}, claims);
        });
        app.waitUntilIdle();
        app.state().decisionsChanged();
        app.state().refresh();
        app.waitUntilIdle();
    }

private slots:
    void aMergeIsExplainedUnchangedAfterRetuningAndReplacing()
    {
        MonthlyFixture app;
        app.startWithPeople();
        decide(app, DecisionAction::Confirm, {.same = {{2, 3}}});
        app.exported();
        app.trigger("history");
        VERIFY_CONTAINS(app.historyPage(), "6 rows in = 4 kept + 2 merged + 0 removed + 0 rejected");
        VERIFY_CONTAINS(app.historyPage(), "the likeness of name by");
        app.type("historySearch", "elms");
        QCOMPARE(app.shown("historyList", "outcome"), "merged into 3");
        const std::string before = app.historyPage();
        VERIFY_CONTAINS(before, "3 and 4 match by the rule");
        VERIFY_CONTAINS(before, "90.0");
        VERIFY_CONTAINS(before, "3 = 4");
        app.closeDialog();

        decide(app, DecisionAction::Reject, {.different = {{{2}, {3}}}});
        app.setup().setSettings({.rule = {.children = {comparing("town", "ExactMatch")}}}, "Retune");
        app.workspace().change({}, [](Project& project, Progress& progress) {
            project.saveTable("people", {tableOf("id,name,town,person\n4,P. Alder,Hull,b\n3,Peter Elm,York,b")},
                              progress);
        });
        app.waitUntilIdle();
        app.exported();
        app.reopen();

        app.trigger("history");
        QCOMPARE(app.shown("historyList", "run"), "2,1");
        app.type("historySearch", "elms");
        QCOMPARE(app.shown("historyList", "outcome"), "kept,merged into 3");
        app.selectRow("historyList", 1);
        QCOMPARE(app.historyPage(), before);
    }

    void aConsolidationKeepsWhatItWroteAndTextStaysText()
    {
        MonthlyFixture app;
        app.addTable("<i>t</i>", tableOf("id,name,note\n1,Oak,\n2,Oak,<img src=x> & <b>bold</b>\n3,Elm,"));
        app.showPage(ui::PageId::Match);
        const ConsolidationCondition fillNote{.rule = {.type = RecordRule::Type::Simple, .column = "note"},
                                              .actions = {{.source = "note", .destination = "note"}}};
        app.setup().setJob({.step = MatchSettings{.rule = {.children = {comparing("name", "ExactMatch")}}},
                            .consolidation = ConsolidationSettings{.conditions = {fillNote}}},
                           "Start");
        app.showPage(ui::PageId::Consolidate);
        app.exported();

        app.trigger("history");
        VERIFY_CONTAINS(app.historyPage(), "Consolidation of <i>t</i>");
        VERIFY_CONTAINS(app.historyPage(), "Of the records where note is filled: note gets the value of note.");
        app.type("historySearch", "#1");
        QCOMPARE(app.shown("historyList", "outcome"), "kept, absorbing 1 record,merged into 1");
        VERIFY_CONTAINS(app.historyPage(), "What the run wrote");
        app.clickAndChoose("historySave", {"sheet.html"});
        VERIFY_CONTAINS(app.file("sheet.html"), "<td>note</td><td></td><td>&lt;img src=x&gt; &amp; &lt;b&gt;bold");
        app.clickAndChoose("historySave", {"sheet.pdf"});
        QVERIFY(app.file("sheet.pdf").starts_with("%PDF"));
        VERIFY_CONTAINS(app.file("sheet.pdf"), "%%EOF");
    }

    void aRunOutlastsItsTable()
    {
        MonthlyFixture app;
        app.startWithPeople();
        app.exported();
        app.workspace().change({}, [](Project& project, Progress&) {
            project.removeTable("people");
            project.eraseRemovedTables();
        });
        app.waitUntilIdle();
        app.trigger("history");
        app.type("historySearch", "2");
        VERIFY_CONTAINS(app.historyPage(), "Marhta Oak");
    }
};

QTEST_MAIN(HistoryTest)
#include "history_test.moc"
