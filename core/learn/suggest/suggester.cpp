#include "core/learn/suggest/suggester.h"

#include "core/base/names.h"
#include "core/learn/suggest/key_choice.h"
#include "core/learn/suggest/key_pool.h"
#include "core/learn/suggest/label_fit.h"
#include "core/learn/suggest/rule_writer.h"

#include <fmt/format.h>

#include <ranges>
#include <set>

namespace onefold {
namespace {

/// Records of one thing often have too little in common to tell, so a few pairs that match may join two groups; but
/// not if any pair is all but surely of two relatives. Addresses always have enough in common.
constexpr double cohesion = 0.15;
constexpr double pairFloor = 1;

std::string describeColumns(const RuleDraft& draft)
{
    std::vector<std::string> lists;
    for (const std::vector<std::string>& columns : draft.usedColumns) {
        lists.push_back(fmt::format("{}", fmt::join(columns, ", ")));
    }
    lists.erase(std::unique(lists.begin(), lists.end()), lists.end());
    const std::string& subject = nameOf(draft.subject);
    return fmt::format("Each row is taken for {} {}, known by {}.", subject.find_first_of("aio") == 0 ? "an" : "a",
                       subject, fmt::join(lists, "; and in the second table by "));
}

void notePlaceholders(const RuleDraft& draft, std::vector<std::string>& findings)
{
    std::set<std::string> phrases;
    for (const CleaningSteps& steps : draft.cleaning) {
        for (const CleaningStep& step : steps) {
            if (step.kind == CleaningStep::Kind::TreatAsBlank) {
                phrases.insert(fmt::format("\"{}\" in {}", fmt::join(step.values, "\", \""), step.columns.front()));
            }
        }
    }
    if (!phrases.empty()) {
        findings.push_back(fmt::format("Treated as blank: {}.", fmt::join(phrases, "; ")));
    }
}

std::string describePartners(LinkMode mode)
{
    switch (mode) {
    case LinkMode::OneToOne:
        return "Each record seems to have one partner at most, so the link is one-to-one.";
    case LinkMode::AllPartners:
        return "Records seem to have several partners, so all that match are linked.";
    default:
        return fmt::format("Each row of the {} table takes its best partner, if it has one.",
                           mode == LinkMode::BestForFirst ? "first" : "second");
    }
}

/// Whether rows that are filled and equal in all that is compared fall short of a match. That happens to a name that
/// recurs in every size or in every town, and so seems too common to prove anything.
bool missesCopies(const RuleDraft& draft, const Observations& observed, const Model& model)
{
    const Twins& twins = observed.plan().twins();
    for (std::size_t pair = 0; pair < observed.firstLabelled(); ++pair) {
        const auto [first, second] = observed.pairs()[pair].records;
        // The name has no grade.
        if (twins.firstOf(first) == twins.firstOf(second) && model.bitsOf(observed, pair) < 0 &&
            std::ranges::count(observed.gradesOf(pair), Observations::blank) == 1) {
            return isKnownByText(draft.subject);
        }
    }
    return false;
}

std::vector<Guard> guardsOf(const RuleDraft& draft, const Observations& observed, const Model& model)
{
    std::vector<Guard> guards;
    for (const Signal& signal : draft.signals) {
        if (signal.guard) {
            guards.push_back(*signal.guard);
        }
    }
    if (draft.usedColumns.size() == 1 && missesCopies(draft, observed, model)) {
        Guard& always = guards.emplace_back(Guard{.type = Guard::Type::AlwaysMerge, .isSuggested = true});
        std::ranges::transform(draft.usedColumns.front(), std::back_inserter(always.columns),
                               [](const std::string& column) { return GuardColumn{column}; });
    }
    return guards;
}

} // namespace

Suggestion suggestJob(const MatchTables& tables, std::span<const LabelledPair> labels, Progress& progress,
                      const SuggestionOptions& options)
{
    progress.begin("Looking at the columns");
    RuleDraft draft = draftFor(tables, options.subject ? *options.subject : subjectOf(tables));
    const RowSample sample = sampleRows(tables, draft, labels, progress);
    const Observations observed(draft, sample, keyPool(draft, sample, progress), progress);
    progress.begin("Weighing the evidence");
    Model model =
        estimate(draft, sample, observed, options.start != nullptr ? *options.start : StartingWeights::shipped(),
                 options.linkMode, progress);
    if (!labels.empty()) {
        fitToLabels(model, sample, observed, progress);
    }
    const KeyChoice choice = chooseKeys(sample, observed, model);

    Suggestion suggestion{{.tableCount = tables.isLink() ? 2 : 1, .cleaning = draft.cleaning},
                          {describeColumns(draft)}};
    MatchSettings& settings = suggestion.job.step.emplace<MatchSettings>();
    settings.rule = ruleOf(draft, observed, model);
    settings.keys = choice.keys;
    settings.subject = nameOf(draft.subject);
    settings.linkMode = model.linkMode;
    settings.weighRivals = true;
    settings.cohesion = tables.isLink() || draft.subject == Subject::Address ? settings.cohesion : cohesion;
    settings.pairFloor = tables.isLink() || isKnownByText(draft.subject) ? 0 : pairFloor;
    settings.guards = guardsOf(draft, observed, model);

    notePlaceholders(draft, suggestion.findings);
    suggestion.expectsDuplicates =
        sample.shareOfPairs() < 1 || std::ranges::count(settings.guards, Guard::Type::AlwaysMerge, &Guard::type) > 0 ||
        std::ranges::any_of(std::views::iota(std::size_t{0}, observed.firstLabelled()),
                            [&](std::size_t pair) { return model.bitsOf(observed, pair) > 0; });
    if (!suggestion.expectsDuplicates) {
        suggestion.findings.emplace_back(tables.isLink() ? "The tables seem to have no record in common."
                                                         : "The table seems to have no duplicates.");
    } else if (tables.isLink()) {
        suggestion.findings.push_back(describePartners(model.linkMode));
    }
    if (choice.coverage < 0.99) {
        suggestion.findings.push_back(fmt::format("To keep to {}, the keys miss about {:.0f}% of the matches.",
                                                  counted(static_cast<std::uint64_t>(choice.pairs), "pair"),
                                                  100 * (1 - choice.coverage)));
    }
    return suggestion;
}

} // namespace onefold
