#pragma once

#include "core/base/progress.h"

#include <span>

namespace onefold {

/// Rows of numbers that are mostly 0.
class SparseRows {
public:
    struct Entry {
        std::uint32_t column;
        float value;
    };

    /// Columns must rise within a row.
    void add(std::size_t column, double value)
    {
        m_entries.push_back({static_cast<std::uint32_t>(column), static_cast<float>(value)});
    }
    void endRow() { m_starts.push_back(m_entries.size()); }

    std::size_t size() const { return m_starts.size() - 1; }
    std::span<const Entry> operator[](std::size_t row) const
    {
        return std::span(m_entries).subspan(m_starts[row], m_starts[row + 1] - m_starts[row]);
    }
    double dot(std::size_t row, std::span<const double> weights) const;

private:
    std::vector<Entry> m_entries;
    std::vector<std::size_t> m_starts{0};
};

/// What a row should give, and how much that matters.
struct Target {
    double chance = 0;
    double importance = 1;
};

/// What is believed of the weights beforehand.
struct WeightPrior {
    /// A cost of strength × (a sum of weights − centre)² ÷ 2.
    struct Spring {
        std::vector<SparseRows::Entry> sum;
        double centre = 0;
        double strength = 0;
    };

    std::vector<Spring> springs;
    std::vector<double> lowest; ///< By weight.
    std::vector<double> highest;
};

/// Logistic regression within bounds, by Newton's method from `weights`: a row's weighted sum is its bits.
std::vector<double> fitLogistic(const SparseRows& rows, std::span<const Target> targets, const WeightPrior& prior,
                                std::vector<double> weights, Progress& progress);

} // namespace onefold
