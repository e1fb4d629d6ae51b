#pragma once

#include "core/base/progress.h"
#include "core/io/output_file.h"
#include "core/table/table.h"

namespace onefold {

/// Writes a workbook of one sheet. Every cell is text, so none is a formula and no code loses its
/// zeros.
void writeWorkbook(const Table& table, OutputFile& file, Progress& progress);

} // namespace onefold
