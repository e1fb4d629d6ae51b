#include "core/io/xlsx/xml_scanner.h"

#include "core/text/utf8.h"

#include <unicode/utf.h>

#include <algorithm>
#include <array>
#include <charconv>

namespace onefold::xlsx {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t mostAttributes = 1000;

constexpr std::array<bool, 256> setOf(std::string_view characters)
{
    std::array<bool, 256> set{};
    for (const char c : characters) {
        set[static_cast<unsigned char>(c)] = true;
    }
    return set;
}

const char* findAny(const char* at, const std::array<bool, 256>& set)
{
    while (!set[static_cast<unsigned char>(*at)]) {
        ++at;
    }
    return at;
}

[[noreturn]] void malformed()
{
    throw Damage("its XML is malformed");
}

/// `name` is what stands between `&` and `;`.
char32_t referredTo(std::string_view name)
{
    static constexpr auto entities = std::to_array<std::pair<std::string_view, char32_t>>(
        {{"amp", U'&'}, {"lt", U'<'}, {"gt", U'>'}, {"quot", U'"'}, {"apos", U'\''}});
    for (const auto& [known, character] : entities) {
        if (name == known) {
            return character;
        }
    }
    const bool isHexadecimal = name.starts_with("#x");
    const char* end = name.data() + name.size();
    std::uint32_t point = 0;
    if (!name.starts_with('#') ||
        std::from_chars(name.data() + (isHexadecimal ? 2 : 1), end, point, isHexadecimal ? 16 : 10).ptr != end ||
        point == 0 || point > 0x10FFFF || U_IS_SURROGATE(point)) {
        malformed();
    }
    return point;
}

/// XML reads every kind of line end as a line feed.
void resolve(std::string_view written, std::string& text, bool hasReferences = true)
{
    text.clear();
    for (std::size_t at = 0; at < written.size(); ++at) {
        if (written[at] == '&' && hasReferences) {
            const std::size_t end = written.find(';', at);
            if (end == std::string_view::npos) {
                malformed();
            }
            appendUtf8(referredTo(written.substr(at + 1, end - at - 1)), text);
            at = end;
        } else if (!written.substr(at).starts_with("\r\n")) {
            text += written[at] == '\r' ? '\n' : written[at];
        }
    }
}

} // namespace

inline void XmlScanner::skipSpace()
{
    while (*m_at == ' ' || *m_at == '\n' || *m_at == '\t' || *m_at == '\r') {
        ++m_at;
    }
}

inline void XmlScanner::expect(char c)
{
    if (*m_at != c) {
        malformed();
    }
    ++m_at;
}

inline std::string_view XmlScanner::readName()
{
    static constexpr auto ends = setOf(" \t\r\n/<>=:\0"sv);
    const char* start = m_at;
    const char* end = findAny(start, ends);
    if (*end == ':') {
        start = end + 1;
        end = findAny(start, ends);
    }
    m_at = end;
    return {start, end};
}

inline void XmlScanner::readAttribute()
{
    const std::string_view name = readName();
    skipSpace();
    expect('=');
    skipSpace();
    const char quote = *m_at;
    if ((quote != '"' && quote != '\'') || m_attributes.size() == mostAttributes) {
        malformed();
    }
    const char* start = m_at + 1;
    const char* end = start;
    while (*end != quote && *end != '\0') {
        ++end;
    }
    m_at = end;
    expect(quote);
    m_attributes.push_back({name, {start, end}});
}

inline XmlScanner::Token XmlScanner::readStartTag()
{
    m_name = readName();
    m_attributes.clear();
    for (skipSpace(); *m_at != '>' && *m_at != '/'; skipSpace()) {
        readAttribute();
    }
    m_isEmptyElement = *m_at == '/';
    m_at += m_isEmptyElement ? 1 : 0;
    expect('>');
    ++m_depth;
    return Token::Start;
}

inline XmlScanner::Token XmlScanner::readText()
{
    static constexpr auto endsPlainText = setOf("<&\r\0"sv);
    static constexpr auto endsText = setOf("<\0"sv);
    const char* start = m_at;
    const char* plainEnd = findAny(start, endsPlainText);
    m_at = findAny(plainEnd, endsText);
    if (m_at == start) {
        malformed();
    }
    m_text = {start, m_at};
    if (m_at != plainEnd) {
        resolve(m_text, m_resolved);
        m_text = m_resolved;
    }
    return Token::Text;
}

std::string_view XmlScanner::readUpTo(std::string_view end)
{
    const std::string_view rest = unread();
    const std::size_t length = rest.find(end);
    if (length == std::string_view::npos) {
        malformed();
    }
    m_at += length + end.size();
    return rest.substr(0, length);
}

XmlScanner::Token XmlScanner::next()
{
    if (m_isEmptyElement) {
        m_isEmptyElement = false;
        --m_depth;
        return Token::End;
    }
    while (m_at != m_end) {
        if (*m_at != '<') {
            return readText();
        }
        const char kind = *++m_at;
        if (kind == '/') {
            ++m_at;
            m_name = readName();
            skipSpace();
            expect('>');
            --m_depth;
            return Token::End;
        }
        if (kind != '?' && kind != '!') {
            return readStartTag();
        }
        if (constexpr auto start = "![CDATA["sv; unread().starts_with(start)) {
            resolve(readUpTo("]]>").substr(start.size()), m_resolved, false);
            m_text = m_resolved;
            return Token::Text;
        }
        if (kind == '!' && !unread().starts_with("!--")) {
            throw Damage("its XML declares a document type");
        }
        readUpTo(kind == '?' ? "?>" : "-->");
    }
    return Token::Done;
}

std::string XmlScanner::attribute(std::string_view name) const
{
    std::string value;
    if (const auto found = std::ranges::find(m_attributes, name, &Attribute::name); found != m_attributes.end()) {
        resolve(found->value, value);
    }
    return value;
}

} // namespace onefold::xlsx
