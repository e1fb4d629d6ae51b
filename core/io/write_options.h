#pragma once

#include <string>
#include <vector>

namespace onefold {

struct WriteOptions {
    std::vector<std::string> columns; ///< Which to write, in this order; all if empty.
    char delimiter = ',';
    bool byteOrderMark = false; ///< Marks the file as meant for a spreadsheet, so that phones are guarded too.
    bool header = true;
    bool exact = false; ///< Turns the formula guard off.

    bool operator==(const WriteOptions&) const = default;
};

} // namespace onefold
