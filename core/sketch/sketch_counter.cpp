#include "core/sketch/sketch_counter.h"

#include "core/base/names.h"
#include "core/base/parallel.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

#include <unordered_map>

namespace onefold {
namespace {

constexpr std::uint64_t rowsPerCheck = 262'144;

const Column* optionalColumn(const Table& table, const std::string& name)
{
    return name.empty() ? nullptr : &table.column(requireColumn(table, name));
}

RowGroups groupsOf(const CountedColumns& columns, std::size_t rowCount)
{
    if (columns.groups() == nullptr) {
        return {std::vector<ValueId>(rowCount, blankValue), 1};
    }
    const DistinctValues values = distinctValues(*columns.groups());
    return {values.ids, values.vocabulary.size()};
}

/// Returns how many items are known to end below zero, which a sketch cannot hold.
std::size_t subtract(FrequentSketch& sketch, FrequentSketch& refunds)
{
    sketch.refine(refunds.decimals());
    refunds.refine(sketch.decimals());
    std::unordered_map<std::string_view, std::uint64_t> owed;
    for (const FrequentSketch::Counter& counter : refunds.counters()) {
        owed.emplace(counter.item, counter.count);
    }
    FrequentSketch net(sketch.size());
    net.refine(sketch.decimals());
    std::uint64_t forgotten = sketch.totalWeight();
    for (const FrequentSketch::Counter& counter : sketch.counters()) {
        std::uint64_t& refund = owed[counter.item];
        net.add(counter.item, counter.count - std::min(counter.count, refund + refunds.maximumError()));
        refund -= std::min(refund, counter.count);
        forgotten -= counter.count;
    }
    net.addForgotten(forgotten + refunds.maximumError(), sketch.maximumError() + refunds.maximumError());
    const auto belowZero =
        std::ranges::count_if(owed, [&](const auto& entry) { return entry.second > sketch.maximumError(); });
    sketch = std::move(net);
    return static_cast<std::size_t>(belowZero);
}

} // namespace

CountedColumns::CountedColumns(const Table& table, const SketchSettings& settings, std::optional<DecimalMark>& mark,
                               Progress& progress)
    : m_items(table.column(requireColumn(table, settings.item))), m_groups(optionalColumn(table, settings.group)),
      m_weights(optionalColumn(table, settings.weight))
{
    if (m_weights != nullptr && !mark) {
        mark = markOfWeights(*m_weights, settings.weight, progress);
    }
    m_mark = mark.value_or(m_mark);
}

Weight CountedColumns::weight(Row row) const
{
    if (isBlank(m_items[row])) {
        return {};
    }
    return m_weights == nullptr ? Weight{1} : parseWeight((*m_weights)[row], m_mark);
}

SketchCounter::SketchCounter(SketchSettings settings, std::uint64_t mostBytes)
    : m_settings(std::move(settings)), m_mostBytes(mostBytes),
      m_size(m_settings.size == automaticSize ? firstSize : m_settings.size)
{
}

void SketchCounter::add(const Table& rows, Progress& progress)
{
    const CountedColumns columns(rows, m_settings, m_mark, progress);
    const RowGroups groups = groupsOf(columns, rows.rowCount());
    std::vector<FrequentSketch*> targets(groups.size());
    for (std::size_t id = 0; id < groups.size(); ++id) {
        if (!groups[id].empty()) {
            targets[id] = &m_sketches.try_emplace(std::string(columns.group(groups[id][0])), m_size).first->second;
        }
    }
    for (std::size_t begin = 0; begin < rows.rowCount();) {
        const std::size_t end =
            std::min<std::size_t>(rows.rowCount(), begin + rowsPerCheck - m_rowCount % rowsPerCheck);
        parallelFor(groups.size(), [&](std::size_t id) {
            const std::span<const Row> own(std::ranges::lower_bound(groups[id], begin),
                                           std::ranges::lower_bound(groups[id], end));
            if (!own.empty()) {
                count(columns, own, *targets[id], progress);
            }
        });
        m_rowCount += end - begin;
        begin = end;
        if (m_settings.size == automaticSize && m_rowCount % rowsPerCheck == 0) {
            keepToBudget();
        }
    }
}

void SketchCounter::count(const CountedColumns& columns, std::span<const Row> rows, FrequentSketch& sketch,
                          Progress& progress)
{
    progress.throwIfCancelled();
    std::array<FrequentSketch::Counter, 64> waiting;
    std::size_t waitingCount = 0;
    const auto flush = [&] { sketch.addAll(std::span(waiting).first(std::exchange(waitingCount, 0))); };
    for (const Row row : rows) {
        const Weight weight = columns.weight(row);
        if (weight.isNegative) {
            const std::lock_guard lock(m_refundsMutex);
            FrequentSketch& refunds = m_refunds.try_emplace(std::string(columns.group(row)), m_size).first->second;
            refunds.refine(weight.decimals);
            refunds.add(columns.item(row), weight.in(refunds.decimals()));
            continue;
        }
        if (waitingCount == waiting.size() || weight.decimals > sketch.decimals()) {
            flush();
            sketch.refine(weight.decimals);
        }
        waiting[waitingCount++] = {columns.item(row),
                                   weight.decimals == sketch.decimals() ? weight.units : weight.in(sketch.decimals())};
    }
    flush();
}

void SketchCounter::keepToBudget()
{
    for (; m_size > FrequentSketch::usualSize; m_size /= 2) {
        std::uint64_t bytes = 0;
        for (const Sketches* sketches : {&m_sketches, &m_refunds}) {
            for (const auto& [group, sketch] : *sketches) {
                bytes += sketch.byteCount();
            }
        }
        if (bytes <= m_mostBytes) {
            return;
        }
        for (Sketches* sketches : {&m_sketches, &m_refunds}) {
            for (auto& [group, sketch] : *sketches) {
                sketch.shrink(m_size / 2);
            }
        }
    }
}

Sketches SketchCounter::finish(Progress& progress) &&
{
    std::size_t belowZero = 0;
    for (auto& [group, refunds] : m_refunds) {
        belowZero += subtract(m_sketches.at(group), refunds);
    }
    if (belowZero > 0) {
        progress.notice(fmt::format("Left out, here and in any merger: {} whose weights add up to less than 0.",
                                    counted(belowZero, "value")));
    }
    return std::move(m_sketches);
}

} // namespace onefold
