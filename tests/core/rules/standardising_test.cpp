#include "core/fields/standard/validity.h"
#include "core/rules/cleaning_json.h"
#include "core/rules/cleaning_suggestion.h"
#include "tests/support/testing.h"

#include <fmt/core.h>

using namespace onefold;
using namespace onefold::test;

namespace {

Table after(const Table& table, const std::string& settings)
{
    const CleaningSteps steps = cleaningFromJson(R"({"cleaning": [{"columns": ["a"], )" + settings + "}]}");
    Progress progress;
    return cleaned(table, cleaningFromJson(cleaningToJson(steps)), progress);
}

Table oneColumn(const Column& cells)
{
    Table table;
    table.addColumn("a", cells);
    return table;
}

std::string inForm(const std::string& form, const Column& cells, const std::string& more = {})
{
    return cellsOf(after(oneColumn(cells), fmt::format(R"("step": "standardize", "form": "{}"{})", form, more)), "a");
}

std::string afterSuggestions(const Table& table)
{
    Progress progress;
    CleaningSteps steps;
    for (const SuggestedStep& suggested : suggestedCleaning(table, progress)) {
        steps.push_back(suggested.step);
    }
    return textOf(cleaned(table, steps, progress));
}

} // namespace

class StandardisingTest : public QObject {
    Q_OBJECT

private slots:
    void mendsCapitalsOnlyWhereNobodyChoseThem()
    {
        QCOMPARE(inForm("nameCase", {"ANN MCDONALD-O'NEIL", "jan van der berg iii", "VAN MORRISON", "DeShawn macKay",
                                     "DR. AL DO PHD", "ΝΊΚΟΣ ΠΑΠΆΣ"}),
                 "Ann McDonald-O'Neil,Jan van der Berg III,Van Morrison,DeShawn macKay,Dr. Al Do PhD,Νίκος Παπάς");
        QCOMPARE(inForm("surnameCase", {"VAN DER BERG", "DE", "MACHADO", "macleod", "d'angelo"}),
                 "van der Berg,De,Machado,MacLeod,D'Angelo");
        QCOMPARE(inForm("placeCase", {"12 NE 5TH AVE APT 4b", "12 ne 5th ave apt 4b", "FRANKFURT AM MAIN", "PO BOX 3"}),
                 "12 NE 5TH AVE APT 4b,12 NE 5th Ave Apt 4B,Frankfurt am Main,PO Box 3");
        QCOMPARE(cellsOf(after(oneColumn({"ΩΣ", "ﬁona"}), R"("step": "changeCase", "case": "title")"), "a"),
                 "Ως,Fiona");
    }

    void writesPhonesAndLeavesWhatItCannotRead()
    {
        const Column phones{"(503) 555-0142 x7",     "+44 (0)20 7946 0958", "555-0142",
                            "503-555-0142 evenings", "503-555-0142/0143",   "000-000-0000"};
        QCOMPARE(inForm("phoneE164", phones, R"(, "country": "US")"),
                 "+15035550142 ext. 7,+442079460958,555-0142,503-555-0142 evenings,503-555-0142/0143,000-000-0000");
        QCOMPARE(inForm("phoneNational", {"+442079460958", "0033142685300"}, R"(, "country": "United Kingdom")"),
                 "020 7946 0958,+33 1 42 68 53 00");
        QCOMPARE(inForm("phoneE164", {"020 7946 0958"}), "020 7946 0958");
        VERIFY_CONTAINS(errorOf([] { inForm("phoneE164", {"1"}, R"(, "country": "Narnia")"); }), "Unknown country");
    }

    void goesByEachRowsCountry()
    {
        const Table table = tableOf("a,land\n2110,USA\n4109,Deutschland\n1010,AT\nls14ab,UK\n21101234,\n4109,Narnia");
        QCOMPARE(
            cellsOf(
                after(table, R"("step": "standardize", "form": "postcode", "countryColumn": "land", "country": "US")"),
                "a"),
            "02110,04109,1010,LS1 4AB,02110-1234,4109");
        QCOMPARE(cellsOf(after(tableOf("a,land\nWA,US\nWA,AU\nCA,IT"),
                               R"("step": "standardize", "form": "regionName", "countryColumn": "land")"),
                         "a"),
                 "Washington,Western Australia,CA");
        QCOMPARE(inForm("countryCode", {"Allemagne", "U.S.A.", "N/A", "Narnia"}), "DE,US,N/A,Narnia");
    }

