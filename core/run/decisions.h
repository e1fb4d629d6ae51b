#pragma once

#include "core/match/constraints.h"
#include "core/review/collection_numbers.h"
#include "core/review/fact_book.h"
#include "core/review/record_names.h"

namespace onefold {

/// All that a run must honour besides its job, as it stood at one position of the log. A copy is cheap.
struct Decisions : Constraints {
    std::int64_t position = 0;
    /// It holds the masters and values that were chosen by hand.
    std::shared_ptr<const FactBook> book = std::make_shared<FactBook>(0);
    std::shared_ptr<const RecordNames> names; ///< May be null.

    // What a project remembers of earlier runs.
    bool areOfProject = false;
    std::shared_ptr<const CollectionNumbers> numbers; ///< Null to count the collections from 1.
    std::int64_t numbersRevision = 0;
    std::shared_ptr<const std::vector<Row>> seniority; ///< As Precedence takes it; may be null.
};

} // namespace onefold
