#pragma once

#include "core/fields/field_kind.h"
#include "core/table/table.h"

#include <array>

namespace onefold::detect {

/// A column with no more different values than this is counted exactly.
inline constexpr std::size_t valuesCounted = 2048;

/// What a sample of a column's values shows. Shares are from 0 to 1, and leave out blanks and words for "unknown".
struct ValueEvidence {
    std::size_t rowCount = 0;
    std::size_t filledCount = 0;
    std::size_t distinctCount = 0;
    bool isEmpty = true;
    bool isUnique = false;         ///< No value in the sample is repeated anywhere.
    std::uint64_t fingerprint = 0; ///< Settles ties between columns without regard to their order.

    std::array<double, fieldKindCount> kinds{}; ///< The share that looks like each kind.
    double numbers = 0;
    double integers = 0;
    double fineDecimals = 0; ///< Numbers with four decimals or more.
    double serials = 0;      ///< Numbers that a spreadsheet may mean as a date.
    double codes = 0;        ///< One word with a digit.
    double words = 0;        ///< Letters and no digit.
    double withLetters = 0;
    double withDigits = 0;
    double dialable = 0; ///< Could be a phone, if the header says so.
    double lists = 0;    ///< Items with `;` or `|` between them.
    double largeTowns = 0;
    double commonestLength = 0;

    double meanWords = 0;
    double meanLength = 0;
    /// A tenth of the numbers are lower, and a tenth higher; for dates, of the years.
    double low = 0;
    double high = 0;
    double lowYear = 0;
    double highYear = 0;

    double share(FieldKind kind) const { return kinds[static_cast<std::size_t>(kind)]; }
    double fill() const { return isEmpty ? 0 : static_cast<double>(filledCount) / static_cast<double>(rowCount); }
    bool areShortText() const { return words >= 0.85 && meanWords < 2.2; }
    bool areFew() const { return distinctCount <= 60 && filledCount >= 4 * distinctCount; }
    /// 1 if all values differ, and near 0 for a few that are often repeated.
    double variety() const
    {
        return isEmpty ? 0 : static_cast<double>(distinctCount) / static_cast<double>(filledCount);
    }
};

/// Both are remembered for as long as the column lives.
ValueEvidence evidenceOf(const SharedColumn& column);
bool allCellsDiffer(const SharedColumn& column);

} // namespace onefold::detect
