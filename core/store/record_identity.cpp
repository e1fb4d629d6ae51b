#include "core/store/record_identity.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/table/id_lookup.h"
#include "core/table/numbering.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

namespace onefold {
namespace {

constexpr std::size_t rowsPerPart = 16384;

/// A sum over the filled cells, so that neither the order of the columns nor an added blank one changes it.
Buffer<std::uint64_t> contentHashes(const Table& table)
{
    Buffer<std::uint64_t> hashes(table.rowCount(), 0);
    parallelRanges(table.rowCount(), rowsPerPart, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = 0; index < table.columnCount(); ++index) {
            const std::uint64_t name = hashText(normalized(table.names()[index]));
            const Column& column = table.column(index);
            for (std::size_t row = begin; row < end; ++row) {
                hashes[row] += column[row].empty() ? 0 : combineHashes(name, hashText(column[row]));
            }
        }
    });
    return hashes;
}

} // namespace

Column recordIdentities(const Table& table, std::string_view idColumn)
{
    if (!idColumn.empty()) {
        return table.column(requireColumn(table, idColumn));
    }
    const Buffer<std::uint64_t> hashes = contentHashes(table);
    const Numbering contents = numberDistinct(
        hashes.size(), [&](Row row) { return nonBlankHash(hashes[row]); },
        [&](Row a, Row b) { return hashes[a] == hashes[b]; });
    Buffer<std::uint32_t> seen(contents.firstRows.size(), 0);
    Buffer<std::uint32_t> occurrences(hashes.size());
    for (std::size_t row = 0; row < hashes.size(); ++row) {
        occurrences[row] = ++seen[contents.ids[row]];
    }
    return Column::generate(hashes.size(), [&](Row row, std::string& text) {
        for (int shift = 60; shift >= 0; shift -= 4) {
            text += "0123456789abcdef"[(hashes[row] >> shift) & 0xF];
        }
        if (occurrences[row] > 1) {
            text += '-' + std::to_string(occurrences[row]);
        }
    });
}

void checkIdColumn(const Table& table, std::string_view idColumn)
{
    const SharedColumn& column = table.sharedColumn(requireColumn(table, idColumn));
    const Column& cells = *column;
    const IdLookup lookup(column);
    const Row repeat = lookup.firstRepeat();
    for (Row row = 0; row < std::min<std::size_t>(cells.size(), repeat); ++row) {
        if (trimmed(cells[row]).empty()) {
            throw Error(fmt::format(R"(The column "{}" cannot be the id: it is blank in row {}.)", idColumn, row + 1));
        }
    }
    if (repeat != noRow) {
        throw Error(fmt::format(R"(The column "{}" cannot be the id: rows {} and {} both have "{}".)", idColumn,
                                lookup.find(cells[repeat]) + 1, repeat + 1, cells[repeat]));
    }
}

} // namespace onefold
