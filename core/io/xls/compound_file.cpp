#include "core/io/xls/compound_file.h"

#include "core/io/xls/little_endian.h"
#include "core/text/characters.h"

#include <functional>

namespace onefold::xls {
namespace {

constexpr std::uint32_t lastSector = 0xFFFFFFFA;
constexpr std::size_t entryBytes = 128;
constexpr std::size_t smallSectorBytes = 64;

/// Where the fields of the file's header lie.
namespace header {
constexpr std::size_t sectorShift = 30;
constexpr std::size_t tableSectorCount = 44;
constexpr std::size_t firstDirectorySector = 48;
constexpr std::size_t smallStreamLimit = 56;
constexpr std::size_t firstSmallTableSector = 60;
constexpr std::size_t firstListSector = 68;
constexpr std::size_t tableSectors = 76;
constexpr std::size_t end = 512;
} // namespace header

/// And those of an entry of the directory.
namespace field {
constexpr std::size_t nameBytes = 64;
constexpr std::size_t leftSibling = 68;
constexpr std::size_t rightSibling = 72;
constexpr std::size_t child = 76;
constexpr std::size_t firstSector = 116;
constexpr std::size_t size = 120;
} // namespace field

std::uint32_t wordAt(std::string_view bytes, std::uint64_t at)
{
    return numberAt<std::uint32_t>(bytes, at);
}

/// A chain that grows longer than its file runs in a circle.
std::string follow(std::uint32_t first, std::string_view table, std::size_t mostBytes,
                   const std::function<std::string_view(std::uint32_t)>& sector)
{
    std::string bytes;
    for (std::uint32_t index = first; index <= lastSector; index = wordAt(table, std::uint64_t{4} * index)) {
        if (bytes.append(sector(index)).size() > mostBytes) {
            throw Damage();
        }
    }
    return bytes;
}

bool hasName(std::string_view entry, std::string_view name)
{
    bool isSame = numberAt<std::uint16_t>(entry, field::nameBytes) == 2 * (name.size() + 1);
    for (std::size_t at = 0; at < name.size(); ++at) {
        isSame = isSame && lowerAscii(entry[2 * at]) == name[at];
    }
    return isSame;
}

} // namespace

CompoundFile::CompoundFile(std::string_view bytes)
    : m_bytes(bytes), m_sectorBytes(numberAt<std::uint16_t>(bytes, header::sectorShift) == 12 ? 4096 : 512)
{
    readTable();
    m_directory = chain(wordAt(bytes, header::firstDirectorySector));
}

/// Some programs leave the last sector short.
std::string_view CompoundFile::sector(std::uint32_t index) const
{
    const std::uint64_t start = (std::uint64_t{index} + 1) * m_sectorBytes;
    if (start >= m_bytes.size()) {
        throw Damage();
    }
    return m_bytes.substr(start, m_sectorBytes);
}

/// The header lists the first sectors of the table. Further lists follow each other by their last word.
void CompoundFile::readTable()
{
    const std::uint32_t count = wordAt(m_bytes, header::tableSectorCount);
    if (count > m_bytes.size() / m_sectorBytes) {
        throw Damage();
    }
    std::string_view list = bytesAt(m_bytes, header::tableSectors, header::end - header::tableSectors);
    std::uint32_t nextList = wordAt(m_bytes, header::firstListSector);
    for (std::uint32_t done = 0; done < count; ++done) {
        if (list.empty()) {
            const std::string_view whole = sector(nextList);
            nextList = wordAt(whole, m_sectorBytes - 4);
            list = whole.substr(0, m_sectorBytes - 4);
        }
        m_table += sector(wordAt(list, 0));
        list.remove_prefix(4);
    }
}

std::string CompoundFile::chain(std::uint32_t first) const
{
    return follow(first, m_table, m_bytes.size(), [this](std::uint32_t index) { return sector(index); });
}

/// Small streams share one large one, the root entry's.
std::string CompoundFile::contentOf(std::string_view entry) const
{
    const std::uint32_t size = wordAt(entry, field::size);
    const std::uint32_t first = wordAt(entry, field::firstSector);
    std::string bytes;
    if (size >= wordAt(m_bytes, header::smallStreamLimit)) {
        bytes = chain(first);
    } else {
        const std::string shared = chain(wordAt(m_directory, field::firstSector));
        bytes =
            follow(first, chain(wordAt(m_bytes, header::firstSmallTableSector)), shared.size(),
                   [&](std::uint32_t index) { return bytesAt(shared, index * smallSectorBytes, smallSectorBytes); });
    }
    bytes.resize(std::min<std::size_t>(bytes.size(), size));
    return bytes;
}

std::optional<std::string> CompoundFile::stream(std::string_view name) const
{
    std::vector<bool> isSeen(m_directory.size() / entryBytes);
    for (std::vector<std::uint32_t> waiting{wordAt(m_directory, field::child)}; !waiting.empty();) {
        const std::size_t index = waiting.back();
        waiting.pop_back();
        if (index >= isSeen.size() || isSeen[index]) {
            continue;
        }
        isSeen[index] = true;
        const std::string_view entry = bytesAt(m_directory, index * entryBytes, entryBytes);
        if (hasName(entry, name)) {
            return contentOf(entry);
        }
        waiting.push_back(wordAt(entry, field::leftSibling));
        waiting.push_back(wordAt(entry, field::rightSibling));
    }
    return std::nullopt;
}

} // namespace onefold::xls
