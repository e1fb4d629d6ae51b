#pragma once

#include "core/rules/json.h"

namespace onefold {

/// The normalised values of a column that were each found in `rows` rows of the sample.
struct Frequency {
    std::string column;
    std::uint32_t rows = 0;
    std::vector<std::string> values;

    bool operator==(const Frequency&) const = default;
};

struct FrozenTable {
    std::vector<std::string> columns;
    std::string idColumn; ///< Unique, and in the order of the rows.
    std::vector<Frequency> frequencies;

    bool operator==(const FrozenTable&) const = default;
};

/// `1:17` is the record of the first table whose id is 17.
using RecordName = std::string;

/// What a job otherwise learns from its whole tables or its project. With it, any whole groups of records give the same
/// result on their own as among all the rest.
struct Frozen {
    struct Pick {
        RecordName record;
        std::string column;
        std::string text;

        bool operator==(const Pick&) const = default;
    };

    std::vector<FrozenTable> tables;

    // The review decisions, as in Constraints and HandPicks.
    std::vector<std::vector<RecordName>> together;
    std::vector<std::vector<std::vector<RecordName>>> apart;
    std::vector<RecordName> masters;
    std::vector<Pick> picks;
    bool isOfProject = false; ///< Ties between survivors are then broken as in its review.

    bool operator==(const Frozen&) const = default;
};

Frozen readFrozen(JsonReader& json);
Json writeFrozen(const Frozen& frozen);

} // namespace onefold
