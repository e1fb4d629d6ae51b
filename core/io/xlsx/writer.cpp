#include "core/io/xlsx/writer.h"

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/base/parallel.h"
#include "core/io/sheet/sheet_cells.h"
#include "core/io/xlsx/sheet_xml.h"

#include <fmt/core.h>
#include <zip.h>

namespace onefold {
namespace {

struct Part {
    const char* name;
    std::string_view xml;
};

/// All of a workbook but its one sheet. Number format 49 is text.
constexpr std::array fixedParts{
    Part{"[Content_Types].xml", R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
<Override PartName="/xl/workbook.xml"
 ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml"/>
<Override PartName="/xl/styles.xml"
 ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml"/>
<Override PartName="/xl/worksheets/sheet1.xml"
 ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml"/></Types>)"},
    Part{"_rels/.rels", R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="rId1" Target="xl/workbook.xml"
 Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>)"},
    Part{"xl/_rels/workbook.xml.rels",
         R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="rId1" Target="worksheets/sheet1.xml"
 Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/>
<Relationship Id="rId2" Target="styles.xml"
 Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/styles"/></Relationships>)"},
    Part{"xl/workbook.xml", R"(<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"
 xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
<bookViews><workbookView/></bookViews><sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>)"},
    Part{"xl/styles.xml", R"(<styleSheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>)"}};

/// Hands the sheet to libzip a piece at a time, so that it is never whole in memory.
class SheetSource {
public:
    /// Told no size beforehand, libzip would write a ZIP64 entry, which not every spreadsheet opens.
    SheetSource(const Table& table, Progress& progress) : m_xml(table), m_progress(progress)
    {
        progress.begin("Writing", 5 * m_xml.pieceCount());
        parallelFor(m_xml.pieceCount(), [this](std::size_t index) {
            m_size += m_xml.piece(index).size();
            m_progress.advance();
        });
    }

    std::uint64_t size() const { return m_size; }

    static zip_int64_t answer(void* self, void* data, zip_uint64_t length, zip_source_cmd_t command) noexcept
    {
        auto& source = *static_cast<SheetSource*>(self);
        switch (command) {
        case ZIP_SOURCE_SUPPORTS:
            return ZIP_SOURCE_SUPPORTS_READABLE;
        case ZIP_SOURCE_STAT:
            static_cast<zip_stat_t*>(data)->size = source.m_size;
            static_cast<zip_stat_t*>(data)->valid |= ZIP_STAT_SIZE;
            return sizeof(zip_stat_t);
        case ZIP_SOURCE_READ:
            return source.read(static_cast<char*>(data), length);
        case ZIP_SOURCE_ERROR:
            return -1;
        default:
            return 0;
        }
    }

private:
    zip_int64_t read(char* data, std::size_t length) noexcept
    {
        try {
            if (m_unread.empty() && m_next < m_xml.pieceCount()) {
                m_progress.advance(4); // Packing takes about four times as long as measuring.
                m_unread = m_piece = m_xml.piece(m_next++);
            }
        } catch (const std::exception&) {
            return -1; // Exceptions must not pass through libzip's C code.
        }
        const std::size_t count = m_unread.copy(data, length);
        m_unread.remove_prefix(count);
        return static_cast<zip_int64_t>(count);
    }

    xlsx::SheetXml m_xml;
    Progress& m_progress;
    std::atomic<std::uint64_t> m_size = 0;
    std::size_t m_next = 0;
    std::string m_piece;
    std::string_view m_unread;
};

using ZipBytes = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

/// Null if it was cancelled, or memory ran out.
ZipBytes pack(SheetSource& sheet)
{
    ZipBytes bytes(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* archive = zip_open_from_source(bytes.get(), ZIP_TRUNCATE, nullptr);
    if (archive == nullptr) {
        return {nullptr, zip_source_free};
    }
    zip_source_keep(bytes.get());
    const auto add = [archive](const char* name, zip_source_t* content) {
        constexpr zip_uint32_t quickest = 1;
        const zip_int64_t index = zip_file_add(archive, name, content, 0);
        return index >= 0 &&
               zip_set_file_compression(archive, static_cast<zip_uint64_t>(index), ZIP_CM_DEFLATE, quickest) == 0;
    };
    const auto addFixed = [&](const Part& part) {
        return add(part.name, zip_source_buffer(archive, part.xml.data(), part.xml.size(), 0));
    };
    if (!std::ranges::all_of(fixedParts, addFixed) ||
        !add("xl/worksheets/sheet1.xml", zip_source_function(archive, SheetSource::answer, &sheet)) ||
        zip_close(archive) != 0) {
        zip_discard(archive);
        bytes.reset();
    }
    return bytes;
}

} // namespace

void writeWorkbook(const Table& table, OutputFile& file, Progress& progress)
{
    if (table.rowCount() >= mostSheetRows) {
        throw Error(fmt::format("A workbook holds {} below its header, and this table has {}. Export CSV instead.",
                                counted(mostSheetRows - 1, "row"), counted(table.rowCount(), "row")));
    }
    SheetSource sheet(table, progress);
    if (sheet.size() > TextBudget::mostBytes) {
        throw Error("The table is too large for a workbook. Export CSV instead.");
    }
    const ZipBytes bytes = pack(sheet);
    progress.throwIfCancelled();
    if (!bytes || zip_source_open(bytes.get()) != 0) {
        throw std::bad_alloc();
    }
    std::string chunk(std::size_t{1} << 20, '\0');
    for (zip_int64_t count = 0; (count = zip_source_read(bytes.get(), chunk.data(), chunk.size())) > 0;) {
        file.write({chunk.data(), static_cast<std::size_t>(count)});
    }
}

} // namespace onefold
