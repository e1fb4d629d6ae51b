#pragma once

#include "core/base/progress.h"
#include "core/io/read_request.h"
#include "core/io/text_source.h"
#include "tests/fuzz/fuzzing.h"

namespace onefold::fuzz {

inline void checkCells(const Table& table, double /*share*/)
{
    for (std::size_t index = 0; index < table.columnCount(); ++index) {
        for (std::size_t row = 0; row < table.rowCount(); ++row) {
            require(firstInvalidByte(table.cell(row, index)) == std::string_view::npos);
        }
    }
}

inline void tryWorkbook(std::string file, void (*read)(ByteSource&, const ReadRequest&, ReadReport&, Progress&))
{
    ByteSource source = ByteSource::ofText("input", std::move(file));
    Progress progress;
    accepted([&] {
        ReadReport report;
        read(source, {.consume = checkCells}, report, progress);
        return report;
    });
}

} // namespace onefold::fuzz
