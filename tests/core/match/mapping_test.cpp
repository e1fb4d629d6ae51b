#include "core/base/random.h"
#include "core/compare/sound/codes.h"
#include "core/fields/parse/dictionary.h"
#include "core/learn/mapping_accuracy.h"
#include "core/rules/mapping_json.h"
#include "core/rules/mapping_text.h"
#include "core/text/normalize.h"
#include "core/text/utf8.h"
#include "core/text/words.h"
#include "core/workflow/run/mapping.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

namespace {

MappingSettings settingsOf(std::string_view conditions, const std::string& weights, const std::string& rules)
{
    const MappingSettings weighted =
        withWeights({parseConditions(conditions)}, tableOf("transformation,column,weight\n" + weights), "w");
    return withRules(weighted, tableOf("rule_string,mapped\n" + rules), "r");
}

MappingResult map(const Table& first, const Table& second, const MappingSettings& settings,
                  NearMisses nearMisses = NearMisses::Sought)
{
    Progress progress;
    return Mapper().map({first, second}, settings, progress, nearMisses);
}

bool pairsPlainly(Transformation way, std::string_view a, std::string_view b)
{
    static const Dictionary abbreviations("abbreviations", {});
    const auto [shorter, longer] = a.size() < b.size() ? std::pair(a, b) : std::pair(b, a);
    const auto isWord = [](std::string_view word) {
        return word.size() > 1 && word.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == word.npos;
    };
    switch (way) {
    case Transformation::Equality:
        return a == b;
    case Transformation::Abbreviation:
        return Dictionary::areLinked(abbreviations.entriesOf(a), abbreviations.entriesOf(b)) ||
               initialOf(longer) == shorter;
    case Transformation::Prefix:
        return codePointCount(shorter) >= 2 && longer.starts_with(shorter);
    case Transformation::Suffix:
        return codePointCount(shorter) >= 2 && longer.ends_with(shorter);
    case Transformation::Substring:
        return codePointCount(shorter) >= 3 && longer.find(shorter) != longer.npos;
    default:
        return isWord(a) && isWord(b) && soundexCode(a) == soundexCode(b);
    }
}

/// The manual's definition, word for word.
std::optional<double> plainScore(std::string_view left, std::string_view right, const TransformationWeights& weights)
{
    std::vector<std::string_view> a = splitWords(left);
    std::vector<std::string_view> b = splitWords(right);
    if (a.empty() || b.empty()) {
        return std::nullopt;
    }
    const double words = static_cast<double>(a.size() + b.size());
    double sum = 0;
    for (std::size_t way = 0; way < indexOf(Transformation::WordDrop); ++way) {
        for (std::string_view& word : a) {
            const auto partner = std::ranges::find_if(
                b, [&](std::string_view other) { return pairsPlainly(static_cast<Transformation>(way), word, other); });
            if (partner != b.end()) {
                sum += 2 * weights[way];
                b.erase(partner);
                word = "";
            }
        }
        std::erase(a, "");
    }
    return (sum + weights[6] * static_cast<double>(a.size()) + weights[7] * static_cast<double>(b.size())) / words;
}

Table randomTable(Random& random, std::size_t rows)
{
    static constexpr std::array words{"st",
                                      "street",
                                      "saint",
                                      "s",
                                      "streets",
                                      "tree",
                                      "ee",
                                      "robert",
                                      "rupert",
                                      "r",
                                      "bert",
                                      "1",
                                      "12",
                                      "123",
                                      "и",
                                      "ива",
                                      "иван",
                                      "ван",
                                      "counterrevolution",
                                      "counterrevolutionary",
                                      "anticounterrevolutions",
                                      "anticounterrevolution",
                                      "-"};
    Table table;
    for (const char* name : {"a", "b"}) {
        Column column;
        for (std::size_t row = 0; row < rows; ++row) {
            std::string cell;
            for (std::size_t count = random.below(5); count > 0; --count) {
                (cell += random.pick(words)) += ' ';
            }
            column.append(cell);
        }
        table.addColumn(name, std::move(column));
    }
    return table;
}

MappingSettings randomSettings(Random& random)
{
    MappingSettings settings{parseConditions("a=b, b=b")};
    const auto tenth = [&](std::size_t most) { return static_cast<double>(random.below(most + 1)) / 10; };
    for (MappingColumn& column : settings.columns) {
        for (std::size_t way = 0; way < column.weights.size(); ++way) {
            column.weights[way] = random.chance(0.3) ? 0 : tenth(way < indexOf(Transformation::WordDrop) ? 10 : 3);
        }
    }
    settings.rules.resize(1 + random.below(3));
    for (MappingRule& rule : settings.rules) {
        rule.mapped = random.chance(0.75);
        for (std::size_t count = 1 + random.below(2); count > 0; --count) {
            rule.tests.push_back({random.chance(0.5) ? "a" : "b",
                                  static_cast<Comparison>(random.below(random.chance(0.7) ? 2 : 5)), tenth(8)});
        }
    }
    return settings;
}

using Pairs = std::vector<std::pair<Row, Row>>;

/// For the conditions a=b, b=b.
Pairs plainlyMapped(const Table& first, const Table& second, const MappingSettings& settings)
{
    Pairs mapped;
    for (Row a = 0; a < first.rowCount(); ++a) {
        for (Row b = 0; b < second.rowCount(); ++b) {
            const std::array scores{plainScore(first.cell(a, 0), second.cell(b, 1), settings.columns[0].weights),
                                    plainScore(first.cell(a, 1), second.cell(b, 1), settings.columns[1].weights)};
            std::array<bool, 2> holds{};
            for (const MappingRule& rule : settings.rules) {
                holds[rule.mapped] |= std::ranges::all_of(rule.tests, [&](const ScoreTest& test) {
                    return scores[test.column == "b"] && test.passes(*scores[test.column == "b"]);
                });
            }
            if (holds[1] && !holds[0]) {
                mapped.emplace_back(a, b);
            }
        }
    }
    return mapped;
}

Pairs pairsOf(const MappingResult& result)
{
    Pairs pairs;
    for (const ProposedPair& pair : result.mapped) {
        pairs.emplace_back(pair.first, pair.second);
    }
    return pairs;
}

/// Of two or three words a cell, each of which is in one cell out of twelve.
Table commonWords(Random& random, std::size_t rows)
{
    Table table;
    for (const char* name : {"a", "b"}) {
        Column column;
        for (std::size_t row = 0; row < rows; ++row) {
            std::string cell;
            for (std::size_t count = 2 + random.below(2); count > 0; --count) {
                cell += std::to_string(10 + random.below(30)) + (random.chance(0.1) ? "7 " : " ");
            }
            column.append(cell);
        }
        table.addColumn(name, std::move(column));
    }
    return table;
}

} // namespace

