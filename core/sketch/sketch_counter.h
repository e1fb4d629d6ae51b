#pragma once

#include "core/sketch/grouped_sketches.h"
#include "core/sketch/weights.h"

namespace onefold {

/// A row's share in the counts.
class CountedColumns {
public:
    /// `mark` is that of the weights. If it is not known yet, it is settled from these rows if they tell.
    CountedColumns(const Table& table, const SketchSettings& settings, std::optional<DecimalMark>& mark,
                   Progress& progress);

    std::string_view item(Row row) const { return m_items[row]; }
    const Column* groups() const { return m_groups; }
    std::string_view group(Row row) const { return m_groups != nullptr ? (*m_groups)[row] : std::string_view(); }
    /// 0 for a blank item or weight. Throws an Error for a weight that is no number.
    Weight weight(Row row) const;

private:
    const Column& m_items;
    const Column* m_groups;
    const Column* m_weights;
    DecimalMark m_mark = DecimalMark::Point;
};

/// Counts a stream of rows. Each sketch sees its rows in order and sizes change only at fixed row numbers, so neither
/// threads nor the cuts between batches matter.
class SketchCounter {
public:
    /// With automaticSize, sketches start at this size, which is halved whenever they outgrow the budget together.
    static constexpr std::uint64_t firstSize = std::uint64_t{1} << 21;
    static constexpr std::uint64_t budget = std::uint64_t{128} << 20;

    explicit SketchCounter(SketchSettings settings, std::uint64_t mostBytes = budget);

    void add(const Table& rows, Progress& progress);
    bool hasNegativeWeights() const { return !m_refunds.empty(); }
    /// Takes off the negative weights, which a sketch cannot do as they come.
    Sketches finish(Progress& progress) &&;

private:
    void count(const CountedColumns& columns, std::span<const Row> rows, FrequentSketch& sketch, Progress& progress);
    void keepToBudget();

    SketchSettings m_settings;
    std::uint64_t m_mostBytes;
    std::uint64_t m_size;
    std::uint64_t m_rowCount = 0;
    std::optional<DecimalMark> m_mark;
    Sketches m_sketches;
    Sketches m_refunds; ///< Of the negative weights, for the groups that have any.
    std::mutex m_refundsMutex;
};

} // namespace onefold
