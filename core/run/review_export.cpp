#include "core/run/review_export.h"

#include "core/review/labels.h"
#include "core/review/log_table.h"
#include "core/review/weak_links.h"
#include "core/run/confirmed_sets.h"
#include "core/text/column_names.h"

#include <numeric>

namespace onefold {

namespace {

constexpr auto statusColumn = "ReviewStatus";
const std::vector<std::string> idColumns{"old_id", "surviving_id", collectionColumn};
const std::vector<std::string> pairColumns{"left", "right", "score", collectionColumn, statusColumn};
const std::vector<std::string> survivorColumns{statusColumn, collectionColumn};

Table named(const std::vector<std::string>& names, std::vector<Column> columns)
{
    Table table;
    columns.resize(names.size());
    for (std::size_t at = 0; at < names.size(); ++at) {
        table.addColumn(names[at], std::move(columns[at]));
    }
    return table;
}

class Exporter {
public:
    Exporter(const Run& run, Progress& progress)
        : m_run(run), m_progress(progress), m_result(run.result), m_linesOf(m_result.collections()),
          m_lines(m_result.lines.size()), m_isConfirmed(m_linesOf.size())
    {
        std::iota(m_lines.begin(), m_lines.end(), Row{0});
        const ConfirmedSets confirmed(run);
        for (std::size_t collection = 1; collection < m_linesOf.size(); ++collection) {
            const Row first = run.recordOf(m_linesOf[collection].front());
            m_isConfirmed[collection] = std::ranges::all_of(
                m_linesOf[collection], [&](Row line) { return confirmed.together(first, run.recordOf(line)); });
        }
    }

    Table rows() const { return withAddedColumns(named({statusColumn}, {statuses(m_lines)}), m_run.rows, m_progress); }

    Table uniques() const { return rows().gathered(m_linesOf[0]); }

    Table duplicates() const
    {
        std::vector<Row> lines;
        for (std::size_t collection = 1; collection < m_linesOf.size(); ++collection) {
            lines.insert(lines.end(), m_linesOf[collection].begin(), m_linesOf[collection].end());
        }
        return rows().gathered(lines);
    }

    Table survivors(const ConsolidationRun& consolidated) const
    {
        const std::vector<Row> kept = consolidated.survivorRows();
        std::vector<Row> lines(kept.size());
        std::ranges::transform(kept, lines.begin(), [&](Row row) { return consolidated.sourceOf(row); });
        const Table& all = consolidated.result();
        const std::size_t ownCount = consolidated.consolidator().table().columnCount() - m_run.matchColumnCount();
        Table own;
        for (std::size_t column = all.columnCount() - ownCount; column < all.columnCount(); ++column) {
            own.addColumn(all.names()[column], all, column);
        }
        return withAddedColumns(named(survivorColumns, {statuses(lines), numbers(lines)}), own.gathered(kept),
                                m_progress);
    }

    Table ids(const ConsolidationRun& consolidated) const
    {
        std::vector<Row> masters = m_lines;
        for (std::size_t group = 0; group < consolidated.groupCount(); ++group) {
            for (const Row line : consolidated.groups().list[group].rows) {
                masters[line] = consolidated.masterOf(group);
            }
        }
        const Column ids = visibleIds().gathered(recordsOf(m_lines));
        return named(idColumns, {ids, ids.gathered(masters), numbers(m_lines)});
    }

    Table pairs() const
    {
        std::vector<Row> lefts;
        std::vector<Row> rights;
        std::vector<Row> lines;
        Column scores;
        for (const auto& [line, link] : linksWithin()) {
            lefts.push_back(link.suspect);
            rights.push_back(link.candidate);
            lines.push_back(line);
            scores.append(std::to_string(Placement{.score = link.score}.roundedScore()));
        }
        const Column ids = visibleIds();
        return named(pairColumns, {ids.gathered(lefts), ids.gathered(rights), scores, numbers(lines), statuses(lines)});
    }

private:
    Column visibleIds() const
    {
        RecordNames names = *m_run.decisions.names;
        return visibleIdsOfRecords(names);
    }

