#include "core/compare/registry.h"
#include "core/compare/try_out.h"
#include "core/text/normalize.h"
#include "core/workflow/tuning/try_out.h"
#include "tests/support/testing.h"

using namespace onefold;

namespace {

constexpr double missing = -1;

/// The score, which must not depend on the order of the values.
double score(std::string_view algorithm, std::string_view a, std::string_view b,
             const std::map<std::string, OptionValue>& options = {})
{
    const double forward = scoreValues(requireAlgorithm(algorithm), a, b, {options}).value_or(missing);
    return forward == scoreValues(requireAlgorithm(algorithm), b, a, {options}).value_or(missing) ? forward : NAN;
}

std::vector<std::string> noticesOf(std::string_view name, const Column& cells)
{
    const Algorithm& algorithm = requireAlgorithm(name);
    Progress progress;
    algorithm.standardize(normalizedValues(cells).vocabulary, Options().withDefaults(algorithm.options), "c", progress);
    return progress.notices();
}

} // namespace

class KnownScoresTest : public QObject {
    Q_OBJECT

private slots:
    void characters()
    {
        QCOMPARE(score("SubString", "Ann", "JOANNE"), 100);
        QCOMPARE(score("SubString", "Ann", "Anton"), 0);
        QCOMPARE(score("CharacterFrequency", "listen", "silent"), 100);
        QCOMPARE(score("CharacterFrequency", "aab", "abbb"), 50);
        QCOMPARE(score("CharacterFrequency", "мир", "рима"), 75);
    }

    void nGrams()
    {
        QCOMPARE(score("NGramDistance", "night", "nacht"), 25);
        QCOMPARE(score("NGramDistance", "aaaa", "aa"), 50);
        QCOMPARE(score("NGramDistance", "abcd", "abce", {{"size", 3.0}}), 50);
        QCOMPARE(score("NGramDistance", "a", "ab"), 0);
        QCOMPARE(score("NGramDistance", "東京都", "東京"), 67);
        QCOMPARE(score("NGramSimilarity", "abcd", "cdab"), 33);
        const std::string run(100, 'a');
        QCOMPARE(score("NGramSimilarity", run + std::string(100, 'b'), "b" + run, {{"size", 1.0}}), 50);
    }

    void syllables()
    {
        QCOMPARE(score("SyllableAlignment", "banana", "bana"), 67);
        QCOMPARE(score("SyllableAlignment", "martin", "marten"), 83);
        QCOMPARE(score("SyllableAlignment", "catherine", "katherine"), 88);
    }

    void numericStrings()
    {
        QCOMPARE(score("NumericString", "12 Main St", "21 Main St"), 0);
        QCOMPARE(score("NumericString", "12 Main St", "Main St 12"), 100);
        QCOMPARE(score("NumericString", "12 Main", "12 Mian"), 88);
        QCOMPARE(score("NumericString", "Main", "Mian"), 75);
        QCOMPARE(score("NumericString", "12 Main", "Main"), 0);
    }

    void words()
    {
        QCOMPARE(score("TokenSort", "Smith, John", "john smith"), 100);
        QCOMPARE(score("EuclideanDistance", "a b", "a c"), 29);
        QCOMPARE(score("EuclideanDistance", "a a", "a"), 55);
        QCOMPARE(score("KullbackLeiblerDistance", "a b", "a c"), 50);
        QCOMPARE(score("KullbackLeiblerDistance", "a b", "a"), 69);
        // The shared word weighs 1 and each other 1 + ln 1.5.
        QCOMPARE(score("TfIdf", "oak ltd", "elm ltd"), 34);
        QCOMPARE(score("TfIdf", "red oak", "oak, red", {{"terms", "NGrams"}}), 100);
        QCOMPARE(score("TfIdf", "PS-LX350", "pslx 350", {{"terms", "JoinedNGrams"}}), 100);
        QCOMPARE(score("TfIdf", "Deck PS-LX350", "pslx350 turntable", {{"terms", "CodeNGrams"}}), 100);
        QCOMPARE(score("TfIdf", "red oak", "oak, red", {{"terms", "CodeNGrams"}}), 0);
    }

    void aSubsetOfWordsIsNoMatch()
    {
        for (const char* name :
             {"TokenSort", "TfIdf", "EuclideanDistance", "KullbackLeiblerDistance", "NGramDistance"}) {
            QVERIFY2(score(name, "Bank", "River Bank Dental") < 60, name);
        }
    }

