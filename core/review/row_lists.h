#pragma once

#include "core/table/column.h"

namespace onefold {

/// A list for each row, at four bytes a row for the many that stay empty. Lists only grow.
template <typename Value>
class RowLists {
public:
    void add(Row row, Value value)
    {
        if (row >= m_newest.size()) {
            m_newest.resize(std::size_t{row} + 1, none);
        }
        m_nodes.push_back({value, m_newest[row]});
        m_newest[row] = static_cast<std::uint32_t>(m_nodes.size() - 1);
    }

    /// The newest first.
    template <typename Visit>
    void forEach(Row row, Visit visit) const
    {
        for (std::uint32_t at = row < m_newest.size() ? m_newest[row] : none; at != none; at = m_nodes[at].older) {
            visit(m_nodes[at].value);
        }
    }

    /// What is listed for any of `rows`, sorted and each once.
    std::vector<Value> of(std::span<const Row> rows) const
    {
        std::vector<Value> values;
        for (const Row row : rows) {
            forEach(row, [&](const Value& value) { values.push_back(value); });
        }
        std::ranges::sort(values);
        values.erase(std::unique(values.begin(), values.end()), values.end());
        return values;
    }

private:
    static constexpr std::uint32_t none = noRow;
    struct Node {
        Value value;
        std::uint32_t older;
    };

    Buffer<std::uint32_t> m_newest;
    Buffer<Node> m_nodes;
};

} // namespace onefold
