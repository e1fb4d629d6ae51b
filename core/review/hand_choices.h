#pragma once

#include "core/review/fact_book.h"

#include <map>

namespace onefold {

struct SurvivingValue {
    enum class Origin { Master, Rule, Picked, Typed };

    std::string text;
    Origin origin = Origin::Master;
    Row source = noRow;   ///< The record it came from, if there is one.
    bool isStale = false; ///< Picked from a record that has since changed or left.
};

/// The record of `collection` that was last chosen as a master; noRow if none was.
Row chosenMaster(const FactBook& book, std::span<const Row> collection);

/// The values picked or typed for `collection`, by the name of their column. None is marked as stale yet.
std::map<std::string, SurvivingValue> chosenValues(const FactBook& book, std::span<const Row> collection);

} // namespace onefold