    void names()
    {
        QCOMPARE(score("Initials", "J. Smith", "John S"), 100);
        QCOMPARE(score("Initials", "Jane Smith", "John Smith"), 0);
        QCOMPARE(score("Initials", "J", "John Smith"), 0);
        QCOMPARE(score("Initials", "1 Mill Lane", "12 Mill Lane"), 0);
        QCOMPARE(score("Acronym", "I.B.M.", "International Business Machines"), 100);
        QCOMPARE(score("Acronym", "FBI", "Federal Bureau of Investigation"), 100);
        QCOMPARE(score("Acronym", "BoA", "Bank of America"), 100);
        QCOMPARE(score("Acronym", "Big Apple", "British Airways"), 0);
        QCOMPARE(score("NameVariant", "Bob", "ROBERT"), 100);
        QCOMPARE(score("NameVariant", "Peggy Oak", "Margaret Oak"), 100);
        QCOMPARE(score("NameVariant", "Peggy Oak", "Margaret Elm"), 0);
        QCOMPARE(score("NameVariant", "Albert", "Alfred"), 0);
    }

    void usersExtendTheDictionary()
    {
        const Algorithm& variants = requireAlgorithm("NameVariant");
        QCOMPARE(scoreValues(variants, "Mary-Ann", "Mamé"), 0);
        QCOMPARE(scoreValues(variants, "Mary-Ann", "Mamé", {}, {{"nicknames", {{"Mary Ann", "MAME"}}}}), 100);
    }

    void dates()
    {
        QCOMPARE(score("Date", "1991-04-17", "17 April 1991"), 100);
        QCOMPARE(score("Date", "1991-04-17", "1998-07-14"), 0);
        QCOMPARE(score("Date", "2021-02-30", "2021-02-28"), missing);
        QCOMPARE(score("Date", "03/04/2021", "2021-04-03", {{"order", "DayFirst"}}), 100);
        QCOMPARE(score("Date", "2021-03-04", "2021-04-03"), 0);
        QCOMPARE(score("Date", "2021-03-04", "2021-04-03", {{"allowSwappedDayMonth", true}}), 100);
        QCOMPARE(score("Date", "2020-12-30", "2021-01-02", {{"rangeDays", 3.0}}), 100);
        QCOMPARE(score("Date", "2020-12-30", "2021-01-03", {{"rangeDays", 3.0}}), 0);
        QCOMPARE(score("Date", "Dec 2020", "2020-12-31"), 0);
        QCOMPARE(score("Date", "Dec 2020", "2020-12-31", {{"requireDay", false}}), 100);
        QCOMPARE(score("Date", "2020", "2020-12-31", {{"requireDay", false}}), 0);
        QCOMPARE(score("Date", "2020", "2020-12-31", {{"requireMonth", false}}), 100);
    }

    void numbers()
    {
        QCOMPARE(score("NumberDifference", "$1,200.50", "1200.5"), 100);
        QCOMPARE(score("NumberDifference", "-1", "1,5"), 75);
        QCOMPARE(score("NumberDifference", "0.05", "0", {{"maxDifference", 0.1}}), 50);
        QCOMPARE(score("NumberDifference", "9007199254740993", "9007199254740992"), 90);
        QCOMPARE(score("NumberDifference", "1", "2", {{"maxDifference", 0.0}}), 0);
        QCOMPARE(score("NumberDifference", "1", "one"), missing);
    }

    void places()
    {
        QCOMPARE(score("GeoDistance", "179.95,10", "-179.95,10", {{"maxMetres", 21928.0}}), 50);
        QCOMPARE(score("GeoDistance", "0,0", "90,0", {{"maxMetres", 2e7}}), 50);
        QCOMPARE(score("GeoDistance", "0,0", "1,0"), 0);
        QCOMPARE(score("GeoDistance", "35.7,139.7", "139.7,35.7"), missing);
    }

    void unreadableValuesAreCounted()
    {
        VERIFY_CONTAINS(noticesOf("Date", {"2021-02-30", "2021-02-28", "", "2021-02-30"}).at(0),
                        "2 values that cannot");
        VERIFY_CONTAINS(noticesOf("Date", {"03/04/2021"}).at(0), "ambiguous");
        VERIFY_CONTAINS(noticesOf("GeoDistance", {"35.7,139.7"}).at(1), "swapped");
    }

    void punctuationAloneMatchesNothing()
    {
        for (const Trial& trial : tryOut("---", "...")) {
            QVERIFY2(trial.score.value_or(0) == 0, trial.algorithm->name.c_str());
        }
    }

    void triesOutEveryAlgorithm()
    {
        const std::vector<Trial> trials = tryOut("Ångby", "ANGBY");
        QCOMPARE(trials.size(), algorithms().size());
        for (const Trial& trial : trials) {
            QCOMPARE(trial.firstCode, trial.secondCode);
            QCOMPARE(trial.firstCode.empty(), !trial.algorithm->code || (trial.score == std::nullopt));
            if (trial.algorithm->givesEqualValues100() && trial.algorithm->grades.empty()) {
                QCOMPARE(trial.score.value_or(missing), trial.algorithm->standardize ? missing : 100);
            }
        }
    }
};

QTEST_APPLESS_MAIN(KnownScoresTest)
#include "known_scores_test.moc"
