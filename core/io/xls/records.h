#pragma once

#include "core/io/xls/little_endian.h"

#include <string>

namespace onefold::xls {

/// The records that matter for a table, as [MS-XLS] names them.
enum class RecordType : std::uint16_t {
    Formula = 0x06,
    Eof = 0x0A,
    Date1904 = 0x22,
    FilePass = 0x2F,
    Continue = 0x3C,
    CodePage = 0x42,
    BoundSheet = 0x85,
    MulRk = 0xBD,
    RichLabel = 0xD6,
    Xf = 0xE0,
    MergeCells = 0xE5,
    Sst = 0xFC,
    LabelSst = 0xFD,
    Number = 0x203,
    Label = 0x204,
    BoolErr = 0x205,
    String = 0x207,
    Rk = 0x27E,
    Format = 0x41E,
    Bof = 0x809,
};

/// Reads a workbook's stream record by record, and each with those that continue it. Throws Damage.
class Records {
public:
    Records(std::string_view stream, std::size_t start) : m_stream(stream), m_next(start) {}

    /// Passes over whatever is left of the present record.
    RecordType next();

    /// Of the present record, without its continuations.
    std::size_t bytesLeft() const { return m_data.size(); }
    bool hasMore() const;

    template <typename Number>
    Number number()
    {
        return numberAt<Number>(take(sizeof(Number)), 0);
    }
    void skip(std::uint64_t count);

    /// A text of Excel 97 and later, whose length has been read.
    std::string unicodeText(std::size_t length);
    /// One of Excel 95.
    std::string_view byteText(std::size_t length) { return take(length); }

private:
    std::string_view take(std::size_t count);
    void continueIfEmpty();

    std::string_view m_stream;
    std::size_t m_next;
    std::string_view m_data;
};

} // namespace onefold::xls
