#include "core/workflow/tuning/teaching.h"

#include "core/match/cleaned_tables.h"
#include "core/match/tuning.h"
#include "core/workflow/tuning/job_setup.h"

namespace onefold {
namespace {

std::size_t rightAnswers(const MatchResult& result, std::span<const LabelledPair> labels)
{
    return labels.size() - measureAccuracy(result.plan(), labels).wrong.size();
}

std::size_t rightAnswers(std::span<const RecordPair> mapped, std::span<const LabelledPair> labels)
{
    return static_cast<std::size_t>(std::ranges::count_if(labels, [&](const LabelledPair& label) {
        return std::ranges::binary_search(mapped, label.pair) == label.isSame;
    }));
}

} // namespace

std::vector<RecordPair> questionsAbout(Matcher& matcher, const MatchResult& result, const Constraints& decisions,
                                       std::size_t count, Progress& progress)
{
    return chooseQuestions(result, surroundingsOf(matcher, result.matches, progress).wider, decisions, count);
}

Table questionsTable(const MatchTables& tables, const Constraints& decisions, std::span<const RecordPair> questions,
                     std::string_view idColumn)
{
    std::array<std::vector<Row>, 2> records;
    Column answers;
    const auto add = [&](RecordPair pair, std::string_view answer) {
        records.front().push_back(pair.suspect);
        records.back().push_back(pair.candidate);
        answers.append(answer);
    };
    for (const LabelledPair& label : labelsOf(decisions, tables)) {
        add(label.pair, label.isSame ? "yes" : "no");
    }
    std::ranges::for_each(questions, [&](RecordPair pair) { add(pair, ""); });

    RecordNames names(tables, std::vector<DecidedTable>(tables.isLink() ? 2 : 1));
    const Column ids = visibleIdsOfRecords(names, idColumn);
    Table table;
    table.addColumn("left", ids.gathered(records.front()));
    table.addColumn("right", ids.gathered(records.back()));
    table.addColumn("match", std::move(answers));
    const Table left = tables.gathered(records.front());
    const Table right = tables.gathered(records.back());
    for (std::size_t column = 0; column < left.columnCount(); ++column) {
        table.addColumn("left_" + left.names()[column], left.sharedColumn(column));
        table.addColumn("right_" + right.names()[column], right.sharedColumn(column));
    }
    return table;
}

std::int64_t recordAnswer(Project& project, const DecisionScope& scope, const MatchTables& tables, LabelledPair answer)
{
    return DecisionLog(scope, tables)
        .append(project,
                {.action = answer.isSame ? DecisionAction::Confirm : DecisionAction::Reject, .who = currentUser()},
                claimsOf({&answer, 1}));
}

Refit<Job> refitJob(const Job& job, const MatchTables& tables, const std::string& truthColumn,
                    const MatchResult& present, const Constraints& decisions, Progress& progress)
{
    const std::vector<LabelledPair> labels = labelsOf(decisions, tables);
    Job refitted = withSuggested(
        job,
        suggestJob(withoutColumn(tables, truthColumn), labels, progress, {subjectNamed(job.match()->subject)}).job);
    const MatchResult result =
        Matcher(Matcher::Use::Once)
            .match(cleanedTables(refitted, tables, progress), *refitted.match(), decisions, progress);
    return {std::move(refitted),
            {changeOfCollections(present, result), labels.size(), rightAnswers(present, labels),
             rightAnswers(result, labels)}};
}

Refit<MappingSettings> refitMapping(const MappingResult& present, std::span<const LabelledPair> labels,
                                    Progress& progress)
{
    const MatchTables& tables = present.plan->tables;
    Mapper mapper;
    // Both are run, since `present` may have had the decisions applied, and would then agree with them all.
    const auto mappedBy = [&](const MappingSettings& settings) {
        const MappingResult result = mapper.map(tables, settings, progress, NearMisses::Skipped);
        return result.recordsOf(result.mapped);
    };
    const MappingSettings fitted = fitMapping(present, labels, progress);
    const std::vector<RecordPair> before = mappedBy(present.settings);
    const std::vector<RecordPair> after = mappedBy(fitted);
    return {fitted,
            {changeOfPairs(before, after), labels.size(), rightAnswers(before, labels), rightAnswers(after, labels)}};
}

} // namespace onefold