class MappingTest : public QObject {
    Q_OBJECT

private slots:
    void mapsWhatAllPairsWould()
    {
        Random random(4);
        std::size_t total = 0;
        for (int round = 0; round < 200; ++round) {
            constexpr Row firstRows = 12;
            const MappingSettings settings = randomSettings(random);
            const Table first = randomTable(random, firstRows);
            // A long second table gives words so many partners that they are sifted.
            const Table second = randomTable(random, round % 4 == 1 ? 300 : 25);
            const Pairs found = pairsOf(map(first, second, settings, NearMisses{round % 10 == 0}));
            QVERIFY2(found == plainlyMapped(first, second, settings), mappingToJson(settings).c_str());
            QVERIFY(mappingFromJson(mappingToJson(settings)) == settings);
            total += found.size();
        }
        QVERIFY(total > 1000);
    }

    void commonWordsAreLookedUpInPairs()
    {
        Random random(5);
        const Table first = commonWords(random, 12);
        const Table second = commonWords(random, 2500);
        for (const char* rules : {"a>0.7,Yes", "a>0.3 AND b>0.3,Yes", "b>=0.6,Yes\na>0.7 AND b>0.2,Yes"}) {
            const MappingSettings settings =
                settingsOf("a=b, b=b", "Equality,a,1\nPrefix,a,0.6\nEquality,b,0.9\nWord Drop,b,0.1", rules);
            const Pairs found = pairsOf(map(first, second, settings, NearMisses::Skipped));
            QVERIFY(found.size() > 12);
            QVERIFY2(found == plainlyMapped(first, second, settings), rules);
        }
    }

