#pragma once

#include "core/fields/field_kind.h"
#include "core/table/table.h"

namespace onefold {

/// What one column holds.
struct Field {
    std::string column;
    FieldKind kind = FieldKind::Other;
    /// Tells apart the names or the addresses of a record: all parts of the billing address share one number, and all
    /// parts of the shipping address another. The record's own name and its main address are 0. A spouse's phone
    /// or date of birth has the number of the spouse's name; a record's own two phones are both 0.
    int group = 0;

    bool operator==(const Field&) const = default;
};

using Fields = std::vector<Field>;

/// One for each column, in the table's order: the stated kind, or else what the header and the values show.
/// Neither the order of the rows nor that of the columns matters.
/// A column's values are read once in its life, so to ask again is cheap.
Fields fieldsOf(const Table& table);

/// The indexes of the columns of that kind, in any group.
std::vector<std::size_t> columnsOfKind(const Fields& fields, FieldKind kind);

/// The first column of that kind in that group.
std::optional<std::size_t> columnOfKind(const Fields& fields, FieldKind kind, int group = 0);

/// The name of the column that gives each record an id of its own; empty if there is none.
std::string idColumnOf(const Table& table);

/// The same, unless it only numbers the rows and its header does not call it an id. Such numbers would belong to other
/// records in a newer file.
std::string lastingIdColumnOf(const Table& table);

} // namespace onefold
