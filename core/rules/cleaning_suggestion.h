#pragma once

#include "core/rules/cleaning.h"

namespace onefold {

struct SuggestedStep {
    CleaningStep step;
    /// What it does to one value, for a preview.
    std::string before;
    std::string after;
};

struct StandardisingOptions {
    std::string country; ///< For rows that name none, in place of what the table shows.
    bool nationalPhones = false;
    DictionaryAdditions additions;
};

/// The standardising steps that suit each column's kind and would change some of its values, in the order to run them.
/// Where there is a choice, as between `Street` and `St`, they take the form that the column mostly has.
std::vector<SuggestedStep> suggestedCleaning(const Table& table, Progress& progress,
                                             const StandardisingOptions& options = {});

/// A step that gives one column a standard form, with the country and the order of dates that the table shows.
CleaningStep standardisingStep(const Table& table, std::size_t column, Standard standard, Progress& progress,
                               const Dictionaries& dictionaries = Dictionaries::builtIn());

/// A step that adds all the parts of one column.
CleaningStep parsingStep(const Table& table, std::size_t column, FieldKind kind);

} // namespace onefold
