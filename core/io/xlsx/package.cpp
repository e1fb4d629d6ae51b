#include "core/io/xlsx/package.h"

#include "core/base/names.h"
#include "core/base/pipeline.h"
#include "core/io/text_source.h"

#include <zip.h>

namespace onefold::xlsx {
namespace {

constexpr std::uint64_t largePartBytes = std::uint64_t{32} << 20;
/// Excel allows about 65,000 styles, and has no more sheets in practice.
constexpr std::size_t mostListElements = 2'000'000;

/// What an XML declaration says; empty for UTF-8.
std::string declaredEncoding(std::string_view start)
{
    const std::string_view declaration = start.starts_with("<?xml") ? start.substr(0, start.find("?>")) : "";
    const std::size_t quote = declaration.find_first_of("\"'", declaration.find("encoding"));
    const std::string_view value = quote == std::string_view::npos ? "" : declaration.substr(quote + 1);
    const std::string_view name = value.substr(0, value.find_first_of("\"'"));
    return isSameName(name, "UTF-8") ? "" : std::string(name);
}

/// The unpacked bytes of a part.
class Part {
public:
    Part(zip_t* archive, const std::string& name, const TextBudget& budget)
        : m_name(name), m_file(zip_fopen(archive, name.c_str(), ZIP_FL_NOCASE), zip_fclose)
    {
        zip_stat_t entry;
        if (!m_file || zip_stat(archive, name.c_str(), ZIP_FL_NOCASE, &entry) != 0) {
            throw Damage(name + " is missing");
        }
        m_size = entry.size;
        if (m_size > TextBudget::mostBytes ||
            (m_size > largePartBytes && m_size / TextBudget::highestPacking > entry.comp_size)) {
            budget.refuse();
        }
    }

    std::uint64_t size() const { return m_size; }

    std::size_t read(char* into, std::size_t count)
    {
        std::size_t done = 0;
        for (zip_int64_t got = 1; got > 0 && done < count;) {
            got = zip_fread(m_file.get(), into + done, count - done);
            done += static_cast<std::size_t>(got);
            if (got < 0 || (m_position += static_cast<std::uint64_t>(got)) > m_size) {
                throw Damage(m_name + " cannot be unpacked");
            }
        }
        return done;
    }

private:
    std::string m_name;
    std::unique_ptr<zip_file_t, decltype(&zip_fclose)> m_file;
    std::uint64_t m_size = 0;
    std::uint64_t m_position = 0;
};

} // namespace

Package::Package(std::string bytes, const TextBudget& budget, Progress& progress)
    : m_bytes(std::move(bytes)), m_budget(budget), m_progress(progress)
{
    zip_source_t* source = zip_source_buffer_create(m_bytes.data(), m_bytes.size(), 0, nullptr);
    m_archive.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!m_archive) {
        zip_source_free(source);
        throw Damage("it cannot be unpacked");
    }
}

bool Package::has(const std::string& part) const
{
    return zip_name_locate(m_archive.get(), part.c_str(), ZIP_FL_NOCASE) >= 0;
}

void Package::read(const std::string& part, const BlockReader& reader, std::size_t slots)
{
    constexpr std::size_t longestDeclaration = 100;
    Part unpacked(m_archive.get(), part, m_budget);
    ByteSource bytes = ByteSource::of(part, [&](char* into, std::size_t count) { return unpacked.read(into, count); });
    TextSource text(bytes, declaredEncoding(bytes.peek(longestDeclaration)));
    XmlBlocks cutter([&](char* into, std::size_t count) { return text.read(into, count); }, reader.items);

    struct Block {
        Buffer<char> xml;
        std::uint64_t end = 0;
        std::optional<std::ptrdiff_t> depth; ///< Unknown if the block was left unread.
    };
    std::vector<Block> blocks(slots);
    std::atomic<bool> goesOn = true;
    std::optional<std::ptrdiff_t> depth = 0;
    const auto unpack = [&](std::size_t slot) {
        const std::uint64_t start = bytes.position();
        const bool isThere = goesOn && cutter.next(blocks[slot].xml);
        blocks[slot].end = bytes.position();
        m_progress.advance(bytes.position() - start);
        return isThere;
    };
    const auto scan = [&](std::size_t slot) {
        XmlScanner scanner({blocks[slot].xml.data(), blocks[slot].xml.size() - 1});
        if (firstInvalidByte(scanner.unread()) != std::string_view::npos) {
            throw Damage(part + " is not in the encoding that it declares");
        }
        reader.scan(slot, scanner);
        blocks[slot].depth = scanner.unread().empty() ? std::optional(scanner.depth()) : std::nullopt;
    };
    const auto collect = [&](std::size_t slot) {
        const Block& block = blocks[slot];
        goesOn =
            goesOn && reader.collect(slot, static_cast<double>(block.end) / static_cast<double>(unpacked.size() + 1));
        depth = depth && block.depth ? std::optional(*depth + *block.depth) : std::nullopt;
    };
    m_progress.begin("Reading", unpacked.size());
    Pipeline{unpack, scan, collect}.run(slots);
    if (goesOn && depth.value_or(0) != 0) {
        throw Damage(part + " is cut short");
    }
}

void Package::visitElements(const std::string& part, const std::function<void(const XmlScanner&)>& visit)
{
    std::size_t count = 0;
    const auto scan = [&](std::size_t, XmlScanner& xml) {
        for (auto token = xml.next(); token != XmlScanner::Token::Done; token = xml.next()) {
            if (token == XmlScanner::Token::Start) {
                if (++count > mostListElements) {
                    throw Damage("it lists too many sheets, names or styles");
                }
                visit(xml);
            }
        }
    };
    read(part, {{}, scan, [](std::size_t, double) { return true; }}, 1);
}

void Package::Discarder::operator()(zip* archive) const
{
    zip_discard(archive);
}

} // namespace onefold::xlsx
