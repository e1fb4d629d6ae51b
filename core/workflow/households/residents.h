#pragma once

#include "core/base/progress.h"
#include "core/fields/fields.h"
#include "core/fields/flags.h"
#include "core/text/dates.h"

namespace onefold {

/// A name as it goes on a letter.
struct Resident {
    std::string title;
    std::string given;
    std::string family; ///< Or the name of a firm.
    std::string generation;
};

/// What a table says of each record's person and home, whichever columns it has.
class ResidentColumns {
public:
    ResidentColumns(const Table& table, const Dictionaries& dictionaries, Progress& progress);

    /// One, or two for `Laura and Andrew Clark`; none for a record with no name.
    std::vector<Resident> residents(Row row) const;
    bool isDeceased(Row row) const;
    bool refusesPost(Row row) const;
    /// Higher for a record whose address is likelier to be the present one.
    std::int64_t recency(Row row) const;

    /// The indexes of the columns that make up the address.
    const std::vector<std::size_t>& addressColumns() const { return m_addressColumns; }

    /// In comparable form, by row. `street` holds the number too, or the box.
    struct Homes {
        Column street;
        Column unit;
        Column postcode;
        Column town;
    };
    const Homes& homes() const { return m_homes; }

private:
    std::string_view cell(Row row, FieldKind kind) const;
    bool hasStatus(Row row, Bar bar) const;
    void readHomes(Progress& progress);

    const Table& m_table;
    const Dictionaries& m_dictionaries;
    Fields m_fields;
    std::array<std::optional<std::size_t>, fieldKindCount> m_columns;
    std::vector<std::size_t> m_addressColumns;
    std::vector<std::size_t> m_deaths;
    std::vector<std::size_t> m_postalFlags;
    std::vector<std::size_t> m_statuses; ///< Categories in which some cell speaks of a death or bars letters.
    std::vector<std::pair<std::size_t, DateOrder>> m_dates;
    Homes m_homes;
};

} // namespace onefold
