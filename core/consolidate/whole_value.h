#pragma once

#include "core/consolidate/field_values.h"
#include "core/consolidate/shortlist.h"

namespace onefold {

/// Columns that survive from one record: the parts of a name or of an address, or one column alone.
class WholeValue {
public:
    WholeValue(const FieldValues& values, std::vector<std::size_t> columns);

    std::span<const std::size_t> columns() const { return m_columns; }
    bool isAddress() const { return m_isAddress; }

    /// Whether the bare cells show that `row` has nothing that `other` lacks.
    bool addsNothing(Row row, Row other) const;
    /// 2 if a record has the heart of it, such as the street; 1 if it has only other parts; 0 if it has none.
    int presenceIn(Row row) const;
    /// The filled parts, without those that only add to others, such as a country.
    int mainPartsIn(Row row) const;
    std::size_t lengthIn(Row row) const;
    /// Equal for records that have the same heart.
    std::uint64_t keyOf(Row row) const;
    std::size_t heartLengthIn(Row row) const;

    /// Keeps the records with the most whole words, and of those the commonest with the longest given name.
    void keepFullest(Shortlist& list) const;
    /// Higher for a family name that many bear, and so is no slip of the keys.
    int surnameFamiliarityIn(Row row) const;
    /// Of a person's family name, or of an organisation's name.
    std::string familyInitialIn(Row row) const;

    /// Gives each column the record to take it from: `chosen`, or one with the same value that has a part which it
    /// lacks, or spells one better.
    void assemble(Row chosen, std::span<const Row> group, std::span<Row> sources) const;

private:
    struct Name {
        std::string_view given;
        std::string_view family;
        std::pair<int, int> words; ///< Whole ones, and all.
        bool isBranch = false;
    };
    enum class Likeness { Differs, Close, Same };

    Name nameIn(Row row) const;
    Likeness likenessOf(std::span<const Row> sources, Row other) const;
    bool mayFill(std::size_t column, Row chosen, Row other, Likeness likeness) const;

    const FieldValues& m_values;
    std::vector<std::size_t> m_columns;
    std::vector<std::size_t> m_heart;
    bool m_isAddress;
};

} // namespace onefold
