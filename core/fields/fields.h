#pragma once

#include "core/fields/field_kind.h"
#include "core/table/table.h"

namespace onefold {

/// What one column holds.
struct Field {
    std::string column;
    FieldKind kind = FieldKind::Other;
    /// Tells apart the names or the addresses of a record: all parts of the billing address share one number, and all
    /// parts of the shipping address another. The record's own name and its main address are 0.
    int group = 0;

    bool operator==(const Field&) const = default;
};

using Fields = std::vector<Field>;

/// One for each column, in the table's order: the stated kind, or else what the header and the values show.
/// Neither the order of the rows nor that of the columns matters.
Fields fieldsOf(const Table& table);

} // namespace onefold
