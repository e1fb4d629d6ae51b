#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace onefold {

/// How several tables become one: which of their columns go under each column of the result.
struct Combination {
    struct Source {
        std::string name;     ///< What its rows have in the source column.
        std::string idColumn; ///< May be empty.
        bool isDuplicateFree = false;

        bool operator==(const Source&) const = default;
    };

    /// One source's columns under one of the result's. None leaves it blank; several are joined by spaces.
    using Origin = std::vector<std::string>;

    struct Target {
        std::string name;
        std::vector<Origin> from; ///< By source.
        bool active = true;

        bool operator==(const Target&) const = default;
    };

    std::string sourceColumn = "source";
    std::vector<Source> sources;
    std::vector<Target> columns;

    /// Takes out a source, and the columns that only it filled.
    void removeSource(std::size_t source);

    /// Fills a column from `origin`, which leaves its old place. What it pushes out gets a column of its own, so no
    /// edit loses data.
    void pair(std::size_t column, std::size_t source, const Origin& origin);

    /// Follows a source whose columns are now `names`: it forgets those that are gone, and adds those that are new.
    void followColumns(std::size_t source, const std::vector<std::string>& names);

    /// Gives each of a source's columns that has no place yet a new last column, named after it.
    void addUnusedColumns(std::size_t source, const std::vector<std::string>& names);

    bool operator==(const Combination&) const = default;
};

Combination combinationFromJson(std::string_view text);
std::string combinationToJson(const Combination& combination);

} // namespace onefold
