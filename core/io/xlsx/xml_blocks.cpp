#include "core/io/xlsx/xml_blocks.h"

#include "core/io/read_options.h"
#include "core/io/xlsx/xml_scanner.h"

namespace onefold::xlsx {
namespace {

constexpr std::size_t blockBytes = std::size_t{256} << 10;
constexpr std::size_t longestItem = 4 * mostRowBytes;
constexpr auto none = std::string_view::npos;

/// Of the next comment or CDATA section.
std::size_t startOfRawText(std::string_view xml, std::size_t from)
{
    // The second character is much the rarer.
    std::size_t at = xml.find('!', from + 1);
    while (at != none && xml[at - 1] != '<') {
        at = xml.find('!', at + 1);
    }
    return at == none ? none : at - 1;
}

} // namespace

bool XmlBlocks::next(Buffer<char>& block)
{
    if (m_isDone) {
        return false;
    }
    block.resize(m_rest.size());
    std::ranges::copy(m_rest, block.begin());
    std::size_t cut = 0;
    while (cut == 0 && !m_isDone) {
        const std::size_t held = block.size();
        if (held > longestItem) {
            throw Damage("a row or tag is too long");
        }
        const std::size_t wanted = std::max(blockBytes, held);
        block.reserve(held + wanted + 1);
        block.resize(held + wanted);
        block.resize(held + m_read(block.data() + held, wanted));
        m_isDone = block.size() < held + wanted;
        cut = m_isDone ? block.size() : lastCut({block.data(), block.size()});
    }
    m_rest.assign(block.data() + cut, block.size() - cut);
    block.resize(cut + 1);
    block.back() = '\0';
    return true;
}

/// 0 if there is none. What looks like a tag within a comment or CDATA section is passed over.
std::size_t XmlBlocks::lastCut(std::string_view xml)
{
    std::size_t cut = 0;
    for (std::size_t from = 0; from != none;) {
        const std::size_t raw = startOfRawText(xml, from);
        if (const std::size_t found = lastCutInMarkup(xml.substr(from, raw - from)); found != none) {
            cut = from + found;
        }
        from = raw == none ? none : xml.find(xml.substr(raw).starts_with("<![") ? "]]>" : "-->", raw);
    }
    return cut;
}

std::size_t XmlBlocks::lastCutInMarkup(std::string_view xml)
{
    for (std::size_t at = xml.rfind('<'); at != none; xml = xml.substr(0, at), at = xml.rfind('<')) {
        const bool isEnd = xml.substr(at).starts_with("</");
        std::string_view name = xml.substr(at + (isEnd ? 2 : 1));
        const std::size_t length = name.find_first_of(" \t\r\n/>");
        name = name.substr(0, length);
        name.remove_prefix(name.find(':') + 1);
        if (length != none && isEnd && name == m_items.parent) {
            m_items = {};
        }
        if (m_items.name.empty() || (length != none && !isEnd && name == m_items.name)) {
            return at;
        }
    }
    return none;
}

} // namespace onefold::xlsx
