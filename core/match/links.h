#pragma once

#include "core/match/match_tables.h"
#include "core/rules/match_rule.h"

namespace onefold {

/// Two records for which the rule holds. In one table the suspect is the earlier.
struct Link {
    Row suspect;
    Row candidate;
    double score;

    RecordPair pair() const { return {suspect, candidate}; }
    bool operator==(const Link&) const = default;
};

/// For ordering links: single precision hides the last-digit noise that depends on the order of a sum. It is below 0,
/// by the distance from 100, so that it still tells apart chances that are both very high.
inline float strengthOf(double score)
{
    return static_cast<float>(std::min(score - 100, -scoreTolerance));
}

/// More links than a desktop can hold come only from a rule that matches nearly anything.
void refuseTooManyLinks(std::uint64_t count);

/// Links in order of suspect, then candidate.
class Links {
public:
    Links() = default;
    /// Of two links between the same records, keeps the stronger.
    Links(std::span<const Buffer<Link>> parts, std::size_t recordCount);

    std::span<const Link> all() const { return m_links; }
    std::span<const Link> from(Row suspect) const
    {
        return all().subspan(m_starts[suspect], m_starts[suspect + 1] - m_starts[suspect]);
    }
    std::size_t indexOf(const Link& link) const { return static_cast<std::size_t>(&link - m_links.data()); }
    std::size_t recordCount() const { return m_starts.size() - 1; }
    /// Null if there is none.
    const Link* find(RecordPair pair) const;

    Links filtered(const std::function<bool(const Link&)>& keep) const;

private:
    void index(std::size_t recordCount);

    Buffer<Link> m_links;
    Buffer<std::uint32_t> m_starts{0};
};

} // namespace onefold
