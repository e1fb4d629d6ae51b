#include "core/compare/alignment/text_network.h"
#include "core/compare/parts/parts.h"
#include "core/compare/registry.h"
#include "core/compare/spelling/edit_distance.h"
#include "core/compare/try_out.h"
#include "tests/support/random_matching.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

namespace {

/// The same both ways round, or it says so.
std::string gradeOf(std::string_view name, std::string_view a, std::string_view b)
{
    const Algorithm& algorithm = requireAlgorithm(name);
    const std::optional<double> score = scoreValues(algorithm, a, b);
    if (score != scoreValues(algorithm, b, a)) {
        return "one-sided";
    }
    const auto grade = std::ranges::find(algorithm.grades, score.value_or(-1), &Grade::score);
    return grade == algorithm.grades.end() ? "none" : std::string(grade->label);
}

double textScore(const char* kind, std::string_view a, std::string_view b)
{
    return scoreValues(requireAlgorithm("AlignedWords"), a, b, {{{"of", std::string(kind)}}}).value();
}

} // namespace

#define COMPARE_GRADE(algorithm, a, b, grade) QCOMPARE(gradeOf(algorithm, a, b), grade)

class PartsTest : public QObject {
    Q_OBJECT

private slots:
    void givenNames()
    {
        COMPARE_GRADE("GivenName", "Mrs. Mary-Ann", "MARYANN", "same");
        COMPARE_GRADE("GivenName", "萍艳", "婷明", "differs");
        COMPARE_GRADE("GivenName", "英", "英娟", "differs");
        COMPARE_GRADE("GivenName", "英娟", "Yingjuan", "same");
        COMPARE_GRADE("FamilyName", "张", "郑", "differs");
        COMPARE_GRADE("GivenName", "Robert", "Bob", "nickname");
        COMPARE_GRADE("GivenName", "Robert", "R.", "initial");
        COMPARE_GRADE("GivenName", "R", "R", "initial");
        COMPARE_GRADE("GivenName", "Robert", "Robret", "one slip");
        COMPARE_GRADE("GivenName", "Юрий", "Yuriy", "same");
        COMPARE_GRADE("GivenName", "Ann Marie", "Ann", "one has more names");
        COMPARE_GRADE("GivenName", "Juan Carlos", "Juan Pablo", "other middle name");
        COMPARE_GRADE("GivenName", "Larry", "Barry", "a like name");
        COMPARE_GRADE("GivenName", "Mark", "Mary", "differs");
        COMPARE_GRADE("GivenName", "Paul", "Paula", "differs");
    }

    void familyNames()
    {
        COMPARE_GRADE("FamilyName", "O'Brien Jr.", "obrien", "same");
        COMPARE_GRADE("FamilyName", "Müller", "Mueller", "one slip");
        COMPARE_GRADE("FamilyName", "Garcia", "Garcia-Lopez", "a double name");
        COMPARE_GRADE("FamilyName", "van der Berg", "van der Linden", "differs");
        COMPARE_GRADE("FamilyName", "Hall", "Hill", "a like name");
    }

    void generationsAndSexes()
    {
        COMPARE_GRADE("Generation", "Baker Jr.", "Baker II", "same");
        COMPARE_GRADE("Generation", "Baker Jr.", "Baker", "only one has one");
        COMPARE_GRADE("Generation", "Baker Jr.", "Baker Sr", "differs");
        COMPARE_GRADE("Sex", "Mrs.", "female", "same");
        COMPARE_GRADE("Sex", "Herr", "F", "differs");
        COMPARE_GRADE("Sex", "Dr", "F", "none");
    }

    void datesOfBirth()
    {
        COMPARE_GRADE("BirthDate", "17 Apr 1991", "1991-04-17", "same");
        COMPARE_GRADE("BirthDate", "1991-04-07", "1991-07-04", "day and month swapped");
        COMPARE_GRADE("BirthDate", "1991-04-17", "1991-04-18", "one slip");
        COMPARE_GRADE("BirthDate", "1991-04-17", "1990-04-17", "a slip in the year");
        COMPARE_GRADE("BirthDate", "1991-01-01", "1991-04-17", "only the year is known");
        COMPARE_GRADE("BirthDate", "1961-05-02", "1991-04-17", "a generation apart");
    }

