#include "core/workflow/review/colleague.h"

#include "core/table/table_of_rows.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"
#include "core/workflow/history/recorded_run.h"
#include "core/workflow/review/review.h"

#include <fmt/core.h>

namespace onefold {
namespace {

constexpr std::size_t mostProblems = 20;

/// The table's letter and the record's lasting identity, in a form that no spreadsheet takes for a number or a date.
SharedColumn recordKeys(RecordNames& names)
{
    Column keys;
    for (Row record = 0; record < names.tables().recordCount(); ++record) {
        keys.append(fmt::format("{}/{}/", names.tables().isCandidate(record) ? 'B' : 'A', names.identityOf(record)));
    }
    return std::make_shared<const Column>(std::move(keys));
}

/// What was entered for one group.
struct Answers {
    std::vector<Row> same;
    std::vector<Row> different;
    std::vector<Row> unanswered;
    std::vector<std::string> notes;
};

std::map<std::string, Answers> readAnswers(const Table& table, RecordNames& names)
{
    const auto column = [&](std::string_view name) -> const Column& {
        if (const std::optional<std::size_t> found = findColumn(table, name)) {
            return table.column(*found);
        }
        throw Error(fmt::format(R"(The file has no column "{}". Give the workbook that Onefold made.)", name));
    };
    const Column& keys = column("Record");
    const Column& groups = column("Group");
    const Column& decisions = column("Decision");
    const Column& notes = column("Note");
    const IdLookup lookup(recordKeys(names));
    std::map<std::string, Answers> byGroup;
    std::vector<Problem> problems;
    for (std::size_t row = 0; row < table.rowCount() && problems.size() < mostProblems; ++row) {
        const Row record = lookup.find(trimmed(keys[row]));
        const bool isAnswered = !isBlank(decisions[row]) || !isBlank(notes[row]);
        try {
            if (record == noRow || isBlank(groups[row])) {
                if (isAnswered) {
                    throw Error("Its record is no longer in the table, or its Group or Record cell was changed.");
                }
                continue;
            }
            Answers& answers = byGroup[std::string(trimmed(groups[row]))];
            auto& answered = isBlank(decisions[row])    ? answers.unanswered
                             : answerOf(decisions[row]) ? answers.same
                                                        : answers.different;
            answered.push_back(record);
            if (!isBlank(notes[row]) && std::ranges::count(answers.notes, trimmed(notes[row])) == 0) {
                answers.notes.emplace_back(trimmed(notes[row]));
            }
        } catch (const Error& error) {
            problems.push_back({fmt::format("Group {}, record {}", groups[row], keys[row]), error.what()});
        }
    }
    throwIfAny(std::move(problems));
    return byGroup;
}

std::vector<Row> sortedUnion(std::vector<Row> some, std::span<const Row> others)
{
    some.insert(some.end(), others.begin(), others.end());
    std::ranges::sort(some);
    some.erase(std::unique(some.begin(), some.end()), some.end());
    return some;
}

/// A row marked different leaves the group. One `same` speaks for all the other rows, and several only for their own.
std::vector<std::pair<Decision, Claims<Row>>> entriesOf(const Answers& answers)
{
    std::vector<std::pair<Decision, Claims<Row>>> decisions;
    const std::vector<Row> different = sortedUnion(answers.different, {});
    std::vector<Row> rest = sortedUnion(answers.same, answers.unanswered);
    std::erase_if(rest, [&](Row record) { return std::ranges::binary_search(different, record); });
    if (!different.empty() && different.size() + rest.size() > 1) {
        std::vector<std::vector<Row>> sides;
        std::ranges::transform(different, std::back_inserter(sides), [](Row record) { return std::vector{record}; });
        if (!rest.empty()) {
            sides.push_back(rest);
        }
        decisions.push_back(
            {{rest.size() > 1 ? DecisionAction::TakeOut : DecisionAction::Reject}, {.different = {sides}}});
    }
    if (const auto same = answers.same.size() == 1 ? rest : sortedUnion(answers.same, {}); same.size() > 1) {
        decisions.push_back({{DecisionAction::Confirm}, {.same = {same}}});
    }
    for (const std::string& note : answers.notes) {
        decisions.push_back({{.action = DecisionAction::Note, .text = note}, {.about = sortedUnion(rest, different)}});
    }
    return decisions;
}

bool standsAlready(const FactBook& book, const Decision& decision, const Claims<Row>& claims)
{
    return std::ranges::any_of(book.factsAbout(recordsOf(claims)), [&](FactId id) {
        const BookEntry& entry = *book[id].entry;
        return entry.decision.action == decision.action && entry.decision.text == decision.text &&
               entry.claims == claims;
    });
}

} // namespace

DoubtfulGroups doubtfulGroups(Project& project, const Job& job, const DecisionScope& scope, int sureFrom,
                              Progress& progress)
{
    const MatchTables tables = loadTables(project, scope.tables, progress);
    const Run run = runMatch({job, scope.tables, tables, decisionsOf(tables, {&project, scope}, progress)}, progress,
                             {.project = &project});
    Review review(project, reviewInputOf(run, job), progress);
    review.saveNumbers(project);
    DoubtfulGroups doubtful;
    TableOfRows questions({"Group", "Decision", "Note", "Score"});
    std::vector<Row> records;
    std::map<std::uint32_t, int> uses; // The pairs of one suspect share a collection number.
    const ReviewView all = review.setFilter({ReviewFilter::Show::All});
    for (const ReviewItem* item : *all.queue) {
        if (item->status == ReviewStatus::Skipped || (item->isWaiting() && roundedScore(*item) < sureFrom)) {
            ++doubtful.count;
            const int use = ++uses[item->number];
            const std::string name = std::to_string(item->number) + (use > 1 ? fmt::format(" ({})", use) : "");
            for (const Row record : item->records) {
                questions.add({name, "", "", std::to_string(roundedScore(*item))});
                records.push_back(record);
            }
        }
    }
    if (records.empty()) {
        throw Error(fmt::format("No undecided group scores below {}.", sureFrom));
    }
    Table keys;
    RecordNames names = *run.decisions.names;
    keys.addColumn("Record", recordKeys(names)->gathered(records));
    const Table keyed = withAddedColumns(std::move(keys), tables.gathered(records), progress);
    Table keyLast;
    for (std::size_t at = 1; at <= keyed.columnCount(); ++at) {
        keyLast.addColumn(keyed.names()[at % keyed.columnCount()], keyed.sharedColumn(at % keyed.columnCount()));
    }
    doubtful.rows = withAddedColumns(questions.take(), keyLast, progress);
    return doubtful;
}

std::size_t takeAnswers(Project& project, const DecisionScope& scope, const Table& answers, const std::string& who,
                        Progress& progress)
{
    DecisionLog log(scope, loadTables(project, scope.tables, progress));
    log.catchUp(project);
    const std::map<std::string, Answers> byGroup = readAnswers(answers, log.names());
    std::size_t added = 0;
    project.transaction([&] {
        log.catchUp(project);
        for (const auto& [group, entered] : byGroup) {
            progress.throwIfCancelled();
            for (auto& [decision, claims] : entriesOf(entered)) {
                if (!standsAlready(log.book(), decision, claims)) {
                    decision.who = who;
                    log.append(project, std::move(decision), claims);
                    ++added;
                }
            }
        }
    });
    return added;
}

} // namespace onefold
