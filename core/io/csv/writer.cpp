#include "core/io/csv/writer.h"

#include "core/base/pipeline.h"
#include "core/io/csv/scan.h"
#include "core/io/formula_guard.h"
#include "core/table/cell_bytes.h"
#include "core/text/normalize.h"

#include <array>

namespace onefold {
namespace {

constexpr std::size_t blockBytes = std::size_t{256} << 10;

constexpr std::array<bool, 256> mayNeedGuard = [] {
    std::array<bool, 256> table{};
    for (std::size_t c = 0; c < table.size(); ++c) {
        table[c] = mayStartFormula(static_cast<char>(c));
    }
    return table;
}();

/// The text of some rows.
class TextBlock {
public:
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t guardedCount = 0;

    std::string_view text() const { return {m_text.data(), m_text.size()}; }

    void format(const Table& table, const WriteOptions& options)
    {
        survey(table, options.delimiter);
        const char delimiter = options.delimiter;
        const bool isGuarding = !options.exact;
        char* out = m_text.data();
        for (std::size_t row = begin; row < end; ++row) {
            // A reader skips an empty row, and splits a lone column at whatever looks like a delimiter.
            bool forcesQuotes = isEmptyRow(row) || (m_sources.size() == 1 && holdsAnyDelimiter(row));
            for (const Source& source : m_sources) {
                const std::string_view cell = (*source.column)[row];
                const bool isGuarded = mayNeedGuard[static_cast<unsigned char>(*cell.data())] && isGuarding &&
                                       needsFormulaGuard(cell, options.byteOrderMark);
                const bool isQuoted = forcesQuotes || (source.mayNeedQuotes && csv::needsQuotes(cell, delimiter));
                out = isGuarded || isQuoted ? writeWithCare(cell, isGuarded, isQuoted, out) : copyPadded(cell, out);
                *out++ = delimiter;
                forcesQuotes = false;
            }
            out[-1] = '\n';
        }
        m_text.resize(static_cast<std::size_t>(out - m_text.data()));
    }

private:
    struct Source {
        const Column* column;
        bool mayNeedQuotes;
    };

    /// One vector scan of a column's bytes spares most columns a look at each cell.
    void survey(const Table& table, char delimiter)
    {
        constexpr std::size_t mostAddedBytes = 4;
        guardedCount = 0;
        m_sources.clear();
        std::size_t room = Column::padding;
        for (std::size_t index = 0; index < table.columnCount(); ++index) {
            const std::string_view bytes = bytesOfCells(table.column(index), begin, end);
            m_sources.push_back({&table.column(index), csv::needsQuotes(bytes, delimiter)});
            room += bytes.size() * (m_sources.back().mayNeedQuotes ? 2 : 1) + (end - begin) * mostAddedBytes;
        }
        m_text.clear();
        m_text.resize(room);
    }

    bool isEmptyRow(std::size_t row) const
    {
        return std::ranges::all_of(m_sources, [row](const Source& source) {
            const std::string_view cell = (*source.column)[row];
            return cell.empty() || (static_cast<unsigned char>(cell.front()) <= ' ' && trimmed(cell).empty());
        });
    }

    bool holdsAnyDelimiter(std::size_t row) const
    {
        return (*m_sources.front().column)[row].find_first_of(",;|\t") != std::string_view::npos;
    }

    char* writeWithCare(std::string_view cell, bool isGuarded, bool isQuoted, char* out)
    {
        if (isQuoted) {
            *out++ = '"';
        }
        if (isGuarded) {
            *out++ = '\'';
            ++guardedCount;
        }
        for (const char c : cell) {
            *out++ = c;
            if (c == '"') {
                *out++ = c;
            }
        }
        if (isQuoted) {
            *out++ = '"';
        }
        return out;
    }

    std::vector<Source> m_sources;
    Buffer<char> m_text;
};

} // namespace

CsvWriter::CsvWriter(WriteOptions options, std::function<void(std::string_view)> send)
    : m_options(std::move(options)), m_send(std::move(send))
{
}

void CsvWriter::write(const Table& table, Progress& progress)
{
    if (!std::exchange(m_isStarted, true)) {
        m_send(m_options.byteOrderMark ? "\xEF\xBB\xBF" : "");
        Table header;
        for (const std::string& name : table.names()) {
            header.addColumn(name, Column{name});
        }
        if (Progress uncounted; m_options.header) {
            writeRows(header, uncounted);
        }
    }
    writeRows(table, progress);
}

void CsvWriter::writeRows(const Table& table, Progress& progress)
{
    std::size_t bytes = 1;
    for (std::size_t index = 0; index < table.columnCount(); ++index) {
        bytes += table.column(index).byteCount() + table.rowCount();
    }
    const std::size_t rowsPerBlock = 1 + table.rowCount() * blockBytes / bytes;
    std::vector<TextBlock> blocks(Pipeline::slotCount());
    std::size_t next = 0;
    const auto start = [&](std::size_t slot) {
        blocks[slot].begin = next;
        blocks[slot].end = next = std::min(next + rowsPerBlock, table.rowCount());
        return blocks[slot].begin < next;
    };
    const auto finish = [&](std::size_t slot) {
        m_send(blocks[slot].text());
        m_guardedCount += blocks[slot].guardedCount;
        progress.advance(blocks[slot].end - blocks[slot].begin);
    };
    Pipeline{start, [&](std::size_t slot) { blocks[slot].format(table, m_options); }, finish}.run(blocks.size());
}

} // namespace onefold