    void addresses()
    {
        COMPARE_GRADE("Address", "12 Oak Court #4B, Salem, OR 97301", "12 OAK CT. ; Apt 4B | 97301-1234 | Salem",
                      "same");
        COMPARE_GRADE("Address", "Hauptstraße 5 | 04109 | Leipzig", "Hauptstr. 5, 4109 Leipzig", "same");
        COMPARE_GRADE("Address", "12 Oak Ct Apt 4 | Salem", "12 Oak Ct Apt 5 | Salem", "other unit");
        COMPARE_GRADE("Address", "12 Oak Ct Apt 4 | Salem", "12 Oak Ct | Salem", "one has no unit");
        COMPARE_GRADE("Address", "12 Madison Ave | Salem", "12 Madsion Ave | Salem", "a slip in the street");
        COMPARE_GRADE("Address", "12 Madison Ave | 97301", "12 Madison Ct | 97301", "a like street, same number");
        COMPARE_GRADE("Address", "12 Madison Ave | Salem", "12 Madison Ct | Salem", "other street, same number");
        COMPARE_GRADE("Address", "3 Mill Rd | BS5 6BN | Bristol", "3 Mill Rd | BS16 5AS | Bristol", "other town");
        COMPARE_GRADE("Address", "5 E 12th St | Salem", "5 E 13th St | Salem", "other street, same number");
        COMPARE_GRADE("Address", "12 Oak Ct | 97301 | Salem", "12 Oak Ct | 83701 | Boise", "other town");
        COMPARE_GRADE("Address", "| 97301 | Salem", "| 97301 | Salem", "same postcode, no street");
        COMPARE_GRADE("Address", "Kerkstraat 15a | Delft", "Kerkstraat 15b | Delft", "other unit");
        COMPARE_GRADE("Address", "5 N Oak St | Salem", "5 S Oak St | Salem", "other street, same number");
        COMPARE_GRADE("Area", "Salem", "97301 | Salem", "same town, no street");
    }

    void phonesEmailsAndCodes()
    {
        COMPARE_GRADE("Phone", "(503) 555-0142; 206.555.0199", "+1 206 555 0199", "same");
        COMPARE_GRADE("Phone", "503-555-0142", "555-0142", "without the area code");
        COMPARE_GRADE("Email", "Ann@Example.com; a@work.example", "ann@example.com", "same");
        COMPARE_GRADE("Email", "ann.lee@example.com", "ann.lee@exmaple.com", "one slip");
        COMPARE_GRADE("Email", "ann+news@example.com", "ann@example.com", "same");
        COMPARE_GRADE("Variant", "0,75 Litre", "750ML", "same");
        COMPARE_GRADE("Variant", "1.5 kg", "1500 g", "same");
        COMPARE_GRADE("Variant", "1.5 kg", "15 kg", "differs");
        COMPARE_GRADE("Variant", "Navy Blue", "NAVYBLUE", "same");
        COMPARE_GRADE("Variant", "XL", "L", "differs");
        COMPARE_GRADE("Email", "alee7@example.com", "alee9@example.com", "differs");
        COMPARE_GRADE("Email", "leea@example.com", "leeb@example.com", "differs");
        COMPARE_GRADE("Identifier", "00-417 23", "41723", "same");
        COMPARE_GRADE("Identifier", "DE492536203", "492536203", "one is longer");
    }

    void oneSlipIsOneEditOrSwap()
    {
        Random random(1);
        for (int trial = 0; trial < 2000; ++trial) {
            const std::string a = withSlips(random, "abaabbab", 3, U"ab");
            const std::string b = withSlips(random, a, 2, U"ab");
            const std::size_t longer = std::max(a.size(), b.size());
            QCOMPARE(isOneSlipApart(a, b), a != b && swapEditScore(a, b) == percent(longer - 1, longer));
        }
    }

    void aReplacedWordNumberOrSizeCountsAgainstMoreThanAnotherSpelling()
    {
        const std::vector<std::array<const char*, 4>> trials{
            {"Organisation", "Harlow Engineering Limited", "Harlow Enginering Ltd.", "Harlow Catering Limited"},
            {"Organisation", "Oakfield Capital Fund II", "Oakfield Capital Fund II LLC", "Oakfield Capital Fund III"},
            {"Product", "Kestrel USB stick 32 GB black", "USB stick Kestrel 32Go, black",
             "Kestrel USB stick 64 GB black"},
            {"Product", "Kestrel KX-TG6700 cordless phone", "Kestrel phone KXTG6700",
             "Kestrel KX-TG6900 cordless phone"},
            {"Title", "Museum of Rural Life (Dorset)", "Rural Life Museum, Dorset", "Museum of Rural Life (Devon)"}};
        for (const auto& [kind, name, same, other] : trials) {
            QVERIFY2(textScore(kind, name, same) > evenTextScore, same);
            QVERIFY2(textScore(kind, name, other) < textScore(kind, name, same) - 3 * textScorePerBit, other);
            QCOMPARE(textScore(kind, name, same), textScore(kind, same, name));
        }
    }
};

QTEST_APPLESS_MAIN(PartsTest)
#include "parts_test.moc"
