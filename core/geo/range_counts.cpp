// Two trees are descended together, and a pair of clusters that is wholly in or out of range is settled at once. For a
// pair on the edge, the squared chord is a term of the centre, plus a term of the point, plus a product that is small
// when the clusters are. So points sorted by their term leave each centre only a few to look at.

#include "core/geo/range_counts.h"

#include "core/base/parallel.h"

#include <cmath>
#include <numeric>

namespace onefold {
namespace {

/// In metres: far above the rounding error of a position.
constexpr double slack = 1e-3;

struct Member {
    Position position;
    Row row;
};

struct Cluster {
    Position middle{};
    double radius = 0;
    Row begin = 0;
    Row end = 0;
    std::size_t node = 0; ///< Its halves are the nodes 2n and 2n + 1, if the tree goes so deep.

    std::size_t size() const { return end - begin; }
};

class ClusterTree {
public:
    ClusterTree(std::span<const Place> places, Progress& progress)
    {
        members.resize(places.size());
        parallelRanges(places.size(), 16384, [&](std::size_t begin, std::size_t end) {
            for (auto row = static_cast<Row>(begin); row < end; ++row) {
                members[row] = {positionOf(places[row]), row};
            }
        });
        std::erase_if(members, [&](const Member& member) { return !places[member.row].exists(); });
        constexpr std::size_t leafSize = 24;
        std::size_t leaves = 1;
        while (leaves * leafSize < members.size()) {
            leaves *= 2;
        }
        nodes.resize(2 * leaves);
        nodes[1].end = static_cast<Row>(members.size());
        for (std::size_t level = 1; level <= leaves; level *= 2) {
            progress.throwIfCancelled();
            parallelFor(level, [&](std::size_t at) { build(level + at); });
        }
    }

    /// Its halves, or for a leaf each member.
    template <typename Visit>
    void forEachPart(const Cluster& cluster, Visit visit) const
    {
        if (!isLeaf(cluster)) {
            visit(nodes[2 * cluster.node]);
            visit(nodes[2 * cluster.node + 1]);
            return;
        }
        for (Row at = cluster.begin; at < cluster.end; ++at) {
            visit(Cluster{members[at].position, 0, at, at + 1, cluster.node});
        }
    }
    bool isLeaf(const Cluster& cluster) const { return 2 * cluster.node >= nodes.size(); }

    std::vector<Member> members;
    std::vector<Cluster> nodes;

private:
    void build(std::size_t node)
    {
        Cluster& cluster = nodes[node];
        cluster.node = node;
        const std::span own = std::span(members).subspan(cluster.begin, cluster.size());
        Position low = own.empty() ? Position() : own.front().position;
        Position high = low;
        for (const Member& member : own) {
            for (std::size_t axis = 0; axis < 3; ++axis) {
                low[axis] = std::min(low[axis], member.position[axis]);
                high[axis] = std::max(high[axis], member.position[axis]);
            }
        }
        std::size_t widest = 0;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            cluster.middle[axis] = (low[axis] + high[axis]) / 2;
            widest = high[axis] - low[axis] > high[widest] - low[widest] ? axis : widest;
        }
        for (const Member& member : own) {
            cluster.radius = std::max(cluster.radius, squaredChord(member.position, cluster.middle));
        }
        cluster.radius = std::sqrt(cluster.radius);
        if (!isLeaf(cluster)) {
            std::ranges::nth_element(own, own.begin() + std::ssize(own) / 2, {},
                                     [widest](const Member& member) { return member.position[widest]; });
            const auto half = static_cast<Row>(cluster.begin + own.size() / 2);
            nodes[2 * node] = {.begin = cluster.begin, .end = half};
            nodes[2 * node + 1] = {.begin = half, .end = cluster.end};
        }
    }
};

struct Side {
    std::span<const Place> places;
    ClusterTree tree;
};

/// Counts for one cluster of centres.
class Counter {
public:
    Counter(const Side& points, const Side& centres, const Radius& radius, const Cluster& own, Progress& progress)
        : m_points(points), m_centres(centres), m_radius(radius), m_own(own), m_progress(progress),
          m_inner(std::sqrt(radius.surelyInside()) - slack), m_outer(radius.longestChord() + slack),
          m_steps(own.size() + 1)
    {
    }

    void countInto(std::vector<std::uint64_t>& counts)
    {
        visit(m_own, m_points.tree.nodes[1]);
        std::partial_sum(m_steps.begin(), m_steps.end(), m_steps.begin());
        for (Row at = m_own.begin; at < m_own.end; ++at) {
            counts[m_centres.tree.members[at].row] = m_steps[at - m_own.begin];
        }
    }

private:
    void add(Row begin, Row end, std::size_t count)
    {
        m_steps[begin - m_own.begin] += count;
        m_steps[end - m_own.begin] -= count;
    }

