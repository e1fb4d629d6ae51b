#pragma once

#include "core/store/project.h"

#include <map>

namespace onefold {

/// The versions whose columns someone still holds. It keeps none of them alive. Stored rows, without their fixes, go
/// under the negated id of their storage.
class Project::LoadedVersions {
public:
    void remember(TableVersion version, const Table& rows)
    {
        std::vector<std::weak_ptr<const Column>>& columns = m_columns[version];
        columns.clear();
        for (std::size_t index = 0; index < rows.columnCount(); ++index) {
            columns.emplace_back(rows.sharedColumn(index));
        }
    }

    std::optional<Table> find(TableVersion version, const TableInfo& info) const
    {
        const auto found = m_columns.find(version);
        if (found == m_columns.end()) {
            return std::nullopt;
        }
        Table rows;
        for (std::size_t index = 0; index < info.columns.size(); ++index) {
            SharedColumn column = found->second.at(index).lock();
            if (!column) {
                return std::nullopt;
            }
            rows.addColumn(info.columns[index], std::move(column));
        }
        return rows;
    }

    /// After a rollback, when the numbers of the undone versions may be given out again.
    void clear() { m_columns.clear(); }

private:
    std::map<TableVersion, std::vector<std::weak_ptr<const Column>>> m_columns;
};

} // namespace onefold
