#include "core/review/collection_numbers.h"

#include "core/base/parallel.h"

#include <bit>
#include <cstring>
#include <numeric>

namespace onefold {
namespace {

/// Saved as it lies in memory, in order of identity. The first holds only the highest number.
struct SavedNumber {
    std::uint64_t identity = 0;
    std::uint64_t number = 0;
};

/// Identities are hashes, so their top bits lead to within a few entries of the place.
int shiftFor(std::size_t count)
{
    return 64 - static_cast<int>(std::bit_width(count / 2 + 1));
}

/// For items whose order begins with a small number, which few share.
template <typename Item, typename BucketOf, typename Order>
void sortByBucket(std::span<Item> items, std::size_t bucketCount, BucketOf bucketOf, Order order)
{
    Buffer<std::uint32_t> starts(bucketCount + 1, 0);
    for (const Item& item : items) {
        ++starts[bucketOf(item)];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const Item& item : Buffer<Item>(items.begin(), items.end())) {
        items[--starts[bucketOf(item)]] = item;
    }
    parallelRanges(bucketCount, 16384, [&](std::size_t begin, std::size_t end) {
        for (std::size_t bucket = begin; bucket < end; ++bucket) {
            if (const std::size_t size = starts[bucket + 1] - starts[bucket]; size > 1) {
                std::ranges::sort(items.subspan(starts[bucket], size), {}, order);
            }
        }
    });
}

} // namespace

void CollectionNumbers::restore(std::string_view bytes, std::span<const std::uint64_t> identities)
{
    std::vector<SavedNumber> saved(bytes.size() / sizeof(SavedNumber));
    if (saved.empty()) {
        return;
    }
    std::memcpy(saved.data(), bytes.data(), saved.size() * sizeof(SavedNumber));
    m_isTaken.resize(std::size_t{static_cast<std::uint32_t>(saved.front().number)} + 1);
    const int shift = shiftFor(saved.size());
    std::vector<std::uint32_t> starts((std::size_t{1} << (64 - shift)) + 1, 0);
    for (const SavedNumber& entry : std::span(saved).subspan(1)) {
        ++starts[(entry.identity >> shift) + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    parallelRanges(identities.size(), 16384, [&](std::size_t begin, std::size_t end) {
        constexpr std::size_t ahead = 16;
        for (std::size_t record = begin; record < end; ++record) {
            if (record + 2 * ahead < end) {
                prefetch(&starts[identities[record + 2 * ahead] >> shift]);
                prefetch(saved.data() + 1 + starts[identities[record + ahead] >> shift]);
            }
            const std::size_t slot = identities[record] >> shift;
            const auto bucket = std::span(saved).subspan(1 + starts[slot], starts[slot + 1] - starts[slot]);
            const auto found = std::ranges::lower_bound(bucket, identities[record], {}, &SavedNumber::identity);
            if (found != bucket.end() && found->identity == identities[record] && found->number <= highest()) {
                m_former[record] = static_cast<std::uint32_t>(found->number);
            }
        }
    });
}

std::string CollectionNumbers::saved(std::span<const std::uint64_t> identities) const
{
    std::vector<SavedNumber> saved{{0, highest()}};
    for (std::size_t record = 0; record < identities.size(); ++record) {
        if (m_former[record] != 0) {
            saved.push_back({identities[record], m_current[record] != 0 ? m_current[record] : m_former[record]});
        }
    }
    const auto entries = std::span(saved).subspan(1);
    const int shift = shiftFor(entries.size());
    sortByBucket(
        entries, std::size_t{1} << (64 - shift), [shift](const SavedNumber& entry) { return entry.identity >> shift; },
        &SavedNumber::identity);
    return {reinterpret_cast<const char*>(saved.data()), saved.size() * sizeof(SavedNumber)};
}

bool CollectionNumbers::assign(std::span<const Placement> lines, const Plan& plan)
{
    std::vector<Placement>
        members; // Their collections count from 1, with the uniques among them if those are numbered.
    std::vector<std::uint32_t> counted(lines.size() + 1);
    std::uint32_t count = 0;
    for (const Placement& line : lines) {
        m_isTaken[m_current[line.record]] = m_current[line.record] == 0;
        if (line.collection == 0 ? plan.settings.numberUniques : !plan.tables.isCandidate(line.record)) {
            std::uint32_t& collection = counted[line.collection];
            collection = line.collection == 0 || collection == 0 ? ++count : collection;
            members.push_back({line.record, collection});
        }
    }
    const std::vector<std::uint32_t> numbers = elect(members);

    bool isChanged = false;
    for (auto member = members.begin(); const Placement& line : lines) {
        const bool isMember = member != members.end() && member->record == line.record;
        const std::uint32_t number = isMember ? numbers[member++->collection] : 0;
        std::uint32_t& former = m_former[line.record];
        const std::uint32_t last = std::exchange(m_current[line.record], number);
        isChanged = isChanged || (number != 0 && number != (last != 0 ? last : former));
        former = former == 0 ? number : former;
    }
    return isChanged;
}

/// By collection. Each record votes for its number and its former one; the most votes win, and then the lower number.
std::vector<std::uint32_t> CollectionNumbers::elect(std::span<const Placement> members)
{
    std::vector<std::pair<std::uint32_t, std::uint32_t>> votes;
    std::uint32_t collectionCount = 0;
    for (const Placement& member : members) {
        collectionCount = std::max(collectionCount, member.collection);
        for (const std::uint32_t number : {m_current[member.record], m_former[member.record]}) {
            if (number != 0) {
                votes.emplace_back(number, member.collection);
            }
        }
    }
    // After one decision there are few votes, among as many numbers as ever.
    if (votes.size() < m_isTaken.size() / 16) {
        std::ranges::sort(votes);
    } else {
        sortByBucket(std::span(votes), m_isTaken.size(), [](const auto& vote) { return vote.first; }, std::identity());
    }
    std::vector<std::span<const std::pair<std::uint32_t, std::uint32_t>>> tallies;
    for (auto run = votes.begin(); run != votes.end(); run += std::ssize(tallies.back())) {
        tallies.emplace_back(run, std::find_if(run, votes.end(), [&](const auto& vote) { return vote != *run; }));
    }
    std::ranges::stable_sort(tallies, std::greater(), [](const auto& tally) { return tally.size(); });

    std::vector<std::uint32_t> numbers(std::size_t{collectionCount} + 1);
    for (const auto& tally : tallies) {
        if (const auto [number, collection] = tally.front(); numbers[collection] == 0 && !m_isTaken[number]) {
            numbers[collection] = number;
            m_isTaken[number] = true;
        }
    }
    for (std::uint32_t& number : std::span(numbers).subspan(1)) {
        if (number == 0) {
            m_isTaken.push_back(true);
            number = highest();
        }
    }
    return numbers;
}

Column CollectionNumbers::column(const MatchResult& result) const
{
    std::vector<std::uint32_t> numbers(result.collectionCount + 1);
    for (const Placement& line : result.lines) {
        if (line.type == RecordType::Suspect) {
            numbers[line.collection] = of(line.record);
        }
    }
    // The look-ups jump about, and overlap only in a loop of their own.
    Buffer<std::uint32_t> ofLines(result.lines.size());
    std::ranges::transform(result.lines, ofLines.begin(), [&](const Placement& line) {
        return line.collection == 0 ? of(line.record) : numbers[line.collection];
    });
    return Column::generate(ofLines.size(), [&](Row at, std::string& text) {
        text.append(ofLines[at] == 0 ? "" : result.plan().settings.collectionPrefix)
            .append(std::to_string(ofLines[at]));
    });
}

} // namespace onefold
