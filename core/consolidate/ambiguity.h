#pragma once

#include "core/base/error.h"
#include "core/rules/column_spelling.h"

#include <array>

namespace onefold {

/// A column of dates or numbers whose values can be read in two ways.
struct Ambiguity {
    std::string example;
    std::array<ColumnSpelling, 2> readings; ///< The likelier first.

    static Ambiguity of(std::string_view column, const Settled<DateOrder>& order);
    static Ambiguity of(std::string_view column, const Settled<DecimalMark>& mark);
};

/// The two readings give different results, so the user has to choose.
class AmbiguousColumn : public Error {
public:
    explicit AmbiguousColumn(Ambiguity ambiguity);
    /// `where` says where the window takes the answer, if not on the Consolidate page.
    AmbiguousColumn(Ambiguity ambiguity, std::string_view where);

    const Ambiguity& ambiguity() const { return m_ambiguity; }

private:
    Ambiguity m_ambiguity;
};

/// `day-first`, `month-first`, `decimal-point` or `decimal-comma`.
std::string_view nameOf(const ColumnSpelling& reading);
/// From `updated=day-first`.
ColumnSpelling parseReading(std::string_view text);

} // namespace onefold
