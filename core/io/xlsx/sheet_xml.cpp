#include "core/io/xlsx/sheet_xml.h"

#include "core/base/error.h"
#include "core/io/sheet/sheet_cells.h"
#include "core/io/xlsx/cell_text.h"
#include "core/text/utf8.h"

#include <fmt/core.h>

namespace onefold::xlsx {
namespace {

constexpr std::size_t linesPerPiece = 512;
constexpr std::size_t rowsMeasured = 200;
constexpr std::size_t widestColumn = 50;
constexpr std::size_t longestCell = 32'767;

/// What XML cannot hold, and what would be read as such an escape, is written as `_x000D_`.
void appendEscaped(std::string_view cell, std::string& xml)
{
    for (std::size_t at = 0; at < cell.size(); ++at) {
        const char c = cell[at];
        if (c == '&' || c == '<' || c == '>') {
            xml += c == '&' ? "&amp;" : c == '<' ? "&lt;" : "&gt;";
        } else if ((static_cast<unsigned char>(c) < ' ' && c != '\t' && c != '\n') ||
                   (c == '_' && escapedUnit(cell.substr(at)) >= 0)) {
            xml += fmt::format("_x{:04X}_", static_cast<int>(c));
        } else if (c == '\xEF' && (cell.substr(at, 3) == "\xEF\xBF\xBE" || cell.substr(at, 3) == "\xEF\xBF\xBF")) {
            at += 2;
            xml += cell[at] == '\xBE' ? "_xFFFE_" : "_xFFFF_";
        } else {
            xml += c;
        }
    }
}

std::size_t widthOf(const Table& table, std::size_t column)
{
    std::size_t width = codePointCount(table.names()[column]);
    for (std::size_t row = 0; row < std::min(table.rowCount(), rowsMeasured); ++row) {
        width = std::max(width, codePointCount(table.cell(row, column)));
    }
    return std::min(width, widestColumn) + 2;
}

} // namespace

SheetXml::SheetXml(const Table& table) : m_table(table)
{
    for (std::size_t column = 0; column < table.columnCount(); ++column) {
        m_letters.push_back(columnLetters(column));
    }
}

std::size_t SheetXml::pieceCount() const
{
    return m_table.rowCount() / linesPerPiece + 1;
}

std::string SheetXml::piece(std::size_t index) const
{
    std::string xml;
    if (index == 0) {
        appendHead(xml);
    }
    const std::size_t end = std::min((index + 1) * linesPerPiece, m_table.rowCount() + 1);
    for (std::size_t line = index * linesPerPiece; line < end; ++line) {
        appendRow(line, xml);
    }
    if (index + 1 == pieceCount()) {
        xml += "</sheetData></worksheet>";
    }
    return xml;
}

void SheetXml::appendHead(std::string& xml) const
{
    xml += R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)"
           R"(<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">)";
    if (!m_letters.empty()) {
        xml += fmt::format(R"(<dimension ref="A1:{}{}"/>)", m_letters.back(), m_table.rowCount() + 1);
        xml += R"(<sheetViews><sheetView workbookViewId="0">)"
               R"(<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>)"
               "</sheetView></sheetViews><cols>";
        for (std::size_t column = 0; column < m_letters.size(); ++column) {
            xml += fmt::format(R"(<col min="{0}" max="{0}" width="{1}" style="1" customWidth="1"/>)", column + 1,
                               widthOf(m_table, column));
        }
        xml += "</cols>";
    }
    xml += "<sheetData>";
}

void SheetXml::appendRow(std::size_t line, std::string& xml) const
{
    const std::string number = std::to_string(line + 1);
    xml.append(R"(<row r=")").append(number).append(R"(">)");
    for (std::size_t column = 0; column < m_letters.size(); ++column) {
        const std::string_view cell = line == 0 ? m_table.names()[column] : m_table.cell(line - 1, column);
        if (cell.empty()) {
            continue;
        }
        if (cell.size() > longestCell && codePointCount(cell) > longestCell) {
            throw Error(fmt::format("Row {}, column {} is too long for a workbook, whose cells hold 32,767 characters. "
                                    "Export CSV instead.",
                                    line, column + 1));
        }
        const auto isSpace = [](char c) { return c == ' ' || c == '\t' || c == '\n'; };
        xml.append(R"(<c r=")")
            .append(m_letters[column])
            .append(number)
            .append(line == 0 ? R"(" s="2")" : R"(" s="1")");
        xml += isSpace(cell.front()) || isSpace(cell.back()) ? R"( t="inlineStr"><is><t xml:space="preserve">)"
                                                             : R"( t="inlineStr"><is><t>)";
        appendEscaped(cell, xml);
        xml += "</t></is></c>";
    }
    xml += "</row>";
}

} // namespace onefold::xlsx
