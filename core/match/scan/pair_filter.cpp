#include "core/match/scan/pair_filter.h"

#include "core/match/scan/bound_kernels.h"

namespace onefold {
namespace {

void makeRoom(SummaryLanes& lanes, std::size_t count)
{
    if (lanes.low.size() < count + stripLanes) {
        for (Buffer<std::uint32_t>* words : {&lanes.low, &lanes.high, &lanes.lead}) {
            words->resize(count + stripLanes, 0);
        }
        for (Buffer<float>* numbers : {&lanes.size, &lanes.surplus, &lanes.inverse, &lanes.blank}) {
            numbers->resize(count + stripLanes, 0);
        }
    }
}

void gatherKeys(const KeyIndex& key, std::span<const Row> records, SummaryLanes& lanes)
{
    makeRoom(lanes, records.size());
    std::ranges::transform(records, lanes.low.begin(), [&](Row record) { return key.firstShared({record, record}); });
}

/// None where evidence adds up over comparisons most of which have no bound: nearly every pair would pass.
std::vector<std::size_t> stepsWorthBounding(const Program& program)
{
    std::ptrdiff_t unbounded = 0;
    bool addsEvidence = false;
    for (const Step& step : program.steps) {
        addsEvidence = addsEvidence || step.operation == Step::Operation::Weigh;
        if (step.operation == Step::Operation::Compare) {
            unbounded += program.comparisons[step.comparison]->scorer->bound() == Bound::None ? 1 : -1;
        }
    }
    return addsEvidence && unbounded > 0 ? std::vector<std::size_t>() : program.stepsFor({program.root.verdict});
}

} // namespace

PairFilter::PairFilter(const Program& program, FetchedSummaries* memory)
    : m_program(program), m_steps(stepsWorthBounding(program)),
      m_operands(program.comparisons.size() + program.expressKeys.size()),
      m_values(program.steps.size() * valuesPerStep), m_memory(memory)
{
}

void PairFilter::load(std::span<const Row> suspects, std::span<const Row> candidates)
{
    const bool areSame = std::ranges::equal(suspects, candidates);
    for (std::size_t index = 0; index < m_program.comparisons.size() && !m_steps.empty(); ++index) {
        const PreparedComparison& comparison = *m_program.comparisons[index];
        Operand& operand = m_operands[index];
        makeRoom(operand.suspects, suspects.size());
        spreadIntoLanes(fetch(comparison, suspects, false), operand.suspects);
        operand.candidates = &operand.suspects;
        if (!areSame || !comparison.field.isOneColumn()) {
            makeRoom(operand.ownCandidates, candidates.size());
            spreadIntoLanes(fetch(comparison, candidates, true), operand.ownCandidates);
            operand.candidates = &operand.ownCandidates;
        }
    }
    for (std::size_t index = 0; index < m_program.expressKeys.size(); ++index) {
        Operand& operand = m_operands[m_program.comparisons.size() + index];
        gatherKeys(*m_program.expressKeys[index], suspects, operand.suspects);
        gatherKeys(*m_program.expressKeys[index], candidates, operand.ownCandidates);
    }
}

void PairFilter::run(std::span<const Strip> strips, std::vector<RecordPair>& survivors)
{
    for (const std::size_t index : m_steps) {
        const Step& step = m_program.steps[index];
        float* out = &m_values[index * valuesPerStep];
        if (step.operation == Step::Operation::Compare) {
            boundComparison(*m_program.comparisons[step.comparison], m_operands[step.comparison], strips, out);
        } else if (step.operation == Step::Operation::Rarity) {
            boundRarity(m_operands[step.comparison], strips, out);
        } else {
            boundStep(m_program, step, m_values.data(), strips.size() * stripLanes, out);
        }
    }
    float* verdicts = &m_values[m_program.root.verdict * valuesPerStep];
    if (m_steps.empty()) {
        std::fill_n(verdicts, valuesPerStep, 100);
    }
    for (const Operand& keys : std::span(m_operands).subspan(m_program.comparisons.size())) {
        passExpressKeys(keys, strips, verdicts);
    }
    collectSurvivors(verdicts, strips, survivors);
}

std::span<const Summary> PairFilter::fetch(const PreparedComparison& comparison, std::span<const Row> records,
                                           bool areCandidates)
{
    m_summaries.resize(records.size());
    std::span<Summary> summaries = m_summaries;
    m_fetchedCount += records.size();
    if (m_memory != nullptr && m_fetchedCount <= m_memory->room.size()) {
        summaries = m_memory->room.first(m_fetchedCount).last(records.size());
        if (m_fetchedCount <= m_memory->filled) {
            return summaries;
        }
        m_memory->filled = m_fetchedCount;
    }
    // One kind of cache miss a loop, so that many are under way at once.
    const ComparedField& field = comparison.field;
    m_ids.resize(records.size());
    if (areCandidates) {
        std::ranges::transform(records, m_ids.begin(), [&](Row record) { return field.candidateId(record); });
    } else {
        std::ranges::transform(records, m_ids.begin(), [&](Row record) { return field.suspectId(record); });
    }
    const auto last = static_cast<ValueId>(comparison.summaries.size() - 1);
    std::ranges::transform(m_ids, summaries.begin(),
                           [&](ValueId id) { return comparison.summaries[std::min(id, last)]; });
    return summaries;
}

} // namespace onefold
