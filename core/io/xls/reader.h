#pragma once

#include "core/base/progress.h"
#include "core/io/byte_source.h"
#include "core/io/read_request.h"

namespace onefold {

/// Whether it starts as a workbook of Excel 95 to 2003 does. So does a later one with a password.
bool isOldWorkbook(ByteSource& bytes);

/// Reads the table on one sheet of an .xls workbook, as one batch.
void readOldWorkbook(ByteSource& bytes, const ReadRequest& request, ReadReport& report, Progress& progress);

} // namespace onefold
