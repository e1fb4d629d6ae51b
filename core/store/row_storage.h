#pragma once

#include "core/base/progress.h"
#include "core/store/database.h"
#include "core/table/table.h"

namespace onefold {

/// The SQL table `onefold_rows_<id>`: TEXT columns `c1`, `c2`…, and a rowid for each row from 1. Rows are only added.
/// For use within Database::read or write.
class RowStorage {
public:
    /// Rows that follow one another, from 0.
    struct Stretch {
        std::size_t begin;
        std::size_t end;
    };

    RowStorage(Database& database, std::int64_t id);

    const std::string& sqlName() const { return m_name; }
    std::size_t rowCount() const;

    void create(std::size_t columnCount);
    void drop();
    /// Adds the rows of `table` from `first` on.
    void add(const Table& table, std::size_t first, Progress& progress);
    /// The first `rowCount` rows, read on all cores.
    Table load(std::span<const std::string> names, std::size_t rowCount, Progress& progress) const;
    /// The same for these rows, in that order.
    Table load(std::span<const std::string> names, std::span<const Stretch> stretches, Progress& progress) const;

private:
    void insert(const Table& table, std::size_t begin, std::size_t end, std::size_t rowsAtOnce, Progress& progress);
    void loadPart(Database& database, std::span<const Stretch> stretches, std::size_t roomForRows,
                  std::span<Column> columns, Progress& progress) const;

    Database& m_database;
    std::string m_name;
};

} // namespace onefold
