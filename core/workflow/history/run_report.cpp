#include "core/workflow/history/run_report.h"

#include "core/base/names.h"
#include "core/table/table_of_rows.h"
#include "core/workflow/history/job_prose.h"
#include "core/workflow/review/sample_record.h"

#include <fmt/core.h>

namespace onefold {
namespace {

using Bars = std::vector<HtmlPage::Bar>;
constexpr std::size_t largestSizeCharted = 10;
constexpr int scoreBand = 5;

void addInputs(const RecordedRun& run, HtmlPage& page)
{
    TableOfRows inputs({"Table", "Version", "Origin", "Saved", "Rows", "Rejected"});
    for (const TableInfo& table : run.recipe.tables) {
        inputs.add({table.name, std::to_string(table.version), table.origin.description, table.savedAt,
                    withSeparators(table.rowCount), withSeparators(table.rejectedCount)});
    }
    page.heading("Input");
    page.table(inputs.take());
    const std::string& set = run.recipe.job.decisionSet;
    page.paragraph(run.lastDecision == 0
                       ? "No review decisions had been made."
                       : fmt::format("The review decisions{} apply up to entry {} of their log.",
                                     set.empty() ? "" : " of the set “" + set + "”", run.lastDecision));
}

Bars totalsOf(const RecordedRun& run)
{
    const RunTotals& totals = run.totals;
    Bars bars{{"kept", totals.kept}, {"merged", totals.merged}, {"removed", totals.removed}};
    if (run.recipe.form == RunRecipe::Form::Suppression) {
        bars.push_back({"held back", totals.held});
    }
    bars.push_back({"rejected", totals.rejected});
    return bars;
}

void addDropped(const RunOutcome& outcome, HtmlPage& page)
{
    std::map<std::string_view, std::array<std::size_t, 2>> counts;
    for (const RunGroup& group : outcome) {
        for (const DroppedCell& cell : group.dropped) {
            if (cell.loss != Loss::RetiredId) {
                ++counts[cell.column].at(cell.loss == Loss::NoPlace ? 0 : 1);
            }
        }
    }
    TableOfRows lines({"Column", "Had no place", "Superseded"});
    for (const auto& [column, count] : counts) {
        lines.add({column, withSeparators(count.front()), withSeparators(count.back())});
    }
    if (!counts.empty()) {
        page.heading("Dropped values");
        page.table(lines.take());
    }
}

void addTotals(const RecordedRun& run, HtmlPage& page)
{
    page.heading("Totals");
    page.paragraph(totalsInWords(run));
    page.barChart(totalsOf(run));
    if (run.doubtfulGroups > 0) {
        page.paragraph(doubtsInWords(run));
    }
    if (run.recipe.form == RunRecipe::Form::Suppression) {
        page.paragraph(run.recipe.wholeHousehold ? "Each listed person was removed with their whole household."
                                                 : "Only the listed persons were removed.");
    } else if (run.recipe.form == RunRecipe::Form::Households) {
        page.paragraph(
            "Each letter counts as one record kept. Those removed have died, refuse post or have no address.");
    } else if (run.recipe.form == RunRecipe::Form::Result && !run.recipe.job.consolidation) {
        page.paragraph("The export lists every row with its group. These totals count each group as one record.");
    } else if (run.recipe.review.confirmedOnly) {
        page.paragraph("Only the groups that had been confirmed were merged.");
    }
}

void addSampleChecks(const Project& project, const RunRecipe& recipe, HtmlPage& page)
{
    const std::vector<SampleCheck> checks = sampleChecksOf(project, recipe.scope(), recipe.job);
    if (!checks.empty()) {
        page.heading("Sample check");
    }
    for (const SampleCheck& check : checks) {
        page.paragraph(
            fmt::format("Judged blind by {} at {}, on all the groups as they then stood.", check.who, check.time));
        for (const std::string& text :
             {precisionInWords(check.figures.merged), missesInWords(check.figures.nearMisses)}) {
            if (!text.empty()) {
                page.paragraph(text, 1);
            }
        }
    }
}

void addCharts(const RunOutcome& outcome, HtmlPage& page)
{
    std::map<std::size_t, std::size_t> sizes;
    std::map<int, std::size_t, std::greater<>> scores;
    for (const RunGroup& group : outcome) {
        if (group.members.size() > 1 && group.members.back().fate != Fate::Listed) {
            ++sizes[std::min(group.members.size(), largestSizeCharted)];
        }
        for (const RunMember& member : group.members) {
            if (member.score) {
                ++scores[*member.score / scoreBand * scoreBand];
            }
        }
    }
    Bars bars;
    for (const auto& [size, count] : sizes) {
        bars.push_back({fmt::format("{}{} records", size, size == largestSizeCharted ? " or more" : ""), count});
    }
    if (!bars.empty()) {
        page.heading("Groups by size");
        page.barChart(std::exchange(bars, {}));
    }
    for (const auto& [lowest, count] : scores) {
        bars.push_back({lowest == 100 ? "100" : fmt::format("{} to {}", lowest, lowest + scoreBand - 1), count});
    }
    if (!bars.empty()) {
        page.heading("Matches by score");
        page.barChart(bars);
    }
}

} // namespace

std::string totalsInWords(const RecordedRun& run)
{
    std::string sum;
    for (const auto& [label, count] : totalsOf(run)) {
        sum += fmt::format("{} {} {}", sum.empty() ? " =" : " +", withSeparators(count), label);
    }
    return counted(run.rowsIn(), "row") + " in" + sum;
}

std::string doubtsInWords(const RecordedRun& run)
{
    const bool isOne = run.doubtfulGroups == 1;
    if (run.doubtfulGroups == 0) {
        return {};
    }
    return run.recipe.merges()
               ? fmt::format("{} {} left unmerged, to be looked at in Review.",
                             counted(run.doubtfulGroups, "doubtful group"), isOne ? "was" : "were")
               : fmt::format("{} {} a look in Review.", counted(run.doubtfulGroups, "group"), isOne ? "needs" : "need");
}

std::string provenanceOf(const RecordedRun& run)
{
    return fmt::format("{} of {}, exported to {} at {} by {}, with Onefold {}.", run.kind(), run.tableNames(),
                       run.destination(), run.time, run.who, run.program);
}

std::string runReport(const Project& project, const RecordedRun& run, Progress& progress)
{
    HtmlPage page(fmt::format("Report of run {}", run.number));
    page.paragraph(provenanceOf(run));
    addTotals(run, page);
    const RunOutcome outcome = loadOutcome(project, run, progress);
    addSampleChecks(project, run.recipe, page);
    addCharts(outcome, page);
    addDropped(outcome, page);
    addInputs(run, page);
    describeJob(run.recipe.job, page);
    const RunRecipe& recipe = run.recipe;
    const bool isReviewed = recipe.form == RunRecipe::Form::Review || recipe.form == RunRecipe::Form::Reimport;
    // Runs from before there were kinds dropped values too, but kept no list of them.
    if (isReviewed && !recipe.job.consolidation &&
        std::ranges::any_of(outcome, [](const RunGroup& group) { return !group.dropped.empty(); })) {
        page.paragraph("A survivor takes in each column the value that suits the column's kind.");
    }
    return page.text();
}

} // namespace onefold
