#pragma once

#include "core/rules/guard.h"

#include <string_view>

namespace onefold {

/// Reads `vat_id` or `email,last_name`, where `a=b` names the second table's column too. A name among `columns` is
/// taken whole.
Guard parseGuard(Guard::Type type, std::string_view text, const std::vector<std::string>& columns);

/// "Never merge when vat_id differs".
std::string describe(const Guard& guard);

/// Adds a guard, unless there is one of its type on the same columns. That one stays a steward's own if either is.
void addGuard(std::vector<Guard>& guards, Guard guard);

} // namespace onefold
