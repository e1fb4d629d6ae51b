#include "core/io/xls/reader.h"

#include "core/io/xls/compound_file.h"
#include "core/io/xls/globals.h"

#include <bit>
#include <map>
#include <utility>

namespace onefold {
namespace {

using namespace xls;

constexpr std::string_view bareStreamStart = "\x09\x08";

/// A number packed into 30 bits: a whole one or the top of a double, perhaps a hundred times too large.
double unpacked(std::uint32_t bits)
{
    const double number =
        (bits & 2) != 0 ? static_cast<std::int32_t>(bits) >> 2 : std::bit_cast<double>(std::uint64_t{bits & ~3U} << 32);
    return (bits & 1) != 0 ? number / 100 : number;
}

std::string_view flagOrError(std::uint8_t value, bool isError)
{
    static const std::map<std::uint8_t, std::string_view> errors{{0x00, "#NULL!"}, {0x07, "#DIV/0!"}, {0x0F, "#VALUE!"},
                                                                 {0x17, "#REF!"},  {0x1D, "#NAME?"},  {0x24, "#NUM!"}};
    if (!isError) {
        return value == 0 ? "FALSE" : "TRUE";
    }
    return errors.contains(value) ? errors.at(value) : "#N/A";
}

class SheetReader {
public:
    SheetReader(Globals& globals, Records records) : m_globals(globals), m_records(records) {}

    SheetCells read(TextBudget& budget, Progress& progress) &&
    {
        // A chart on the sheet lies between a start and an end of its own.
        int depth = 0;
        do {
            const RecordType type = m_records.next();
            depth += type == RecordType::Bof ? 1 : type == RecordType::Eof ? -1 : 0;
            if (depth == 1) {
                readRecord(type);
            }
            progress.throwIfCancelled();
        } while (depth > 0);
        SheetCells cells = inOrder(budget);
        cells.merged = std::move(m_merged);
        // A program that cannot work out formulas gives each an empty result.
        cells.formulasWithoutValue = m_emptyFormulas == m_formulas ? m_formulas : 0;
        return cells;
    }

private:
    struct Cell {
        std::uint16_t row = 0;
        std::uint16_t column = 0;
        bool isShared = false;
        std::uint32_t text = 0;
    };

    void readRecord(RecordType type)
    {
        using enum RecordType;
        if (type == LabelSst) {
            readPlace();
            m_cells.push_back({m_place.row, m_place.column, true, m_records.number<std::uint32_t>()});
        } else if (type == Label || type == RichLabel) {
            readPlace();
            add(m_globals.text<std::uint16_t>(m_records));
        } else if (type == Number) {
            const std::uint16_t style = readPlace();
            add(m_globals.numberText(std::bit_cast<double>(m_records.number<std::uint64_t>()), style));
        } else if (type == Rk || type == MulRk) {
            readPackedNumbers();
        } else if (type == BoolErr) {
            readPlace();
            const auto value = m_records.number<std::uint8_t>();
            add(flagOrError(value, m_records.number<std::uint8_t>() != 0));
        } else if (type == Formula) {
            readFormula();
        } else if (type == String) {
            add(m_globals.text<std::uint16_t>(m_records));
        } else if (type == MergeCells) {
            readMerges();
        }
    }

    /// Returns the cell's style.
    std::uint16_t readPlace()
    {
        m_place = {m_records.number<std::uint16_t>(), m_records.number<std::uint16_t>()};
        return m_records.number<std::uint16_t>();
    }

    void readPackedNumbers()
    {
        constexpr std::size_t bytesOfEach = 6;
        for (std::uint16_t style = readPlace();; style = m_records.number<std::uint16_t>(), ++m_place.column) {
            add(m_globals.numberText(unpacked(m_records.number<std::uint32_t>()), style));
            if (m_records.bytesLeft() < bytesOfEach) {
                return;
            }
        }
    }

    /// A result that is no number has its top two bytes set. If it is a text, a String record follows.
    void readFormula()
    {
        enum class Kind : std::uint8_t { Text, Flag, Error, Empty };
        const std::uint16_t style = readPlace();
        const auto result = m_records.number<std::uint64_t>();
        const auto kind = static_cast<Kind>(result & 0xFF);
        ++m_formulas;
        if (result >> 48 != 0xFFFF) {
            add(m_globals.numberText(std::bit_cast<double>(result), style));
        } else if (kind == Kind::Flag || kind == Kind::Error) {
            add(flagOrError(static_cast<std::uint8_t>(result >> 16), kind == Kind::Error));
        } else if (kind == Kind::Empty) {
            ++m_emptyFormulas;
        }
    }

