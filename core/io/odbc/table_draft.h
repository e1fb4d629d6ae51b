#pragma once

#include "core/base/progress.h"
#include "core/io/odbc/address.h"
#include "core/table/table.h"

namespace onefold {

/// A new table of text columns in a database, which appears whole or not at all. A blank cell is written as NULL.
class TableDraft {
public:
    /// Connects, and throws if the address names a table that exists.
    TableDraft(const DatabaseAddress& address, Progress& progress);
    ~TableDraft();

    /// Call it once.
    void write(const Table& table);
    void commit();

private:
    class Writer;

    std::unique_ptr<Writer> m_writer;
};

} // namespace onefold
