#pragma once

#include "core/base/progress.h"
#include "core/store/stored_table.h"

namespace onefold {

class Database;

struct Document {
    std::string name;
    std::string content; ///< JSON text, or any bytes.
    std::string savedAt; ///< UTC, as 2027-01-31T09:30:00Z.
};

struct LogEntry {
    std::int64_t sequence = 0; ///< From 1 within its stream.
    std::string time;          ///< UTC, as 2027-01-31T09:30:00Z.
    std::string who;
    std::string json;
};

/// A project file. Every change is committed before its call returns, or else throws Error and changes nothing.
/// Any thread may call any member; calls take turns, and may wait for the disk.
class Project {
public:
    enum class Mode { Open, OpenOrCreate };

    explicit Project(const std::string& path, Mode mode = Mode::Open);
    ~Project();

    const std::string& path() const;
    /// A file without write permission can be looked at; each change to it is refused.
    bool isReadOnly() const;
    /// Commits all that `changes` does, or none of it.
    void transaction(const std::function<void()>& changes);

    /// The present version of each table, oldest table first. Names are unique whatever their letter case.
    std::vector<TableInfo> tables() const;
    std::optional<TableInfo> findTable(std::string_view name) const;
    /// As findTable, but throws an Error that names the nearest table.
    TableInfo table(std::string_view name) const;
    /// Oldest first.
    std::vector<TableInfo> versions(std::string_view name) const;
    TableInfo version(TableVersion version) const;

    /// While anyone holds a version's columns, loading it again gives the same ones at no cost.
    Table loadRows(TableVersion version, Progress& progress) const;
    std::vector<RejectedRow> rejectedRows(TableVersion version) const;

    /// Makes a table, or a new version of the table of that name. Earlier versions stay.
    TableInfo saveTable(const std::string& name, const TableContent& content, Progress& progress);
    void renameTable(std::string_view name, const std::string& newName);
    /// Its values must be filled and distinct, now and in later versions. An empty `column` unsets it.
    TableInfo setIdColumn(std::string_view name, std::string_view column, Progress& progress);
    /// Saves the kinds and the id column of `info`, unchecked, as those of its version.
    TableInfo describeVersion(const TableInfo& info);
    /// Takes a table off the list. Its rows stay in the file until eraseRemovedTables.
    void removeTable(std::string_view name);
    /// Makes a version its table's present one again, which undoes appending, replacing and removing.
    TableInfo restoreVersion(TableVersion version);
    /// Frees the space of removed tables, but for their pinned versions, which stay loadable.
    void eraseRemovedTables();
    void pinVersion(TableVersion version);

    /// Documents are whatever a feature saves under a `kind` of its own: rules, page state, sketches, runs.
    void saveDocument(std::string_view kind, std::string_view name, std::string_view content);
    std::optional<std::string> document(std::string_view kind, std::string_view name) const;
    /// These two are in the order of first saving.
    std::vector<Document> documents(std::string_view kind) const;
    std::vector<std::string> documentNames(std::string_view kind) const;
    void removeDocument(std::string_view kind, std::string_view name);

    /// A log only grows: nothing changes or removes an entry.
    LogEntry appendToLog(std::string_view stream, std::string_view who, std::string_view json);
    std::vector<LogEntry> log(std::string_view stream, std::int64_t afterSequence = 0) const;

private:
    class LoadedVersions;

    std::unique_ptr<Database> m_database;
    std::unique_ptr<LoadedVersions> m_loaded;
};

} // namespace onefold