    void rewritesTheKindOfStreetButNotItsName()
    {
        QCOMPARE(
            inForm("streetLong", {"12 N St James St. Apt 4", "1 E St", "9 OAK CT NE", "Hauptstr. 5", "3 Dr King Dr"}),
            "12 North St James Street Apt 4,1 E Street,9 OAK COURT NORTHEAST,Hauptstraße 5,3 Dr King Drive");
        QCOMPARE(inForm("streetShort", {"4 North Street", "7 Court Road", "Berliner Straße 1"}),
                 "4 North St,7 Court Rd,Berliner Str. 1");
    }

    void guessesNoDate()
    {
        QCOMPARE(inForm("date", {"13/04/2021", "03/04/2021", "44287", "2021-04-01 10:30", "30.02.2021"}),
                 "2021-04-13,03/04/2021,2021-04-01,2021-04-01 10:30,30.02.2021");
        QCOMPARE(inForm("birthDate", {"3/4/85", "3/4/25"}, R"(, "dateOrder": "dayFirst")"), "1985-04-03,3/4/25");
    }

    void trimsAndReplacesPatterns()
    {
        QCOMPARE(inForm("trimmed", {" a \u00A0b\t\u200B"}), "a b");
        const auto replaced = [](const std::string& from, const std::string& to, std::string_view cell) {
            const std::string settings =
                fmt::format(R"("step": "replacePattern", "replacements": [{{"from": "{}", "to": "{}"}}])", from, to);
            return cellsOf(after(oneColumn({cell}), settings), "a");
        };
        QCOMPARE(replaced("([^;]+); (.+)", "$2 $1", "Léon; Zoë"), "Zoë Léon");
        VERIFY_CONTAINS(errorOf([&] { replaced("(a", "", "a"); }), "fault at character");
        VERIFY_CONTAINS(errorOf([&] { replaced("a", "$3", "a"); }), "names a group");
        VERIFY_CONTAINS(errorOf([&] { replaced("(a+)+b", "", std::string(50, 'a')); }), "takes too long");
    }

    void parsesIntoColumns()
    {
        QCOMPARE(textOf(after(tableOf("a\nEric Baker Jr.\nEric Baker Jr.\nMs Lee"),
                              R"("step": "parse", "as": "person", "parts": ["given", "generation"])")),
                 textOf(tableOf("a,a_given,a_generation\nEric Baker Jr.,Eric,Jr.\nEric Baker Jr.,Eric,Jr.\nMs Lee,,")));
        QCOMPARE(cellsOf(after(oneColumn({"1 Oak St, 14th Floor, Room 2", ""}), R"("step": "parse", "as": "address")"),
                         "a_unit"),
                 "14th 2,");
        QCOMPARE(cellsOf(after(oneColumn({"Ann <ann@oak.example>", "ann"}), R"("step": "parse", "as": "email")"),
                         "a_domain"),
                 "oak.example,");
        VERIFY_CONTAINS(errorOf([] { after(oneColumn({}), R"("step": "parse", "parts": ["famly"])"); }), "family");
    }

    void suggestsByKindAndIsThenDone()
    {
        const Table table = tableOf("Last name,Street,State,Zip,Phone,Notes\n"
                                    "MCDONALD,1 Oak Street,MA,2110,617.555.0142,A  B\n"
                                    "Lee,2 Elm St.,Oregon,97301,(503) 555-0143,\n"
                                    "Ng , 3 Ash Road,OR,97302,none,");
        const Table wanted = tableOf("Last name,Street,State,Zip,Phone,Notes\n"
                                     "McDonald,1 Oak Street,MA,02110,+16175550142,A  B\n"
                                     "Lee,2 Elm Street,OR,97301,+15035550143,\n"
                                     "Ng,3 Ash Road,OR,97302,none,");
        QCOMPARE(afterSuggestions(table), textOf(wanted));
        Progress progress;
        QVERIFY(suggestedCleaning(wanted, progress).empty());
    }

    void findsInvalidValues()
    {
        const Table table =
            tableOf("Name,E-mail,IBAN,Zip,Country\nAnn Lee,a@oak.example,DE89370400440532013000,97301,US\n"
                    "Bo Lee,b@oak,DE89370400440532013001,1010,AT\nCy Lee,,,9730122,US");
        Progress progress;
        QVERIFY(!invalidRows(table, 0, progress));
        QCOMPARE(invalidRows(table, 1, progress), std::optional(std::vector<Row>{1}));
        QCOMPARE(invalidRows(table, 2, progress), std::optional(std::vector<Row>{1}));
        QCOMPARE(invalidRows(table, 3, progress), std::optional(std::vector<Row>{2}));
    }
};

QTEST_GUILESS_MAIN(StandardisingTest)
#include "standardising_test.moc"
