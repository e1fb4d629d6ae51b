#include "core/match/scan/scan.h"

#include "core/base/hash.h"
#include "core/match/scan/link_collector.h"
#include "core/match/scan/pair_filter.h"

namespace onefold {
namespace {

/// The summaries of this many records stay in the nearest caches while they are compared.
constexpr std::size_t tileSide = 1024;

/// A thread's share of one key: some whole blocks, or a band of the suspects of one large block.
struct Task {
    std::size_t key;
    std::size_t firstBlock;
    std::size_t endBlock;
    std::size_t firstSuspect = 0;
    std::size_t recordCount = 0; ///< Of whole blocks.
};

bool isInSample(Row record, std::uint64_t sampleEvery)
{
    return sampleEvery == 1 || mixBits(record + 1) % sampleEvery == 0;
}

bool isLarge(const Block& block)
{
    return std::max(block.suspects.size(), block.candidates.size()) > tileSide;
}

std::vector<Task> planTasks(const Blocking& blocking)
{
    constexpr std::size_t recordsPerTask = 16 * tileSide;
    std::vector<Task> tasks;
    for (std::size_t key = 0; key < blocking.keys.size(); ++key) {
        const Blocks& blocks = *blocking.keys[key];
        bool hasRoom = false;
        for (std::size_t index = 0; index < blocks.size(); ++index) {
            const Block block = blocks[index];
            if (isLarge(block)) {
                for (std::size_t first = 0; first < block.suspects.size(); first += tileSide) {
                    tasks.push_back({key, index, index + 1, first});
                }
                hasRoom = false;
                continue;
            }
            Task& task = hasRoom ? tasks.back() : tasks.emplace_back(Task{key, index, index});
            task.endBlock = index + 1;
            task.recordCount += block.records().size();
            hasRoom = task.recordCount < recordsPerTask;
        }
    }
    return tasks;
}

/// Cuts one task's blocks into tiles, and hands on the pairs that pass the bounds.
class Scanner {
public:
    Scanner(const Blocking& blocking, const ScanOptions& options, PairFilter& filter, LinkCollector& collector,
            Progress& progress)
        : m_blocking(blocking), m_options(options), m_filter(filter), m_collector(collector), m_progress(progress)
    {
    }

    void run(const Task& task)
    {
        m_key = task.key;
        for (std::size_t index = task.firstBlock; index < task.endBlock; ++index) {
            const Block block = blocks()[index];
            const Range band{task.firstSuspect, std::min(task.firstSuspect + tileSide, block.suspects.size())};
            const Range ofFirst = partnersOf(block, band.begin);
            const Range partners{ofFirst.begin, std::max(ofFirst.end, partnersOf(block, band.end - 1).end)};
            // Tiles start at the band, so that the one on the diagonal has the same records on both sides.
            for (std::size_t first = std::min(partners.begin, band.begin); first < partners.end; first += tileSide) {
                addToTile(block, band, {first, std::min(first + tileSide, partners.end)});
            }
        }
        scanTile();
    }

private:
    struct Range {
        std::size_t begin;
        std::size_t end;
    };
    /// The candidates that a suspect of the tile meets, by their places in the tile.
    struct Partners {
        ValueId value;
        Range places;
    };

    const Blocks& blocks() const { return *m_blocking.keys[m_key]; }

    Range partnersOf(const Block& block, std::size_t suspect) const
    {
        const std::size_t count = block.candidates.size();
        if (blocks().isLink()) {
            return {0, count};
        }
        const std::size_t reach = blocks().window() > 0 ? blocks().window() - 1 : count;
        const bool looksBack = m_options.bothWays || m_options.sampleEvery > 1;
        if (const std::size_t open = count - block.crowded; suspect >= open) {
            return {looksBack ? 0 : open, open};
        }
        return {looksBack ? suspect - std::min(suspect, reach) : suspect + 1, std::min(count, suspect + reach + 1)};
    }

    void addToTile(const Block& block, Range suspects, Range candidates)
    {
        const std::size_t suspectCount = m_suspects.size();
        const std::size_t offset = m_candidates.size();
        for (std::size_t at = suspects.begin; at < suspects.end; ++at) {
            if (isInSample(block.suspects[at], m_options.sampleEvery)) {
                const auto placeOf = [&](std::size_t index) {
                    return std::clamp(index, candidates.begin, candidates.end) - candidates.begin + offset;
                };
                const Range partners = partnersOf(block, at);
                m_suspects.push_back(block.suspects[at]);
                m_partners.push_back({block.value, {placeOf(partners.begin), placeOf(partners.end)}});
            }
        }
        if (m_suspects.size() > suspectCount) {
            m_candidates.insert(m_candidates.end(), block.candidates.data() + candidates.begin,
                                block.candidates.data() + candidates.end);
        }
        if (std::max(m_suspects.size(), m_candidates.size()) >= tileSide / 2) {
            scanTile();
        }
    }

