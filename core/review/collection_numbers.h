#pragma once

#include "core/match/match_result.h"

namespace onefold {

/// Gives each collection the number that most of its records had before. A new one gets a number never used.
class CollectionNumbers {
public:
    explicit CollectionNumbers(std::size_t recordCount) : m_current(recordCount, 0), m_former(recordCount, 0) {}

    /// `identities` has a hash for each record. Records may have come, gone and moved since the numbers were saved.
    void restore(std::string_view bytes, std::span<const std::uint64_t> identities);
    std::string saved(std::span<const std::uint64_t> identities) const;

    /// Numbers the collections that `lines` form, in place of those that their records were in. Of two tables only the
    /// suspect counts, since a candidate may be in several collections. Returns whether any record's number changed.
    bool assign(std::span<const Placement> lines, const Plan& plan);
    /// Keeps the numbers that `other` has given from being given again.
    void reserve(const CollectionNumbers& other)
    {
        m_isTaken.resize(std::max(m_isTaken.size(), other.m_isTaken.size()));
    }

    /// The number of each of the result's lines, which must have been assigned.
    Column column(const MatchResult& result) const;

    /// 0 for a record in no collection.
    std::uint32_t of(Row record) const { return m_current[record]; }
    std::uint32_t formerOf(Row record) const { return m_former[record]; }
    std::uint32_t highest() const { return static_cast<std::uint32_t>(m_isTaken.size() - 1); }

private:
    std::vector<std::uint32_t> elect(std::span<const Placement> members);

    Buffer<std::uint32_t> m_current;
    Buffer<std::uint32_t> m_former; ///< A record's first number, so that undoing a merge gives it back.
    std::vector<bool> m_isTaken{true};
};

} // namespace onefold
