#pragma once

#include "core/base/progress.h"
#include "core/compare/options.h"
#include "core/compare/scorer.h"

#include <memory>

namespace onefold {

/// Words that a job adds to the built-in dictionaries ("nicknames", "abbreviations"). The words of an entry are all
/// linked with each other.
using DictionaryAdditions = std::map<std::string, std::vector<std::vector<std::string>>>;

/// What an algorithm is handed to prepare itself. The vocabulary outlives the Scorer; the rest does not.
struct Preparation {
    const Vocabulary& vocabulary; ///< The normalised values of all the columns being compared.
    const Options& options;       ///< With every default filled in.
    const DictionaryAdditions& dictionaries;
};

/// One of the few scores that an algorithm gives, and what it means.
struct Grade {
    int score = 0;
    std::string_view label;
    /// Grades that need different parts to be filled have different bases. Those of one basis exclude each other.
    int basis = 0;
};

/// One way to compare two values. The rule loader, the editor's forms and the manual all follow from this entry.
struct Algorithm {
    enum class Family { Spelling, Parts, Words, Sound, Quantity };

    std::string name;  ///< As in rule files.
    std::string label; ///< As the window shows it.
    std::string description;
    Family family = Family::Spelling;

    /// If all options of kind Column are set, the value compared is those columns' cells joined by ';'.
    std::vector<OptionSpec> options;

    std::function<std::unique_ptr<Scorer>(const Preparation&)> prepare;

    /// Optional. Rewrites the values of one column in a standard spelling, settled for the column as a whole, before
    /// they meet those of another. A value that it cannot read becomes blank, and so counts as missing.
    std::function<Column(const Vocabulary&, const Options&, std::string_view columnName, Progress&)> standardize;

    /// Optional. The primary code of a normalised value, for keys; empty if it has none.
    std::function<std::string(std::string_view)> code;

    /// Whether equal values score 100 and the order of the two does not matter, so that the engine may skip work.
    bool isSimilarity = true;
    /// Set for one that is the same both ways round but is asked about equal values too: two equal initials prove
    /// little.
    bool judgesEqualValues = false;
    /// Whether a score depends on how often words occur in the whole column.
    bool countsWords = false;

    std::vector<Grade> grades; ///< All its scores in falling order, if they are few.

    bool givesEqualValues100() const { return isSimilarity && !judgesEqualValues; }
};

} // namespace onefold
