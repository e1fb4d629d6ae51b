#include "core/geo/radius_query.h"

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/base/parallel.h"
#include "core/geo/centre_index.h"
#include "core/geo/range_counts.h"

#include <fmt/format.h>

namespace onefold {
namespace {

constexpr std::size_t pointsPerPart = 4096;

/// Searches the points in parts, side by side.
class Search {
public:
    Search(std::span<const Place> centres, const RadiusQuery& query, std::uint64_t mostPairs, Progress& progress)
        : m_index(centres, query.radius), m_form(query.form), m_mostPairs(mostPairs), m_progress(progress),
          m_counts(m_form == NearForm::Counts ? centres.size() : 0)
    {
    }

    std::vector<NearRow> searchPart(std::span<const Place> points, Row begin, Row end)
    {
        std::vector<NearRow> rows;
        std::vector<Row> centres;
        for (Row point = begin; point < end; ++point) {
            m_progress.throwIfCancelled();
            if (m_form == NearForm::Points) {
                if (m_index.hasAny(points[point])) {
                    rows.push_back({point, noRow});
                }
            } else if (m_form == NearForm::Nearest) {
                if (const auto nearest = m_index.findNearest(points[point])) {
                    rows.push_back({point, nearest->centre});
                }
            } else {
                m_index.findAll(points[point], centres);
                m_form == NearForm::Counts ? count(centres) : list(point, centres, rows);
            }
        }
        m_progress.advance(end - begin);
        return rows;
    }

    const CentreIndex& index() const { return m_index; }
    std::vector<std::uint64_t> counts() const { return {m_counts.begin(), m_counts.end()}; }

private:
    void count(std::span<const Row> centres)
    {
        for (const Row centre : centres) {
            m_counts[centre].fetch_add(1, std::memory_order_relaxed);
        }
    }

    void list(Row point, std::vector<Row>& centres, std::vector<NearRow>& rows)
    {
        if (!centres.empty() && (m_pairs += centres.size()) > m_mostPairs) {
            throw Error(fmt::format("More than {} are in range. Choose a smaller radius, or ask for points, counts or "
                                    "the nearest centres.",
                                    counted(m_mostPairs, "pair")));
        }
        std::ranges::sort(centres);
        for (const Row centre : centres) {
            rows.push_back({point, centre});
        }
    }

    CentreIndex m_index;
    NearForm m_form;
    std::uint64_t m_mostPairs;
    Progress& m_progress;
    std::atomic<std::uint64_t> m_pairs = 0;
    std::vector<std::atomic<std::uint32_t>> m_counts;
};

Table gatheredSide(const Table& table, std::span<const NearRow> rows, Row NearRow::* side)
{
    Buffer<Row> wanted(rows.size());
    std::ranges::transform(rows, wanted.begin(), side);
    return table.gathered(wanted);
}

/// Whether so many pairs are in range that visiting each would take longer than sorting the points into a tree.
bool isCrowded(std::span<const Place> points, const CentreIndex& index)
{
    constexpr std::size_t samples = 64;
    constexpr std::size_t mostCentresEach = 30;
    std::size_t pairs = 0;
    std::vector<Row> centres;
    for (std::size_t at = 0; at < points.size() && pairs <= samples * mostCentresEach;
         at += points.size() / samples + 1) {
        index.findAll(points[at], centres);
        pairs += centres.size();
    }
    return pairs > samples * mostCentresEach;
}

NearAnswer answerOfCounts(std::vector<std::uint64_t> counts)
{
    NearAnswer answer{{}, std::move(counts)};
    for (Row centre = 0; centre < answer.counts.size(); ++centre) {
        answer.rows.push_back({noRow, centre});
    }
    return answer;
}

} // namespace

NearAnswer findNear(std::span<const Place> points, std::span<const Place> centres, const RadiusQuery& query,
                    std::uint64_t mostPairs, Progress& progress)
{
    progress.begin("Searching", points.size());
    Search search(centres, query, mostPairs, progress);
    if (query.form == NearForm::Counts && query.radius.formula() == Formula::Geodesic &&
        isCrowded(points, search.index())) {
        return answerOfCounts(countInRange(points, centres, query.radius, progress));
    }
    std::vector<std::vector<NearRow>> parts((points.size() + pointsPerPart - 1) / pointsPerPart);
    parallelRanges(points.size(), pointsPerPart, [&](std::size_t begin, std::size_t end) {
        parts[begin / pointsPerPart] = search.searchPart(points, static_cast<Row>(begin), static_cast<Row>(end));
    });

    NearAnswer answer = answerOfCounts(search.counts());
    for (std::vector<NearRow>& part : parts) {
        answer.rows.insert(answer.rows.end(), part.begin(), part.end());
        part = std::vector<NearRow>();
    }
    return answer;
}

Table nearTable(const LocatedTable& points, const LocatedTable& centres, const RadiusQuery& query,
                const NearAnswer& answer, std::size_t begin, std::size_t end, Progress& progress)
{
    const auto rows = std::span(answer.rows).subspan(begin, end - begin);
    if (query.form == NearForm::Points) {
        return gatheredSide(points.rows, rows, &NearRow::point);
    }
    const Table centreRows = gatheredSide(centres.rows, rows, &NearRow::centre);
    Table added;
    if (query.form == NearForm::Counts) {
        added.addColumn("count", Column::generate(rows.size(), [&](Row at, std::string& text) {
                            text = std::to_string(answer.counts[rows[at].centre]);
                        }));
        return followedBy(centreRows, added, progress);
    }
    for (std::size_t index = 0; index < centreRows.columnCount(); ++index) {
        added.addColumn("centre_" + centreRows.names()[index], centreRows.sharedColumn(index));
    }
    added.addColumn("distance_m", Column::generate(rows.size(), [&](Row at, std::string& text) {
                        progress.throwIfCancelled();
                        const double metres = distanceMetres(points.places[rows[at].point],
                                                             centres.places[rows[at].centre], query.radius.formula());
                        const long long millimetres = std::llround(metres * 1000);
                        fmt::format_to(std::back_inserter(text), "{}.{:03}", millimetres / 1000, millimetres % 1000);
                    }));
    return followedBy(gatheredSide(points.rows, rows, &NearRow::point), added, progress);
}

} // namespace onefold
