#pragma once

#include "core/match/kept/record_marks.h"
#include "core/match/scan/scan_memory.h"

#include <atomic>
#include <memory>
#include <optional>

namespace onefold {

/// What a scan found. It serves every plan that differs from its own only by a higher threshold.
struct PlanScan {
    std::shared_ptr<const Plan> plan;
    double threshold = 0;
    /// The rule's links from that threshold up. If it may be kept, also those that a change in rarities could lift.
    std::shared_ptr<const Links> pairs;
    bool mayBeKept = false;
    std::optional<RecordMarks> marks; ///< If it built on an earlier scan.
    mutable std::atomic<bool> isKept = false;

    bool serves(const Plan& other) const;
    std::shared_ptr<const Links> linksOf(const Plan& served) const;
};

struct KeptScan;

struct ScanRequest {
    bool mayBeKept = false;
    bool wantsNearMisses = false; ///< They cost a fifth more now, and a second scan later.
    KeptScan* earlier = nullptr;
    ScanMemory* memory = nullptr;
};

/// Scans only the pairs that an earlier scan cannot answer for. The plan's links are the same whatever is requested.
std::shared_ptr<const PlanScan> scanPlan(std::shared_ptr<const Plan> plan, const ScanRequest& request,
                                         Progress& progress);

} // namespace onefold
