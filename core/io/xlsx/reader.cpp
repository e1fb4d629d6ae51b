#include "core/io/xlsx/reader.h"

#include "core/io/xlsx/sheet.h"

#include <fmt/core.h>

namespace onefold {
namespace {

class XlsxWorkbook : public Workbook {
public:
    XlsxWorkbook(std::string bytes, const TextBudget& budget, Progress& progress)
        : m_package(std::move(bytes), budget, progress), m_shared(m_package, budget.source())
    {
    }

    std::vector<Sheet> sheets() const override { return m_shared.sheets; }

    SheetCells read(std::size_t sheet, Extent extent, TextBudget& budget) override
    {
        return xlsx::readSheet(m_package, m_shared, sheet, extent, budget);
    }

private:
    xlsx::Package m_package;
    xlsx::SharedParts m_shared;
};

} // namespace

void readWorkbook(ByteSource& bytes, const ReadRequest& request, ReadReport& report, Progress& progress)
{
    report = {.format = ReadReport::Format::Workbook, .options = request.options};
    std::string file = readToEnd(bytes, bytes.size());
    TextBudget budget(bytes.name(), file.size());
    try {
        XlsxWorkbook workbook(std::move(file), budget, progress);
        readSheetTable(workbook, budget, request, report, progress);
    } catch (const xlsx::Damage& damage) {
        throw Error(fmt::format("{} is damaged, or is no .xlsx workbook: {}.", bytes.name(), damage.what()));
    }
}

} // namespace onefold