    void oneMapperGivesWhatAFreshOneWouldAfterEachEdit()
    {
        Random random(5);
        const MatchTables tables{randomTable(random, 12), randomTable(random, 25)};
        Mapper mapper;
        Progress progress;
        for (int round = 0; round < 60; ++round) {
            const MappingSettings settings = randomSettings(random);
            const MappingResult fresh = map(tables.suspects, *tables.candidates, settings);
            const MappingResult kept = mapper.map(tables, settings, progress);
            QCOMPARE(kept.recordsOf(kept.mapped), fresh.recordsOf(fresh.mapped));
            QCOMPARE(kept.recordsOf(kept.undecided), fresh.recordsOf(fresh.undecided));
        }
    }

    void theCurveOverALineIsTheAccuracyWithTheLineThere()
    {
        Random random(6);
        Progress progress;
        double found = 0;
        for (int round = 0; round < 80; ++round) {
            MatchTables tables{randomTable(random, 12), randomTable(random, 25)};
            for (Table* table : {&tables.suspects, &*tables.candidates}) {
                table->addColumn("who", Column::generate(table->rowCount(), [](Row row, std::string& text) {
                                     text = row == 0 ? "" : std::to_string(row % 3);
                                 }));
            }
            MappingSettings settings = randomSettings(random);
            const std::size_t rule = random.below(settings.rules.size());
            const TestPlace place{rule, random.below(settings.rules[rule].tests.size())};
            Mapper mapper;
            const auto measure = [&] {
                const MappingResult result = mapper.map(tables, settings, progress);
                return measureAccuracy(result, lineOf(mapper, result, place, progress), {"who"}, progress);
            };
            const AccuracyCurve curve = measure().curve;
            const std::size_t hundredths = 5 * random.below(21);
            settings.testAt(place).value = static_cast<double>(hundredths) / 100;
            const Accuracy there = measure().accuracy;
            QCOMPARE(curve[hundredths].found, there.found);
            QCOMPARE(curve[hundredths].right, there.right);
            found += there.found;
        }
        QVERIFY(found > 500);
    }

