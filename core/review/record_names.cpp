#include "core/review/record_names.h"

#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/fields/fields.h"
#include "core/store/record_identity.h"
#include "core/text/column_names.h"

namespace onefold {

RecordNames::RecordNames(MatchTables tables, std::vector<DecidedTable> identified)
    : m_tables(std::move(tables)), m_identified(std::move(identified))
{
}

RecordNames::Scheme& RecordNames::scheme(std::size_t index, const std::string& idColumn)
{
    Scheme& found = m_schemes[{index, idColumn}];
    if (!found.ids && idColumn.empty()) {
        found.ids = std::make_shared<const Column>(recordIdentities(table(index)));
    } else if (!found.ids) {
        const std::optional<std::size_t> column = findColumn(table(index), idColumn);
        found.ids = column ? table(index).sharedColumn(*column) : std::make_shared<const Column>();
    }
    return found;
}

const IdLookup& RecordNames::Scheme::indexed()
{
    lookup = lookup ? lookup : std::make_shared<const IdLookup>(ids);
    return *lookup;
}

void RecordNames::identifyBy(std::size_t index, const Table& stored)
{
    m_schemes[{index, ""}].ids = std::make_shared<const Column>(recordIdentities(stored));
}

void RecordNames::prepare()
{
    for (std::size_t index = 0; index < m_identified.size(); ++index) {
        scheme(index, m_identified[index].idColumn).indexed();
    }
}

std::string_view RecordNames::identityOf(Row record)
{
    const std::size_t index = m_tables.isCandidate(record) ? 1 : 0;
    return (*scheme(index, m_identified[index].idColumn).ids)[m_tables.rowOf(record)];
}

Buffer<std::uint64_t> RecordNames::hashes(std::span<const DecidedTable> identified)
{
    Buffer<std::uint64_t> all(m_tables.recordCount(), 0);
    for (std::size_t index = 0; index < identified.size(); ++index) {
        const Column& ids = *scheme(index, identified[index].idColumn).ids;
        const std::size_t first = index == 0 ? 0 : m_tables.firstCandidate();
        parallelRanges(ids.size(), 65536, [&](std::size_t begin, std::size_t end) {
            for (std::size_t row = begin; row < end; ++row) {
                all[first + row] = combineHashes(index, hashText(ids[row]));
            }
        });
    }
    return all;
}

Claims<RecordId> RecordNames::named(const Claims<Row>& claims)
{
    return claims.renamed<RecordId>([this](Row record) {
        return RecordId{m_tables.isCandidate(record) ? 1U : 0U, std::string(identityOf(record))};
    });
}

Row RecordNames::find(std::size_t index, const std::string& idColumn, const std::string& id)
{
    Scheme& found = scheme(index, idColumn);
    if (const Row row = found.indexed().find(id); row != noRow && !found.indexed().isRepeated(row)) {
        return index == 0 ? row : m_tables.firstCandidate() + row;
    }
    const auto unused = static_cast<Row>(m_tables.recordCount() + m_departed.size());
    return m_departed.try_emplace({&found, id}, unused).first->second;
}

std::optional<Claims<Row>> RecordNames::located(const Decision& decision)
{
    const auto isOurs = [&](const std::vector<DecidedTable>& tables) {
        return std::ranges::equal(tables, m_identified, {}, &DecidedTable::id, &DecidedTable::id);
    };
    const bool isSwapped = !isOurs(decision.tables);
    if (isSwapped && !isOurs({decision.tables.rbegin(), decision.tables.rend()})) {
        return std::nullopt;
    }
    return decision.claims.renamed<Row>([&](const RecordId& record) {
        const std::string& idColumn = decision.tables.at(record.table).idColumn;
        return find(isSwapped ? 1 - record.table : record.table, idColumn, record.id);
    });
}

SharedColumn RecordNames::visibleIds(std::size_t index, std::string_view idColumn)
{
    const Table& rows = table(index);
    if (!idColumn.empty()) {
        return rows.sharedColumn(requireColumn(rows, idColumn));
    }
    const std::string& named = m_identified[index].idColumn;
    const std::string column = named.empty() ? idColumnOf(rows) : named;
    const std::optional<std::size_t> found = column.empty() ? std::nullopt : findColumn(rows, column);
    return found ? rows.sharedColumn(*found) : scheme(index, {}).ids;
}

Column visibleIdsOfRecords(RecordNames& names, std::string_view idColumn)
{
    std::vector<Column> parts;
    for (std::size_t table = 0; table < names.identified().size(); ++table) {
        parts.push_back(*names.visibleIds(table, idColumn));
    }
    return Column::concatenate(parts);
}

} // namespace onefold
