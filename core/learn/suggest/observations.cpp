#include "core/learn/suggest/observations.h"

#include "core/compare/alignment/text_network.h"
#include "core/match/matcher.h"
#include "core/match/pair_sample.h"
#include "core/match/scan/evaluator.h"

#include <cstring>
#include <numeric>

namespace onefold {
namespace {

Plan planOf(const RuleDraft& draft, const MatchTables& tables, std::vector<MatchKey> keys, Progress& progress)
{
    MatchSettings settings{
        .rule = {.scoringMethod = ScoringMethod::Evidence, .matchingMethod = MatchingMethod::BasedOnThreshold}};
    for (const Signal& signal : draft.signals) {
        settings.rule.children.emplace_back(signal.node).levels = {{100, 1}};
    }
    std::vector<std::size_t> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    keys.emplace_back();
    Matcher matcher(Matcher::Use::Once);
    Plan plan = *matcher.plan(tables, settings, progress, matcher.index(tables, keys, progress));

    // A pair is drawn under its first key, and narrow keys are the richest in matches.
    const auto blocks = plan.blocking.keys;
    std::ranges::stable_sort(order, {}, [&](std::size_t key) { return blocks[key]->pairCount(); });
    for (std::size_t place = 0; place < order.size(); ++place) {
        plan.settings.keys.push_back(keys[order[place]]);
        plan.blocking.keys[place] = blocks[order[place]];
    }
    return plan;
}

} // namespace

Observations::Observations(const RuleDraft& draft, const RowSample& sample, std::vector<MatchKey> keys,
                           Progress& progress)
    : m_plan(planOf(draft, sample.tables, std::move(keys), progress)), m_signalCount(draft.signals.size())
{
    const MatchTables& tables = sample.tables;
    const bool watchesSecond = tables.isLink() && tables.candidates->rowCount() < tables.suspects.rowCount();
    const std::size_t rows = watchesSecond ? tables.candidates->rowCount() : tables.suspects.rowCount();
    constexpr std::size_t mostWatched = 5000;
    m_watched.first = watchesSecond ? tables.firstCandidate() : 0;
    m_watched.second =
        m_watched.first + static_cast<Row>(isKnownByText(draft.subject) ? std::min(rows, mostWatched) : rows);
    drawPairs(draft, sample);
    m_firstLabelled = m_pairs.size();
    for (const LabelledPair& label : sample.labels) {
        m_pairs.push_back({label.pair, 0});
    }
    read(draft, progress);
    dropVariants(draft);
}

void Observations::dropVariants(const RuleDraft& draft)
{
    const auto areVariants = [&](std::size_t pair) {
        for (std::size_t signal = 0; signal < m_signalCount; ++signal) {
            const std::uint8_t grade = gradesOf(pair)[signal];
            if (draft.signals[signal].role == Signal::Role::Variant && grade != 0 && grade != blank) {
                return true;
            }
        }
        return false;
    };
    std::size_t kept = 0;
    for (std::size_t pair = 0; pair < m_pairs.size(); ++pair) {
        if (pair >= m_firstLabelled || !areVariants(pair)) {
            std::memmove(&m_grades[kept * m_signalCount], gradesOf(pair).data(), m_signalCount);
            m_pairs[kept++] = m_pairs[pair];
        }
    }
    m_firstLabelled -= m_pairs.size() - kept;
    m_pairs.resize(kept);
    m_grades.resize(kept * m_signalCount);
}

void Observations::drawPairs(const RuleDraft& draft, const RowSample& sample)
{
    const bool byText = isKnownByText(draft.subject);
    const std::size_t keyCount = m_plan.blocking.keys.size() - (byText && !m_plan.settings.keys.empty() ? 1 : 0);
    const std::size_t share = byText ? 2'000'000 : 200'000 / std::max<std::size_t>(keyCount, 4);
    std::vector<std::vector<SampledPair>> strata(keyCount);
    parallelFor(keyCount, [&](std::size_t key) { strata[key] = samplePairs(m_plan.blocking, key, share); });
    const auto add = [&](RecordPair pair, double weight) {
        if (isWatched(pair.suspect) || isWatched(pair.candidate)) {
            m_pairs.push_back({pair, static_cast<float>(weight)});
        }
    };
    for (const std::vector<SampledPair>& stratum : strata) {
        std::ranges::for_each(stratum, [&](const SampledPair& drawn) { add(drawn.pair, drawn.weight); });
    }
    // Identical rows are in no block, and are drawn together. However many they are, they count as one pair.
    const Twins& twins = m_plan.twins();
    for (Row record = 0; record < twins.recordCount() && !sample.tables.isLink(); ++record) {
        if (twins[record].size() > 1) {
            add({record, twins[record][1]}, sample.shares[0]);
        }
    }
}

void Observations::read(const RuleDraft& draft, Progress& progress)
{
    const auto placeOf = [&](std::string_view topic) {
        return static_cast<std::size_t>(std::ranges::find(draft.signals, topic, &Signal::topic) -
                                        draft.signals.begin());
    };
    const std::size_t swap = placeOf("names swapped");
    const std::array names{placeOf("given name"), placeOf("family name")};
    m_grades.resize(m_pairs.size() * m_signalCount);
    parallelRanges(m_pairs.size(), 512, [&](std::size_t begin, std::size_t end) {
        progress.throwIfCancelled();
        std::vector<RecordPair> batch(end - begin);
        std::ranges::transform(std::span(m_pairs).subspan(begin, end - begin), batch.begin(), &Pair::records);
        Evaluator evaluator(m_plan.program);
        evaluator.evaluate(batch);
        for (std::size_t index = 0; index < batch.size(); ++index) {
            Pair& pair = m_pairs[begin + index];
            std::uint8_t* grades = &m_grades[(begin + index) * m_signalCount];
            for (std::size_t signal = 0; signal < m_signalCount; ++signal) {
                const Program::Node& node = m_plan.program.root.children[signal];
                const double score = evaluator.value(node.score, index);
                const bool isName = draft.signals[signal].role == Signal::Role::Name;
                grades[signal] =
                    score < 0 || isName ? blank : static_cast<std::uint8_t>(draft.signals[signal].gradeOf(score));
                pair.rarity += node.rarity ? static_cast<float>(evaluator.value(*node.rarity, index)) : 0;
                pair.nameBits +=
                    isName && score >= 0 ? static_cast<float>((score - evenTextScore) / textScorePerBit) : 0;
            }
            // Swapped names differ twice over, which says nothing more.
            if (swap < m_signalCount && grades[swap] == 0) {
                grades[names[0]] = grades[names[1]] = blank;
            }
        }
    });
}

} // namespace onefold
