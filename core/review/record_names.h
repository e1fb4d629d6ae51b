#pragma once

#include "core/match/match_tables.h"
#include "core/rules/decision.h"
#include "core/table/id_lookup.h"

#include <map>

namespace onefold {

/// Translates between the records of a match and their lasting identities. Nothing is worked out until it is needed.
class RecordNames {
public:
    /// `identified` has an entry for each of the one or two tables.
    RecordNames(MatchTables tables, std::vector<DecidedTable> identified);

    const MatchTables& tables() const { return m_tables; }
    const std::vector<DecidedTable>& identified() const { return m_identified; }

    /// Where a table's cells have been fixed, its records are still known by their `stored` content. Call it first.
    void identifyBy(std::size_t table, const Table& stored);
    /// Does now what the first call of named() and located() would.
    void prepare();

    std::string_view identityOf(Row record);
    /// Of every record's identity under these id columns; 0 where a table has lost its column.
    Buffer<std::uint64_t> hashes(std::span<const DecidedTable> identified);
    Claims<RecordId> named(const Claims<Row>& claims);

    /// Nothing for a decision about other tables. A record that has left its table gets a number past the last
    /// record, so that chains of decisions through it still hold.
    std::optional<Claims<Row>> located(const Decision& decision);

    /// The ids that people and labels files go by: those of `idColumn`, else of the table's id column, else of a column
    /// called `id`, else the identities. Throws if `idColumn` is named and missing.
    SharedColumn visibleIds(std::size_t table, std::string_view idColumn = {});

private:
    struct Scheme {
        SharedColumn ids;
        std::shared_ptr<const IdLookup> lookup;

        const IdLookup& indexed();
    };

    const Table& table(std::size_t index) const { return index == 0 ? m_tables.suspects : *m_tables.candidates; }
    Scheme& scheme(std::size_t table, const std::string& idColumn);
    Row find(std::size_t table, const std::string& idColumn, const std::string& id);

    MatchTables m_tables;
    std::vector<DecidedTable> m_identified;
    /// Decisions made before an id column was named, or under another one, still find their records.
    std::map<std::pair<std::size_t, std::string>, Scheme> m_schemes;
    std::map<std::pair<const Scheme*, std::string>, Row> m_departed;
};

/// The visible id of every record of a match.
Column visibleIdsOfRecords(RecordNames& names, std::string_view idColumn = {});

} // namespace onefold
