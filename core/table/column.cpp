#include "core/table/column.h"

#include "core/base/error.h"
#include "core/base/parallel.h"

namespace onefold {
namespace {

constexpr std::size_t mostBytes = std::numeric_limits<std::uint32_t>::max();
constexpr std::size_t rowsPerPart = 16384;

} // namespace

Column::Column(std::initializer_list<std::string_view> cells)
{
    for (const std::string_view cell : cells) {
        append(cell);
    }
}

Column Column::generate(std::size_t count, const std::function<void(Row, std::string&)>& write)
{
    const auto fill = [&](std::size_t begin, std::size_t end, Column& part) {
        part.truncate(0);
        part.reserve(end - begin, 0);
        std::string text;
        for (std::size_t row = begin; row < end; ++row) {
            text.clear();
            write(static_cast<Row>(row), text);
            part.append(text);
        }
    };
    Column whole;
    if (count <= rowsPerPart) {
        fill(0, count, whole);
        return whole;
    }
    // The parts are used again in each round, since fresh memory costs more than the copying does.
    std::vector<Column> parts(8 * threadCount());
    std::vector<std::size_t> firstByte(parts.size() + 1);
    whole.m_starts.resize(count + 1);
    for (std::size_t first = 0; first < count; first += parts.size() * rowsPerPart) {
        const std::size_t rows = std::min(parts.size() * rowsPerPart, count - first);
        parallelRanges(rows, rowsPerPart, [&](std::size_t begin, std::size_t end) {
            fill(first + begin, first + end, parts[begin / rowsPerPart]);
        });
        const std::size_t used = (rows + rowsPerPart - 1) / rowsPerPart;
        firstByte[0] = whole.m_starts[first];
        for (std::size_t at = 0; at < used; ++at) {
            firstByte[at + 1] = firstByte[at] + parts[at].byteCount();
        }
        if (const std::size_t bytes = firstByte[used]; bytes + padding > whole.m_bytes.size()) {
            const std::size_t toCome = bytes * (count - first - rows) / (first + rows);
            whole.resizeBytes(std::max(bytes, std::min({bytes + toCome + toCome / 4, 64 * bytes, mostBytes})));
        }
        parallelFor(used, [&](std::size_t at) { whole.place(parts[at], first + at * rowsPerPart, firstByte[at]); });
    }
    if (whole.m_bytes.size() > 2 * whole.byteCount() + padding) {
        whole.resizeBytes(whole.byteCount());
    }
    return whole;
}

Column Column::concatenate(std::span<const Column> parts)
{
    std::vector<std::size_t> firstCell{0};
    std::vector<std::size_t> firstByte{0};
    for (const Column& part : parts) {
        firstCell.push_back(firstCell.back() + part.size());
        firstByte.push_back(firstByte.back() + part.byteCount());
    }
    Column whole;
    whole.resizeBytes(firstByte.back());
    whole.m_starts.resize(firstCell.back() + 1);
    parallelFor(parts.size(),
                [&](std::size_t index) { whole.place(parts[index], firstCell[index], firstByte[index]); });
    return whole;
}

void Column::reserve(std::size_t cells, std::size_t bytes)
{
    m_starts.reserve(cells + 1);
    if (bytes + padding > m_bytes.size()) {
        resizeBytes(std::min(bytes, mostBytes));
    }
}

void Column::append(const Column& cells)
{
    const std::size_t firstCell = size();
    const std::size_t firstByte = byteCount();
    if (firstByte + cells.byteCount() + padding > m_bytes.size()) {
        grow(firstByte + cells.byteCount());
    }
    m_starts.resize(m_starts.size() + cells.size());
    place(cells, firstCell, firstByte);
}

Column Column::gathered(std::span<const Row> rows) const
{
    Column result;
    result.m_starts.resize(rows.size() + 1);
    std::size_t bytes = 0;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        bytes += rows[at] == noRow ? 0 : (*this)[rows[at]].size();
        result.m_starts[at + 1] = static_cast<std::uint32_t>(bytes);
    }
    result.resizeBytes(bytes);
    parallelRanges(rows.size(), rowsPerPart, [&](std::size_t begin, std::size_t end) {
        for (std::size_t at = begin; at < end; ++at) {
            if (rows[at] == noRow) {
                continue;
            }
            // Rows that follow one another are copied at once.
            const std::size_t first = at;
            while (at + 1 < end && rows[at + 1] == rows[at] + 1) {
                ++at;
            }
            std::copy(m_bytes.data() + m_starts[rows[first]], m_bytes.data() + m_starts[rows[at] + 1],
                      result.m_bytes.data() + result.m_starts[first]);
        }
    });
    return result;
}

bool Column::operator==(const Column& other) const
{
    return m_starts == other.m_starts && std::equal(m_bytes.data(), m_bytes.data() + byteCount(), other.m_bytes.data());
}

void Column::place(const Column& cells, std::size_t firstCell, std::size_t firstByte)
{
    std::copy_n(cells.m_bytes.data(), cells.byteCount(), m_bytes.data() + firstByte);
    std::transform(cells.m_starts.begin() + 1, cells.m_starts.end(), m_starts.data() + firstCell + 1,
                   [offset = static_cast<std::uint32_t>(firstByte)](std::uint32_t start) { return start + offset; });
}

void Column::grow(std::size_t bytes)
{
    resizeBytes(std::max(bytes, std::min(2 * m_bytes.size(), mostBytes)));
}

void Column::resizeBytes(std::size_t bytes)
{
    if (bytes > mostBytes) {
        throw Error("A column holds more than 4 GiB of text, which is the limit. Split the table.");
    }
    Buffer<char> larger(bytes + padding);
    std::copy_n(m_bytes.data(), std::min(m_bytes.size(), bytes), larger.data());
    m_bytes = std::move(larger);
}

} // namespace onefold
