#pragma once

#include "core/table/table.h"

namespace onefold {

/// A printable page that needs no other file. All that it is given is text, never markup.
/// It keeps to the HTML that both browsers and Qt's text engine draw.
class HtmlPage {
public:
    struct Bar {
        std::string label;
        std::size_t count = 0;
    };

    explicit HtmlPage(std::string title);

    void heading(std::string_view text);
    void paragraph(std::string_view text, int indent = 0);
    void table(const Table& rows);
    void barChart(std::span<const Bar> bars);

    std::string text() const;

private:
    std::string m_title;
    std::string m_body;
};

} // namespace onefold
