#include "core/compare/key_codes.h"
#include "core/compare/registry.h"
#include "core/compare/sound/codes.h"
#include "core/compare/try_out.h"
#include "core/text/normalize.h"
#include "core/text/words.h"
#include "tests/support/testing.h"

#include <numeric>

using namespace onefold;
using namespace onefold::test;

namespace {

std::string code(std::string_view algorithm, std::string_view value)
{
    return requireAlgorithm(algorithm).code(normalized(value));
}

using Cells = std::vector<std::string>;

/// The rows of a file of vectors that start with an ASCII letter, less a header and those that the source refuses.
std::vector<Cells> vectors(const std::string& name)
{
    std::string text = readFile(publicData("vectors/" + name));
    std::erase(text, '\r');
    std::vector<Cells> rows;
    for (const std::string_view line : split(text, '\n')) {
        const std::vector<std::string_view> cells = split(line, ',');
        if (!line.empty() && std::isalpha(static_cast<unsigned char>(line.front())) != 0 && line != "word,value" &&
            cells.at(1) != "NA") {
            rows.emplace_back(cells.begin(), cells.end());
        }
    }
    return rows;
}

/// The words whose code, cut to `length`, is not the vectors'.
std::string disagreements(std::string_view algorithm, const std::string& file, std::size_t length = 99)
{
    const std::vector<Cells> rows = vectors(file);
    std::string words = rows.empty() ? "no vectors" : "";
    for (Cells row : rows) {
        std::erase(row[1], ' ');
        words += code(algorithm, row[0]).substr(0, length) == row[1] ? "" : row[0] + ' ';
    }
    return words;
}

} // namespace

class PhoneticCodesTest : public QObject {
    Q_OBJECT

private slots:
    void giveKnownCodes()
    {
        const std::vector<std::array<std::string, 3>> cases{{"Soundex", "Bachgate", "B230"},
                                                            {"Soundex", "Pfister", "P236"},
                                                            {"Soundex", "O'Hara", "O600"},
                                                            {"Metaphone", "Knight", "NT"},
                                                            {"Metaphone", "Thumb Wright", "0MRT"},
                                                            {"DoubleMetaphone", "Schmidt", "XMT"},
                                                            {"Metaphone3", "Christopher", "KRSTFR"},
                                                            {"Metaphone3", "Thompson", "TMPSN"},
                                                            {"SpanishMetaphone", "Vázquez", "VZKZ"},
                                                            {"SpanishMetaphone", "Bazquez", "VZKZ"},
                                                            {"Nysiis", "Knuth", "NAT"},
                                                            {"Nysiis", "Ah", "A"},
                                                            {"Nysiis", "As", "A"},
                                                            {"Koeln", "Müller-Lüdenscheidt", "65752682"},
                                                            {"DaitchMokotoffSoundex", "Moskowitz", "645740"},
                                                            {"Phonix", "Christopher", "K683"},
                                                            {"Phonix", "Knight", "N300"},
                                                            {"Sonnex", "Renault", "reno"},
                                                            {"Sonnex", "Reneau", "reno"},
                                                            {"Sonnex", "Dupont", "dup3"}};
        for (const auto& [algorithm, value, expected] : cases) {
            QCOMPARE(code(algorithm, value), expected);
        }
        QCOMPARE(md5Code("abc"), "900150983cd24fb0d6963f7d28e17f72");
        QCOMPARE(consonantCode("oak ltd"), "k ltd");
    }

    void anySharedCodeMatches()
    {
        QCOMPARE(doubleMetaphoneCodes("smith"), "SM0 XMT");
        QCOMPARE(scoreValues(requireAlgorithm("DoubleMetaphone"), "Smith", "Schmidt"), 100);
        QCOMPARE(daitchMokotoffCodes("auerbach"), "097500 097400");
        QCOMPARE(scoreValues(requireAlgorithm("DaitchMokotoffSoundex"), "Jackson", "Yakson"), 100);
    }

