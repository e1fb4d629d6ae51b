#pragma once

#include "core/fields/detect/column_guess.h"

#include <functional>

namespace onefold::detect {

/// All of a table's columns while their kinds are being worked out.
class TableGuess {
public:
    /// 0 or less rules a column out.
    using Score = std::function<double(const ColumnGuess&)>;

    explicit TableGuess(std::span<ColumnGuess> columns) : m_columns(columns) {}

    std::span<ColumnGuess> columns() const { return m_columns; }

    /// Null if there is none. Ties go by content, so that the order of columns is of no account.
    ColumnGuess* best(const Score& score) const;
    /// The fullest column that is known to be of one of those kinds, or null.
    const ColumnGuess* find(std::initializer_list<FieldKind> kinds) const;
    bool has(std::initializer_list<FieldKind> kinds) const { return find(kinds) != nullptr; }
    bool hasPeople() const { return has({FieldKind::PersonName, FieldKind::GivenName, FieldKind::FamilyName}); }
    /// Gives `kind` to the best of the columns of which nothing is known, unless another has it.
    void assign(FieldKind kind, const Score& score) const;

private:
    std::span<ColumnGuess> m_columns;
};

// The steps of guessTogether(), in their order.
void findPeopleAndFirms(const TableGuess& table);
void findAddresses(const TableGuess& table);
void findId(const TableGuess& table);
void findCoordinates(const TableGuess& table);
/// Settles what `name`, `title` and `description` are of, and finds the like among columns without a header.
void nameTheThing(const TableGuess& table);

/// Many a family name is a small town's too.
bool holdsTowns(const ValueEvidence& values);

} // namespace onefold::detect
