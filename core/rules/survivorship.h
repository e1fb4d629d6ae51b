#pragma once

#include "core/fields/fields.h"

namespace onefold {

/// Which of a group's values survives in a column.
enum class Survivor {
    Own, ///< The master's; when records are synchronized, each keeps its own.

    // These take one record's value.
    FirstFilled,
    MostCommon,
    Longest,
    Fullest, ///< Whole words before initials.
    Newest,
    PreferredSource,
    Earliest,
    Latest,
    YesIfAny,
    NoIfAny,
    Agreed, ///< A flag whose sense is unknown. If records disagree, the steward has to make another choice.

    Joined,
    Sum,
};

/// Whether the value comes from one chosen record, as it must for columns that survive together.
constexpr bool picksOneRecord(Survivor survivor)
{
    return survivor != Survivor::Own && survivor < Survivor::Joined;
}

struct ColumnChoice {
    /// Several survive together from one record. If the first one leads a name or an address, the other parts of that
    /// come with it, unless they have a choice of their own.
    std::vector<std::string> columns;
    Survivor survivor = Survivor::MostCommon;

    bool operator==(const ColumnChoice&) const = default;
};

/// What survives, column by column. Conditions are applied on top of it.
struct Survivorship {
    /// Whether best of breed gives each column that has no choice the one that suits its kind.
    bool suggests = false;
    std::vector<ColumnChoice> choices;

    /// The date that tells the newest record, which then is the master too. If empty, values go by the table's dates
    /// of change, creation and activity, and the master does not, so that ids last.
    std::string newestBy;
    std::vector<std::string> sources; ///< Best first.
    std::string sourceColumn;         ///< If empty, the column of that kind.

    Fields fields; ///< Settled beforehand, for work that sees only some of the rows. Usually empty.

    bool operator==(const Survivorship&) const = default;
};

/// The choice that names `column`; null if there is none.
const ColumnChoice* choiceFor(std::span<const ColumnChoice> choices, const std::string& column);
/// Gives `column` no choice. The columns that survived with it go on surviving together.
void releaseColumn(std::vector<ColumnChoice>& choices, const std::string& column);
/// Changes the choice that `column` leads, or gives it one of its own.
void chooseSurvivor(std::vector<ColumnChoice>& choices, const std::string& column, Survivor survivor);
/// Lets `column` survive from the same record as the columns of `leading`.
void joinColumn(std::vector<ColumnChoice>& choices, const std::string& column, ColumnChoice leading);

/// Puts `source` at the head of the ranking.
void preferSource(std::vector<std::string>& sources, const std::string& source);

/// `own`, `first-filled`, `most-common`…, as in files and on the command line.
std::span<const std::string_view> survivorNames();
/// From `newsletter=no-if-any`.
ColumnChoice parseChoice(std::string_view text);

} // namespace onefold