    void aValueWithoutACodeIsComparedExactly()
    {
        for (const Algorithm& algorithm : algorithms()) {
            if (algorithm.family == Algorithm::Family::Sound) {
                QCOMPARE(algorithm.code("123") + algorithm.code("иван b") + algorithm.code(""), "");
                QCOMPARE(scoreValues(algorithm, "123", "124"), 0);
                QCOMPARE(scoreValues(algorithm, "Иван", "ИВАН"), 100);
            }
        }
    }

    void agreeWithPublishedVectors()
    {
        REQUIRE_PUBLIC_DATA();
        QCOMPARE(disagreements("Soundex", "jellyfish-testdata/soundex.csv"), "");
        QCOMPARE(disagreements("Soundex", "phonics-in-r/soundex.csv"), "");
        // The others, and Commons Codec, drop a final S that stands for SCH.
        QCOMPARE(disagreements("Nysiis", "jellyfish-testdata/nysiis.csv"), "Bosch ");
        QCOMPARE(disagreements("Nysiis", "phonics-in-r/nysiis.csv", 6), "");
        QCOMPARE(disagreements("Koeln", "phonics-in-r/cologne.csv"), "");
        // Unlike the others, jellyfish loses a doubled first vowel and reads XH as one sound.
        QCOMPARE(disagreements("Metaphone", "jellyfish-testdata/metaphone.csv"), "Aapti Aarti Xhot ");
        for (const Cells& row : vectors("ruby-text/double_metaphone.csv")) {
            QCOMPARE(doubleMetaphoneCodes(normalized(row[0])), row[1] == row[2] ? row[1] : row[1] + ' ' + row[2]);
        }
    }

    void distancesAgreeWithPublishedVectors()
    {
        REQUIRE_PUBLIC_DATA();
        for (const Cells& row : vectors("jellyfish-testdata/jaro_winkler.csv")) {
            const double score = scoreValues(requireAlgorithm("JaroWinklerDistance"), row[0], row[1]).value_or(0);
            QVERIFY2(std::abs(score - 100 * std::stod(row[2])) <= 0.55, row[0].c_str());
        }
        for (const auto& [name, file] :
             {std::pair("EditDistance", "levenshtein.csv"), {"DamerauLevenshtein", "damerau_levenshtein.csv"}}) {
            for (const Cells& row : vectors(std::string("jellyfish-testdata/") + file)) {
                if (row[0].ends_with(' ')) {
                    continue; // Values are trimmed.
                }
                const std::size_t longer = std::max(normalized(row[0]).size(), normalized(row[1]).size());
                QCOMPARE(scoreValues(requireAlgorithm(name), row[0], row[1]).value_or(0),
                         percent(longer - std::stoul(row[2]), longer));
            }
        }
    }

    /// The rules were fitted without the names whose lower-case bytes add up to a multiple of 4. Never tune on those.
    void metaphone3AgreesOnNamesItWasNotFittedTo()
    {
        REQUIRE_PUBLIC_DATA();
        std::map<std::string, bool> agrees;
        for (const char* file :
             {"metaphone3/firstnames-us-metaphone3.test", "metaphone3/surnames-us-metaphone3.test"}) {
            for (const Cells& row : vectors(file)) {
                if (const std::string name = normalized(row[0]);
                    std::accumulate(name.begin(), name.end(), 0) % 4 == 0) {
                    agrees[name] = code("Metaphone3", name) == row[1];
                }
            }
        }
        const auto count = std::ranges::count_if(agrees, [](const auto& entry) { return entry.second; });
        qInfo() << count << "of" << agrees.size();
        QVERIFY(agrees.size() > 10000 && 100 * count >= 97 * std::ssize(agrees));
    }
};

QTEST_APPLESS_MAIN(PhoneticCodesTest)
#include "phonetic_codes_test.moc"
