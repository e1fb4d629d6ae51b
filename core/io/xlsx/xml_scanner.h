#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace onefold::xlsx {

/// What is wrong with a part of a workbook. Whoever knows the file's name turns it into an Error.
class Damage : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Reads any stretch of an XML document that starts and ends between tags, which lets a sheet be read on all cores.
/// Names come without their namespace prefixes. It refuses a document type, and so knows no entities but XML's own.
class XmlScanner {
public:
    enum class Token { Start, End, Text, Done };
    struct Attribute {
        std::string_view name;
        std::string_view value; ///< As written.
    };

    /// A NUL must follow `xml`.
    explicit XmlScanner(std::string_view xml) : m_at(xml.data()), m_end(xml.data() + xml.size()) {}

    /// An empty element gives a Start and an End.
    Token next();

    std::string_view name() const { return m_name; }
    const std::vector<Attribute>& attributes() const { return m_attributes; }
    /// With its references resolved; empty if there is none.
    std::string attribute(std::string_view name) const;
    /// With its references resolved. It lasts until the next token.
    std::string_view text() const { return m_text; }

    std::string_view unread() const { return {m_at, m_end}; }
    /// How many more elements have started than ended.
    std::ptrdiff_t depth() const { return m_depth; }

private:
    Token readText();
    Token readStartTag();
    void readAttribute();
    std::string_view readName();
    std::string_view readUpTo(std::string_view end);
    void skipSpace();
    void expect(char c);

    const char* m_at;
    const char* m_end;
    std::string_view m_name;
    std::string_view m_text;
    std::string m_resolved;
    std::vector<Attribute> m_attributes;
    std::ptrdiff_t m_depth = 0;
    bool m_isEmptyElement = false;
};

} // namespace onefold::xlsx