    void aSampleEstimatesTheCount()
    {
        Random random(7);
        const MatchTables tables{randomTable(random, 3000), randomTable(random, 100)};
        const MappingSettings settings = settingsOf("a", "Equality,a,1", "a>0.3,Yes");
        Progress progress;
        const MappingResult sample = Mapper().sample(tables, settings, 20'000, progress, NearMisses::Skipped);
        const auto exact = static_cast<double>(Mapper().map(tables, settings, progress).mapped.size());
        QVERIFY(sample.sampleEvery > 1);
        QVERIFY(std::abs(static_cast<double>(sample.mapped.size() * sample.sampleEvery) / exact - 1) < 0.1);
    }

    void tellsWhichWordsPairedHow()
    {
        const MappingResult result = map(tableOf("a\nOak St Chris Beth ann Smith Old"),
                                         tableOf("b\nsmyth joanna elizabeth christine street oak new"),
                                         settingsOf("a=b", "equality,a,1\nWORD_ADD,A,0.4", "a>0,Yes"));
        const MappingExplanation explanation = explainMapping(result, 0, 0);
        std::string told;
        for (const WordPairing& pairing : explanation.columns[0].words) {
            told += std::string(transformationNames[indexOf(pairing.transformation)]) + ' ' + pairing.first + '/' +
                    pairing.second + ';';
        }
        QCOMPARE(
            told,
            "Equality oak/oak;Abbreviation st/street;Prefix chris/christine;Suffix beth/elizabeth;Substring ann/joanna;"
            "Soundex smith/smyth;Word Drop old/;Word Add /new;");
        QCOMPARE(*explanation.columns[0].score, 2.4 / 14);
        QCOMPARE(explanation.holdingRules, std::vector<std::size_t>{0});
    }

    void offersEachRecordsBestThreeUndecided()
    {
        const MappingResult result =
            map(tableOf("a\noak elm ash"), tableOf("a\noak x y z\noak\noak elm\noak x\noak elm ash\nfir"),
                settingsOf("a", "Equality,a,1", "a>0.9,Yes\na=1,No"));
        QVERIFY(result.mapped.empty());
        QCOMPARE(textOf(pairsTable(result, result.undecided, WithScores::Yes)),
                 textOf(tableOf(
                     "score_a,rec1a,rec2a\n1,oak elm ash,oak elm ash\n0.8,oak elm ash,oak elm\n0.5,oak elm ash,oak")));
        QCOMPARE(result.undecided[0].verdict, MappingVerdict::Both);
    }

    void refusesTooManyPairs()
    {
        MappingSettings settings = settingsOf("a", "Equality,a,1", "a<0.5,Yes");
        settings.maxPairs = 3;
        VERIFY_CONTAINS(errorOf([&] { map(tableOf("a\nx\ny"), tableOf("a\nv\nw"), settings); }), "4 pairs");
    }

    void pointsOutRulesThatCannotHold()
    {
        const auto warnings = mappingWarnings(settingsOf(
            "a", "Equality,a,0.5\nPrefix,a,0.8", "a>0.8,Yes\na>0.6,Yes\na>=0.5,Yes\na>0.3 AND a<0.2,No\na>0.6,No"));
        QCOMPARE(warnings.size(), 3U);
        QVERIFY(warnings[0].isImpossible && !warnings[1].isImpossible && warnings[2].rule == 3);
    }

    void errorsNameTheRow()
    {
        const std::string weights =
            errorOf([] { settingsOf("name", "Equalty,name,1\nPrefix,nmae,1\n,,\nPrefix,name,1.5", ""); });
        VERIFY_CONTAINS(weights, "row 1 (Equalty): Unknown transformation");
        VERIFY_CONTAINS(weights, "row 2 (Prefix): Unknown column \"nmae\"");
        VERIFY_CONTAINS(weights, "row 4 (Prefix): The weight must be a number from 0 to 1");
        const std::string rules =
            errorOf([] { settingsOf("a", "", "a>0.1 or a<0,Yes\na>high,Yes\na>0,Maybe\nb>0,No"); });
        for (const char* part : {"row 1 (a>0.1 or a<0): A rule cannot have OR", "row 2", "row 3", "row 4"}) {
            VERIFY_CONTAINS(rules, part);
        }
    }

    void textAndTablesGoBothWays()
    {
        MappingSettings settings =
            settingsOf("“town or city=city, zip”", "Word Drop,zip,0.25", "Town or City >= .5\u00A0and zip=1,no");
        QCOMPARE(ruleText(settings.rules[0].tests), "town or city>=0.5 AND zip=1");
        settings.columns.push_back({"5\" a<b, c", " x≥y"});
        settings.rules.push_back({{{"5\" a<b, c", Comparison::AtMost, 1e-7}}});
        const MappingSettings bare{parseConditions(conditionsText(settings.columns))};
        QVERIFY(withRules(withWeights(bare, weightsTable(settings), ""), rulesTable(settings), "") == settings);
    }
};

QTEST_APPLESS_MAIN(MappingTest)
#include "mapping_test.moc"
