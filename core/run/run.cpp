#include "core/run/run.h"

#include "core/base/names.h"
#include "core/base/parallel.h"
#include "core/match/cleaned_tables.h"
#include "core/match/group/obligations.h"
#include "core/review/confidence.h"
#include "core/review/hand_choices.h"
#include "core/review/mapped_pairs.h"
#include "core/review/precedence.h"
#include "core/review/regrouping.h"
#include "core/review/survivors.h"
#include "core/run/confirmed_sets.h"
#include "core/run/kept_scans.h"
#include "core/text/column_names.h"

namespace onefold {

namespace {

void numberAndList(Run& run, const CollectionNumbers* earlier, Progress& progress)
{
    run.rows = resultTable(run.result, run.shown(), progress);
    if (earlier != nullptr) {
        CollectionNumbers numbers = *earlier;
        run.isRenumbered = numbers.assign(run.result.lines, run.result.plan());
        if (earlier->highest() > 0) {
            run.rows.replaceColumn(requireColumn(run.rows, collectionColumn), numbers.column(run.result));
        }
        run.numbers = std::move(numbers);
    }
}

Run grouped(RunInput input, Matches matches, Progress& progress)
{
    Run run{std::move(input)};
    run.result = formCollections(std::move(matches), run.decisions, progress);
    numberAndList(run, run.decisions.numbers.get(), progress);
    return run;
}

std::vector<RecordGroup> collectionsOf(const Run& run)
{
    const Column& names = run.rows.column(requireColumn(run.rows, collectionColumn));
    const RowGroups collections = run.result.collections();
    std::vector<RecordGroup> groups;
    groups.reserve(collections.size());
    for (Row line = 0; const Placement& placement : run.result.lines) {
        if (placement.collection != 0 && collections[placement.collection].front() == line) {
            const std::span<const Row> lines = collections[placement.collection];
            groups.push_back({std::string(names[line]), {lines.begin(), lines.end()}});
        } else if (placement.collection == 0 && run.result.plan().settings.numberUniques) {
            groups.push_back({std::string(names[line]), {line}});
        }
        ++line;
    }
    return groups;
}

std::vector<Row> recordsOf(const Run& run, std::span<const Row> rows)
{
    std::vector<Row> records(rows.size());
    std::ranges::transform(rows, records.begin(), [&](Row row) { return run.recordOf(row); });
    return records;
}

std::vector<HandPicks::Value> chosenValuesOf(const Run& run)
{
    std::vector<HandPicks::Value> values;
    const auto isMentioned = [&](Row line) {
        bool isAny = false;
        run.decisions.book->forEachMention(run.recordOf(line), [&](const FactBook::Mention&) { isAny = true; });
        return isAny;
    };
    const auto add = [&](std::span<const Row> lines) {
        if (std::ranges::none_of(lines, isMentioned)) {
            return;
        }
        for (auto& [column, value] : chosenValues(*run.decisions.book, recordsOf(run, lines))) {
            values.push_back({lines.front(), column, std::move(value.text)});
        }
    };
    const RowGroups collections = run.result.collections();
    for (const Row& unique : collections[0]) {
        add({&unique, 1});
    }
    for (std::size_t collection = 1; collection < collections.size(); ++collection) {
        add(collections[collection]);
    }
    return values;
}

bool groupsByCollection(const Run& run, const ConsolidationSettings& settings)
{
    return run.isMatched() && isSameName(settings.groupColumn, collectionColumn);
}

/// Spectrum's rules break ties by row order, and its users sort their files for that. A review has to give the same
/// survivors from next month's file, however that is sorted.
bool goesByRowOrder(const ConsolidationSettings& settings, bool isReviewed)
{
    const bool isExplicit = settings.mode != ConsolidationMode::BestOfBreed || !settings.conditions.empty() ||
                            !settings.templateRules.empty();
    return isExplicit && !isReviewed;
}

Precedence precedenceOf(const Run& run, bool areCollections)
{
    const Decisions& decisions = run.decisions;
    RecordNames names = decisions.names
                            ? *decisions.names
                            : RecordNames(run.originals, std::vector<DecidedTable>(run.originals.isLink() ? 2 : 1));
    return {names, areCollections && decisions.seniority ? *decisions.seniority : std::vector<Row>()};
}

/// For a run that has lost some collections.
Run numberedPart(Run run, Progress& progress)
{
    if (!run.numbers) {
        numberAndList(run, nullptr, progress);
        return run;
    }
    // The project goes on remembering the numbers of the whole run.
    CollectionNumbers whole = run.numbers.value();
    const bool wasRenumbered = run.isRenumbered;
    numberAndList(run, &whole, progress);
    run.isRenumbered = wasRenumbered || run.numbers->highest() > whole.highest();
    whole.reserve(*run.numbers);
    run.numbers = std::move(whole);
    return run;
}

Run withOnlyLinks(Run run, const std::function<bool(const Link&)>& keep, Progress& progress)
{
    std::vector<double> scores(run.originals.recordCount(), 100);
    for (const Placement& line : run.result.lines) {
        scores[line.record] = line.type == RecordType::Duplicate ? line.score : scores[line.record];
    }
    const Matches matches = run.result.matches;
    const auto kept = std::make_shared<Links>(matches.links->filtered(keep));
    run.result = formCollections({matches.plan, kept}, run.decisions, progress);
    for (Placement& line : run.result.lines) {
        line.score = line.type == RecordType::Duplicate ? scores[line.record] : line.score;
    }
    run.result.matches = matches;
    return numberedPart(std::move(run), progress);
}

} // namespace

std::size_t Run::matchColumnCount() const
{
    return isMatched() ? rows.columnCount() - shown().gathered({}).columnCount() : 0;
}

Run runMatch(RunInput input, Progress& progress, const Engines& engines)
{
    input.originals = withJobKinds(input.job, std::move(input.originals));
    if (!input.cleaned) {
        input.cleaned = cleanedTables(input.job, input.originals, progress);
    }
    if (input.job.mapping()) {
        // Only tuning and review look at the pairs that stay undecided.
        const std::shared_ptr<Mapper> mapper = engines.mapper ? engines.mapper : std::make_shared<Mapper>();
        MappingResult mapping =
            mapper->map(*input.cleaned, *input.job.mapping(), progress, NearMisses{engines.mapper != nullptr});
        return runMatch(std::move(input), std::move(mapping), progress);
    }
    if (input.job.match()) {
        std::shared_ptr<Matcher> matcher =
            engines.matcher ? engines.matcher : std::make_shared<Matcher>(Matcher::Use::Once);
        const std::shared_ptr<const Plan> plan = matcher->plan(*input.cleaned, *input.job.match(), progress);
        const bool keeps = engines.project != nullptr && isWorthKeeping(*plan);
        Matches matches =
            matcher->findMatches(plan, progress, keeps ? keptScansOf(*engines.project, input.tables) : KeptScans());
        return grouped(std::move(input), std::move(matches), progress);
    }
    Run run{std::move(input)};
    run.rows = run.shown().suspects;
    return run;
}

Run runMatchAfter(const Run& earlier, RunInput input, Progress& progress, const Engines& engines)
{
    const bool isSame = input.job.match() && input.job == earlier.job && input.tables == earlier.tables &&
                        earlier.decisions.areOfProject && earlier.decisions.position <= input.decisions.position;
    std::optional<MatchResult> result =
        isSame ? afterDecisions(earlier.result, *input.decisions.book, earlier.decisions.position, progress)
               : std::nullopt;
    if (!result) {
        return runMatch(std::move(input), progress, engines);
    }
    for (const auto& comparison : result->plan().program.comparisons) {
        std::ranges::for_each(comparison->notices, [&](const std::string& notice) { progress.notice(notice); });
    }
    Run run{{earlier.job, earlier.tables, earlier.originals, std::move(input.decisions), earlier.cleaned},
            std::move(*result)};
    numberAndList(run, run.decisions.numbers.get(), progress);
    return run;
}

Run runMatch(RunInput input, MappingResult mapping, Progress& progress)
{
    Run run = grouped(std::move(input), matchesOf(mapping), progress);
    run.mapping = std::make_shared<MappingResult>(withDecisions(std::move(mapping), run.result, run.decisions));
    return run;
}

Run confirmedPart(Run run, Progress& progress)
{
    return withOnlyLinks(std::move(run), [](const Link&) { return false; }, progress);
}

std::vector<std::uint32_t> doubtfulCollections(const Run& run, Progress& progress)
{
    const ConfirmedSets confirmed(run);
    const auto areConfirmed = [&](Row a, Row b) { return confirmed.together(a, b); };
    const auto isDoubtful = [&](std::vector<Row> records) {
        std::ranges::sort(records);
        const auto isSettled = [&](Row record) { return areConfirmed(records.front(), record); };
        return !std::ranges::all_of(records, isSettled) &&
               assessGroup(run.result.matches, records, areConfirmed).confidence.isDoubtful();
    };
    const RowGroups collections = run.result.collections();
    std::vector<std::uint32_t> doubtful(collections.size());
    progress.begin("Finding the doubtful groups", collections.size());
    parallelRanges(collections.size(), 1024, [&](std::size_t begin, std::size_t end) {
        for (std::size_t at = std::max<std::size_t>(begin, 1); at < end; ++at) {
            const std::vector<Row> records = recordsOf(run, collections[at]);
            const auto isDoubtfulPartner = [&](Row partner) { return isDoubtful({records.front(), partner}); };
            const bool hasDoubt = run.originals.isLink()
                                      ? std::any_of(records.begin() + 1, records.end(), isDoubtfulPartner)
                                      : isDoubtful(records);
            doubtful[at] = hasDoubt ? static_cast<std::uint32_t>(at) : 0;
        }
        progress.advance(end - begin);
    });
    std::erase(doubtful, 0);
    return doubtful;
}

Run withoutCollections(Run run, std::span<const std::uint32_t> collections, Progress& progress)
{
    if (collections.empty()) {
        return run;
    }
    std::vector<bool> isListed(run.result.collectionCount + 1);
    std::ranges::for_each(collections, [&](std::uint32_t collection) { isListed[collection] = true; });
    // Where nothing is asked of any record, the other collections have grown without regard to these.
    if (!run.originals.isLink() && Obligations(run.result.plan(), run.decisions).empty()) {
        Buffer<Placement> uniques;
        for (const Placement& line : run.result.lines) {
            if (isListed[line.collection]) {
                uniques.push_back({.record = line.record});
            }
        }
        run.result = withLines(std::move(run.result), uniques);
        return numberedPart(std::move(run), progress);
    }
    // All their links go, so that none of their records falls to a second-best group instead.
    std::vector<bool> isLeft(run.originals.recordCount());
    for (const Placement& line : run.result.lines) {
        if (isListed[line.collection]) {
            isLeft[run.result.plan().twins().firstOf(line.record)] = true;
        }
    }
    return withOnlyLinks(
        std::move(run), [&](const Link& link) { return !isLeft[link.suspect] && !isLeft[link.candidate]; }, progress);
}

Groups groupsOf(const Run& run, const ConsolidationSettings& settings, Progress& progress)
{
    const bool areCollections = groupsByCollection(run, settings);
    Groups groups = areCollections ? Groups{collectionsOf(run)} : groupsByColumn(run.rows, settings);
    const FactBook nothingDecided(0);
    const FactBook& book = areCollections ? *run.decisions.book : nothingDecided;
    if (!book.entries().empty()) {
        groups.values = chosenValuesOf(run);
    }
    groups.masterWinsTies = !goesByRowOrder(settings, areCollections && run.decisions.areOfProject);
    if (!groups.masterWinsTies && book.entries().empty()) {
        return groups;
    }

    const Precedence precedence = groups.masterWinsTies ? precedenceOf(run, areCollections) : Precedence();
    parallelRanges(groups.list.size(), 2048, [&](std::size_t begin, std::size_t end) {
        progress.throwIfCancelled();
        for (RecordGroup& group : std::span(groups.list).subspan(begin, end - begin)) {
            RecordGroup ordered = precedence.ordered(recordsOf(run, group.rows), book);
            std::ranges::transform(ordered.rows, ordered.rows.begin(), [&](Row place) { return group.rows[place]; });
            group.rows = std::move(ordered.rows);
            group.hasMaster = ordered.hasMaster;
        }
    });
    return groups;
}

std::shared_ptr<const ConsolidationRun> consolidate(const Run& run, const ConsolidationSettings& settings,
                                                    Progress& progress, Purpose purpose)
{
    const bool isReviewed = run.decisions.areOfProject && groupsByCollection(run, settings);
    return std::make_shared<const ConsolidationRun>(run.rows, groupsOf(run, settings, progress),
                                                    isReviewed ? suggestedIfBare(settings) : settings, progress,
                                                    purpose);
}

} // namespace onefold
