#include "core/learn/suggester.h"

#include "core/base/names.h"
#include "core/learn/fit/likeness.h"
#include "core/learn/fit/mixture.h"
#include "core/learn/fit/one_to_one.h"
#include "core/learn/keys/exploration.h"
#include "core/learn/keys/key_choice.h"
#include "core/learn/keys/key_pool.h"

#include <fmt/core.h>

#include <numeric>

namespace onefold {
namespace {

/// A fitted rule is right about single pairs far more often than not, so a third of them is enough to join two groups.
constexpr double cohesion = 0.3;

std::vector<double> unlabelledChances(const Survey& survey, std::span<const Signal> signals,
                                      std::span<const Topic> topics, const Observations& sample, Progress& progress)
{
    const auto byLikeness = [&] {
        return chancesByLikeness(likenessOf(survey, signals, sample), sample.weights(), hasMainText(survey, signals));
    };
    if (topics.size() == 1) {
        return byLikeness();
    }
    std::vector<double> chances = matchChances(topics, survey.isOfPeople, sample, progress);
    if (topics.size() > 3 || std::ranges::count(topics, true, &Topic::isDefining) > 1 ||
        !hasMainText(survey, signals)) {
        return chances;
    }
    // A title has little beside it. If that little says nothing, the mixture loses sight of the matches; and in any
    // case it cannot show lookalikes to be a kind of their own, as rivals do in a link.
    std::vector<double> alike = byLikeness();
    const auto matchesIn = [&](const std::vector<double>& of) {
        return std::inner_product(of.begin(), of.end(), sample.weights().begin(), 0.0);
    };
    if (matchesIn(chances) < matchesIn(alike) / 4) {
        return alike;
    }
    if (!survey.sample.isLink()) {
        std::ranges::transform(chances, alike, chances.begin(), [](double a, double b) { return std::min(a, b); });
    }
    return chances;
}

/// How many matches that the rule accepts each pair stands for.
std::vector<double> worthOf(const Lesson& lesson, const EvidenceModel& model)
{
    std::vector<double> worth = model.bitsOf(lesson.pairs);
    for (std::size_t pair = 0; pair < worth.size(); ++pair) {
        worth[pair] = worth[pair] > 0 ? lesson.chances[pair] * lesson.pairs.weight(pair) : 0;
    }
    return worth;
}

void noteTopics(const Survey& survey, std::span<const Topic> topics, std::vector<std::string>& findings)
{
    for (const Topic& topic : topics) {
        std::string list;
        for (const std::size_t attribute : topic.attributes) {
            list += (list.empty() ? "" : ", ") + survey.attributes[attribute].column;
        }
        if (topic.attributes.size() > 1) {
            findings.push_back(fmt::format("These agree together, and share one piece of evidence: {}.", list));
        }
    }
}

void noteOutcome(const MatchTables& tables, const KeyChoice& choice, LearnedSettings& learned)
{
    if (!learned.expectsDuplicates) {
        learned.findings.emplace_back(tables.isLink() ? "The tables seem to have no record in common."
                                                      : "The table seems to have no duplicates.");
    } else if (tables.isLink()) {
        learned.findings.emplace_back(learned.settings.linkMode == LinkMode::OneToOne
                                          ? "Each record seems to have one partner at most, so the link is one-to-one."
                                          : "Records seem to have several partners, so all that match are linked.");
    }
    if (choice.coverage < 0.99) {
        learned.findings.push_back(fmt::format("To keep to {}, the keys miss about {:.0f}% of the matches.",
                                               counted(static_cast<std::uint64_t>(choice.pairs), "pair"),
                                               100 * (1 - choice.coverage)));
    }
}

} // namespace

LearnedSettings learnSettings(const Survey& survey, const MatchTables& tables, std::span<const LabelledPair> labels,
                              Progress& progress)
{
    const std::vector<Signal> signals = signalsOf(survey);
    const std::shared_ptr<const Plan> plan = explore(tables, signals, keyPool(survey, tables, progress), progress);
    progress.begin("Learning what counts", 4);
    Lesson lesson{observeSample(plan, progress)};
    progress.advance();
    const std::vector<Topic> topics = topicsOf(survey, signals, lesson.pairs);
    lesson.chances = unlabelledChances(survey, signals, topics, lesson.pairs, progress);
    progress.advance();
    Trainer trainer(signals, plan, labels, progress);
    trainer.fit(lesson);
    progress.advance();

    LearnedSettings learned;
    if (tables.isLink() && learnOneToOne(survey, signals, trainer, lesson, progress)) {
        learned.settings.linkMode = LinkMode::OneToOne;
    } else {
        trainer.prune(lesson);
    }
    const std::vector<double> worth = worthOf(lesson, trainer.model());
    const KeyChoice choice = chooseKeys(lesson.pairs, worth);
    learned.settings.rule = trainer.model().rule();
    learned.settings.keys = choice.keys;
    learned.settings.cohesion = tables.isLink() ? learned.settings.cohesion : cohesion;
    learned.expectsDuplicates = std::ranges::any_of(worth, [](double matches) { return matches > 0; });
    noteTopics(survey, topics, learned.findings);
    noteOutcome(tables, choice, learned);
    return learned;
}

} // namespace onefold
