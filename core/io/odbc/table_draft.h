#pragma once

#include "core/base/progress.h"
#include "core/io/odbc/address.h"
#include "core/table/table.h"

#include <map>

namespace onefold {

/// Throws unless `address` can be the name of a new table.
void checkNewTable(const DatabaseAddress& address, Progress& progress);

/// New tables of text columns, which appear only on commit(). A blank cell is written as NULL.
class TableDrafts {
public:
    explicit TableDrafts(Progress& progress) : m_progress(progress) {}

    /// Throws if the address names a table that exists.
    void add(const DatabaseAddress& address, const Table& table);
    void commit();

private:
    class Writer;
    friend void checkNewTable(const DatabaseAddress& address, Progress& progress);

    Progress& m_progress;
    std::map<std::string, std::shared_ptr<Writer>> m_writers; ///< By source.
};

} // namespace onefold
