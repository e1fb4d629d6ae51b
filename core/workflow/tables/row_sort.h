#pragma once

#include "core/base/progress.h"
#include "core/table/column.h"

namespace onefold {

/// Puts `rows`, which are in ascending order, in the order of their cells, as RowView describes.
void sortRows(std::vector<Row>& rows, const Column& column, bool descending, Progress& progress);

} // namespace onefold
