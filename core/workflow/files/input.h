#pragma once

#include "core/base/progress.h"
#include "core/fields/stated_kinds.h"
#include "core/io/read_options.h"

namespace onefold {

/// A table to read, and how.
struct Input {
    /// A CSV, TSV, XLSX or SQLite file, `-` for standard input, `PROJECT.onefold:TABLE` or `BOOK.xlsx:SHEET`.
    std::string location;
    ReadOptions options;
    std::vector<std::string> columns; ///< Reads only these, in this order, which is faster; all if empty.
    bool keepRejects = false;         ///< Lists malformed rows in the report. Otherwise they are an Error.
    std::optional<std::string> text;  ///< Pasted text to read instead; `location` then only names it in messages.
    StatedKinds kinds;                ///< Of those columns that the input has. They overrule a stored table's.
};

struct InputTable {
    Table rows;
    ReadReport report;
};

InputTable readInput(const Input& input, Progress& progress);

/// Hands over the rows in order, some thousands at a time, while other cores read ahead. A text file of any length
/// takes a few megabytes. There is at least one batch, and the cuts do not depend on the number of threads.
/// `consume` runs on any thread, one call at a time.
ReadReport streamInput(const Input& input, Progress& progress, const std::function<void(const Table&)>& consume);

/// The start of an input as it would be read. To change a guess, set it in the input's options and ask again.
/// It uses up a pipe.
struct Preview {
    Table rows;
    ReadReport report;
    std::vector<std::string> notices;
    std::string problem; ///< Why it cannot be read this way; empty if it can.
    bool isEncodingProblem = false;
};

Preview previewInput(const Input& input, std::size_t mostRows = 200);
Preview previewInput(const Input& input, Progress& progress, std::size_t mostRows = 200);

/// The encodings worth offering in a list.
struct NamedEncoding {
    std::string_view name;
    std::string_view description;
};
std::span<const NamedEncoding> commonEncodings();

/// The file that a location refers to: `p.onefold` for `p.onefold:people`.
std::string fileOfLocation(const std::string& location);

/// A name for the table at a location: `people` for `data/people.csv`.
std::string tableNameOfLocation(const std::string& location);

/// The columns `line, reason, text`.
Table rejectedRowsTable(std::span<const RejectedRow> rows);

/// A whole file, or standard input for `-`: as it is, and decoded as its byte-order mark says or else as UTF-8.
std::string readBytes(const std::string& path);
std::string readText(const std::string& path);

} // namespace onefold
