#pragma once

#include "core/io/sheet/number_format.h"
#include "core/io/sheet/workbook.h"
#include "core/io/text_source.h"
#include "core/io/xls/records.h"

namespace onefold::xls {

/// The start of a workbook's stream, which all its sheets share.
class Globals {
public:
    /// `encoding` overrules the code page of an Excel 95 workbook.
    Globals(std::string_view stream, std::string source, const std::string& encoding);

    /// A text that starts with its length.
    template <typename Length>
    std::string text(Records& records)
    {
        const std::size_t length = records.number<Length>();
        return m_isUnicode ? records.unicodeText(length) : decoded(records.byteText(length));
    }
    std::string numberText(double number, std::size_t style) const;

    std::vector<Workbook::Sheet> sheets;
    std::vector<std::uint32_t> sheetStarts;
    Column strings;

private:
    void readSheet(Records& records);
    std::string decoded(std::string_view bytes);

    std::string m_source;
    std::string m_encoding;
    std::optional<TextDecoder> m_decoder;
    bool m_isUnicode = false;
    bool m_countsFrom1904 = false;
    std::vector<NumberFormat> m_formats; ///< By a cell's style.
};

} // namespace onefold::xls
