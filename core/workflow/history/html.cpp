#include "core/workflow/history/html.h"

#include "core/base/names.h"

#include <fmt/core.h>

namespace onefold {
namespace {

constexpr std::string_view style = "body { font-family: sans-serif; print-color-adjust: exact; "
                                   "-webkit-print-color-adjust: exact }\n"
                                   "h1 { font-size: x-large } h2 { font-size: large; margin-top: 18px }\n"
                                   "p { margin-top: 4px; margin-bottom: 4px }\n"
                                   "table { border-collapse: collapse; margin-top: 4px; margin-bottom: 8px }\n"
                                   "tr { break-inside: avoid }\n"
                                   "th, td { padding: 2px 8px 2px 0; text-align: left; vertical-align: top; "
                                   "white-space: pre-wrap }\n"
                                   ".ruled th, .ruled td { border-bottom: 1px solid #a0a6ad }\n";
constexpr int indentPixels = 20;
constexpr int longestBarPercent = 60;

std::string escaped(std::string_view text)
{
    std::string html;
    for (const char c : text) {
        const std::size_t special = std::string_view("&<>\"").find(c);
        if (special == std::string_view::npos) {
            html += c;
        } else {
            html += std::array{"&amp;", "&lt;", "&gt;", "&quot;"}.at(special);
        }
    }
    return html;
}

} // namespace

HtmlPage::HtmlPage(std::string title) : m_title(std::move(title)) {}

void HtmlPage::heading(std::string_view text)
{
    m_body += fmt::format("<h2>{}</h2>\n", escaped(text));
}

void HtmlPage::paragraph(std::string_view text, int indent)
{
    m_body += fmt::format("<p style=\"margin-left: {}px\">{}</p>\n", indent * indentPixels, escaped(text));
}

void HtmlPage::table(const Table& rows)
{
    m_body += "<table class=\"ruled\" width=\"100%\"><thead><tr>";
    for (const std::string& name : rows.names()) {
        m_body += fmt::format("<th align=\"left\">{}</th>", escaped(name));
    }
    m_body += "</tr></thead>\n";
    for (std::size_t row = 0; row < rows.rowCount(); ++row) {
        m_body += "<tr>";
        for (std::size_t column = 0; column < rows.columnCount(); ++column) {
            m_body += fmt::format("<td>{}</td>", escaped(rows.cell(row, column)));
        }
        m_body += "</tr>\n";
    }
    m_body += "</table>\n";
}

void HtmlPage::barChart(std::span<const Bar> bars)
{
    const std::size_t most = bars.empty() ? 0 : std::ranges::max(bars, {}, &Bar::count).count;
    for (const auto& [label, count] : bars) {
        const std::size_t percent = count == 0 ? 0 : std::max<std::size_t>(1, longestBarPercent * count / most);
        const std::string bar = fmt::format(R"(<td width="{}%" bgcolor="#3b7dd8" style="padding: 0"></td>)", percent);
        m_body += fmt::format(R"(<table width="98%" style="margin-top: 1px; margin-bottom: 1px"><tr>)"
                              R"(<td width="25%">{}</td>{}<td width="{}%"> {}</td></tr></table>)"
                              "\n",
                              escaped(label), count == 0 ? "" : bar, 75 - percent, withSeparators(count));
    }
}

std::string HtmlPage::text() const
{
    return fmt::format("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\"><title>{0}</title>\n"
                       "<style>\n{1}</style></head>\n<body><h1>{0}</h1>\n{2}</body></html>\n",
                       escaped(m_title), style, m_body);
}

} // namespace onefold
