#include "core/fields/parse/address.h"
#include "core/fields/parse/measures.h"
#include "core/fields/parse/organisation.h"
#include "core/fields/parse/person.h"
#include "core/fields/values.h"
#include "core/rules/cleaning.h"
#include "core/text/normalize.h"
#include "core/text/words.h"
#include "core/workflow/files/input.h"
#include "tests/support/testing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <random>

using namespace onefold;
using namespace onefold::test;

namespace {

std::string joined(const std::vector<std::string_view>& parts)
{
    std::string text = fmt::format("{}", fmt::join(parts, "|"));
    return text.erase(text.find_last_not_of('|') + 1);
}

std::string personParts(std::string_view text)
{
    const PersonName n = parsePerson(text);
    return joined({n.title, n.given, n.middle, n.family, n.generation, n.partnerGiven, n.partnerFamily});
}

std::string addressParts(std::string_view text)
{
    const Address a = parseAddress(text);
    return joined({a.number, a.street, a.unit, a.box, a.town, a.region, a.postcode, a.country});
}

std::string firmParts(std::string_view text)
{
    const OrganisationName firm = parseOrganisation(text);
    return joined({firm.name, firm.legalForm, firm.branch});
}

std::string productParts(std::string_view text)
{
    const ProductDetails details = parseProduct(text);
    return fmt::format("{}|{}", fmt::join(details.sizes, ";"), fmt::join(details.models, ";"));
}

/// The lines of `cases`, each `text => parts`, that `parse` gets wrong.
std::string faultsOf(std::string (*parse)(std::string_view), std::string_view cases, bool alsoNormalised = true)
{
    std::string faults;
    for (const std::string_view line : split(trimmed(cases), '\n')) {
        const std::string_view text = trimmed(line.substr(0, line.find("=>")));
        const std::string_view expected = trimmed(line.substr(line.find("=>") + 2));
        if (parse(text) != expected) {
            faults += fmt::format("\n{} => {}", text, parse(text));
        } else if (alsoNormalised && parse(normalized(text)) != normalized(expected)) {
            faults += fmt::format("\n{} => {}", normalized(text), parse(normalized(text)));
        }
    }
    return faults;
}

} // namespace

#define VERIFY_NO_FAULTS(...)                                                                                          \
    do {                                                                                                               \
        const std::string faults = faultsOf(__VA_ARGS__);                                                              \
        QVERIFY2(faults.empty(), faults.c_str());                                                                      \
    } while (false)