    void readMerges()
    {
        const auto next = [this] { return std::uint32_t{m_records.number<std::uint16_t>()}; };
        for (std::uint32_t count = next(); count > 0; --count) {
            m_merged.push_back({next() + 1, next() + 1, next(), next()});
        }
    }

    void add(std::string_view text)
    {
        m_cells.push_back({m_place.row, m_place.column, false, static_cast<std::uint32_t>(m_texts.size())});
        m_texts.append(text);
    }

    /// Cells may be stored in any order, and a later one replaces an earlier.
    SheetCells inOrder(TextBudget& budget)
    {
        const auto placeOf = [](const Cell& cell) { return std::pair(cell.row, cell.column); };
        std::ranges::stable_sort(m_cells, {}, placeOf);
        SheetBuilder builder(budget);
        for (std::size_t at = 0; at < m_cells.size(); ++at) {
            const Cell& cell = m_cells[at];
            const Cell* next = at + 1 < m_cells.size() ? &m_cells[at + 1] : nullptr;
            const Column& texts = cell.isShared ? m_globals.strings : m_texts;
            if (cell.text >= texts.size()) {
                throw Damage();
            }
            if (next == nullptr || placeOf(*next) != placeOf(cell)) {
                builder.add(cell.column, texts[cell.text]);
            }
            if (next == nullptr || next->row != cell.row) {
                builder.endRow(cell.row + 1U);
            }
        }
        return std::move(builder).finish();
    }

    Globals& m_globals;
    Records m_records;
    Cell m_place;
    std::vector<Cell> m_cells;
    Column m_texts;
    std::vector<CellRange> m_merged;
    std::size_t m_formulas = 0;
    std::size_t m_emptyFormulas = 0;
};

std::string workbookStream(const std::string& file, const std::string& source)
{
    if (file.starts_with(bareStreamStart)) {
        return file;
    }
    const CompoundFile compound(file);
    for (const std::string_view name : {"workbook", "book"}) {
        if (std::optional<std::string> stream = compound.stream(name)) {
            return *std::move(stream);
        }
    }
    throw Error(source + (compound.stream("encryptioninfo") ? " has a password. Save it without one."
                                                            : " is an Office document, but no workbook."));
}

class XlsWorkbook : public Workbook {
public:
    XlsWorkbook(const std::string& file, const std::string& source, const std::string& encoding, Progress& progress)
        : m_stream(workbookStream(file, source)), m_globals(m_stream, source, encoding), m_progress(progress)
    {
    }

    std::vector<Sheet> sheets() const override { return m_globals.sheets; }

    /// A sheet has at most 65,536 rows, so it is always read whole.
    SheetCells read(std::size_t sheet, Extent /*extent*/, TextBudget& budget) override
    {
        return SheetReader(m_globals, {m_stream, m_globals.sheetStarts[sheet]}).read(budget, m_progress);
    }

private:
    std::string m_stream;
    Globals m_globals;
    Progress& m_progress;
};

} // namespace

bool isOldWorkbook(ByteSource& bytes)
{
    return bytes.peek(CompoundFile::signature.size()) == CompoundFile::signature ||
           bytes.peek(bareStreamStart.size()) == bareStreamStart;
}

void readOldWorkbook(ByteSource& bytes, const ReadRequest& request, ReadReport& report, Progress& progress)
{
    report = {.format = ReadReport::Format::Workbook, .options = request.options};
    progress.begin("Reading");
    std::string file = readToEnd(bytes, bytes.size());
    TextBudget budget(bytes.name(), file.size());
    try {
        XlsWorkbook workbook(std::exchange(file, {}), bytes.name(), request.options.encoding, progress);
        readSheetTable(workbook, budget, request, report, progress);
    } catch (const Damage&) {
        throw Error(bytes.name() + " is a damaged .xls workbook. If a spreadsheet opens it, save it as .xlsx there.");
    }
}

} // namespace onefold
