#pragma once

#include "core/fields/differences.h"
#include "core/match/match_tables.h"
#include "core/rules/match_rule.h"

#include <array>

namespace onefold {

/// One line of records that stand side by side: a column, or of two tables the columns that hold the same thing.
struct LaidField {
    std::string label;
    FieldKind kind = FieldKind::Other;
    std::array<std::vector<std::size_t>, 2> columns; ///< Of the first table, and of the second.
    bool identifies = false;                         ///< Whether it helps to tell who or what a record is.
};

enum class Agreement {
    Differs,
    Alone,  ///< Only one record has a value.
    Agrees, ///< In meaning, if not in spelling; blanks and placeholders aside.
    Empty,
};

/// Where a field stands when records are compared.
enum class Section {
    Differences,
    Agreements, ///< Of the fields that identify.
    Others,     ///< Ids, sources and dates of entry that differ, and what only one record has.
    Rest,       ///< The same everywhere, or empty.
};

struct PlacedField {
    Section section = Section::Rest;
    std::size_t field = 0;
};

/// How the records of one table, or of two, are set beside each other.
class RecordLayout {
public:
    RecordLayout() = default;
    RecordLayout(MatchTables tables, const RuleNode& rule);

    const MatchTables& tables() const { return m_tables; }
    const std::vector<LaidField>& fields() const { return m_fields; }

    /// The parts of a name or an address are joined, and several phones or e-mails stand one below the other.
    std::string valueOf(const LaidField& field, Row record) const;
    /// The name of the column that the value comes from, or begins in.
    const std::string& columnOf(const LaidField& field, Row record) const;
    /// What to mark in that value. A phone or an e-mail that `other` holds in any column is no difference.
    std::vector<ByteRange> marksOf(const LaidField& field, Row record, Row other) const;
    /// By field.
    std::vector<Agreement> agreementsOf(std::span<const Row> records) const;
    /// Every field, in the order in which a person wants to read them, given each one's agreement.
    std::vector<PlacedField> arranged(std::span<const Agreement> agreements) const;
    /// The records that share a value, in order of first appearance. Those with a blank are left out.
    std::vector<std::vector<Row>> partsBy(const LaidField& field, std::span<const Row> records) const;

    /// What a record is called in a list: its name or title, or else the first values that identify it.
    std::string headlineOf(Row record) const;

private:
    const std::vector<std::size_t>& columnsOf(const LaidField& field, Row record) const;
    Agreement agreementOf(const LaidField& field, std::span<const Row> records) const;
    bool holdsAnywhere(Row record, FieldKind kind, std::string_view value) const;
    void chooseHeadlines();

    MatchTables m_tables;
    std::vector<LaidField> m_fields;
    std::array<std::vector<std::size_t>, 2> m_headlines; ///< Indexes of fields, for each table.
};

} // namespace onefold
