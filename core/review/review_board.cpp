#include "core/review/review_board.h"

#include "core/base/parallel.h"
#include "core/match/tuning.h"
#include "core/review/weak_links.h"

#include <numeric>
#include <set>
#include <unordered_set>

namespace onefold {
namespace {

constexpr std::size_t mostNearMisses = 100'000;

std::vector<Row> sorted(std::vector<Row> records)
{
    std::ranges::sort(records);
    return records;
}

} // namespace

ReviewBoard::ReviewBoard(DecidedGrouping& grouping, std::vector<Link> nearMisses, Freshness freshness)
    : m_grouping(grouping), m_nearMisses(std::move(nearMisses)), m_freshness(std::move(freshness))
{
}

MatchResult ReviewBoard::refreshAll(Progress& progress)
{
    MatchResult result = m_grouping.regroupAll(progress);
    listAll(result, progress);
    return result;
}

void ReviewBoard::adoptAll(const MatchResult& result, Progress& progress)
{
    m_grouping.adoptAll(result);
    listAll(result, progress);
}

void ReviewBoard::listAll(const MatchResult& result, Progress& progress)
{
    offerPairs(result);
    m_isLive.assign(m_items.size(), false);
    m_itemsOfRecords = {};
    m_counts = {};
    Buffer<Row> records(result.tables().recordCount());
    std::iota(records.begin(), records.end(), Row{0});
    addItems(records, progress);
}

ReviewBoard::Change ReviewBoard::refreshAround(std::span<const Row> touched, Progress& progress)
{
    const std::vector<Row> records = m_grouping.regroupAround(touched, progress);
    Change change{itemsWith(records)};
    for (const std::uint32_t id : m_itemsOfRecords.of(records)) {
        if (m_isLive[id]) {
            m_isLive[id] = false;
            count(m_items[id], false);
        }
    }
    const std::size_t first = m_items.size();
    addItems(records, progress);
    for (std::size_t id = first; id < m_items.size(); ++id) {
        change.added.push_back(&m_items[id]);
    }
    return change;
}

/// The pairs of two tables, then the best pair between any two collections: links that grouping refused, and near
/// misses.
void ReviewBoard::offerPairs(const MatchResult& result)
{
    m_pairs.clear();
    m_pairsOfRecords = {};
    std::unordered_set<std::uint64_t> seen;
    const auto isNew = [&seen](Row a, Row b) {
        return seen.insert((std::uint64_t{std::min(a, b)} << 32) | std::max(a, b)).second;
    };
    const bool isLink = result.tables().isLink();
    std::vector<bool> isTaken(result.tables().recordCount());
    Row suspect = 0;
    for (const Placement& line : result.lines) {
        suspect = line.type == RecordType::Suspect ? line.record : suspect;
        if (isLink && line.type == RecordType::Duplicate && isNew(suspect, line.record)) {
            offer({suspect, line.record, line.score}, false);
            isTaken[suspect] = result.plan().takesOnePartner(suspect);
            isTaken[line.record] = result.plan().takesOnePartner(line.record);
        }
    }
    const std::size_t most = m_pairs.size() + mostNearMisses;
    for (const std::span<const Link> links : {result.matches.links->all(), std::span<const Link>(m_nearMisses)}) {
        for (std::size_t at = 0; at < links.size() && m_pairs.size() < most; ++at) {
            if (links[at].suspect != links[at].candidate &&
                m_grouping.shareCollection(links[at].suspect, links[at].candidate)) {
                continue;
            }
            const auto [a, b] = examplePair(result.plan(), links[at].pair());
            const Row ours = isLink ? a : m_grouping.fellowsOf(a).front();
            const Row theirs = isLink ? b : m_grouping.fellowsOf(b).front();
            if (ours != theirs && !isTaken[a] && !isTaken[b] && isNew(ours, theirs)) {
                offer({a, b, links[at].score}, true);
            }
        }
    }
}

void ReviewBoard::offer(const Link& link, bool isNearMiss)
{
    m_pairsOfRecords.add(link.suspect, static_cast<std::uint32_t>(m_pairs.size()));
    m_pairsOfRecords.add(link.candidate, static_cast<std::uint32_t>(m_pairs.size()));
    m_pairs.push_back({link, isNearMiss});
}

void ReviewBoard::addItems(std::span<const Row> records, Progress& progress)
{
    const std::size_t first = m_items.size();
    for (const Row record : records) {
        if (const std::span<const Row> collection = m_grouping.collectionOf(record);
            !collection.empty() && collection.front() == record) {
            m_items.push_back({{collection.begin(), collection.end()}});
        }
    }
    listRejected(records);
    const std::size_t firstScored = m_items.size();
    listPairs(records);
    progress.begin("Listing the groups", m_items.size() - first);
    parallelRanges(m_items.size() - first, 1024, [&](std::size_t begin, std::size_t end) {
        for (std::size_t id = first + begin; id < first + end; ++id) {
            ReviewItem& item = m_items[id];
            if (id < firstScored) {
                item.weakest = weakestLink(m_grouping.matches(), item.records);
            }
            describe(item);
        }
        progress.advance(end - begin);
    });

    m_isLive.resize(m_items.size(), true);
    for (std::size_t id = first; id < m_items.size(); ++id) {
        for (const Row record : m_items[id].records) {
            m_itemsOfRecords.add(record, static_cast<std::uint32_t>(id));
        }
        count(m_items[id], true);
    }
}

/// What was rejected is no collection any more, but stays on the board so that it can be looked at again.
void ReviewBoard::listRejected(std::span<const Row> records)
{
    const FactBook& book = m_grouping.book();
    std::set<std::vector<Row>> listed;
    for (const FactId id : book.factsAbout(records)) {
        const DecisionAction action = book[id].decision().action;
        if (book[id].kind != Fact::Kind::Different ||
            (action != DecisionAction::Reject && action != DecisionAction::ImportLabels)) {
            continue;
        }
        const std::vector<Row> rejected = sorted(book.present(book[id].records()));
        if (rejected.size() > 1 && !m_grouping.areConfirmed(rejected) && listed.insert(rejected).second) {
            m_items.push_back({.records = rejected, .status = ReviewStatus::Rejected});
        }
    }
}

void ReviewBoard::listPairs(std::span<const Row> records)
{
    const bool isLink = m_grouping.matches().plan->tables.isLink();
    for (const std::uint32_t id : m_pairsOfRecords.of(records)) {
        const auto& [link, isNearMiss] = m_pairs[id];
        const bool areFellows =
            m_grouping.fellowsOf(link.suspect).front() == m_grouping.fellowsOf(link.candidate).front();
        if (areFellows ? isLink : !m_grouping.areKeptApart(link.suspect, link.candidate)) {
            m_items.push_back(
                {.records = sorted({link.suspect, link.candidate}), .weakest = link, .isNearMiss = isNearMiss});
        }
    }
}

void ReviewBoard::describe(ReviewItem& item) const
{
    const CollectionNumbers& numbers = m_grouping.numbers();
    const Row first = item.records.front();
    item.confidence = assess(item).confidence;
    item.score =
        scoresChance(m_grouping.matches().plan->settings.rule) ? 100 * item.confidence.chance : item.weakest.score;
    item.isFresh = !m_freshness.isFresh.empty() &&
                   std::ranges::any_of(item.records, [&](Row record) { return m_freshness.isFresh[record]; });
    item.isContradicted =
        std::ranges::any_of(item.records, [&](Row record) { return m_grouping.isContradicted(record); });
    if (item.status == ReviewStatus::Rejected) {
        item.number = numbers.of(first) == 0 ? numbers.formerOf(first) : 0;
    } else {
        item.number = item.isNearMiss ? 0 : numbers.of(first);
        item.status = statusOf(item);
    }
}

GroupAssessment ReviewBoard::assess(const ReviewItem& item) const
{
    const Matches& matches = m_grouping.matches();
    if (item.records.size() == 2 || matches.plan->tables.isLink()) {
        const bool holds = matches.linkOf(item.weakest.pair()) != nullptr;
        return {confidenceOf(matches.plan->settings.rule, item.weakest.score, holds), item.weakest};
    }
    return assessGroup(matches, item.records,
                       [this](Row a, Row b) { return m_grouping.areConfirmed(std::array{a, b}); });
}

std::vector<OtherCandidate> ReviewBoard::otherCandidatesOf(const ReviewItem& item) const
{
    constexpr std::size_t most = 3;
    const Matches& matches = m_grouping.matches();
    const Row suspect = item.records.front();
    std::vector<Link> found;
    if (!matches.plan->tables.isLink() || matches.plan->tables.isCandidate(suspect)) {
        return {};
    }
    const Twins& twins = matches.plan->twins();
    for (const auto links : {matches.links->from(twins.firstOf(suspect)), std::span<const Link>(m_nearMisses)}) {
        for (const Link& link : links) {
            const auto alike = link.suspect == twins.firstOf(suspect) ? twins[link.candidate] : std::span<const Row>();
            for (const Row candidate : alike.first(std::min(alike.size(), most + 1))) {
                found.push_back({suspect, candidate, link.score});
            }
        }
    }
    std::erase_if(found, [&](const Link& link) {
        return link.candidate == item.records.back() || m_grouping.areKeptApart(suspect, link.candidate);
    });
    std::ranges::stable_sort(found, std::greater(), &Link::score);
    std::vector<OtherCandidate> best;
    for (const Link& link : std::span(found).first(std::min(found.size(), most))) {
        const auto takes = [&](const ReviewItem* other) {
            return !other->isNearMiss && other->status != ReviewStatus::Rejected && other->records.front() != suspect;
        };
        best.push_back({link, std::ranges::any_of(itemsWith({&link.candidate, 1}), takes)});
    }
    return best;
}

ReviewStatus ReviewBoard::statusOf(const ReviewItem& item) const
{
    const FactBook& book = m_grouping.book();
    bool isSkipped = false;
    bool isSeen = !item.isFresh;
    for (const FactId id : book.factsAbout(item.records)) {
        const Fact& fact = book[id];
        isSeen = isSeen || (fact.kind == Fact::Kind::Same && fact.decision().number > m_freshness.lastDecision);
        isSkipped =
            isSkipped || (fact.decision().action == DecisionAction::Skip && sorted(fact.records()) == item.records);
    }
    const bool isConfirmed = m_grouping.areConfirmed(item.records);
    if (isConfirmed && isSeen) {
        return ReviewStatus::Confirmed;
    }
    if (isSkipped) {
        return ReviewStatus::Skipped;
    }
    const bool isPartlyConfirmed = item.records.size() > 2 && std::ranges::any_of(item.records, [&](Row row) {
                                       return m_grouping.hasCompany(row);
                                   });
    return !isSeen && (isConfirmed || isPartlyConfirmed) ? ReviewStatus::Changed : ReviewStatus::Open;
}

void ReviewBoard::count(const ReviewItem& item, bool isLive)
{
    const auto step = [isLive](std::size_t& counter) { isLive ? ++counter : --counter; };
    step(m_counts.byStatus[static_cast<std::size_t>(item.status)]);
    if (item.isSure()) {
        step(m_counts.sure);
    }
    if (item.needsLook()) {
        step(m_counts.toReview);
    }
    if (item.needsLook() && item.isFresh) {
        step(m_counts.fresh);
    }
}

ReviewCounts ReviewBoard::counts() const
{
    using enum DecisionAction;
    ReviewCounts counts = m_counts;
    for (const BookEntry& entry : m_grouping.book().entries()) {
        const DecisionAction action = entry.decision.action;
        if (!entry.isUndone && (action == Confirm || action == Reject || action == Merge || action == AcceptInBulk)) {
            counts.verdicts += entry.claims.same.size() + entry.claims.different.size();
        }
    }
    return counts;
}

ItemList ReviewBoard::items() const
{
    ItemList live;
    for (std::size_t id = 0; id < m_items.size(); ++id) {
        if (m_isLive[id]) {
            live.push_back(&m_items[id]);
        }
    }
    return live;
}

ItemList ReviewBoard::itemsWith(std::span<const Row> records) const
{
    ItemList live;
    for (const std::uint32_t id : m_itemsOfRecords.of(records)) {
        if (m_isLive[id]) {
            live.push_back(&m_items[id]);
        }
    }
    return live;
}

} // namespace onefold
