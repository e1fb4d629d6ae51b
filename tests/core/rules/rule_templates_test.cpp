#include "core/match/matcher.h"
#include "core/rules/rule_templates.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

namespace {

const RuleTemplate& templateNamed(std::string_view name)
{
    return *std::ranges::find(ruleTemplates(), name, &RuleTemplate::name);
}

/// The collection numbers that the template gives.
std::string groupsOf(std::string_view name, const MatchTables& tables)
{
    Progress progress;
    const MatchSettings settings = fitTemplate(templateNamed(name), tables.suspects, tables.candidateTable());
    std::string numbers;
    for (const MatchResult result = Matcher().match(tables, settings, {}, progress);
         const Placement& line : result.lines) {
        numbers += std::to_string(line.collection);
    }
    return numbers;
}

const char* const people = "Given Name,SURNAME,DateOfBirth,E-mail Address,Billing Address 1,Billing Address 2,ZipCode\n"
                           "Robert,Oakes,1970-03-25,,12 Mill Lane,,40001\n"
                           "Bob,Oaks,25 Mar 1970,,12 Mill Ln,,40001\n"
                           "Mary,Oakes,1972-01-09,,12 Mill Lane,,40001\n"
                           "Robert,Oakes,,,14 Mill Lane,,40001\n"
                           "Ida,Elm,,,12 Mill Lane,,40001\n"
                           ",,,,,,40001";

} // namespace

class RuleTemplatesTest : public QObject {
    Q_OBJECT

private slots:
    void groupPeopleHouseholdsAndAddresses()
    {
        QCOMPARE(groupsOf("person", {tableOf(people)}), "110000");
        QCOMPARE(groupsOf("household", {tableOf(people)}), "111000");
        QCOMPARE(groupsOf("address", {tableOf(people)}), "111010");
    }

    void groupOrganisationsAndProducts()
    {
        QCOMPARE(
            groupsOf("organisation",
                     {tableOf("name,tel\nOak Tools Ltd,555-0100\nOak Tools Limited,(555) 0100\nElm Bakery,555-0100")}),
            "110");
        QCOMPARE(groupsOf("product", {tableOf("title,brand\nDeck PS-LX350H,Oak\ndeck PSLX350H,\nKettle K2,Oak")}),
                 "110");
    }

    void fitTwoTablesWithDifferentHeaders()
    {
        QCOMPARE(groupsOf("person", {tableOf("fname,lname,phone\nAnn,Oak,555 0100"),
                                     tableOf("mobile,Nachname,Vorname\n5550100,Oak,Annie")}),
                 "11");
    }

    void aSharedTownAloneIsNoAddress()
    {
        QCOMPARE(groupsOf("person", {tableOf("name,city,email\nAnn Oak,York,a@x\nAnn Oak,York,b@x\nOak Ann,Hull,b@x")}),
                 "011");
    }

    void nameTheColumnThatIsMissing()
    {
        VERIFY_CONTAINS(errorOf([] { groupsOf("address", {tableOf("ip_address,ethnicity\na,b")}); }), "\"street\"");
        VERIFY_CONTAINS(errorOf([] { groupsOf("person", {tableOf("name\na"), tableOf("surname\na")}); }),
                        "both tables");
    }
};

QTEST_APPLESS_MAIN(RuleTemplatesTest)
#include "rule_templates_test.moc"
