#include "core/learn/suggest/observations.h"

#include "core/base/hash.h"
#include "core/compare/alignment/text_network.h"
#include "core/match/matcher.h"
#include "core/match/pair_sample.h"
#include "core/match/scan/evaluator.h"
#include "core/text/column_names.h"

#include <cmath>

namespace onefold {
namespace {

/// The rows with the lowest hashes and those that are `wanted`, in the order of their hashes.
std::vector<Row> drawRows(const Table& table, std::vector<Row> wanted)
{
    // The matching pairs in a sample fall with the square of its share, so a larger table needs more rows.
    const std::size_t count = std::min(
        table.rowCount(), std::max<std::size_t>(60'000, static_cast<std::size_t>(60 * std::sqrt(table.rowCount()))));
    const Buffer<std::uint64_t> hashes = perValue(table.rowCount(), [&](Row row) {
        std::uint64_t hash = 0;
        for (std::size_t column = 0; column < table.columnCount(); ++column) {
            hash = combineHashes(hash, hashText(table.cell(row, column)));
        }
        return hash;
    });
    const double share = static_cast<double>(count) / static_cast<double>(std::max<std::size_t>(table.rowCount(), 1));
    for (Row row = 0; row < table.rowCount(); ++row) {
        if (static_cast<double>(hashes[row] >> 11) * 0x1p-53 < share) {
            wanted.push_back(row);
        }
    }
    std::ranges::sort(wanted, {}, [&](Row row) { return std::pair(hashes[row], row); });
    wanted.erase(std::unique(wanted.begin(), wanted.end()), wanted.end());
    return wanted;
}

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

double RowSample::pairCount() const
{
    const auto rows = static_cast<double>(tables.suspects.rowCount());
    return tables.isLink() ? rows * static_cast<double>(tables.candidates->rowCount()) : rows * (rows - 1) / 2;
}

RowSample sampleRows(const MatchTables& tables, const RuleDraft& draft, std::span<const LabelledPair> labels,
                     Progress& progress)
{
    RowSample sample;
    for (std::size_t side = 0; side < draft.cleaning.size(); ++side) {
        const Table& whole = side == 0 ? tables.suspects : *tables.candidates;
        Table used;
        for (const std::string& name : draft.usedColumns[side]) {
            used.addColumn(name, whole, requireColumn(whole, name));
        }
        std::vector<Row> labelled;
        for (const LabelledPair& label : labels) {
            for (const Row record : {label.pair.suspect, label.pair.candidate}) {
                if (tables.isCandidate(record) == (side == 1)) {
                    labelled.push_back(tables.rowOf(record));
                }
            }
        }
        const std::vector<Row> rows = drawRows(used, std::move(labelled));
        std::ranges::transform(rows, std::back_inserter(sample.records),
                               [&](Row row) { return side == 0 ? row : row + tables.firstCandidate(); });
        (side == 0 ? sample.tables.suspects : sample.tables.candidates.emplace()) =
            cleaned(used.gathered(rows), draft.cleaning[side], progress);
        sample.shares[side] = sample.shares[1] =
            rows.empty() ? 1 : static_cast<double>(rows.size()) / static_cast<double>(whole.rowCount());
    }
    std::unordered_map<Row, Row> places;
    for (Row place = 0; place < sample.records.size() && !labels.empty(); ++place) {
        places.emplace(sample.records[place], place);
    }
    for (const LabelledPair& label : labels) {
        sample.labels.push_back({{places.at(label.pair.suspect), places.at(label.pair.candidate)}, label.isSame});
    }
    return sample;
}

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
