#pragma once

#include "core/fields/fields.h"
#include "core/rules/cleaning.h"

namespace onefold {

using Kinds = std::initializer_list<FieldKind>;
using Names = std::vector<std::string>;

/// Finds the columns of one table that a comparison needs, and makes by cleaning steps those that the table lacks.
/// A name is empty if there is no such column.
class RecordColumns {
public:
    explicit RecordColumns(const Table& table);

    const Table& table() const { return m_table; }
    FieldKind kindOf(const std::string& column) const;

    /// The record's own columns of those kinds that hold anything, in an order that is not the table's: by kind, then
    /// the fullest first.
    Names all(Kinds kinds, int group = 0) const;
    std::string best(Kinds kinds, int group = 0) const;
    /// Of the fullest such column.
    double filledShare(Kinds kinds) const;
    /// Of those of the first of `kinds` that there is, the one with the most different values.
    std::string mostVaried(Kinds kinds) const;

    /// Whether there are more than `times` rows to each combination of values.
    bool recur(const Names& columns, double times = 2) const;

    /// The given name, family name or generation, from a column of its own or from the whole name.
    std::string namePart(FieldKind part);
    /// One column with the filled cells of all.
    std::string joined(const Names& columns, std::string_view name, std::string_view separator,
                       bool keepBlanks = false);

    struct Place {
        std::string whole; ///< As the Address algorithm reads it.
        std::string line;
        std::string postcode;
        std::string town;
    };
    /// The main address first.
    std::vector<Place> places();
    /// The postcode and town alone.
    Place area();

    /// Notes that the rule reads a column, whose placeholders must then be blank.
    const std::string& use(const std::string& column);
    /// The table's own columns that were used, by name.
    const Names& used() const { return m_used; }
    const CleaningSteps& steps() const { return m_steps; }

private:
    double filledShare(std::size_t column) const;
    std::string newName(std::string_view name) const;
    std::string parsedPart(const std::string& column, FieldKind kind, FieldKind part);
    Place place(int group);

    const Table& m_table;
    Fields m_fields;
    mutable std::vector<double> m_filledShares;
    Names m_used;
    CleaningSteps m_steps;
};

} // namespace onefold
