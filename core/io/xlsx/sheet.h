#pragma once

#include "core/io/xlsx/shared_parts.h"

namespace onefold::xlsx {

SheetCells readSheet(Package& package, const SharedParts& shared, std::size_t sheet, Workbook::Extent extent,
                     TextBudget& budget);

} // namespace onefold::xlsx
