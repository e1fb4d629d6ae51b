#pragma once

#include "core/table/table.h"

namespace onefold::xlsx {

/// The XML of a worksheet that holds a table as text cells, in pieces that can be made in any order.
/// Cell formats 1 and 2 of the workbook must be those for text and for headings.
class SheetXml {
public:
    explicit SheetXml(const Table& table);

    std::size_t pieceCount() const;
    /// Throws if a cell is too long for a workbook.
    std::string piece(std::size_t index) const;

private:
    void appendHead(std::string& xml) const;
    void appendRow(std::size_t line, std::string& xml) const;

    const Table& m_table;
    std::vector<std::string> m_letters; ///< By column.
};

} // namespace onefold::xlsx
