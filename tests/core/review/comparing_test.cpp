#include "core/match/matcher.h"
#include "core/match/reason.h"
#include "core/review/side_by_side.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;
using enum FieldKind;

namespace {

std::string bracketed(std::string text, const std::vector<ByteRange>& marks)
{
    std::for_each(marks.rbegin(), marks.rend(),
                  [&](ByteRange mark) { text.insert(mark.end, "]").insert(mark.begin, "["); });
    return text;
}

std::string marked(const std::string& text, std::string_view other, FieldKind kind = Other)
{
    return bracketed(text, marksAgainst(text, other, kind));
}

MatchTables contactsAndGuests()
{
    return {tableOf("id,First Name,Last Name,Phone,Mobile,Email,Total Gifts\n"
                    "1,Ann,Lee,503 917 6609,971 200 4417,ann@inbox.example,250"),
            tableOf("Full name,E-mail,Telephone,Seat\nLee Ann,ann@inbox.example,(971) 200-4417,2")};
}

std::string reasonOf(const RuleNode& rule, std::string_view lines)
{
    Progress progress;
    Matcher matcher;
    return reasonFor(explain(*matcher.plan({tableOf(lines)}, {.rule = rule}, progress), {0, 1}), rule);
}

} // namespace

class ComparingTest : public QObject {
    Q_OBJECT

private slots:
    void wordsAreMarkedWholeAndLettersOnlyInASlip()
    {
        QCOMPARE(marked("Janet Denfield", "Jennifer Denfield"), "[Janet] Denfield");
        QCOMPARE(marked("Jon Smyth", "JOHN Smith"), "Jo[n] Sm[y]th");
        QCOMPARE(marked("Müllre GmbH", "Müller GmbH"), "Müll[re] GmbH");
        QCOMPARE(marked("724 Lincoln Rd", "725 Lincoln Rd", Street), "[724] Lincoln Rd");
        QCOMPARE(marked("12 Old Mill Rd", "12 High Rd", Street), "12 [Old Mill] Rd");
        QCOMPARE(marked("806-144-2253", "806-134-6536", Phone), "[806-144-2253]");
        QCOMPARE(marked("806-144-2253", "(806) 144 2258", Phone), "806-144-225[3]");
    }

    void idsSourcesAndOtherSpellingsAreNotMarked()
    {
        QCOMPARE(marked("Zoë", "zoË"), "Zoë");
        QCOMPARE(marked("17", "18", RecordId), "17");
        QCOMPARE(marked("crm", "erp", FieldKind::Source), "crm");
        QCOMPARE(marked("Oregon", "OR", Region), "Oregon");
        QCOMPARE(marked("8 Oak Court", "9 OAK CT.", Street), "[8] Oak Court");
        QCOMPARE(marked("Sony VGN-Z591 black", "Sony VGNZ591 red"), "Sony VGN-Z591 [black]");
        QCOMPARE(marked("Leeds", ""), "Leeds");
    }

    void theColumnsOfTwoTablesThatHoldOneThingShareARow()
    {
        const RecordLayout layout(contactsAndGuests(), {});
        const std::vector<Agreement> agreements = layout.agreementsOf(std::array<Row, 2>{0, 1});
        std::string agreeing;
        for (const auto& [section, at] : layout.arranged(agreements)) {
            QVERIFY(section != Section::Differences);
            agreeing += section == Section::Agreements ? layout.valueOf(layout.fields()[at], 0) + ';' : "";
        }
        QCOMPARE(agreeing, "Ann Lee;503 917 6609\n971 200 4417;ann@inbox.example;");
        QCOMPARE(layout.headlineOf(1), "Lee Ann");
    }

    void aLinkIsWrittenSideBySide()
    {
        Progress progress;
        Matcher matcher;
        RuleNode email = comparing("Email", "ExactMatch");
        email.candidateField = "E-mail";
        const MatchTables tables = contactsAndGuests();
        const Matches matches =
            matcher.findMatches(matcher.plan(tables, {.rule = {.children = {email}}}, progress), progress);
        const Table pairs = sideBySide(formCollections(matches, {}, progress), tables);
        QCOMPARE(pairs.names(),
                 (std::vector<std::string>{"MatchScore", "left_id", "left_First Name", "left_Last Name",
                                           "right_Full name", "left_Phone", "left_Mobile", "right_Telephone",
                                           "left_Email", "right_E-mail", "left_Total Gifts", "right_Seat"}));
        QCOMPARE(cellsOf(pairs, "MatchScore") + cellsOf(pairs, "right_Seat"), "1002");
    }

    void oneSentenceGivesTheReason()
    {
        constexpr auto people = "first_name,last_name,street,dob\nJon,Pemwell,Oak Rd,\nJohn,Pemwell,Hill St,1990";
        RuleNode rule{.children = {comparing("first_name", "JaroWinklerDistance"), comparing("last_name", "ExactMatch"),
                                   comparing("street", "EditDistance"), comparing("dob", "ExactMatch")}};
        QCOMPARE(reasonOf(rule, people), "Same last name; similar first name; different street");

        rule.scoringMethod = ScoringMethod::Evidence;
        rule.children[0].name = "Given name";
        rule.children[0].levels = {{0, -5, "differs"}, {80, 3, "one slip"}, {100, 6, "same"}};
        rule.children[1].levels = {{100, 8}};
        rule.children[2].levels = {{0, -0.1}};
        QCOMPARE(reasonOf(rule, people), "Same last name; similar given name (one slip)");
    }
};

QTEST_APPLESS_MAIN(ComparingTest)
#include "comparing_test.moc"
