#include "core/rules/mapping_text.h"
#include "core/workflow/tuning/teaching.h"
#include "tests/core/learn/inventor.h"

#include <set>

using namespace onefold;
using namespace onefold::test;

namespace {

Job jobOn(const std::string& first, const std::string& second, double threshold)
{
    return {.step = MatchSettings{
                .rule = {.threshold = threshold,
                         .matchingMethod = MatchingMethod::BasedOnThreshold,
                         .children = {comparing(first, "EditDistance"), comparing(second, "EditDistance")}}}};
}

/// Answers ten questions at a time from the truth. No pair may be asked about twice.
Constraints answered(const LabelledTables& made, const Job& job, int rounds)
{
    Constraints decisions;
    std::set<RecordPair> asked;
    for (int round = 0; round < rounds; ++round) {
        Matcher matcher;
        Progress progress;
        for (const RecordPair pair : questionsAbout(matcher, made.run(job, decisions), decisions, 10, progress)) {
            if (!asked.insert(pair).second) {
                throw std::runtime_error("A question was repeated.");
            }
            if (made.areSame(pair)) {
                decisions.together.push_back({pair.suspect, pair.candidate});
            } else {
                decisions.apart.push_back({{pair.suspect}, {pair.candidate}});
            }
        }
    }
    return decisions;
}

double errorsOf(const Accuracy& accuracy)
{
    return accuracy.found + accuracy.truths - 2 * accuracy.right;
}

} // namespace

class TeachingTest : public QObject {
    Q_OBJECT

private slots:
    void answersPutRightWhatARuleMissed()
    {
        const LabelledTables made = Inventor().songs(400);
        const Job job = jobOn("c2", "c3", 95);
        const double before = errorsOf(made.accuracyOf(made.run(job)));
        QVERIFY(before > 20);
        QVERIFY(errorsOf(made.accuracyOf(made.run(job, answered(made, job, 3)))) < before - 5);
    }

    void aRefitTellsItsGainAndLossExactly()
    {
        const LabelledTables made = Inventor().people(300, 0.3);
        const Job job = jobOn("c2", "c5", 80);
        const Constraints decisions = answered(made, job, 2);
        const MatchResult present = made.run(job, decisions);
        Progress progress;
        const auto [refitted, effect] = refitJob(job, made.tables, {}, present, decisions, progress);
        const MatchResult result = made.run(refitted, decisions);
        QCOMPARE(effect.answers, 20U);
        QVERIFY(effect.rightAfter > effect.rightBefore);
        QVERIFY(made.accuracyOf(result).f1() > 0.97);

        LabelledTables asBefore{made.tables};
        for (const Placement& line : present.lines) {
            asBefore.entities.push_back(line.collection == 0 ? -static_cast<int>(line.record)
                                                             : static_cast<int>(line.collection));
        }
        const Accuracy overlap = asBefore.accuracyOf(result);
        QCOMPARE(static_cast<double>(effect.pairs.gained), overlap.found - overlap.right);
        QCOMPARE(static_cast<double>(effect.pairs.lost), overlap.truths - overlap.right);
    }

    void aLinkIsNotHarmedByAnswers()
    {
        const LabelledTables made = Inventor().products(60);
        const Job job = suggested(made.tables).job;
        const Constraints decisions = answered(made, job, 2);
        const Job taught = suggested(made.tables, labelsOf(decisions, made.tables)).job;
        QVERIFY(errorsOf(made.accuracyOf(made.run(taught, decisions))) <= errorsOf(made.accuracyOf(made.run(job))));
    }

    void weightsAndRulesAreFittedFromNothing()
    {
        LabelledTables made = Inventor().shops(150);
        std::array<std::vector<Row>, 2> halves;
        for (Row row = 0; row < made.entities.size(); ++row) {
            halves.at(row % 2).push_back(row);
        }
        const Table all = made.tables.suspects;
        const auto areSame = [&](RecordPair pair) {
            return made.areSame({halves[0][pair.suspect], halves[1][pair.candidate - halves[0].size()]});
        };
        Mapper mapper;
        Progress progress;
        const auto map = [&](const MappingSettings& settings) {
            return mapper.map({all.gathered(halves[0]), all.gathered(halves[1])}, settings, progress);
        };
        MappingSettings settings{.columns = parseConditions("c2, c3")};
        std::ranges::for_each(settings.columns, [](MappingColumn& column) { column.weights = {1}; });
        const MappingResult unfitted = map(settings);
        VERIFY_CONTAINS(errorOf([&] { refitMapping(unfitted, {}, progress); }), "at least one pair");

        std::vector<LabelledPair> labels;
        for (int round = 0; round < 5; ++round) {
            for (const RecordPair pair : chooseQuestions(unfitted, labels, 10)) {
                labels.push_back({pair, areSame(pair)});
            }
        }
        const auto [fitted, effect] = refitMapping(unfitted, labels, progress);
        QVERIFY(effect.rightAfter >= 45);
        const MappingResult result = map(fitted);
        const std::vector<RecordPair> mapped = result.recordsOf(result.mapped);
        QCOMPARE(effect.pairs.gained, mapped.size());
        QVERIFY(mapped.size() > 40);
        QVERIFY(std::ranges::count_if(mapped, areSame) > std::ssize(mapped) * 9 / 10);
    }
};

QTEST_GUILESS_MAIN(TeachingTest)
#include "teaching_test.moc"
