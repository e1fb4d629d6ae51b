#pragma once

#include "core/consolidate/reason.h"
#include "core/table/column.h"

#include <vector>

namespace onefold {

/// The records that are still in the running for a value. They keep their order, so the first wins a tie.
class Shortlist {
public:
    void start(std::span<const Row> rows)
    {
        m_rows.assign(rows.begin(), rows.end());
        m_reason = Reason::None;
    }

    std::span<const Row> rows() const { return m_rows; }
    Row first() const { return m_rows.front(); }
    /// That of the first test that told records apart.
    Reason reason() const { return m_reason; }

    /// Keeps the records with the greatest `score(row)`.
    template <typename Score>
    void keepBest(Reason reason, Score score)
    {
        if (m_rows.size() < 2) {
            return;
        }
        auto best = score(first());
        std::size_t kept = 1;
        for (std::size_t at = 1; at < m_rows.size(); ++at) {
            const auto own = score(m_rows[at]);
            if (best < own) {
                best = own;
                kept = 0;
            }
            if (own == best) {
                m_rows[kept++] = m_rows[at];
            }
        }
        m_reason = m_reason == Reason::None && kept < m_rows.size() ? reason : m_reason;
        m_rows.resize(kept);
    }

    /// Keeps the records whose `key(row)` the most share.
    template <typename Key>
    void keepCommonest(Key key)
    {
        if (m_rows.size() < 3) {
            return; // Whether they agree or tie, both stay.
        }
        m_keys.clear();
        std::ranges::transform(m_rows, std::back_inserter(m_keys), key);
        std::ranges::sort(m_keys);
        keepBest(Reason::MostCommon, [&](Row row) { return std::ranges::equal_range(m_keys, key(row)).size(); });
    }

private:
    std::vector<Row> m_rows;
    std::vector<std::uint64_t> m_keys;
    Reason m_reason = Reason::None;
};

} // namespace onefold
