#include "core/workflow/tables/row_search.h"

#include "core/table/cell_bytes.h"
#include "core/text/characters.h"
#include "core/text/normalize.h"
#include "core/text/utf8.h"
#include "core/text/words.h"

namespace onefold {
namespace {

// The loops over a stride have a fixed length and no branch, so compilers turn them into vector code.
constexpr std::size_t stride = Column::padding;
constexpr char caseBit = 0x20;

bool mayStartIn(const char* text, std::string_view word)
{
    const auto first = static_cast<char>(word.front() | caseBit);
    const auto last = static_cast<char>(word.back() | caseBit);
    const char* ends = text + word.size() - 1;
    unsigned char found = 0;
    for (std::size_t at = 0; at < stride; ++at) {
        found |= static_cast<unsigned char>((static_cast<char>(text[at] | caseBit) == first) &
                                            (static_cast<char>(ends[at] | caseBit) == last));
    }
    return found != 0;
}

/// May also say yes because of the bytes just after the cells.
bool mayHoldUnicode(std::string_view cells)
{
    unsigned char bits = 0;
    for (std::size_t start = 0; start < cells.size(); start += stride) {
        const char* text = cells.data() + std::min(start, cells.size() - std::min(cells.size(), stride));
        for (std::size_t at = 0; at < stride; ++at) {
            bits |= static_cast<unsigned char>(text[at]);
        }
    }
    return bits >= 0x80;
}

/// Searches the cells' bytes as one text. `found` has an entry for each row from `begin`.
void markAsciiMatches(const Column& column, std::size_t begin, std::string_view word, std::span<char> found)
{
    const std::string_view text = bytesOfCells(column, begin, begin + found.size());
    std::size_t row = begin;
    for (std::size_t start = 0; start + word.size() <= text.size(); start += stride) {
        if (!mayStartIn(text.data() + start, word)) {
            continue;
        }
        for (std::size_t at = start; at < start + stride && at + word.size() <= text.size(); ++at) {
            const char* place = text.data() + at;
            if (lowerAscii(*place) != word.front() ||
                !std::equal(word.begin(), word.end(), place, [](char a, char b) { return a == lowerAscii(b); })) {
                continue;
            }
            const auto endOf = [&](std::size_t index) { return column[index].data() + column[index].size(); };
            while (endOf(row) <= place) {
                ++row;
            }
            found[row - begin] |= static_cast<char>(place + word.size() <= endOf(row));
        }
    }
}

void markUnicodeMatches(const Column& column, std::size_t begin, std::string_view word, std::span<char> found)
{
    std::string folded;
    for (std::size_t at = 0; at < found.size(); ++at) {
        if (const std::string_view cell = column[begin + at]; found[at] == 0 && !isAscii(cell)) {
            folded.clear();
            appendNormalized(cell, folded);
            found[at] = static_cast<char>(folded.find(word) != std::string::npos);
        }
    }
}

} // namespace

RowSearch::RowSearch(const Table& table, std::string_view query) : m_table(table)
{
    const std::string folded = normalized(query);
    for (const std::string_view word : split(folded, ' ')) {
        if (!word.empty()) {
            m_words.emplace_back(word);
        }
    }
}

std::vector<Row> RowSearch::find(std::size_t begin, std::size_t end) const
{
    std::vector<char> hasAll(end - begin, 1);
    for (const std::string& word : m_words) {
        std::vector<char> found(end - begin);
        for (std::size_t index = 0; index < m_table.columnCount(); ++index) {
            const Column& column = m_table.column(index);
            markAsciiMatches(column, begin, word, found);
            if (mayHoldUnicode(bytesOfCells(column, begin, end))) {
                markUnicodeMatches(column, begin, word, found);
            }
        }
        std::ranges::transform(hasAll, found, hasAll.begin(), std::bit_and<char>());
    }
    std::vector<Row> rows;
    for (std::size_t row = begin; row < end; ++row) {
        if (hasAll[row - begin] != 0) {
            rows.push_back(static_cast<Row>(row));
        }
    }
    return rows;
}

} // namespace onefold
