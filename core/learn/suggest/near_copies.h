#pragma once

#include "core/table/table.h"

namespace onefold {

/// Of hundreds of near copies of one record, leaves a few among `rows`, and those that are `wanted`. Their pairs would
/// outnumber all others, and make every key look costly, although a match scores few of them (see crowds.h).
/// `rows` are an even sample of the table, in an order that follows from their content.
void thinNearCopies(const Table& table, std::span<const Row> wanted, std::vector<Row>& rows);

} // namespace onefold
