#include "core/compare/spelling/edit_distance.h"
#include "core/workflow/spellings/spelling_keys.h"
#include "core/workflow/spellings/spellings.h"
#include "tests/support/testing.h"

#include <random>
#include <set>

using namespace onefold;
using namespace onefold::test;

namespace {

using Counts = std::vector<std::pair<std::string_view, int>>;

Table columnOf(FieldKind kind, const Counts& counts)
{
    Column cells;
    for (const auto& [text, count] : counts) {
        for (int added = 0; added < count; ++added) {
            cells.append(text);
        }
    }
    Table table;
    table.addColumn("a", std::move(cells));
    table.stateKind(0, kind);
    return table;
}

SpellingClusters clustersOf(const Table& table, const CleaningSteps& steps = {})
{
    Progress progress;
    return spellingClusters(table, "a", steps, progress);
}

/// `standard<taken?doubtful`, with a semicolon after each cluster.
std::string shown(const SpellingClusters& clusters)
{
    std::string text;
    for (const SpellingCluster& cluster : clusters) {
        text += cluster.standard;
        for (const Spelling& spelling : std::span(cluster.spellings).subspan(1)) {
            text += (spelling.isTaken ? "<" : "?") + spelling.text;
        }
        text += ';';
    }
    return text;
}

} // namespace

class SpellingsTest : public QObject {
    Q_OBJECT

private slots:
    void joinsSpellingsAndSlips()
    {
        const Counts firms{{"Oakfield Freight Ltd", 5}, {"OAKFIELD FREIGHT LIMITED", 3}, {"Oakfeild Freight Ltd.", 1},
                           {"Oakfield Freight", 1},     {"Müller & Söhne", 1},           {"MULLER UND SOHNE", 1}};
        const std::string wanted =
            "Oakfield Freight Ltd<OAKFIELD FREIGHT LIMITED<Oakfeild Freight Ltd.?Oakfield Freight;"
            "Müller & Söhne<MULLER UND SOHNE;";
        QCOMPARE(shown(clustersOf(columnOf(FieldKind::Organisation, firms))), wanted);
        QCOMPARE(shown(clustersOf(columnOf(FieldKind::Organisation, {firms.rbegin(), firms.rend()}))), wanted);
        QCOMPARE(shown(clustersOf(columnOf(FieldKind::Town, {{"St. Louis", 2}, {"Saint Louis", 1}}))),
                 "St. Louis<Saint Louis;");
    }

    void leavesValuesOfTheirOwn()
    {
        QCOMPARE(shown(clustersOf(columnOf(FieldKind::Category, {{"C++", 9},
                                                                 {"C#", 1},
                                                                 {"C", 1},
                                                                 {"A+", 9},
                                                                 {"A-", 1},
                                                                 {"Plan A", 9},
                                                                 {"Plan B", 1},
                                                                 {"Room 101", 9},
                                                                 {"Room 102", 1},
                                                                 {"1.5 l", 9},
                                                                 {"15 l", 1}}))),
                 "");
        const Counts firms{{"Ironvale Supply", 1}, {"Irongate Supply", 1}, {"Ironvale Freight", 3}};
        QCOMPARE(shown(clustersOf(columnOf(FieldKind::Organisation, firms))), "");
        const Counts crowded{{"Carton Ltd", 9},  {"Barton Ltd", 7},  {"Hadley Ltd", 6}, {"Radley Ltd", 5},
                             {"Winford Ltd", 4}, {"Linford Ltd", 4}, {"Darton Ltd", 2}};
        QVERIFY(shown(clustersOf(columnOf(FieldKind::Organisation, crowded))).find('<') == std::string::npos);
        QCOMPARE(shown(clustersOf(columnOf(FieldKind::FamilyName, {{"Smith", 90}, {"Smyth", 1}}))), "");
        QCOMPARE(shown(clustersOf(columnOf(FieldKind::Category, {{"Australia", 6}, {"Austria", 1}}))),
                 "Australia?Austria;");
    }

    void asksOnlyAboutNewSpellings()
    {
        Counts counts{{"Plumbing", 9}, {"plumbing", 2}, {"Australia", 6}, {"Austria", 1}};
        const SpellingClusters first = clustersOf(columnOf(FieldKind::Category, counts));
        const CleaningSteps steps = withSpellings({}, "a", first, Refusals::Remember);
        QCOMPARE(shown(clustersOf(columnOf(FieldKind::Category, counts), steps)), "");

        counts.emplace_back("PLUMBING", 50);
        const SpellingClusters second = clustersOf(columnOf(FieldKind::Category, counts), steps);
        QCOMPARE(shown(second), "Plumbing<PLUMBING;");
        Progress progress;
        QCOMPARE(cellsOf(cleaned(tableOf("a\nplumbing\nPLUMBING\nAustria"),
                                 withSpellings(steps, "a", second, Refusals::Remember), progress),
                         "a"),
                 "Plumbing,Plumbing,Austria");
    }

    void findsEveryPairOneEditApart()
    {
        std::mt19937 random(3);
        std::set<std::string> words;
        while (words.size() < 400) {
            std::string word(5 + random() % 2, ' ');
            std::ranges::generate(word, [&] { return static_cast<char>('a' + random() % 5); });
            words.insert(word);
        }
        Column keys;
        std::ranges::for_each(words, [&](const std::string& word) { keys.append(word); });
        Progress progress;
        const auto pairs = nearKeys(keys, progress);
        for (Row b = 0; b < keys.size(); ++b) {
            for (Row a = 0; a < b; ++a) {
                const std::size_t distance = editDistance(keys[a], keys[b]);
                QVERIFY(std::ranges::binary_search(pairs, std::pair(a, b)) ? distance <= 2 : distance > 1);
            }
        }
    }
};

QTEST_GUILESS_MAIN(SpellingsTest)
#include "spellings_test.moc"
