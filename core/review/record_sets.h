#pragma once

#include "core/match/match_result.h"

#include <utility>

namespace onefold {

/// Sets of records, each record in one at most, end to end in one buffer. Adding a set ends the life of every span.
class RecordSets {
public:
    explicit RecordSets(std::size_t recordCount = 0) : m_placeOf(recordCount, none) {}

    /// Empty for a record in no set.
    std::span<const Row> of(Row record) const
    {
        const std::uint32_t place = m_placeOf[record];
        return {m_lists.data() + place + 1, m_lists[place]};
    }
    bool has(Row record) const { return m_placeOf[record] != none; }
    bool areTogether(Row a, Row b) const { return has(a) && m_placeOf[a] == m_placeOf[b]; }

    /// The other records of its set go on listing it until they are removed too.
    void remove(Row record) { m_placeOf[record] = none; }

    void add(std::span<const Row> records)
    {
        std::ranges::for_each(records, [this](Row record) { m_placeOf[record] = end(); });
        m_lists.push_back(static_cast<Row>(records.size()));
        m_lists.insert(m_lists.end(), records.begin(), records.end());
    }

    /// A set for each of their collections.
    void add(std::span<const Placement> lines)
    {
        // By collection: its size, and then its place.
        Buffer<std::uint32_t> places(lines.size() + 1, 0);
        for (const Placement& line : lines) {
            places[line.collection] += line.collection != 0 ? 1 : 0;
        }
        std::uint32_t next = end();
        for (std::uint32_t& place : places) {
            place = place == 0 ? none : std::exchange(next, next + 1 + place);
        }
        m_lists.resize(next, 0);
        for (const Placement& line : lines) {
            if (const std::uint32_t place = places[line.collection]; place != none) {
                m_placeOf[line.record] = place;
                m_lists[place + ++m_lists[place]] = line.record;
            }
        }
    }

private:
    static constexpr std::uint32_t none = 0;

    std::uint32_t end() const { return static_cast<std::uint32_t>(m_lists.size()); }

    Buffer<std::uint32_t> m_placeOf; ///< By record.
    Buffer<Row> m_lists{0};          ///< For each set its size, and then its records. The first is empty.
};

} // namespace onefold
