#pragma once

#include "core/review/record_layout.h"

namespace onefold {

/// Whether a record may hold its values of this kind in any of several columns.
bool isPooled(FieldKind kind);

/// Every column of the tables, once. Of two tables, columns share a field if they have one name, if the rule compares
/// them or if they hold one kind of thing; a whole name or address shares one with its parts.
std::vector<LaidField> layFields(const MatchTables& tables, const RuleNode& rule);

} // namespace onefold
