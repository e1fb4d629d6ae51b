#include "core/base/random.h"
#include "core/learn/logistic.h"
#include "core/learn/teach/rule_proposal.h"
#include "core/rules/mapping_text.h"
#include "tests/support/testing.h"

#include <cmath>

using namespace onefold;

class FittingTest : public QObject {
    Q_OBJECT

private slots:
    void regressionRecoversWeightsWithinBounds()
    {
        const std::vector<double> truth{-3, 5, 2};
        Random random(1);
        SparseRows rows;
        std::vector<Target> targets;
        for (std::size_t row = 0; row < 500; ++row) {
            rows.add(0, 1);
            rows.add(1, random.fraction());
            rows.add(2, random.fraction());
            rows.endRow();
            targets.push_back({scoreOfBits(rows.dot(row, truth)) / 100});
        }
        Progress progress;
        WeightPrior prior{.lowest = {-50, 0, 0}, .highest = {50, 50, 50}};
        const std::vector<double> free = fitLogistic(rows, targets, prior, {0, 0, 0}, progress);
        QVERIFY(std::ranges::equal(free, truth, [](double a, double b) { return std::abs(a - b) < 0.3; }));
        prior.highest[1] = 4;
        QCOMPARE(fitLogistic(rows, targets, prior, {0, 0, 0}, progress)[1], 4.0);
    }

    void proposedRulesTakeTheSamePairsAndNoDifferentOne()
    {
        const std::vector<ScoredAnswer> answers{
            {true, {1, 0.9}}, {true, {0.8, 1}}, {true, {1, -1}}, {false, {0.3, 1}}, {false, {0.9, 0.1}}};
        const MappingSettings settings{.columns = parseConditions("name, street")};
        std::string text;
        for (const MappingRule& rule : proposeRules(settings.columns, answers)) {
            text += ruleText(rule.tests) + (rule.mapped ? " yes; " : " no; ");
        }
        QCOMPARE(text, "name>=0.75 AND street>=0.85 yes; name>=0.95 yes; name<0.7 no; street<0.8 no; ");
    }
};

QTEST_GUILESS_MAIN(FittingTest)
#include "fitting_test.moc"
