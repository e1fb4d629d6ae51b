#pragma once

#include "core/match/matcher.h"
#include "core/review/decided_grouping.h"
#include "core/review/item_detail.h"
#include "core/review/review_queue.h"
#include "core/review/review_step.h"
#include "core/review/sample_check.h"
#include "core/rules/job.h"
#include "core/run/review_export.h"
#include "core/workflow/review/review_memory.h"

namespace onefold {

struct ReviewInput {
    DecisionScope scope;
    MatchTables originals; ///< As stored.
    MatchTables shown;     ///< The same, or cleaned if the job writes cleaned values.
    Matches matches;
    std::vector<Link> nearMisses; ///< Best first.
    ConsolidationSettings consolidation;
    std::vector<Row> seniority; ///< As Precedence takes it.
    Job job;
    std::string who = currentUser();
};

/// The pairs that the rule would match if it were a little looser, best first.
std::vector<Link> nearMissesOf(Matcher& matcher, const Matches& matches, Progress& progress);

/// It has no near misses yet. `job` may differ from the run's in how it consolidates.
ReviewInput reviewInputOf(const Run& run, const Job& job);

/// What there is to show after a step. Its items are valid for as long as the Review.
struct ReviewView {
    std::shared_ptr<const ItemList> queue;
    std::size_t position = 0;
    ReviewFilter filter;
    ReviewCounts counts;
    std::optional<ItemDetail> detail;    ///< Of the item at `position`.
    std::optional<DecisionStamp> logged; ///< The decision that this step added.
    std::optional<DecisionStamp> undone; ///< The one that it undid.
    bool isQueueDone = false;            ///< This step decided the last item that waited in the queue.
};

/// The review of one run. A decision is committed before its call returns, and regroups only the records around it,
/// so it takes as long on a million rows as on ten. Calls from several threads take turns.
class Review {
public:
    /// The `run` that `input` is of, if given, spares grouping again unless more has been decided since.
    Review(const Project& project, ReviewInput input, Progress& progress, const Run* run = nullptr);

    // These never change, and need no turn.
    const ReviewInput& input() const { return m_input; }
    const Survivors& survivors() const { return m_survivors; }
    const RecordLayout& layout() const { return m_layout; }
    std::vector<std::string> exportedColumns(ExportForm form) const;

    /// Takes in what others have logged meanwhile, as every step does.
    ReviewView catchUp(const Project& project);
    ReviewView setFilter(const ReviewFilter& filter);
    ReviewView goTo(const ReviewItem& item);
    ReviewView goToCollection(std::uint32_t number);
    /// To what is left of the item that held these records.
    ReviewView returnTo(std::span<const Row> records);

    /// Confirming, rejecting, skipping and merging move on to the next item that waits.
    ReviewView decide(Project& project, const ReviewItem& item, const ReviewStep& step);
    /// Confirms the collections of the queue that are acceptable() from `score`, as one entry.
    ReviewView acceptFrom(Project& project, int score);
    ReviewView importLabels(Project& project, const Table& labels, const std::string& fileName, Progress& progress);
    /// Undoes the newest decision that stands, also one of an earlier day.
    ReviewView undoLast(Project& project);

    /// The same one until the next decision.
    BlindSample sample(std::size_t size);
    /// Keeps the figures for reports, and logs the judgements as one entry, so that no known mistake stays.
    ReviewView keepSample(Project& project, const BlindSample& sample);

    /// Keeps the collection numbers for the next review. On a large table it takes longer than a decision.
    void saveNumbers(Project& project);
    /// As ExportForm::Log. Exports go through produce(), after saveNumbers().
    Table log();

private:
    /// Fills the board.
    Survivors open(const Run* run, Progress& progress);
    /// Returns the decision that the newest entry undid, if it did.
    std::optional<DecisionStamp> follow(const Project& project);
    ReviewView followed(const Project& project);
    void goToRecords(std::span<const Row> records);
    const ReviewItem& collection(std::uint32_t number) const;
    ReviewView view(std::int64_t logged = 0) const;

    std::mutex m_turn;
    ReviewInput m_input;
    DecisionLog m_log;
    ReviewMemory m_memory;
    DecidedGrouping m_grouping;
    ReviewBoard m_board;
    Survivors m_survivors;
    RecordLayout m_layout;
    ReviewQueue m_queue;
};

} // namespace onefold
