#pragma once

#include "core/base/progress.h"
#include "core/io/byte_source.h"
#include "core/io/read_request.h"

namespace onefold {

/// Reads the table on one sheet of an .xlsx workbook, as one batch.
void readWorkbook(ByteSource& bytes, const ReadRequest& request, ReadReport& report, Progress& progress);

} // namespace onefold
