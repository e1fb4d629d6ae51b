#pragma once

#include "core/base/progress.h"
#include "core/io/read_request.h"
#include "core/io/sheet/sheet_cells.h"

namespace onefold {

/// What the formats of workbooks have in common.
class Workbook {
public:
    struct Sheet {
        std::string name;
        bool isHidden = false;
    };
    struct Extent {
        std::size_t enoughRows = 0; ///< Reading may stop once it has more.
        bool withMerges = true;     ///< They are listed after the last row.
    };

    virtual ~Workbook() = default;

    virtual std::vector<Sheet> sheets() const = 0;
    virtual SheetCells read(std::size_t sheet, Extent extent, TextBudget& budget) = 0;
};

/// Reads the table on one sheet, as one batch. With no sheet named it is the first that is visible and holds a table.
void readSheetTable(Workbook& workbook, TextBudget& budget, const ReadRequest& request, ReadReport& report,
                    Progress& progress);

} // namespace onefold
