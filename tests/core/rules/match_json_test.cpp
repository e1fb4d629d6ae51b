#include "core/rules/job.h"
#include "core/rules/match_rule_json.h"
#include "tests/support/testing.h"

using namespace onefold;
using namespace onefold::test;

class MatchJsonTest : public QObject {
    Q_OBJECT

private slots:
    void takesNamesInAnySpellingAndFillsInDefaults()
    {
        const RuleNode rule =
            ruleFromJson(R"({" type ": "parent", "matchingMethod": "based_on threshold", "threshold": "62.5",
            "children": [{"type": "CHILD", "suspectField": "a", "operator": "<=",
                          "algorithms": [{"name": "keyboard distance", "options": {"Layout": "azerty"}}]}]})");
        RuleNode child = comparing("a", "KeyboardDistance");
        child.comparison = Comparison::AtMost;
        child.algorithms[0].options.values["layout"] = std::string("AZERTY");
        QVERIFY(rule ==
                (RuleNode{.threshold = 62.5, .matchingMethod = MatchingMethod::BasedOnThreshold, .children = {child}}));
    }

    void reportsEveryFaultWithItsPath()
    {
        const std::string message = errorOf([] {
            ruleFromJson(
                R"({"threshold": 120, "children": [{"type": "Child", "scoringMethod": "Maximun", "algorithms": [{"name": "EditDistanse"}]}, 7]})");
        });
        VERIFY_CONTAINS(message, "$.threshold: Expected a number from 0 to 100");
        VERIFY_CONTAINS(message, R"($.children[0].scoringMethod: Unknown value "Maximun". Did you mean "Maximum"?)");
        VERIFY_CONTAINS(
            message,
            R"($.children[0].algorithms[0].name: Unknown algorithm "EditDistanse". Did you mean "EditDistance"?)");
        VERIFY_CONTAINS(message, "$.children[1]: Expected an object");
        VERIFY_CONTAINS(errorOf([] { ruleFromJson("{\n\"a\": }"); }), "line 2");
    }

    void keepsUnknownKeys()
    {
        const std::string saved =
            ruleToJson(ruleFromJson(R"({"note": [1], "children": [{"suspectField": "a", "colour": "red",
            "algorithms": [{"name": "ExactMatch", "id": 4, "options": {"depth": 2}}]}]})"));
        for (const char* kept : {R"("note")", R"("colour": "red")", R"("id": 4)", R"("depth": 2)"}) {
            VERIFY_CONTAINS(saved, kept);
        }
    }

    void refusesDeepNesting()
    {
        RuleNode rule;
        for (int depth = 0; depth < deepestRule; ++depth) {
            rule = {.children = {rule}};
        }
        VERIFY_CONTAINS(errorOf([&] { ruleFromJson(ruleToJson(rule)); }), "more than 64 levels");
        VERIFY_CONTAINS(errorOf([] { ruleFromJson(std::string(1'000'000, '[')); }), "limit");
    }

    void readsSpectrumsKeys()
    {
        const Job job = jobFromJson(
            R"({"matchKeys": [{"matchKeyField": "K", "expressMatchKey": true, "rules": [{"algorithm": "soundex",
            "field": "name", "startPosition": 2, "length": 0, "active": true, "sortInput": null, "removeNoiseCharacters": true}]}]})");
        const MatchKey expected{.parts = {{.column = "name", .algorithm = "Soundex", .start = 2, .removeNoise = true}},
                                .name = "K",
                                .joinParts = true,
                                .express = true};
        QVERIFY(job.match()->keys == std::vector{expected});
        QVERIFY(jobFromJson(jobToJson(job)) == job);
    }

    void aSlipInAJobIsNotPassedOver()
    {
        VERIFY_CONTAINS(errorOf([] { jobFromJson(R"({"onefoldJob": 1, "match": {"groupng": "suspect"}})"); }),
                        R"(Did you mean "grouping"?)");
        VERIFY_CONTAINS(errorOf([] { jobFromJson(R"({"onefoldJob": 2})"); }), "newer Onefold");
    }
};

QTEST_GUILESS_MAIN(MatchJsonTest)
#include "match_json_test.moc"
