#pragma once

#include "core/consolidate/record_chooser.h"
#include "core/consolidate/totals.h"

namespace onefold {

/// The choices of a Survivorship, made ready for one table. Any number of threads may use it at once.
class ColumnChoices {
public:
    /// What a choice gives one group in one column.
    struct Value {
        Row row = noRow;          ///< noRow if no record has a value.
        std::uint16_t column = 0; ///< Its place among the column's siblings.
        Reason reason = Reason::None;
    };
    struct OfColumn {
        std::vector<Value> values;         ///< By group; empty if the column has no choice.
        std::vector<std::string> combined; ///< By group, for sums and joins.
    };

    /// `columns` is over the table with its placeholders blank.
    ColumnChoices(const ConsolidationSettings& settings, Fields fields, ComparableColumns& columns);
    ColumnChoices(const ColumnChoices&) = delete;
    ColumnChoices& operator=(const ColumnChoices&) = delete;

    const Fields& fields() const { return m_fields; }
    const FieldValues& values() const { return m_values; }
    const Ranking& ranking() const { return m_ranking; }
    Survivor survivorOf(std::size_t column) const;

    /// By column. Each group has its records in the order that breaks ties; one of a single record is left alone.
    std::vector<OfColumn> choose(std::span<const Group> groups, const Progress& progress) const;
    std::string_view textOf(const OfColumn& chosen, std::size_t group, std::size_t column) const;
    /// The records whose values go into the sum or the join of a column.
    std::vector<Row> partsOf(Group group, std::size_t column) const;

private:
    std::size_t sourceColumnOf(const Value& value, std::size_t column) const;
    void combine(Group group, std::size_t column, Value& value, std::string& text) const;
    void placeSecondValues(Group group, std::size_t index, std::span<const std::size_t> siblings,
                           std::span<OfColumn> chosen) const;

    Fields m_fields;
    std::vector<ColumnChoice> m_choices;
    FieldValues m_values;
    Ranking m_ranking;
    std::vector<Survivor> m_survivors; ///< By column.
    std::vector<bool> m_standsAlone;
    std::vector<RecordChooser> m_choosers;
    std::map<std::size_t, Totals> m_totals;
};

} // namespace onefold
