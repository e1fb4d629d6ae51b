#pragma once

#include "core/base/progress.h"
#include "core/fields/standard/row_countries.h"
#include "core/fields/standard/standard.h"

namespace onefold {

/// One change to the values that are matched. Words and values are found whatever their case, accents and spacing.
struct CleaningStep {
    enum class Kind {
        TreatAsBlank,
        StripWords,
        DigitsOnly,
        Replace,
        ChangeCase,
        Split,
        Join,
        Standardise,
        Parse,
        ReplacePattern,
        OneSpelling
    };
    enum class LetterCase { Upper, Lower, Title };

    struct Replacement {
        std::string from;
        std::string to;

        bool operator==(const Replacement&) const = default;
    };

    Kind kind = Kind::TreatAsBlank;
    bool active = true;
    /// Those to change; TreatAsBlank takes none to mean all. Split and Parse take one. Join takes those to join, in
    /// order.
    std::vector<std::string> columns;

    /// TreatAsBlank: whole values. StripWords: words or phrases. OneSpelling: values that were seen and are to stay.
    std::vector<std::string> values;
    /// Replace: words or phrases, the longest first. OneSpelling: whole values. ReplacePattern: regular expressions.
    std::vector<Replacement> replacements;
    bool wholeValue = false; ///< Replace only cells that are nothing but a `from`.
    LetterCase letterCase = LetterCase::Upper;

    /// Split, Join and Parse add these columns and keep their own. The last part of a split takes all that is left;
    /// with `fromEnd` the first does, so that `Ann Marie Lee` gives `Ann Marie` and `Lee`.
    std::vector<std::string> into;
    std::string separator = " ";
    bool fromEnd = false;
    bool keepBlanks = false; ///< Join: a blank cell keeps its place, unless all are blank.

    Standard standard = Standard::Trimmed;
    std::optional<DateOrder> dateOrder;
    RowCountries countries; ///< For phones, regions and postcodes.

    FieldKind parseAs = FieldKind::PersonName; ///< One of parsedKinds.
    std::vector<std::string> parts;            ///< One of its partNames for each of `into`.

    bool operator==(const CleaningStep&) const = default;
};

using CleaningSteps = std::vector<CleaningStep>;

/// The table after the active steps, row for row. Columns that no step changes are shared, not copied.
/// An Error names the step.
Table cleaned(const Table& table, const CleaningSteps& steps, Progress& progress,
              const DictionaryAdditions& additions = {});

/// Adds `COLUMN_given`, `COLUMN_family` and so on, named unlike all of `taken`. No `parts` means all that the kind has.
CleaningStep parseStep(const std::string& column, FieldKind kind, std::vector<std::string> taken,
                       std::vector<std::string> parts = {});

/// The filled cells of each row, with `separator` between them.
Column joinedColumns(const Table& table, std::span<const std::string> names, std::string_view separator,
                     Progress& progress);

/// `Phones in E.164 form`.
std::string_view describe(Standard standard);

/// `Strip Ltd, Inc from name`.
std::string describe(const CleaningStep& step);

} // namespace onefold