    bool covers(const Member& centre, const Member& point) const
    {
        return m_radius.covers(point.position, centre.position, m_points.places[point.row],
                               m_centres.places[centre.row]);
    }

    void visit(const Cluster& centres, const Cluster& points)
    {
        const double apart = std::sqrt(squaredChord(centres.middle, points.middle));
        const double spread = centres.radius + points.radius;
        if (apart - spread > m_outer || centres.size() == 0 || points.size() == 0) {
            return;
        }
        if (apart + spread < m_inner) {
            add(centres.begin, centres.end, points.size());
        } else if (spread == 0) {
            const bool isIn = covers(m_centres.tree.members[centres.begin], m_points.tree.members[points.begin]);
            add(centres.begin, centres.end, isIn ? points.size() : 0);
        } else if (isWorthSweeping(centres, points, apart)) {
            sweep(centres, points);
        } else if (centres.radius > points.radius) {
            m_centres.tree.forEachPart(centres, [&](const Cluster& part) { visit(part, points); });
        } else {
            m_points.tree.forEachPart(points, [&](const Cluster& part) { visit(centres, part); });
        }
    }

    /// Whether looking at the doubtful pairs costs about as much as the sorting, and smaller clusters would not spare
    /// it.
    bool isWorthSweeping(const Cluster& centres, const Cluster& points, double apart) const
    {
        const auto fewer = static_cast<double>(std::min(centres.size(), points.size()));
        const auto more = static_cast<double>(std::max(centres.size(), points.size()));
        const double doubtfulShare =
            centres.radius * points.radius / (apart * (centres.radius + points.radius) + slack);
        return more <= 24 || (more <= 16 * fewer && fewer * doubtfulShare < 3);
    }

    void sweep(const Cluster& centres, const Cluster& points)
    {
        m_progress.throwIfCancelled();
        const std::span own = std::span(m_points.tree.members).subspan(points.begin, points.size());
        m_terms.resize(own.size());
        std::ranges::transform(own, m_terms.begin(),
                               [&](const Member& point) { return squaredChord(point.position, centres.middle); });
        const auto [least, most] = std::ranges::minmax(m_terms);
        const auto last = static_cast<double>(own.size());
        const double perBucket = last / (most - least + 1);
        const auto bucketOf = [&, first = least](double term) {
            return static_cast<std::size_t>(static_cast<int>(std::clamp((term - first) * perBucket, 0.0, last)));
        };
        m_starts.assign(own.size() + 3, 0);
        for (const double term : m_terms) {
            ++m_starts[bucketOf(term) + 2];
        }
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        m_sorted.resize(own.size());
        for (std::size_t at = 0; at < own.size(); ++at) {
            m_sorted[m_starts[bucketOf(m_terms[at]) + 1]++] = &own[at];
        }

        const double between = squaredChord(centres.middle, points.middle);
        const double inner = m_inner * std::abs(m_inner);
        for (Row at = centres.begin; at < centres.end; ++at) {
            const Member& centre = m_centres.tree.members[at];
            const double term = squaredChord(centre.position, points.middle) - between;
            const double doubt = 2 * std::sqrt(squaredChord(centre.position, centres.middle)) * points.radius + 1;
            const Row begin = m_starts[bucketOf(inner - term - doubt)];
            const Row end = m_starts[bucketOf(m_outer * m_outer - term + doubt) + 1];
            std::size_t count = begin;
            for (const Member* point : std::span(m_sorted).subspan(begin, end - begin)) {
                const double chordSquared = squaredChord(centre.position, point->position);
                // Without a branch on which side it falls, which could not be foreseen.
                count += chordSquared < inner ? 1 : 0;
                if ((chordSquared - inner) * (m_outer * m_outer - chordSquared) >= 0) {
                    count += covers(centre, *point) ? 1 : 0;
                }
            }
            add(at, at + 1, count);
        }
    }

    const Side& m_points;
    const Side& m_centres;
    const Radius& m_radius;
    Cluster m_own;
    Progress& m_progress;
    double m_inner;
    double m_outer;
    std::vector<std::uint64_t> m_steps; ///< By centre: its count less that of the one before, modulo 2⁶⁴.
    std::vector<double> m_terms;
    std::vector<Row> m_starts;
    std::vector<const Member*> m_sorted;
};

} // namespace

std::vector<std::uint64_t> countInRange(std::span<const Place> points, std::span<const Place> centres,
                                        const Radius& radius, Progress& progress)
{
    const Side pointSide{points, {points, progress}};
    const Side centreSide{centres, {centres, progress}};
    const std::size_t parts = std::min<std::size_t>(64, centreSide.tree.nodes.size() / 2);
    std::vector<std::uint64_t> counts(centres.size());
    progress.begin("Counting", parts);
    parallelFor(parts, [&](std::size_t part) {
        Counter(pointSide, centreSide, radius, centreSide.tree.nodes[parts + part], progress).countInto(counts);
        progress.advance();
    });
    return counts;
}

} // namespace onefold
