#include "tests/support/testing.h"

#include <set>

using namespace onefold::test;

namespace {

/// In c1, a comes 7 times, d twice and b once; in c2, a comes 5 times, d twice, and c and e once.
std::string categories()
{
    std::string lines = "item,Category\n";
    for (const auto& [group, items] : {std::pair{"c2", "acaedaada"}, {"c1", "aadaabaada"}}) {
        for (const char item : std::string_view(items)) {
            lines += std::string{item, ','} + group + '\n';
        }
    }
    return lines;
}

const std::string header = "item,estimate,lower_bound,upper_bound\n";
const std::string merged = header + "a,12,12,12\nd,4,4,4\nb,1,1,1\nc,1,1,1\ne,1,1,1\n";

CliResult countItems(std::vector<std::string> options, std::string_view input = categories())
{
    options.insert(options.begin(), {"frequent", "-", "--item", "item"});
    return runCli(options, input);
}

} // namespace

class FrequentTest : public QObject {
    Q_OBJECT

private slots:
    void listsEachGroupAndTheirMerger()
    {
        QCOMPARE(countItems({"--by", "category", "--size", "8"}).out,
                 "Category," + header + "c1,a,7,7,7\nc1,d,2,2,2\nc1,b,1,1,1\n" +
                     "c2,a,5,5,5\nc2,d,2,2,2\nc2,c,1,1,1\nc2,e,1,1,1\n");
        QCOMPARE(countItems({"--by", "category", "--size", "8", "--merged"}).out, merged);
        QCOMPARE(countItems({"--top", "1"}).out, header + "a,12,12,12\n");
    }

    void mergesSavedSketchesAndTables()
    {
        const Scratch scratch;
        QCOMPARE(countItems({"--by", "category", "--save-each", scratch.path("each"), "--save", scratch.path("all.sk")})
                     .status,
                 0);
        QCOMPARE(runCli({"frequent", scratch.path("each/c1.sk"), scratch.path("each/c2.sk")}).out, merged);
        QCOMPARE(countItems({scratch.path("all.sk"), "--top", "1"}).out, header + "a,24,24,24\n");
        QCOMPARE(runCli({"frequent", scratch.path("all.sk"), "-o", scratch.path("all.sk")}).status, 1);
    }

    void givesEveryGroupASafeFileOfItsOwn()
    {
        const Scratch scratch;
        countItems({"--by", "g", "--save-each", scratch.path("each")}, "item,g\na,../x\na,TX\na,tx\na,\na,nul\n");
        std::set<std::string> names;
        for (const auto& file : std::filesystem::directory_iterator(scratch.path("each"))) {
            names.insert(file.path().filename().string());
        }
        QCOMPARE(names, (std::set<std::string>{"TX.sk", "___x.sk", "_blank.sk", "nul_.sk", "tx.2.sk"}));
    }

    void weighsRowsAndSkipsBlanks()
    {
        QCOMPARE(countItems({"--weight", "n"}, "item,n\na,2\nA,3.0\n ,9\na,4\nb,\n").out,
                 header + "a,6,6,6\nA,3,3,3\n");
        const CliResult refused = countItems({"--weight", "n"}, "item,n\na,some\n");
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, "\"some\" is not a number");
    }

    void addsUpMoneyExactly()
    {
        QCOMPARE(countItems({"--weight", "n"},
                            "item,n\na,0.1\nb,106.5\na,0.2\nb,-6.50\nc,\"$1,200.05\"\nd,0.30000000000000004\n")
                     .out,
                 header + "c,1200.05,1200.05,1200.05\nb,100,100,100\na,0.3,0.3,0.3\nd,0.3,0.3,0.3\n");
        QCOMPARE(countItems({"--weight", "n"}, "item;n\na;1.200\na;0,5 €\n").out, header + "a,1200.5,1200.5,1200.5\n");
        VERIFY_CONTAINS(countItems({"--weight", "n"}, "item,n\na,1\nb,-2\n").err,
                        "1 value whose weights add up to less");

        const Scratch scratch;
        countItems({"--weight", "n", "--save", scratch.path("cents.sk")}, "item,n\na,1.25\n");
        QCOMPARE(countItems({scratch.path("cents.sk")}, "item\na\n").out, header + "a,2.25,2.25,2.25\n");
    }

    void isExactByDefaultAndFillsItsTopList()
    {
        std::string lines = "item\n7\n";
        for (int value = 0; value < 25'000; ++value) {
            lines += std::to_string(value) + '\n';
        }
        QCOMPARE(countItems({"--top", "3"}, lines).out, header + "7,2,2,2\n0,1,1,1\n1,1,1,1\n");
    }

    void listsTheCommonestSpellingWhenCaseIsIgnored()
    {
        QCOMPARE(countItems({"--ignore-case"}, "item\nKOLN\nKöln\nBonn\nKöln\n").out,
                 header + "Köln,3,3,3\nBonn,1,1,1\n");
    }

    void saysWhenNothingIsProvablyFrequent()
    {
        const std::string oneOffs = "item\na\nb\nc\nd\ne\nf\ng\nh\n";
        const CliResult certain = countItems({"--size", "8"}, oneOffs);
        QCOMPARE(certain.out, header);
        VERIFY_CONTAINS(certain.err, "Nothing is provably frequent");
        QCOMPARE(countItems({"--size", "8", "--possible"}, oneOffs).out, header + "h,2,1,2\n");
    }

    void refusesWrongUsageAndForeignFiles()
    {
        const Scratch scratch;
        QCOMPARE(countItems({"--size", "100"}).status, 2);
        QCOMPARE(runCli({"frequent", scratch.write("rows.csv", categories())}).status, 2);
        const CliResult foreign = runCli({"frequent", scratch.write("other.sk", "PK\3\4 an archive")});
        QCOMPARE(foreign.status, 1);
        VERIFY_CONTAINS(foreign.err, "other.sk: This is not a DataSketches");
    }
};

QTEST_GUILESS_MAIN(FrequentTest)
#include "frequent_test.moc"
