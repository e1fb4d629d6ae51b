#pragma once

#include "core/fields/fields.h"

namespace onefold {

/// A table's cells as a merge sees them: by the kind of their column, and with all spellings of a value as one.
class FieldValues {
public:
    /// A column that `fields` lacks is not merged.
    FieldValues(Table table, const Fields& fields);

    const Table& table() const { return m_table; }
    bool isMerged(std::size_t column) const { return column < m_fields.size() && m_fields[column].has_value(); }
    FieldKind kind(std::size_t column) const { return isMerged(column) ? m_fields[column]->kind : FieldKind::Other; }
    std::vector<std::size_t> columnsOf(FieldKind kind) const;
    /// The columns among which a phone or an e-mail may move, `column` included. For other kinds, it alone.
    std::span<const std::size_t> siblingsOf(std::size_t column) const { return m_siblings[column]; }

    /// Trimmed, and empty for a blank or a placeholder.
    std::string_view text(Row row, std::size_t column) const;
    /// Equal for all spellings of a value, and 0 for none.
    std::uint64_t key(Row row, std::size_t column) const { return keyOf(text(row, column), column); }
    std::uint64_t keyOf(std::string_view text, std::size_t column) const;

private:
    struct Known {
        std::uint64_t question = 0;
        std::uint64_t key = 0;
        std::optional<bool> isValue;
    };

    Known& known(std::string_view text, FieldKind kind) const;

    Table m_table;
    std::vector<std::optional<Field>> m_fields;
    std::vector<std::vector<std::size_t>> m_siblings;
    std::uint64_t m_serial;
};

/// Of two spellings of one value: `McDonald` against `MCDONALD`, `Muñoz` against `Munoz`, `02111` against `2111`.
bool isBetterWritten(FieldKind kind, std::string_view text, std::string_view other);

/// Whether a postcode has digits that an otherwise equal one lacks, as `97202-1146` has beside `97202`.
bool extendsPostcode(std::string_view postcode, std::string_view other);

/// Whether `fuller` says all that `text` does, and perhaps more: `Owen` for `O.`, `12 Mill Rd Apt 4` for `12 Mill
/// Road`.
bool isShortFor(FieldKind kind, std::string_view text, std::string_view fuller);

} // namespace onefold