class ParsersTest : public QObject {
    Q_OBJECT

private slots:
    void readsPeople()
    {
        VERIFY_NO_FAULTS(personParts, R"(
            Eric Baker Jr. => |Eric||Baker|Jr.
            Baker Jr., Eric T => |Eric|T|Baker|Jr.
            Baker, Eric, III => |Eric||Baker|III
            Baker, Eric V => |Eric|V|Baker
            Dr. Ann M. O'Neil, MD, FACS => Dr.|Ann|M.|O'Neil
            Robert "Bob" Stone => |Robert||Stone
            Bishop, Ann => |Ann||Bishop
            Mr Lord => Mr|||Lord
            Ann Do => |Ann||Do
            Xiao Ming Wang => |Xiao Ming||Wang
            Lee, RN, Ann => |Ann||Lee
            Smith J. => |J.||Smith
            Miller Susan => |Susan||Miller
            Herr Prof. Dr. Jürgen von der Heide => Herr Prof. Dr.|Jürgen||von der Heide
            van der Berg, Anneke => |Anneke||van der Berg
            van der Berg => |||van der Berg
            Mme Hélène de la Tour => Mme|Hélène||de la Tour
            José Luis García López => |José|Luis|García López
            João da Silva Santos Filho => |João||da Silva Santos|Filho
            Иванов Иван Петрович => |Иван|Петрович|Иванов
            Иван Петрович Иванов => |Иван|Петрович|Иванов
            王小明 => |小明||王
            Laura and Andrew Clark => |Laura||Clark||Andrew|Clark
            Laura Hill & Andrew Clark => |Laura||Hill||Andrew|Clark
            Clark, Laura & Andrew => |Laura||Clark||Andrew|Clark
            Mr. and Mrs. Andrew Clark => Mr. and Mrs.|Andrew||Clark)");
        VERIFY_NO_FAULTS(personParts, R"(
            Juan y Lucía Ortega => |Juan||Ortega||Lucía|Ortega
            DELORME Anouk => |Anouk||DELORME)",
                         false);
    }

    void readsAddresses()
    {
        VERIFY_NO_FAULTS(addressParts, R"(
            12 Mill Rd, Apt. 4B, Salem, OR 97301 => 12|Mill Rd|4B||Salem|OR|97301
            12 Mill Rd #4 West Linn Oregon 97068-1234 USA => 12|Mill Rd|4||West Linn|Oregon|97068-1234|USA
            12 Oak Ct => 12|Oak Ct
            162 Jack Pine St => 162|Jack Pine St
            162 Jack Pine Ct => 162|Jack Pine Ct
            1 Oak Ave Rocky Hill Ct => 1|Oak Ave|||Rocky Hill|Ct
            10 High St, Dover, Kent CT16 1AA => 10|High St|||Dover|Kent|CT16 1AA
            12 Oak St, NE => 12|Oak St, NE
            12 1/2 N 5th Ave 3rd Floor => 12 1/2|N 5th Ave|3rd
            40 County Road 12, Miami FL 33101 => 40|County Road 12|||Miami|FL|33101
            P.O. Box 77, Boston MA 2110 => |||77|Boston|MA|2110
            Flat 2, 10 High Street, Leeds LS1 4AB, UK => 10|High Street|2||Leeds||LS1 4AB|UK
            Rose Cottage, Mill Lane, York YO1 7HH => |Mill Lane|||York||YO1 7HH
            3/12 Smith St, Fitzroy VIC 3065, Australia => 12|Smith St|3||Fitzroy|VIC|3065|Australia
            290 Bremner Blvd, Toronto, ON M5V 3L9, Canada => 290|Bremner Blvd|||Toronto|ON|M5V 3L9|Canada
            Hauptstraße 5 a, 60311 Frankfurt am Main => 5 a|Hauptstraße|||Frankfurt am Main||60311
            Hauptstr.5 D-04109 Leipzig Deutschland => 5|Hauptstr.|||Leipzig||D-04109|Deutschland
            Straße des 17. Juni 100, 10557 Berlin, DE => 100|Straße des 17. Juni|||Berlin||10557|DE
            Postfach 1234, 8001 Zürich => |||1234|Zürich||8001
            12 bis, rue des Écoles, 69002 Lyon Cedex 02, France => 12 bis|rue des Écoles|||Lyon||69002|France
            8 avenue Foch 75116 Paris => 8|avenue Foch|||Paris||75116
            Calle Mayor, 5, 3º B, 28013 Madrid => 5|Calle Mayor|3º B||Madrid||28013
            Via 4 Novembre 12, 00187 Roma (RM), Italia => 12|Via 4 Novembre|||Roma|RM|00187|Italia
            Kerkstraat 12-14, 1017 GC Amsterdam => 12-14|Kerkstraat|||Amsterdam||1017 GC
            Rua Augusta 150, 1100-053 Lisboa, Portugal => 150|Rua Augusta|||Lisboa||1100-053|Portugal
            Av. Paulista, 1578 - Bela Vista, São Paulo - SP, 01310-200 => 1578|Av. Paulista|||São Paulo|SP|01310-200
            ul. Długa 7/3, 00-238 Warszawa => 7/3|ul. Długa|||Warszawa||00-238
            Am Markt 3, Bremen => 3|Am Markt|||Bremen)");
        QCOMPARE(parseStreetLine("9 Main St, Washington").town, "");
    }

    void readsFirms()
    {
        VERIFY_NO_FAULTS(firmParts, R"(
            Oak Freight, Inc. => Oak Freight|Inc.
            Oak Freight L.L.C. => Oak Freight|L.L.C.
            Eichner Bau GmbH & Co. KG NL Düsseldorf => Eichner Bau|GmbH & Co. KG|NL Düsseldorf
            Eichner Bau Niederlassung Köln => Eichner Bau||Niederlassung Köln
            Oak Freight - Leeds Branch => Oak Freight||Leeds Branch
            Long Branch Saloon => Long Branch Saloon
            The Company Store => The Company Store
            Roble S.A. de C.V. => Roble|S.A. de C.V.
            Sakura Co., Ltd. => Sakura|Co., Ltd.
            SARL Duchêne => Duchêne|SARL
            株式会社さくら => さくら|株式会社
            北京橡树有限公司 => 北京橡树|有限公司)");
        QCOMPARE(standardLegalForm("Limited"), "ltd");
        QCOMPARE(standardLegalForm("Freight"), "");
    }

    void readsSizesAndModels()
    {
        VERIFY_NO_FAULTS(productParts, R"(
            Headphones WH-1000XM4, 2nd generation => |WH-1000XM4
            Laptop 13.3" 16GB/512 GB (A2338) => 13.3";16GB;512 GB|A2338
            Frame 10 x 15 cm, 3-pack => 10 x 15 cm;3-pack|
            Bolt M8x40 => M8x40|
            Shampoo 2 in 1, 12 fl oz => 12 fl oz|
            Shirt XL => XL|)");
    }

    void knowsSexesGenerationsAndShares()
    {
        QCOMPARE(sexOfGivenName("mary"), Sex::Female);
        QCOMPARE(sexOfGivenName("hans-peter"), Sex::Male);
        QCOMPARE(sexOfGivenName("ольга"), Sex::Female);
        QCOMPARE(sexOfGivenName("andrea"), Sex::Unknown);
        QCOMPARE(sexOfTitle("Herr Dr."), Sex::Male);
        QCOMPARE(sexOfTitle("Mr and Mrs"), Sex::Unknown);
        QCOMPARE(generationNumber("Jr."), generationNumber("II"));
        QCOMPARE(generationNumber("MD"), 0);
        QVERIFY(surnameShare("smith") > 5 * surnameShare("o'brien") && surnameShare("o'brien") > 0);
        QCOMPARE(givenNameShare("xqzt"), 0.0);
    }

    void spellingsOfOneValueCompareEqual()
    {
        using enum FieldKind;
        const std::vector<std::tuple<FieldKind, std::string_view, std::string_view, std::string_view>> cases{
            {Street, "12 North Oak Court, Apt. 4B", "12 N. OAK CT. #4b", "12 N Oak Ct #4C"},
            {Street, "Hauptstraße 5a", "Haupt-Str. 5 A", "Hauptstraße 5"},
            {Street, "Rose House, 1 Mill Lane", "rose house 1 mill ln", "Oak House, 1 Mill Lane"},
            {Street, "1 Mill Lane, Block C, West Wing", "1 Mill Ln Block C West Wing",
             "1 Mill Lane, Block D, West Wing"},
            {Unit, "Suite 100", "Ste100", "Suite 10"},
            {HouseNumber, "12-14", "12 - 14", "1214"},
            {Town, "Saint Louis", "St. Louis", "Louis"},
            {Region, "Oregon", "OR", "Ohio"},
            {Country, "Deutschland", "DEU", "Denmark"},
            {Postcode, "02110-1234", "2110", "21100"},
            {Phone, "+1 (503) 555-0142 x7", "503.555.0142", "503.555.0143"},
            {Phone, "+49 (0)171 2345678", "0171/2345678", "0172/2345678"},
            {Email, "Ann <ANN@oak.example>", "ann@oak.example", "a.nn@oak.example"},
            {PersonName, "Rogers, Thomas Jr.", "Mr Thomas Rogers II", "Thomas Rogers"},
            {FamilyName, "Жуков", "Zhukov", "Zukov"},
            {FamilyName, "O’Neil", "ONeil", "Neil"},
            {Organisation, "Oak & Ash Limited", "The Oak and Ash Ltd.", "Oak & Ash Inc"},
            {Isbn, "0-306-40615-2", "978-0-306-40615-7", "0-306-40616-0"},
            {Amount, "1,500.00", "1500", "-1500"},
        };
        for (const auto& [kind, text, same, other] : cases) {
            QCOMPARE(comparableValue(kind, same), comparableValue(kind, text));
            QVERIFY2(comparableValue(kind, other) != comparableValue(kind, text), std::string(other).c_str());
        }
        QCOMPARE(parseYesNo("Oui"), std::optional(true));
        QCOMPARE(parseYesNo("0"), std::optional(false));
        QVERIFY(!parseYesNo("n/a") && !parseYesNo(""));
    }

    void aStewardsWordsExtendTheBuiltInOnes()
    {
        const Dictionaries more({{"street_types", {{"Court", "Kourt"}}}, {"titles", {{"Sensei"}}}});
        QCOMPARE(comparableValue(FieldKind::Street, "1 Oak Kourt", more), "1 oak ct");
        QCOMPARE(parsePerson("Sensei Ann Lee", more).given, "Ann");
    }

    void readsMostOfTheLabelledSets()
    {
        REQUIRE_PUBLIC_DATA();
        const auto shareRight = [](std::string_view file, FieldKind kind) {
            Progress progress;
            const Table labelled = readInput({.location = publicData(file).string()}, progress).rows;
            std::vector<std::string> parts;
            for (const std::string& name : std::span(labelled.names()).subspan(1)) {
                parts.push_back(name.substr(name.find('_') + 1));
            }
            const Table parsed = cleaned(labelled, {parseStep("text", kind, {}, parts)}, progress);
            double right = 0;
            for (std::size_t row = 0; row < parsed.rowCount(); ++row) {
                bool isRight = true;
                for (std::size_t part = 1; part <= parts.size(); ++part) {
                    isRight = isRight && dictionaryKey(parsed.cell(row, part)) ==
                                             dictionaryKey(parsed.cell(row, part + parts.size()));
                }
                right += isRight ? 1 : 0;
            }
            return right / static_cast<double>(parsed.rowCount());
        };
        QVERIFY(shareRight("parsing/people.csv", FieldKind::PersonName) >= 0.96);
        QVERIFY(shareRight("parsing/addresses.csv", FieldKind::Address) >= 0.90);
    }

    void anyTextGivesPartsOfItself()
    {
        const auto pieces = split("Mr| |,| |12|#|and|Apt|Jr|(|)|\"|van|St|NE|OR|97301|Box|é|王|Floor|.|-|GmbH|&|1/2|x|"
                                  "\xE2|USA|Salem|No|Hwy|y|A| | | | ",
                                  '|');
        std::mt19937 random(1);
        for (int round = 0; round < 20'000; ++round) {
            std::string text;
            for (auto count = random() % 14; count > 0; --count) {
                text += pieces[random() % pieces.size()];
            }
            for (const auto parse : {personParts, addressParts, firmParts}) {
                const std::string parts = parse(text);
                for (const std::string_view part : split(parts, '|')) {
                    QVERIFY2(text.find(part) != std::string::npos, text.c_str());
                }
            }
            QVERIFY(productParts(text).size() <= 2 * text.size() + 1);
        }
    }
};

QTEST_GUILESS_MAIN(ParsersTest)
#include "parsers_test.moc"
