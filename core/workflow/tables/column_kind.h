#pragma once

#include "core/text/dates.h"
#include "core/text/numbers.h"

namespace onefold {

/// What nearly all of a column's filled cells are, judged from an even sample of them.
class ColumnKind {
public:
    enum Kind { Text, Number, Date };

    explicit ColumnKind(const Column& column);

    Kind kind() const { return m_kind; }
    /// A number that puts the cell in order among the others; nothing for text.
    std::optional<double> quantity(std::string_view cell) const;

private:
    Kind m_kind = Text;
    DecimalMark m_mark = DecimalMark::Point;
    DateOrder m_order = DateOrder::MonthFirst;
};

} // namespace onefold
