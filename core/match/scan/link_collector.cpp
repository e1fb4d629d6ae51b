#include "core/match/scan/link_collector.h"

namespace onefold {
namespace {

constexpr std::size_t pairsPerBatch = 256;
/// Where more pass the bounds than this, remembering them would come close to storing every candidate pair.
constexpr std::size_t mostRemembered = 65536;

} // namespace

LinkCollector::LinkCollector(const Program& program, ScoredPairs* memory, Progress& progress,
                             std::atomic<std::size_t>& linkCount)
    : m_width(program.comparisons.size()), m_memory(memory), m_progress(progress), m_linkCount(linkCount),
      m_evaluator(program, {program.root.verdict, program.root.score})
{
    m_evaluator.judgeOnly();
}

bool LinkCollector::addIfKnown(std::uint64_t place, RecordPair pair)
{
    if (m_memory == nullptr) {
        return false;
    }
    const Buffer<std::uint64_t>& places = m_memory->places;
    while (m_nextKnown < places.size() && places[m_nextKnown] < place) {
        ++m_nextKnown;
    }
    if (m_nextKnown == places.size() || places[m_nextKnown] != place) {
        return false;
    }
    const KnownScore* scores = &m_memory->scores[m_nextKnown * m_width];
    m_scored.scores.insert(m_scored.scores.end(), scores, scores + m_width);
    queue(place, pair);
    return true;
}

void LinkCollector::add(std::uint64_t place, RecordPair pair)
{
    m_scored.scores.insert(m_scored.scores.end(), m_width, unknownScore);
    queue(place, pair);
}

Buffer<Link> LinkCollector::finish()
{
    evaluate();
    if (m_memory != nullptr) {
        *m_memory = std::move(m_scored);
    }
    return std::move(m_links);
}

void LinkCollector::queue(std::uint64_t place, RecordPair pair)
{
    m_scored.places.push_back(place);
    m_queue.push_back(pair);
    if (m_queue.size() == pairsPerBatch) {
        evaluate();
    }
}

void LinkCollector::evaluate()
{
    m_progress.throwIfCancelled();
    m_evaluator.evaluate(m_queue, std::span(m_scored.scores).last(m_queue.size() * m_width));
    const std::size_t before = m_links.size();
    for (std::size_t index = 0; index < m_queue.size(); ++index) {
        if (m_evaluator.holds(index)) {
            m_links.push_back({m_queue[index].suspect, m_queue[index].candidate, m_evaluator.score(index)});
        }
    }
    m_queue.clear();
    m_scored.places.resize(std::min(m_scored.places.size(), m_memory == nullptr ? 0 : mostRemembered));
    m_scored.scores.resize(m_scored.places.size() * m_width);
    refuseTooManyLinks(m_linkCount += m_links.size() - before);
}

} // namespace onefold
