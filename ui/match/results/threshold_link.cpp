#include "ui/match/results/threshold_link.h"

#include "ui/state/match_setup.h"
#include "ui/widgets/charts/score_chart.h"

namespace onefold::ui {

void linkToThreshold(ScoreChart& chart, MatchSetup& setup)
{
    const auto follow = [&] {
        const RuleNode& rule = setup.settings().rule;
        chart.setThreshold(rule.goesByScore() ? std::optional(rule.threshold) : std::nullopt);
    };
    QObject::connect(&setup, &MatchSetup::changed, &chart, follow);
    QObject::connect(&chart, &ScoreChart::thresholdEdited, &setup, [&setup](double threshold) {
        setup.settingsBinding().edit(ScoreChart::tr("Move the threshold"),
                                     [threshold](MatchSettings& settings) { settings.rule.threshold = threshold; });
    });
    follow();
}

} // namespace onefold::ui
