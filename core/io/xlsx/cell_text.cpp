#include "core/io/xlsx/cell_text.h"

#include "core/text/utf8.h"

#include <unicode/utf16.h>

#include <charconv>
#include <cstdint>

namespace onefold::xlsx {
namespace {

constexpr std::size_t escapeLength = 7;
constexpr char32_t replacementCharacter = 0xFFFD;

std::string unescaped(std::string_view text)
{
    std::string result;
    while (!text.empty()) {
        int point = escapedUnit(text);
        if (point < 0) {
            result += text.front();
            text.remove_prefix(1);
            continue;
        }
        text.remove_prefix(escapeLength);
        if (const int next = escapedUnit(text); U16_IS_LEAD(point) && U16_IS_TRAIL(next)) {
            point = U16_GET_SUPPLEMENTARY(point, next);
            text.remove_prefix(escapeLength);
        }
        appendUtf8(U_IS_SURROGATE(point) ? replacementCharacter : static_cast<char32_t>(point), result);
    }
    return result;
}

} // namespace

void CellText::read(XmlScanner& xml)
{
    using Token = XmlScanner::Token;
    m_text.clear();
    m_hasFormula = m_hasValue = false;
    bool isInText = false;
    bool isInHint = false;
    for (const std::ptrdiff_t depth = xml.depth(); xml.depth() >= depth;) {
        const Token token = xml.next();
        const std::string_view name = xml.name();
        if (token == Token::Start) {
            isInHint = isInHint || name == "rPh";
            isInText = !isInHint && (name == "v" || name == "t");
            m_hasValue = m_hasValue || isInText;
            m_hasFormula = m_hasFormula || name == "f";
            if (name == "is") {
                m_text.clear();
            }
        } else if (token == Token::End) {
            isInHint = isInHint && name != "rPh";
            isInText = false;
        } else if (token == Token::Done) {
            throw Damage("a cell has no end");
        } else if (isInText) {
            m_text += xml.text();
        }
    }
    if (m_text.size() >= escapeLength && m_text.find("_x") != std::string::npos) {
        m_text = unescaped(m_text);
    }
}

int escapedUnit(std::string_view text)
{
    if (text.size() < escapeLength || !text.starts_with("_x") || text[escapeLength - 1] != '_') {
        return -1;
    }
    std::uint16_t unit = 0;
    const char* end = text.data() + escapeLength - 1;
    return std::from_chars(text.data() + 2, end, unit, 16).ptr == end ? unit : -1;
}

} // namespace onefold::xlsx
