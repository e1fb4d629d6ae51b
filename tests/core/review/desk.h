#pragma once

#include "core/text/column_names.h"
#include "core/workflow/review/review.h"
#include "core/workflow/run/export_run.h"
#include "tests/support/testing.h"

#include <set>

namespace onefold::test {

/// A project under review, whose records are named by their `id` and matched on their `name`.
struct Desk {
    Scratch scratch;
    Project project{scratch.path("p.onefold"), Project::Mode::OpenOrCreate};
    Progress progress;
    Job job{.step = MatchSettings{.rule = {.threshold = 75,
                                           .matchingMethod = MatchingMethod::BasedOnThreshold,
                                           .children = {comparing("name", "EditDistance")}},
                                  .grouping = Grouping::Connected}};
    std::vector<std::string> tableNames{"people"};
    std::unique_ptr<Review> review;
    ReviewView view;

    void store(const Table& rows, const std::string& name = "people") { project.saveTable(name, {rows}, progress); }

    /// Runs the job and starts a review, as the window does.
    void open()
    {
        if (review) {
            review->saveNumbers(project);
        }
        DecisionScope scope{job.decisionSet};
        for (const std::string& name : tableNames) {
            scope.tables.push_back(project.table(name));
        }
        MatchTables tables{project.loadRows(scope.tables[0].version, progress)};
        if (scope.tables.size() == 2) {
            tables.candidates = project.loadRows(scope.tables[1].version, progress);
        }
        const Decisions decisions = decisionsOf(tables, {&project, scope}, progress);
        const Run run = runMatch({job, scope.tables, tables, decisions}, progress);
        ReviewInput input = reviewInputOf(run, job);
        Matcher matcher;
        input.nearMisses = nearMissesOf(matcher, input.matches, progress);
        review = std::make_unique<Review>(project, std::move(input), progress, &run);
        view = review->catchUp(project);
    }

    void start(std::string_view lines)
    {
        store(tableOf(lines));
        open();
    }

    std::string idsOf(std::span<const Row> records) const
    {
        std::set<std::string_view> ids;
        for (const Row record : records) {
            ids.insert(review->survivors().ids()[record]);
        }
        std::string text;
        for (const std::string_view id : ids) {
            text += id;
        }
        return text;
    }

    /// Each item as its one-letter ids: `ab cde`.
    std::string queue(ReviewFilter filter)
    {
        view = review->setFilter(filter);
        std::string text;
        for (const ReviewItem* item : *view.queue) {
            text += (text.empty() ? "" : " ") + idsOf(item->records);
        }
        return text;
    }

    const ReviewItem& item(std::string_view ids)
    {
        queue({ReviewFilter::Show::All});
        for (const ReviewItem* each : *view.queue) {
            if (idsOf(each->records) == ids) {
                view = review->goTo(*each);
                return *each;
            }
        }
        qFatal("No item %s among %s", std::string(ids).c_str(), queue({ReviewFilter::Show::All}).c_str());
    }

    void decide(std::string_view ids, DecisionAction action, std::string_view marked = {}, ReviewStep step = {})
    {
        const ReviewItem& chosen = item(ids);
        step.action = action;
        std::ranges::copy_if(chosen.records, std::back_inserter(step.marked),
                             [&](Row record) { return marked.find(idsOf({&record, 1})) != std::string_view::npos; });
        view = review->decide(project, chosen, step);
    }

    void label(std::string_view lines)
    {
        view = review->importLabels(project, tableOf("left,right,match\n" + std::string(lines)), "labels", progress);
    }

    Table exported(ExportForm form, bool confirmedOnly = false)
    {
        review->saveNumbers(project);
        const RunRecipe recipe{RunRecipe::Form::Review, review->input().scope.tables, job, {form, confirmedOnly}};
        return produce(&project, recipe, progress).parts.front().rows;
    }
    std::string numbers() { return cellsOf(exported(ExportForm::Rows), "CollectionNumber"); }
};

} // namespace onefold::test