    void scanTile()
    {
        m_filter.load(m_suspects, m_candidates);
        std::array<Strip, mostStrips> strips{};
        std::size_t stripCount = 0;
        std::uint64_t pairCount = 0;
        for (std::uint32_t suspect = 0; suspect < m_suspects.size(); ++suspect) {
            const auto begin = static_cast<std::uint32_t>(m_partners[suspect].places.begin);
            const auto end = static_cast<std::uint32_t>(m_partners[suspect].places.end);
            pairCount += end - begin;
            for (std::uint32_t first = begin; first < end; first += stripLanes) {
                strips[stripCount++] = {suspect, first, std::min(stripLanes, end - first)};
                if (stripCount == strips.size()) {
                    filter(std::span(strips).first(std::exchange(stripCount, 0)));
                }
            }
        }
        filter(std::span(strips).first(stripCount));
        m_progress.advance(pairCount);
        m_suspectsDone += m_suspects.size();
        m_suspects.clear();
        m_candidates.clear();
        m_partners.clear();
    }

    void filter(std::span<const Strip> strips)
    {
        m_survivors.clear();
        m_filter.run(strips, m_survivors);
        for (const RecordPair places : m_survivors) {
            const RecordPair pair{m_suspects[places.suspect], m_candidates[places.candidate]};
            const bool isWanted =
                m_options.earlierIsSuspect ? pair.suspect < pair.candidate : pair.suspect != pair.candidate;
            const std::uint64_t place = ((m_suspectsDone + places.suspect) << 32) | places.candidate;
            if (isWanted && !m_collector.addIfKnown(place, pair) &&
                m_blocking.belongsTo(pair, m_key, m_partners[places.suspect].value)) {
                m_collector.add(place, pair);
            }
        }
    }

    const Blocking& m_blocking;
    const ScanOptions& m_options;
    PairFilter& m_filter;
    LinkCollector& m_collector;
    Progress& m_progress;
    std::size_t m_key = 0;
    std::uint64_t m_suspectsDone = 0;
    std::vector<Row> m_suspects;
    std::vector<Row> m_candidates;
    std::vector<Partners> m_partners;
    std::vector<RecordPair> m_survivors;
};

/// Twins are one record to the blocks, so the pairs among them are tried apart.
void scanTwins(const Blocking& blocking, std::uint64_t sampleEvery, LinkCollector& collector)
{
    for (Row record = 0; record < blocking.twins->recordCount(); ++record) {
        if ((*blocking.twins)[record].size() > 1 && blocking.isCompared({record, record}) &&
            isInSample(record, sampleEvery)) {
            collector.add(record, {record, record});
        }
    }
}

} // namespace

Links scan(const Program& program, const Blocking& blocking, const ScanOptions& options, ScanMemory* memory,
           Progress& progress)
{
    const bool isLink = blocking.keys.front()->isLink();
    const bool looksBack = !isLink && (options.bothWays || options.sampleEvery > 1);
    progress.begin("Scoring", blocking.pairCount() * (looksBack ? 2 : 1) / options.sampleEvery);

    const std::vector<Task> tasks = planTasks(blocking);
    std::vector<std::size_t> recordCounts(tasks.size());
    std::ranges::transform(tasks, recordCounts.begin(), &Task::recordCount);
    const std::span<TaskMemory> memories =
        memory == nullptr ? std::span<TaskMemory>() : memory->recall(program, blocking, options.bothWays, recordCounts);

    std::vector<Buffer<Link>> parts(tasks.size() + (isLink ? 0 : 1));
    std::atomic<std::size_t> linkCount = 0;
    parallelFor(parts.size(), [&](std::size_t index) {
        TaskMemory* remembered = index < memories.size() ? &memories[index] : nullptr;
        LinkCollector collector(program, remembered == nullptr ? nullptr : &remembered->scored, progress, linkCount);
        if (index < tasks.size()) {
            PairFilter filter(program, remembered == nullptr ? nullptr : &remembered->summaries);
            Scanner(blocking, options, filter, collector, progress).run(tasks[index]);
        } else {
            scanTwins(blocking, options.sampleEvery, collector);
        }
        parts[index] = collector.finish();
        for (Link& link : parts[index]) {
            if (link.suspect > link.candidate && options.sampleEvery == 1) {
                std::swap(link.suspect, link.candidate);
            }
        }
    });
    return {parts, blocking.twins->recordCount()};
}

} // namespace onefold
