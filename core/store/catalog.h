#pragma once

#include "core/store/database.h"
#include "core/store/stored_table.h"

#include <map>

namespace onefold {

/// Every version of every table of a project, as read at one moment. For use within Database::read or write.
class Catalog {
public:
    struct Entry {
        TableInfo info;
        std::int64_t rowsId = 0;
        TableVersion presentVersion = 0; ///< Of its table; 0 if that was removed.
    };

    explicit Catalog(Database& database);

    std::vector<TableInfo> tables() const;
    std::optional<TableInfo> findTable(std::string_view name) const;
    TableInfo table(std::string_view name) const;
    std::vector<TableInfo> versionsOf(std::int64_t tableId) const;
    const Entry& entry(TableVersion version) const;

private:
    std::map<TableVersion, Entry> m_entries;
};

/// The JSON that is stored with a version.
std::string versionDetails(const TableInfo& info);

/// Gives a table the SQL view that shows its present rows under their real headers, or none if it was removed.
void refreshView(Database& database, std::int64_t tableId);

} // namespace onefold
