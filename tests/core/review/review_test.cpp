#include "core/workflow/run/consolidation.h"
#include "tests/core/review/desk.h"

using namespace onefold;
using namespace onefold::test;
using enum DecisionAction;
using Show = ReviewFilter::Show;

namespace {

constexpr auto companies = "id,name,phone\na,Elm Co,1\nb,Elm Co.,\nc,Elk Co,3\nd,OAK LTD,4\ne,Oak Ltd,5\nf,Birch,6\n"
                           "g,Juniper,7\nh,Junipor1,8\ni,Hawthorn in,9\nj,Hawthorn,10";

std::string survivingNames(Desk& desk)
{
    return cellsOf(desk.exported(ExportForm::Survivors), "name");
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void theDoubtfulGroupsComeFirstThenNearMissesAndSureOnesStayOut()
    {
        Desk desk;
        desk.start(companies);
        QCOMPARE(desk.queue({}), "gh abc ij");
        QCOMPARE(desk.queue({Show::Sure}), "de");
        QCOMPARE(desk.queue({Show::NearMisses}), "ij");
        QCOMPARE(desk.queue({.fewestRecords = 3}), "abc");
        QCOMPARE(desk.queue({.lowestScore = 80, .highestScore = 99}), "abc");
        QCOMPARE(desk.queue({.show = Show::All, .text = "ltd  ÖAK"}), "de");
        desk.decide("ij", Confirm);
        desk.decide("gh", Reject);
        desk.decide("abc", Skip);
        QCOMPARE(desk.numbers(), "1,1,1,2,2,0,0,0,4,4");
        desk.open();
        QCOMPARE(desk.queue({}), "");
        QCOMPARE(desk.queue({Show::Rejected}), "gh");
        QCOMPARE(desk.queue({Show::Skipped}), "abc");
        QCOMPARE(desk.view.counts.verdicts, 2U);
    }

    void aChainShowsItsWeakestPair()
    {
        Desk desk;
        desk.start("id,name\na,cold\nb,cord\nc,card\nd,ward");
        QCOMPARE(desk.item("abcd").score, 75);
        QVERIFY(desk.view.detail->assessment.leastAlike == (Link{0, 3, 25}));
        VERIFY_CONTAINS(errorOf([&] { desk.review->acceptFrom(desk.project, 0); }), "no mismatch");
    }

    void twoCrowdsThatOneRecordJoinsComeFirstAndAreSplitAsProposed()
    {
        Desk desk;
        desk.start("id,name\na,aaaaaaaaaaaa\nb,aaaaaaaaaaax\nc,aaaaaaaaaaay\nd,bbbaaaaaaaaa\ne,bbbbbaaaaaaa\n"
                   "f,bbbbbbaaaaaa\ng,Juniper\nh,Junipor1");
        QCOMPARE(desk.queue({}), "abcdef gh");
        const std::vector<std::vector<Row>> parts = desk.view.detail->assessment.parts;
        QCOMPARE(parts.size(), 2U);
        desk.decide("abcdef", Split, {}, {.parts = parts});
        QCOMPARE(desk.item("abc").status, ReviewStatus::Open);
        QCOMPARE(desk.item("def").status, ReviewStatus::Open);
    }

    void everyVerdictCountsAlsoWhereANearMissJoinsAGroup()
    {
        Desk desk;
        desk.start("id,name\na,Hawthorn\nb,Hawthorn\nc,Hawthorn in");
        desk.decide("ac", Confirm);
        QCOMPARE(desk.view.counts.verdicts, 1U);
        QCOMPARE(desk.item("abc").status, ReviewStatus::Open);
    }

    void aLinkSwitchesToAnotherCandidateAndMergesAndMoves()
    {
        Desk desk;
        desk.job.match()->linkMode = LinkMode::OneToOne;
        desk.store(tableOf("id,name\nx,Elm Co.\ny,Elk Co\nz,Oak"), "leads");
        desk.tableNames.emplace_back("leads");
        desk.start("id,name\na,Elm Co\nb,Oak");
        const auto partners = [&] { return cellsOf(desk.exported(ExportForm::Pairs), "right"); };
        desk.item("ax");
        desk.decide("ax", Move, {}, {.partner = desk.view.detail->otherCandidates.at(0).link.candidate});
        QCOMPARE(desk.idsOf(desk.view.detail->item->records), "ay");
        QCOMPARE(partners(), "y,z");
        desk.review->undoLast(desk.project);
        desk.decide("ax", Move, "x", {.collection = desk.item("bz").number});
        QCOMPARE(desk.item("bx").status, ReviewStatus::Confirmed);
        desk.review->undoLast(desk.project);
        desk.decide("ax", Merge, {}, {.collection = desk.item("bz").number});
        QCOMPARE(partners(), "x,z,x,z");
    }

    void aDecisionHoldsThroughChainsAndAnyRule()
    {
        Desk desk;
        desk.start("id,name\na,Oak\nb,Pine\nc,cold\nd,card");
        desk.label("a,b,yes\nc,d,no");
        desk.start("id,name\na,Oak\nb,Pine\nc,cold\nd,card\ne,cord");
        for (const double threshold : {75, 0}) {
            desk.job.match()->rule.threshold = threshold;
            desk.open();
            const Table rows = desk.exported(ExportForm::Ids);
            QCOMPARE(rows.cell(0, 1), rows.cell(1, 1));
            QVERIFY(rows.cell(2, 1) != rows.cell(3, 1));
        }
        desk.job.decisionSet = "household";
        desk.open();
        QCOMPARE(desk.queue({Show::All}), "abcde");
    }

    void aChainOfDecisionsOutlastsTheRecordInTheMiddle()
    {
        Desk desk;
        desk.start("id,name\na,Oak\nb,Pine\nc,Elm\nd,Elm");
        desk.label("a,b,yes\nb,c,yes\nb,d,no");
        desk.start("id,name\nd,Elm\nc,Elm\na,Oak");
        QCOMPARE(desk.numbers(), "0,1,1");
    }

    void oneWrongMemberIsTakenOutAndUndoPutsItBack()
    {
        Desk desk;
        desk.start(companies);
        desk.decide("abc", TakeOut, "c");
        QCOMPARE(desk.idsOf(desk.view.detail->item->records), "ab");
        desk.decide("ab", Confirm);
        QCOMPARE(survivingNames(desk), "Elm Co.,Elk Co,Oak Ltd,Birch,Junipor1,Hawthorn in,Hawthorn");
        desk.review->undoLast(desk.project);
        desk.view = desk.review->undoLast(desk.project);
        QCOMPARE(desk.idsOf(desk.view.detail->item->records), "abc");
        QCOMPARE(cellsOf(desk.exported(ExportForm::Log), "action"), "take out,confirm,undo,undo");
        VERIFY_CONTAINS(errorOf([&] { desk.review->undoLast(desk.project); }), "no decision to undo");
    }

    void aContradictionIsShownAndTheRestOfTheEarlierDecisionStands()
    {
        Desk desk;
        desk.start(companies);
        desk.decide("abc", Confirm);
        desk.decide("abc", TakeOut, "a");
        QCOMPARE(desk.item("bc").status, ReviewStatus::Confirmed);
        QCOMPARE(desk.view.detail->contradictions.at(0).earlier.number, 1);
        QCOMPARE(cellsOf(desk.exported(ExportForm::Log), "state"), "contradicted by entry 2,standing");
        QCOMPARE(textOf(desk.exported(ExportForm::Labels)),
                 textOf(tableOf("left,right,match\na,b,no\na,c,no\nb,c,yes")));
    }

    void mergingAndMovingKeepNumbersWhereTheyCan()
    {
        Desk desk;
        desk.start(companies);
        desk.decide("de", Merge, {}, {.collection = 1});
        QCOMPARE(desk.numbers(), "1,1,1,1,1,0,3,3,0,0");
        desk.review->undoLast(desk.project);
        desk.decide("abc", Move, "c", {.collection = 3});
        QCOMPARE(desk.numbers(), "1,1,3,2,2,0,3,3,0,0");
        VERIFY_CONTAINS(errorOf([&] { desk.decide("de", Merge, {}, {.collection = 9}); }), "no collection 9");
    }

    void thePickedValueIsExportedAfterSortingAndReopening()
    {
        Desk desk;
        desk.start("id,name,phone\na,OAK LTD,1\nb,Oak Ltd,2");
        desk.decide("ab", PickValue, "b", {.column = 1});
        desk.decide("ab", TypeValue, {}, {.column = 2, .text = "555"});
        desk.start("id,name,phone\nb,Oak Ltd,2\na,OAK LTD,1");
        VERIFY_CONTAINS(textOf(desk.exported(ExportForm::Survivors)), "1,a,Oak Ltd,555");

        desk.decide("ab", ChooseMaster, "b");
        desk.decide("ab", ClearValue, {}, {.column = 2});
        VERIFY_CONTAINS(textOf(desk.exported(ExportForm::Survivors)), "1,b,Oak Ltd,2");
        desk.decide("ab", Reject);
        QCOMPARE(survivingNames(desk), "Oak Ltd,OAK LTD");
    }

    void aJobOnTheProjectHonoursTheMasterAndThePickedValue()
    {
        Desk desk;
        desk.start("id,name,phone\na,OAK LTD,1\nb,Oak Ltd,2");
        desk.decide("ab", ChooseMaster, "b");
        desk.decide("ab", PickValue, "a", {.column = 2});
        desk.job.consolidation = {.keepOriginalRecords = true};
        const Table best = produce(&desk.project, {.tables = desk.project.tables(), .job = desk.job}, desk.progress)
                               .parts.front()
                               .rows;
        QCOMPARE(cellsOf(best, "id"), "b,b,a");
        QCOMPARE(cellsOf(best, "phone"), "1,2,1");
    }

    void rulesThatReadMatchColumnsFollowEachDecision()
    {
        Desk desk;
        const RecordRule isSuspect{.type = RecordRule::Type::Simple,
                                   .operation = RecordOperation::Equal,
                                   .column = "MatchRecordType",
                                   .value = "S"};
        desk.job.consolidation = {.templateRules = {{.rule = isSuspect}}};
        desk.start("id,name\nc,Elm Co\nb,Elm Co.\na,Elm Co.s");
        desk.decide("abc", TakeOut, "c");
        desk.item("ab");
        QCOMPARE(desk.idsOf({desk.view.detail->survivor.records.data(), 1}), "b");
        QCOMPARE(cellsOf(desk.exported(ExportForm::Ids), "surviving_id"), "c,b,b");
    }

    void aNewerFileLeavesOnlyWhatIsNewOrChangedToReview()
    {
        Desk desk;
        desk.store(tableOf(companies));
        desk.project.setIdColumn("people", "id", desk.progress);
        desk.open();
        desk.decide("de", PickValue, "e", {.column = 2});
        desk.queue({Show::All});
        desk.review->acceptFrom(desk.project, 80);
        desk.start("id,name,phone\nk,Birck,\nf,Birch,6\nh,Junipor1,8\ng,Juniper,7\ne,Oak Ltd,55\nd,OAK LTD,4\n"
                   "a,Elm Co,1\nb,Elm Co.,\nc,Elk Co,3");
        QCOMPARE(desk.view.filter.show, Show::Fresh);
        QCOMPARE(desk.queue({Show::Fresh}), "fk de");
        QCOMPARE(desk.numbers(), "4,4,3,3,2,2,1,1,1");
        QCOMPARE(desk.item("de").status, ReviewStatus::Changed);
        QCOMPARE(desk.view.detail->survivor.values[2].text, "5");
        QVERIFY(desk.view.detail->survivor.values[2].isStale);
        desk.decide("de", Confirm);
        desk.open();
        QCOMPARE(desk.queue({Show::Fresh}), "fk");
    }

    void decisionsOutlastTheNamingOfAnIdColumn()
    {
        Desk desk;
        desk.start(companies);
        desk.decide("abc", Reject);
        desk.project.setIdColumn("people", "id", desk.progress);
        desk.open();
        QCOMPARE(desk.numbers(), "0,0,0,2,2,0,3,3,0,0");
    }

    void exportsInEveryForm()
    {
        Desk desk;
        desk.start("id,name\na,Elm Co\nb,Oak\nc,Elm Co.\nd,Ash\ne,ash");
        desk.decide("ac", Confirm);
        QCOMPARE(cellsOf(desk.exported(ExportForm::Rows), "ReviewStatus"),
                 "confirmed,,confirmed,unconfirmed,unconfirmed");
        for (int number = 0; number <= static_cast<int>(ExportForm::Log); ++number) {
            const auto form = static_cast<ExportForm>(number);
            QCOMPARE(desk.review->exportedColumns(form), desk.exported(form).names());
        }
        QCOMPARE(cellsOf(desk.exported(ExportForm::Duplicates), "id"), "a,c,d,e");
        QCOMPARE(cellsOf(desk.exported(ExportForm::Uniques), "id"), "b");
        QCOMPARE(cellsOf(desk.exported(ExportForm::Ids), "surviving_id"), "a,b,a,d,d");
        QCOMPARE(cellsOf(desk.exported(ExportForm::Survivors, true), "id"), "a,b,d,e");
        QCOMPARE(cellsOf(desk.exported(ExportForm::Rows, true), "MatchScore"), "0,0,86,0,0");
        QCOMPARE(textOf(desk.exported(ExportForm::Pairs)),
                 textOf(tableOf(
                     "left,right,score,CollectionNumber,ReviewStatus\na,c,86,1,confirmed\nd,e,100,2,unconfirmed")));
    }

    void reviewsThePairsOfTwoTables()
    {
        Desk desk;
        desk.store(tableOf("id,name\nx,Elm Co.\ny,Elk Co\nz,Hawthorn"), "leads");
        desk.tableNames.emplace_back("leads");
        desk.start("id,name\na,Elm Co\nb,Hawthorn in");
        QCOMPARE(desk.queue({}), "ay bz");
        desk.decide("bz", Confirm);
        desk.decide("ay", Reject);
        QCOMPARE(cellsOf(desk.exported(ExportForm::Pairs), "right"), "x,z");
        std::ranges::reverse(desk.tableNames);
        desk.open();
        QCOMPARE(textOf(desk.exported(ExportForm::Labels)), textOf(tableOf("left,right,match\ny,a,no\nz,b,yes")));
    }

    void badLabelsAreNamedAndChangeNothing()
    {
        Desk desk;
        desk.start(companies);
        const std::string error = errorOf([&] { desk.label("a,b,YES\na,q,no\na,c,maybe"); });
        VERIFY_CONTAINS(error, "row 2: No record has the id \"q\"");
        VERIFY_CONTAINS(error, "row 3: \"maybe\" is neither");
        QCOMPARE(desk.exported(ExportForm::Log).rowCount(), 0U);
        desk.label("a,f,yes\nf,g,yes\na,g,no");
        VERIFY_CONTAINS(desk.progress.notices().back(), "Contradiction");
    }

    void aGroupOfThousandsIsOneFact()
    {
        Table table;
        table.addColumn("name", Column::generate(5000, [](Row, std::string& text) { text = "Oak"; }));
        Desk desk;
        desk.store(table);
        desk.open();
        desk.queue({Show::Sure});
        QCOMPARE(desk.view.detail->survivor.records.size(), 5000U);
        desk.review->decide(desk.project, *desk.view.detail->item, {TakeOut, {7}});
        QCOMPARE(desk.exported(ExportForm::Survivors).rowCount(), 2U);
        QCOMPARE(desk.exported(ExportForm::Log).rowCount(), 1U);
    }
};

QTEST_APPLESS_MAIN(ReviewTest)
#include "review_test.moc"
