#pragma once

#include "core/match/kept/plan_scan.h"

#include <optional>
#include <string>
#include <string_view>

namespace onefold {

/// A scan as it comes back from a store.
struct KeptScan {
    double threshold = 0;
    RecordMarks marks;
    Buffer<Link> links;
};

/// Names all that a scan depends on but the records and a threshold that only filters its links.
std::string scanKeyOf(const Plan& plan);

std::string scanToBytes(const PlanScan& scan);
/// None if they are damaged, or were written under another key.
std::optional<KeptScan> scanFromBytes(std::string_view bytes, std::string_view key);

} // namespace onefold
