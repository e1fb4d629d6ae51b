#include "core/match/explanation.h"
#include "core/match/tuning.h"
#include "core/rules/guard_text.h"
#include "core/workflow/tuning/job_setup.h"
#include "tests/support/matching.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

namespace {

Guard never(std::string_view columns)
{
    return parseGuard(Guard::Type::NeverMerge, columns, {});
}

Guard always(std::string_view columns)
{
    return parseGuard(Guard::Type::AlwaysMerge, columns, {});
}

const RuleNode oneEdit = comparing("name", "EditDistance", 75);
constexpr std::array groupings{Grouping::Cohesive, Grouping::Connected, Grouping::Suspect};

/// An equal name gives `bits`, one that is an edit away 3 fewer, and an equal or different suffix 0 or -200.
RuleNode evidence(double bits)
{
    RuleNode name = comparing("name", "EditDistance");
    name.levels = {{0, -20}, {75, bits - 3}, {100, bits}};
    RuleNode suffix = comparing("suffix", "ExactMatch");
    suffix.missingDataMethod = MissingDataMethod::IgnoreBlanks;
    suffix.levels = {{0, -200}, {100, 0}};
    return {.scoringMethod = ScoringMethod::Evidence,
            .threshold = 80,
            .matchingMethod = MatchingMethod::BasedOnThreshold,
            .children = {name, suffix}};
}

} // namespace

class GuardsTest : public QObject {
    Q_OBJECT

private slots:
    void neverBindsWholeGroupsThroughABlank()
    {
        const MatchTables table{tableOf("name,vat\nanna,DE 136 695 976\nanna,\nanne,DE811907980\nanna,de136695976")};
        for (const Grouping grouping : groupings) {
            const MatchResult result = match(table, {.rule = oneEdit, .guards = {never("vat")}, .grouping = grouping});
            QCOMPARE(column(result), "1,1,0,1");
            QCOMPARE(describe(explain(result.plan(), {0, 2}).guard.value()), "Never merge when vat differs");
        }
        const MatchResult linked = match({tableOf("name,vat\nanna,"), tableOf("name,tax\nanne,17\nanna,28\nanna,")},
                                         {.rule = oneEdit, .guards = {never("vat=tax")}});
        QCOMPARE(column(linked, "tax"), ",28,");
    }

    void onlyADecisionWinsOverNever()
    {
        const MatchTables table{tableOf("name,vat,mail\nanna,17,a@b.de\nanna,28,a@b.de\nanna,39,")};
        const MatchSettings settings{.rule = oneEdit, .guards = {always("mail"), never("vat")}};
        QCOMPARE(column(match(table, settings)), "0,0,0");
        QCOMPARE(column(match(table, settings, {.together = {{0, 1}}})), "1,1,0");
    }

    void alwaysNeedsNoKeyAndBringsWholeGroups()
    {
        const MatchTables table{tableOf("name,mail\nanna,ab@web.de\nanne,\nmaple,AB@web.de\nmable,\noak,n/a\nelm,n/a")};
        MatchSettings settings{.rule = oneEdit, .keys = {parseKey("name:2", {})}, .guards = {always("mail")}};
        QCOMPARE(column(match(table, settings)), "1,1,1,1,0,0");
        QVERIFY(explain(match(table, settings).plan(), {0, 2}).isMatch());
        QCOMPARE(column(match(table, settings, {.apart = {{{0}, {2}}}})), "1,1,2,2,0,0");
    }

    void aValueThatAllShareIsRefused()
    {
        Table table;
        table.addColumn("name", Column::generate(6000, [](Row row, std::string& text) { text = std::to_string(row); }));
        table.addColumn("team", Column::generate(6000, [](Row, std::string& text) { text = "North"; }));
        const MatchSettings settings{.rule = oneEdit, .keys = {parseKey("name", {})}, .guards = {always("team")}};
        VERIFY_CONTAINS(errorOf([&] { match({table}, settings); }), R"(6,000 different records that hold "North")");
        VERIFY_CONTAINS(errorOf([&] { match({table}, {.rule = oneEdit, .guards = {never("tean")}}); }), "team");
    }

    void aVagueRecordJoinsNeitherOfTwoThatRejectEachOther()
    {
        const MatchTables table{tableOf("name,suffix\nanna,jr\nanna,\nanna,sr")};
        MatchSettings settings{.rule = evidence(70), .cohesion = 0.3};
        QCOMPARE(column(match(table, settings)), "1,1,1");
        settings.pairFloor = 0.001;
        QCOMPARE(match(table, settings).duplicateCount, 1U);
        settings.weighRivals = true;
        const MatchResult result = match(table, settings);
        QCOMPARE(column(result), "0,0,0");
        Progress progress;
        Matcher matcher;
        QCOMPARE(surroundingsOf(matcher, result.matches, progress).nearMisses.size(), 2U);
        QCOMPARE(column(match({tableOf("name,suffix\nanna,jr\nanna,\nanne,sr")}, settings), "MatchScore"), "0,89,0");
    }

    void aCloseRivalLowersTheChance()
    {
        // At 70 bits a score is 100 to the last digit.
        for (const double bits : {20.0, 70.0}) {
            const MatchSettings settings{
                .rule = evidence(bits), .weighRivals = true, .linkMode = LinkMode::BestForFirst};
            const Table first = tableOf("name,suffix\nanna,\nanni,");
            const MatchResult result = match({first, tableOf("name,suffix\nanne,\nanna,\nanna,")}, settings);
            QCOMPARE(column(result, "name"), "anna,anna,anni");
            QCOMPARE(column(result, "MatchScore"), "0,89,0");
            const Explanation lost = explain(result.plan(), {1, 2});
            QVERIFY(lost.losesToRival && lost.rival == (RecordPair{1, 3}));
            QCOMPARE(qRound(lost.chance.value()), 50);
        }
    }

    void aRivalThatIsBetterMatchedElsewhereHardlyCounts()
    {
        const MatchSettings settings{.rule = evidence(20), .weighRivals = true, .linkMode = LinkMode::OneToOne};
        const Table second = tableOf("name,suffix\nanna,\nanne,");
        QCOMPARE(column(match({tableOf("name,suffix\nanni,"), second}, settings), "name"), "anni");
        QCOMPARE(column(match({tableOf("name,suffix\nanni,\nbnne,"), second}, settings), "name"),
                 "anni,anna,bnne,anne");
    }

    void eitherTableMayChoose()
    {
        const MatchTables tables{tableOf("name\nanna\nanne"), tableOf("name\nanna\nanja")};
        QCOMPARE(column(match(tables, {.rule = oneEdit, .linkMode = LinkMode::BestForFirst}), "name"),
                 "anna,anna,anne,anna");
        QCOMPARE(column(match(tables, {.rule = oneEdit, .linkMode = LinkMode::BestForSecond}), "name"),
                 "anna,anna,anja,anne");
    }

    void aStewardsGuardsSurviveASuggestion()
    {
        const auto suggested = [](Guard guard) { return Guard{guard.type, guard.columns, true}; };
        const Job current{.step = MatchSettings{.guards = {never("vat"), suggested(never("sex"))}}};
        const Job fresh{.step = MatchSettings{.guards = {suggested(never("vat")), suggested(always("iban"))}}};
        QVERIFY(withSuggested(current, fresh).match()->guards ==
                (std::vector{never("vat"), suggested(always("iban"))}));
    }
};

QTEST_GUILESS_MAIN(GuardsTest)
#include "guards_test.moc"