    std::vector<Row> recordsOf(std::vector<Row> lines) const
    {
        std::ranges::transform(lines, lines.begin(), [this](Row line) { return m_run.recordOf(line); });
        return lines;
    }

    Column numbers(std::span<const Row> lines) const
    {
        return m_run.rows.column(requireColumn(m_run.rows, collectionColumn)).gathered(lines);
    }

    Column statuses(std::span<const Row> lines) const
    {
        return Column::generate(lines.size(), [&](Row at, std::string& text) {
            if (const std::uint32_t collection = m_result.lines[lines[at]].collection; collection != 0) {
                text = m_isConfirmed[collection] ? "confirmed" : "unconfirmed";
            }
        });
    }

    /// With a line of their collection: the links inside collections, and a pair for each record that has none.
    std::vector<std::pair<Row, Link>> linksWithin() const
    {
        const std::span<const Placement> lines = m_result.lines;
        std::vector<std::pair<Row, Link>> links;
        std::vector<bool> isLinked(lines.size());
        for (const Link& link : m_result.tables().isLink() ? std::vector<Link>() : m_result.matches.allPairs()) {
            if (const std::uint32_t ours = lines[link.suspect].collection;
                ours != 0 && ours == lines[link.candidate].collection) {
                links.emplace_back(m_linesOf[ours].front(), link);
                isLinked[link.suspect] = isLinked[link.candidate] = true;
            }
        }
        for (Row line = 0; line < lines.size(); ++line) {
            if (lines[line].type != RecordType::Duplicate) {
                continue;
            }
            if (const Row first = m_linesOf[lines[line].collection].front(); !isLinked[line] || !isLinked[first]) {
                links.emplace_back(first, scoredPair(m_result.matches, {lines[first].record, lines[line].record}));
                isLinked[first] = true;
            }
        }
        std::ranges::sort(links, {}, [](const auto& link) { return std::pair(link.first, link.second.pair()); });
        return links;
    }

    const Run& m_run;
    Progress& m_progress;
    const MatchResult& m_result;
    RowGroups m_linesOf; ///< By the result's own collection numbers.
    std::vector<Row> m_lines;
    std::vector<bool> m_isConfirmed;
};

} // namespace

std::vector<std::string> exportColumns(ExportForm form, const Table& rows, const Table& survivors)
{
    using enum ExportForm;
    Progress unheard;
    if (form == Pairs || form == Ids) {
        return form == Pairs ? pairColumns : idColumns;
    }
    if (form == Labels || form == Log) {
        return form == Log ? logTable(FactBook(0), {}).names()
                           : std::vector<std::string>(labelColumns.begin(), labelColumns.end());
    }
    return form == Survivors ? withAddedColumns(named(survivorColumns, {}), survivors.gathered({}), unheard).names()
                             : withAddedColumns(named({statusColumn}, {}), rows.gathered({}), unheard).names();
}

Table exportTable(ExportForm form, const Run& run, const ConsolidationRun* consolidated, Progress& progress)
{
    if (form == ExportForm::Labels || form == ExportForm::Log) {
        RecordNames names = *run.decisions.names;
        return form == ExportForm::Log ? logTable(*run.decisions.book, visibleIdsOfRecords(names))
                                       : labelsTable(run.decisions, names, {});
    }
    const Exporter exporter(run, progress);
    switch (form) {
    case ExportForm::Survivors:
        return exporter.survivors(*consolidated);
    case ExportForm::Duplicates:
        return exporter.duplicates();
    case ExportForm::Uniques:
        return exporter.uniques();
    case ExportForm::Pairs:
        return exporter.pairs();
    case ExportForm::Ids:
        return exporter.ids(*consolidated);
    default:
        return exporter.rows();
    }
}

} // namespace onefold
