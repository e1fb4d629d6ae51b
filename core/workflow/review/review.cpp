#include "core/workflow/review/review.h"

#include "core/base/names.h"
#include "core/base/parallel.h"
#include "core/match/tuning.h"
#include "core/review/regrouping.h"
#include "core/workflow/review/sample_record.h"

#include <fmt/core.h>

namespace onefold {
namespace {

DecisionLog caughtUp(const Project& project, const ReviewInput& input)
{
    DecisionLog log(input.scope, input.originals);
    log.catchUp(project);
    return log;
}

/// Of two tables, only a fresh pairing finds the pairs that these make.
bool relinks(DecisionAction action)
{
    return action == DecisionAction::Merge || action == DecisionAction::Move;
}

bool movesOn(DecisionAction action)
{
    using enum DecisionAction;
    return action == Confirm || action == Reject || action == Skip || action == Merge;
}

bool changesItems(const BookEntry& entry)
{
    return entry.claims.about.empty() || entry.decision.action == DecisionAction::Skip;
}

} // namespace

std::vector<Link> nearMissesOf(Matcher& matcher, const Matches& matches, Progress& progress)
{
    try {
        return surroundingsOf(matcher, matches, progress).nearMisses;
    } catch (const Error& refusal) {
        progress.notice(fmt::format("Near misses are not offered. With a looser rule: {}", refusal.what()));
        return {};
    }
}

ReviewInput reviewInputOf(const Run& run, const Job& job)
{
    return {.scope = {job.decisionSet, run.tables},
            .originals = run.originals,
            .shown = run.shown(),
            .matches = run.result.matches,
            .consolidation = consolidationOf(job),
            .seniority = *run.decisions.seniority,
            .job = job};
}

Review::Review(const Project& project, ReviewInput input, Progress& progress, const Run* run)
    : m_input(std::move(input)), m_log(caughtUp(project, m_input)),
      m_memory(project, m_input.scope, m_log.names(), m_log.position()),
      m_grouping(m_input.matches, m_log.book(), m_memory.numbers(project)),
      m_board(m_grouping, std::move(m_input.nearMisses), m_memory.freshness(project, progress)),
      m_survivors(open(run, progress)), m_layout(m_input.shown, m_input.matches.plan->settings.rule),
      m_queue(m_board, m_survivors.table())
{
    m_queue.setFilter({m_board.counts().fresh > 0 ? ReviewFilter::Show::Fresh : ReviewFilter::Show::Waiting});
}

Survivors Review::open(const Run* run, Progress& progress)
{
    const bool isCurrent = run != nullptr && run->decisions.position == m_log.position();
    MatchResult regrouped;
    parallelFor(2, [&](std::size_t task) {
        if (task == 1) {
            // Finding a record by its identity is made ready now, so that the first decision is as quick as the rest.
            m_log.names().prepare();
        } else if (isCurrent) {
            m_board.adoptAll(run->result, progress);
        } else {
            regrouped = m_board.refreshAll(progress);
        }
    });
    return {isCurrent ? run->result : regrouped,
            m_input.shown,
            m_log.names(),
            std::move(m_input.seniority),
            m_input.consolidation,
            m_log.book(),
            progress};
}

std::optional<DecisionStamp> Review::follow(const Project& project)
{
    // Never cancelled: the entries are in the log, so the board has to follow.
    Progress unwatched;
    std::vector<Row> touched;
    const BookEntry* last = nullptr;
    bool affectsAll = false;
    for (const BookEntry* entry : m_log.catchUp(project)) {
        last = entry;
        affectsAll = affectsAll || entry->decision.action == DecisionAction::ImportLabels ||
                     (m_input.originals.isLink() && relinks(entry->decision.action));
        if (changesItems(*entry)) {
            std::ranges::copy(recordsOf(entry->claims), std::back_inserter(touched));
        }
    }
    const bool isRenumbered = m_memory.catchUp(project);
    if (isRenumbered) {
        m_grouping.setNumbers(m_memory.numbers(project));
    }
    if (isRenumbered || affectsAll || touched.size() > mostRecordsFollowed) {
        m_board.refreshAll(unwatched);
        m_queue.setFilter(m_queue.filter());
    } else if (!touched.empty()) {
        m_queue.follow(m_board.refreshAround(touched, unwatched));
    }
    if (m_survivors.readsMatchColumns() && last != nullptr) {
        m_survivors.follow(formCollections(m_input.matches, resolveAll(m_log.book()).constraints, unwatched),
                           unwatched);
    }
    const bool isReversed = last != nullptr && last != &m_log.book().entries().back();
    if (isReversed && last->decision.action < DecisionAction::AcceptInBulk) {
        goToRecords(recordsOf(last->claims));
    }
    return isReversed && last->isUndone ? std::optional(stampOf(last->decision)) : std::nullopt;
}

ReviewView Review::followed(const Project& project)
{
    const std::optional<DecisionStamp> undone = follow(project);
    ReviewView shown = view();
    shown.undone = undone;
    return shown;
}

/// To the item that is most nearly these records, if any has two of them or they are only one.
void Review::goToRecords(std::span<const Row> records)
{
    std::vector<Row> wanted(records.begin(), records.end());
    std::ranges::sort(wanted);
    const auto fit = [&](const ReviewItem* item) {
        const auto shared = std::ranges::count_if(
            item->records, [&](Row record) { return std::ranges::binary_search(wanted, record); });
        return std::tuple(shared, item == m_queue.current(), !item->isNearMiss, -std::ssize(item->records));
    };
    const ItemList items = m_board.itemsWith(wanted);
    const auto best = std::ranges::max_element(items, {}, fit);
    if (best != items.end() && (wanted.size() == 1 || std::get<0>(fit(*best)) > 1)) {
        m_queue.goTo(*best);
    }
}

const ReviewItem& Review::collection(std::uint32_t number) const
{
    ItemList items = m_board.items();
    std::erase_if(items, [number](const ReviewItem* item) { return number == 0 || item->number != number; });
    if (items.empty()) {
        throw Error(fmt::format("There is no collection {}.", number));
    }
    return *std::ranges::min(items, {}, &ReviewItem::status);
}

ReviewView Review::view(std::int64_t logged) const
{
    ReviewView shown{m_queue.items(), m_queue.position(), m_queue.filter(), m_board.counts()};
    if (const ReviewItem* item = m_queue.current()) {
        shown.detail = detailOf(*item, m_board, m_survivors, m_layout);
    }
    if (const BookEntry* entry = m_log.book().findEntry(logged)) {
        shown.logged = stampOf(entry->decision);
    }
    return shown;
}

ReviewView Review::catchUp(const Project& project)
{
    const std::scoped_lock turn(m_turn);
    return followed(project);
}

ReviewView Review::setFilter(const ReviewFilter& filter)
{
    const std::scoped_lock turn(m_turn);
    m_queue.setFilter(filter);
    return view();
}

ReviewView Review::goTo(const ReviewItem& item)
{
    const std::scoped_lock turn(m_turn);
    // A step that was under way may have replaced the item.
    const ItemList live = m_board.itemsWith(item.records);
    if (const auto same = std::ranges::find(live, item.records, &ReviewItem::records); same != live.end()) {
        m_queue.goTo(*same);
    }
    return view();
}

ReviewView Review::goToCollection(std::uint32_t number)
{
    const std::scoped_lock turn(m_turn);
    m_queue.goTo(&collection(number));
    return view();
}

ReviewView Review::returnTo(std::span<const Row> records)
{
    const std::scoped_lock turn(m_turn);
    goToRecords(records);
    return view();
}

ReviewView Review::decide(Project& project, const ReviewItem& item, const ReviewStep& step)
{
    using enum DecisionAction;
    const std::scoped_lock turn(m_turn);
    const bool namesOther = step.action == Merge || (step.action == Move && step.partner == noRow);
    const Claims<Row> claims =
        claimsOf(step, item, namesOther ? collection(step.collection).records : std::span<const Row>());
    Decision decision{.action = step.action, .text = step.text, .who = m_input.who};
    if (step.action == PickValue || step.action == TypeValue || step.action == ClearValue) {
        decision.column = m_survivors.table().names().at(step.column);
    }
    if (step.action == PickValue) {
        decision.text = m_survivors.table().cell(claims.about.front(), step.column);
    }
    const std::int64_t number = m_log.append(project, std::move(decision), claims);
    follow(project);

    bool isQueueDone = false;
    if (movesOn(step.action)) {
        // A decision that overrules an earlier one stays in view, where that is said.
        goToRecords(recordsOf(claims));
        const ItemList decided = m_board.itemsWith(item.records);
        const bool overrules = !item.isContradicted && std::ranges::any_of(decided, [&](const ReviewItem* other) {
            return other == m_queue.current() && other->isContradicted;
        });
        isQueueDone = !overrules && !m_queue.moveOn();
    } else if (!claims.different.empty()) {
        goToRecords(step.partner != noRow ? claims.same.front() : claims.different.front().back());
    }
    ReviewView shown = view(number);
    shown.isQueueDone = isQueueDone;
    return shown;
}

ReviewView Review::acceptFrom(Project& project, int score)
{
    const std::scoped_lock turn(m_turn);
    Claims<Row> claims;
    for (const ReviewItem* item : acceptable(*m_queue.items(), score)) {
        claims.same.push_back(item->records);
    }
    if (claims.same.empty()) {
        throw Error(fmt::format("No group that waits in the queue scores {} or more with no mismatch in it.", score));
    }
    const std::string text = fmt::format("{} scoring {} or more", counted(claims.same.size(), "group"), score);
    const std::int64_t number =
        m_log.append(project, {.action = DecisionAction::AcceptInBulk, .text = text, .who = m_input.who}, claims);
    follow(project);
    m_queue.setFilter(m_queue.filter());
    return view(number);
}

ReviewView Review::importLabels(Project& project, const Table& labels, const std::string& fileName, Progress& progress)
{
    const std::scoped_lock turn(m_turn);
    const std::int64_t number =
        m_log.appendLabels(project, {.text = fileName, .who = m_input.who}, labels, {}, progress);
    follow(project);
    m_log.standing(progress);
    return view(number);
}

BlindSample Review::sample(std::size_t size)
{
    const std::scoped_lock turn(m_turn);
    return drawSample(m_board.items(), size, static_cast<std::uint64_t>(m_log.position()));
}

ReviewView Review::keepSample(Project& project, const BlindSample& sample)
{
    const std::scoped_lock turn(m_turn);
    const Claims<Row> claims = claimsOf(sample);
    if (claims == Claims<Row>()) {
        throw Error("No pair of the sample has been judged the same or different.");
    }
    std::int64_t number = 0;
    project.transaction([&] {
        recordSampleCheck(project, m_input.scope, m_input.job, figuresOf(sample), m_input.who);
        const Decision decision{.action = DecisionAction::ImportLabels, .text = "a sample check", .who = m_input.who};
        number = m_log.append(project, decision, claims);
    });
    follow(project);
    return view(number);
}

ReviewView Review::undoLast(Project& project)
{
    const std::scoped_lock turn(m_turn);
    follow(project);
    m_log.undo(project, 0, m_input.who);
    return followed(project);
}

void Review::saveNumbers(Project& project)
{
    const std::scoped_lock turn(m_turn);
    m_memory.save(project, m_grouping.numbers(), m_grouping.takeRenumbering());
}

std::vector<std::string> Review::exportedColumns(ExportForm form) const
{
    Progress unheard;
    MatchTables headers = m_input.shown;
    headers.suspects = headers.suspects.gathered({});
    return exportColumns(form, resultTable({m_input.matches}, headers, unheard), m_survivors.table());
}

Table Review::log()
{
    const std::scoped_lock turn(m_turn);
    return m_log.table();
}

} // namespace onefold
