#pragma once

#include "core/rules/cleaning.h"
#include "core/rules/column_spelling.h"
#include "core/rules/survivorship.h"

#include <optional>
#include <string>
#include <vector>

namespace onefold {

enum class ConsolidationMode { Sync, BestOfBreed, Filter };

enum class RecordOperation {
    // Tests, which look at one record.
    Equal,
    NotEqual,
    Contains,
    Greater,
    Lesser,
    AtLeast,
    AtMost,
    IsEmpty,
    IsNotEmpty,
    // Choices, which compare the records of a group.
    Highest,
    Lowest,
    Longest,
    Shortest,
    MostCommon,
    Newest,
    Oldest,
};

constexpr bool isChoice(RecordOperation operation)
{
    return operation >= RecordOperation::Highest;
}

constexpr bool needsValue(RecordOperation operation)
{
    return operation <= RecordOperation::AtMost;
}

/// Whether the outcome depends on which of two values is the greater.
constexpr bool isOrdering(RecordOperation operation)
{
    using enum RecordOperation;
    return (operation >= Greater && operation <= AtMost) || operation == Highest || operation == Lowest;
}

/// Selects records within a group. An And with no children selects them all.
struct RecordRule {
    enum class Type { And, Or, Simple };

    Type type = Type::And;
    bool enabled = true;   ///< A node that is switched off is left out, as if it were not there.
    bool optional = false; ///< A preference: it is passed over where it would leave no record.
    std::vector<RecordRule> children;

    // A Simple rule's.
    RecordOperation operation = RecordOperation::IsNotEmpty;
    std::string column;
    std::string value;
    bool valueFromField = false;
    std::optional<bool> valueNumeric; ///< Unset, an ordering goes by what the column holds: numbers, dates or text.

    std::string unknownKeys; ///< A JSON object of the keys that Onefold does not use, kept for saving; or empty.

    bool operator==(const RecordRule&) const = default;
};

/// Whether a Simple rule asks for numbers and has an operation to which that matters.
inline bool comparesNumbers(const RecordRule& rule)
{
    return rule.valueNumeric == true && (isOrdering(rule.operation) || rule.operation <= RecordOperation::NotEqual);
}

struct ConsolidationAction {
    enum class Kind {
        Copy,     ///< The `source` column of the first selected record.
        Constant, ///< The text of `source`.
        Sum,      ///< Of the `source` column, over the selected records.
        Count,    ///< The number in `source`, added once for each selected record.
        Join,     ///< The distinct values of the `source` column in the selected records.
        RunnerUp, ///< What Copy would write if the records that hold its value were not there.
    };

    Kind kind = Kind::Copy;
    bool enabled = true;
    std::string source;
    std::string destination; ///< A column that the table lacks is an error, unless `addColumn` is set.
    bool addColumn = false;
    bool copyBlank = false; ///< Whether a copied blank erases a value.
    std::string separator = "; ";
    std::optional<RecordRule> applyTo; ///< Narrows which records receive the value.
    std::string unknownKeys;

    bool readsColumn() const { return kind != Kind::Constant && kind != Kind::Count; }
    bool operator==(const ConsolidationAction&) const = default;
};

struct ConsolidationCondition {
    std::string name;
    bool enabled = true;
    RecordRule rule;
    std::vector<ConsolidationAction> actions;
    std::string unknownKeys;

    bool operator==(const ConsolidationCondition&) const = default;
};

/// Everything that decides the result of consolidating a table.
struct ConsolidationSettings {
    ConsolidationMode mode = ConsolidationMode::BestOfBreed;
    std::string groupColumn = "CollectionNumber";
    Survivorship survivorship;
    std::vector<ConsolidationCondition> conditions;

    // Best of breed.
    std::vector<ConsolidationCondition> templateRules; ///< The first that selects a record names the template.
    bool keepOriginalRecords = false;

    // Filter.
    bool removeDuplicates = false;

    std::vector<ColumnSpelling> spellings; ///< Any other column is judged by its values.
    /// Steps of kind TreatAsBlank. Rules and actions see their values as blanks; a record's own stay as they are.
    CleaningSteps placeholders;

    std::string unknownKeys;

    bool operator==(const ConsolidationSettings&) const = default;
};

/// Best of breed, in which each column gets the choice that suits its kind.
inline ConsolidationSettings suggestedConsolidation()
{
    return {.survivorship = {.suggests = true}};
}

} // namespace onefold
