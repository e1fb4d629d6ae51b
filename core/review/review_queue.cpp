#include "core/review/review_queue.h"

#include "core/base/parallel.h"
#include "core/text/normalize.h"
#include "core/text/words.h"

#include <set>

namespace onefold {
namespace {

bool isShown(const ReviewItem& item, ReviewFilter::Show show)
{
    using enum ReviewFilter::Show;
    switch (show) {
    case Waiting:
        return item.needsLook();
    case Fresh:
        return item.needsLook() && item.isFresh;
    case Sure:
        return item.isSure();
    case NearMisses:
        return item.isWaiting() && item.isNearMiss;
    case Skipped:
        return item.status == ReviewStatus::Skipped;
    case Confirmed:
        return item.status == ReviewStatus::Confirmed;
    case Rejected:
        return item.status == ReviewStatus::Rejected;
    case Contradicted:
        return item.isContradicted;
    case All:
        break;
    }
    return true;
}

bool hasEarlierRecords(const ReviewItem* a, const ReviewItem* b)
{
    return a->records < b->records;
}

} // namespace

ReviewQueue::ReviewQueue(const ReviewBoard& board, Table records) : m_board(board), m_records(std::move(records)) {}

void ReviewQueue::setFilter(ReviewFilter filter)
{
    m_filter = std::move(filter);
    const std::string text = normalized(m_filter.text);
    const std::vector<std::string_view> words = split(text, ' ');
    m_words.assign(words.begin(), words.end());
    std::erase(m_words, "");

    ItemList items = m_board.items();
    parallelRanges(items.size(), 4096, [&](std::size_t begin, std::size_t end) {
        std::replace_if(&items[begin], items.data() + end, [this](auto* item) { return !passes(*item); }, nullptr);
    });
    std::erase(items, nullptr);
    std::ranges::sort(items, {}, [](const ReviewItem* item) {
        return std::tuple(item->isNearMiss, item->isNearMiss ? -item->score : item->confidence.chance,
                          -std::ssize(item->records), item->weakest.pair());
    });
    m_items = std::make_shared<const ItemList>(std::move(items));
    m_position = 0;
}

bool ReviewQueue::passes(const ReviewItem& item) const
{
    return isShown(item, m_filter.show) && item.records.size() >= m_filter.fewestRecords &&
           item.records.size() <= m_filter.mostRecords && roundedScore(item) >= m_filter.lowestScore &&
           roundedScore(item) <= m_filter.highestScore &&
           (m_words.empty() || std::ranges::any_of(item.records, [this](Row record) { return holdsText(record); }));
}

bool ReviewQueue::holdsText(Row record) const
{
    thread_local std::string text;
    text.clear();
    for (std::size_t column = 0; column < m_records.columnCount(); ++column) {
        appendNormalized(m_records.cell(record, column), text);
        text += '\n';
    }
    return std::ranges::all_of(m_words, [](const std::string& word) { return text.find(word) != std::string::npos; });
}

void ReviewQueue::follow(const ReviewBoard::Change& change)
{
    // An item with the same records takes the place of the old one. Others come in at the current place.
    std::set<const ReviewItem*, decltype(&hasEarlierRecords)> unplaced(change.added.begin(), change.added.end(),
                                                                       &hasEarlierRecords);
    std::vector<std::pair<const ReviewItem*, const ReviewItem*>> successors;
    for (const ReviewItem* removed : change.removed) {
        const auto successor = unplaced.extract(removed);
        successors.emplace_back(removed, successor ? successor.value() : nullptr);
    }
    const auto removedOf = [](const auto& entry) { return entry.first; };
    std::ranges::sort(successors, {}, removedOf);
    ItemList items = *m_items;
    for (const ReviewItem*& item : items) {
        const auto found = std::ranges::lower_bound(successors, item, {}, removedOf);
        item = found != successors.end() && found->first == item ? found->second : item;
    }
    const auto before = std::span(items).first(m_position);
    const std::size_t position = m_position - static_cast<std::size_t>(std::ranges::count(before, nullptr));
    std::erase(items, nullptr);
    std::erase_if(unplaced, [this](const ReviewItem* item) { return item->isWaiting() && !passes(*item); });
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(position), unplaced.begin(), unplaced.end());
    m_position = std::min(position, std::max<std::size_t>(items.size(), 1) - 1);
    m_items = std::make_shared<const ItemList>(std::move(items));
}

void ReviewQueue::goTo(const ReviewItem* item)
{
    if (const auto found = std::ranges::find(*m_items, item); found != m_items->end()) {
        m_position = static_cast<std::size_t>(found - m_items->begin());
        return;
    }
    ItemList items = *m_items;
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(m_position), item);
    m_items = std::make_shared<const ItemList>(std::move(items));
}

bool ReviewQueue::moveOn()
{
    const bool wantsAny = m_filter.show >= ReviewFilter::Show::Skipped;
    // The current item comes last: it may still wait, if it took in the records of a near miss.
    const std::size_t steps = wantsAny && !m_items->empty() ? m_items->size() - 1 - m_position : m_items->size();
    for (std::size_t step = 1; step <= steps; ++step) {
        if (const std::size_t at = (m_position + step) % m_items->size(); wantsAny || (*m_items)[at]->isWaiting()) {
            m_position = at;
            return true;
        }
    }
    return false;
}

int roundedScore(const ReviewItem& item)
{
    return Placement{.score = item.score}.roundedScore();
}

ItemList acceptable(const ItemList& queue, int score)
{
    ItemList items = queue;
    std::erase_if(items, [score](const ReviewItem* item) {
        return !item->isWaiting() || item->isNearMiss || item->confidence.hasMismatch || roundedScore(*item) < score;
    });
    return items;
}

} // namespace onefold
