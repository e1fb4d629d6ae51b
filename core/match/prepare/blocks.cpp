#include "core/match/prepare/blocks.h"

#include <map>
#include <numeric>

namespace onefold {
namespace {

constexpr ValueId windowValue = 1;

} // namespace

Blocks::Blocks(const BlocksSpec& spec) : m_spec(spec)
{
    if (spec.window > 0) {
        sortIntoWindow();
    } else {
        sortIntoBlocks();
    }
    for (std::size_t index = 0; index < size(); ++index) {
        m_pairCount += pairCount((*this)[index]);
    }
}

Blocks::Blocks(Blocks whole, const Crowds& crowds) : Blocks(std::move(whole))
{
    m_crowded.assign(size(), 0);
    m_pairCount = 0;
    for (std::size_t index = 0; index < size(); ++index) {
        const std::span records(m_records.data() + m_extents[index].begin, m_records.data() + m_extents[index].end);
        std::map<std::uint32_t, std::uint32_t> sizes;
        for (const Row record : records) {
            if (crowds[record] != 0) {
                ++sizes[crowds[record]];
            }
        }
        if (!sizes.empty()) {
            const auto largest = *std::ranges::max_element(sizes, {}, [](const auto& entry) { return entry.second; });
            std::ranges::stable_partition(records, [&](Row record) { return crowds[record] != largest.first; });
            m_crowded[index] = largest.second;
        }
        m_pairCount += pairCount((*this)[index]);
    }
}

Blocks::Blocks(const Blocks& whole, const std::vector<bool>& isFresh) : m_spec(whole.m_spec)
{
    const auto add = [&](ValueId value, std::span<const Row> first, std::span<const Row> second) {
        const auto begin = static_cast<std::uint32_t>(m_records.size());
        m_records.insert(m_records.end(), first.begin(), first.end());
        const auto middle = static_cast<std::uint32_t>(m_records.size());
        m_records.insert(m_records.end(), second.begin(), second.end());
        m_extents.push_back({value, begin, isLink() ? middle : begin, static_cast<std::uint32_t>(m_records.size())});
        m_crowded.push_back(isLink() ? 0 : static_cast<std::uint32_t>(second.size()));
        m_pairCount += pairCount((*this)[size() - 1]);
    };
    m_records.reserve(whole.m_records.size());
    std::vector<Row> fresh;
    std::vector<Row> known;
    const auto split = [&](std::span<const Row> records) {
        fresh.clear();
        known.clear();
        std::ranges::for_each(records, [&](Row record) { (isFresh[record] ? fresh : known).push_back(record); });
    };
    for (std::size_t index = 0; index < whole.size(); ++index) {
        const Block block = whole[index];
        split(block.suspects);
        if (!fresh.empty()) {
            add(block.value, fresh, isLink() ? block.candidates : known);
        }
        if (isLink() && !known.empty()) {
            fresh.clear();
            std::ranges::copy_if(block.candidates, std::back_inserter(fresh), [&](Row each) { return isFresh[each]; });
            if (!fresh.empty()) {
                add(block.value, known, fresh);
            }
        }
    }
}

Block Blocks::operator[](std::size_t index) const
{
    const Extent& extent = m_extents[index];
    const Row* records = m_records.data();
    return {extent.value,
            {records + extent.begin, records + (isLink() ? extent.firstCandidate : extent.end)},
            {records + extent.firstCandidate, records + extent.end},
            m_crowded.empty() ? 0 : m_crowded[index]};
}

std::uint64_t Blocks::pairCount(const Block& block) const
{
    const std::uint64_t count = block.suspects.size();
    if (isLink()) {
        return count * block.candidates.size();
    }
    const std::uint64_t reach = window() > 0 ? std::min<std::uint64_t>(window(), count) - 1 : count - 1;
    return reach * count - reach * (reach + 1) / 2 - std::uint64_t{block.crowded} * (block.crowded - 1) / 2;
}

std::vector<std::size_t> Blocks::largest(std::size_t count) const
{
    std::vector<std::size_t> indexes(size());
    std::iota(indexes.begin(), indexes.end(), std::size_t{0});
    const auto end = indexes.begin() + static_cast<std::ptrdiff_t>(std::min(count, size()));
    std::ranges::partial_sort(indexes, end, std::greater(),
                              [&](std::size_t index) { return pairCount((*this)[index]); });
    return {indexes.begin(), end};
}

void Blocks::sortIntoBlocks()
{
    const Twins& twins = *m_spec.twins;
    // Few suspects have few of the values. Flags for those stay in the cache, which the tallies do not.
    std::vector<bool> isWanted(key().valueCount(), !isLink());
    for (Row suspect = 0; suspect < m_spec.firstCandidate; ++suspect) {
        std::ranges::for_each(key().valuesOf(suspect), [&](ValueId value) { isWanted[value] = true; });
    }
    const auto forEachEntry = [&, wantsAll = !isLink()](auto visit) {
        for (Row record = 0; record < twins.recordCount(); ++record) {
            for (const ValueId value :
                 twins.firstOf(record) == record ? key().valuesOf(record) : std::span<const ValueId>()) {
                if (wantsAll || isWanted[value]) {
                    visit(record, value);
                }
            }
        }
    };
    struct Tally {
        std::uint32_t records;
        std::uint32_t suspects;
    };
    Buffer<Tally> tallies(key().valueCount(), Tally{});
    forEachEntry([&](Row record, ValueId value) {
        ++tallies[value].records;
        tallies[value].suspects += record < m_spec.firstCandidate ? 1 : 0;
    });

    Buffer<std::uint32_t> next(tallies.size(), noRow);
    std::uint32_t end = 0;
    for (ValueId value = 1; value < tallies.size(); ++value) {
        const auto [records, suspects] = tallies[value];
        if (isLink() ? suspects > 0 && suspects < records : records > 1) {
            next[value] = end;
            m_extents.push_back({value, end, end + suspects, end + records});
            end += records;
        }
    }
    m_records.resize(end);
    forEachEntry([&](Row record, ValueId value) {
        if (next[value] != noRow) {
            m_records[next[value]++] = record;
        }
    });
}

void Blocks::sortIntoWindow()
{
    const std::size_t recordCount = m_spec.twins->recordCount();
    // Parts are set apart by a character that sorts before any of theirs.
    const Column texts =
        Column::generate(recordCount, [&](Row record, std::string& text) { text = key().text(record, "\t"); });
    for (Row record = 0; record < recordCount; ++record) {
        if (!key().valuesOf(record).empty()) {
            m_records.push_back(record);
        }
    }
    std::ranges::stable_sort(m_records, {}, [&](Row record) { return texts[record]; });
    m_placeInWindow.assign(recordCount, noRow);
    for (Row place = 0; place < m_records.size(); ++place) {
        m_placeInWindow[m_records[place]] = place;
    }
    if (m_records.size() > 1) {
        m_extents.push_back({windowValue, 0, 0, static_cast<std::uint32_t>(m_records.size())});
    }
}

ValueId Blocks::meetingInWindow(RecordPair pair) const
{
    const auto [first, last] = std::minmax(m_placeInWindow[pair.suspect], m_placeInWindow[pair.candidate]);
    return last != noRow && last - first < window() ? windowValue : blankValue;
}

std::uint64_t Blocking::pairCount() const
{
    return std::transform_reduce(keys.begin(), keys.end(), std::uint64_t{0}, std::plus(),
                                 [](const auto& key) { return key->pairCount(); });
}

} // namespace onefold
