#include "core/fields/detect/table_guess.h"

namespace onefold::detect {
namespace {

using enum FieldKind;
using Basis = ColumnGuess::Basis;

/// `id` before `Customer ID`, before `Legacy ID`, before `code`.
int rankOfHeader(const Header& header)
{
    if (header.words == std::vector<std::string>{"id"}) {
        return 3;
    }
    switch (header.meanings.front().strength) {
    case Header::Strength::Plain:
        return 2;
    case Header::Strength::Weak:
        return 1;
    default:
        return 0;
    }
}

double asId(const ColumnGuess& column)
{
    const ValueEvidence& values = column.values;
    if (!values.isUnique || values.isEmpty || values.filledCount < values.rowCount) {
        return 0;
    }
    const bool countsUp =
        values.integers > 0.999 && values.high - values.low < 3.0 * static_cast<double>(values.rowCount);
    if (column.basis == Basis::Vague && column.kind == RecordId) {
        return 4 + rankOfHeader(column.header) + (countsUp ? 0.5 : 0);
    }
    if (column.basis == Basis::Header && column.kind == Identifier) {
        return 3;
    }
    if (column.basis != Basis::None || values.codes < 0.99 || values.rowCount < 3) {
        return 0;
    }
    if (countsUp) {
        return 2;
    }
    const bool isCode = values.withLetters > 0.99 && (values.commonestLength > 0.99 || values.rowCount >= 20);
    return isCode ? 1 + 0.5 * values.commonestLength : 0;
}

} // namespace

void findId(const TableGuess& table)
{
    // A sample may miss a repeat, so the best are read in full; but not hundreds of them.
    constexpr std::size_t mostTried = 8;
    std::vector<const ColumnGuess*> tried;
    while (!table.has({RecordId}) && tried.size() < mostTried) {
        ColumnGuess* id = table.best(
            [&](const ColumnGuess& column) { return std::ranges::count(tried, &column) == 0 ? asId(column) : 0; });
        if (id == nullptr) {
            return;
        }
        const bool wasReadWhole = id->values.rowCount <= valuesCounted;
        if (wasReadWhole || allCellsDiffer(id->cells)) {
            id->decide(RecordId);
        }
        tried.push_back(id);
    }
}

} // namespace onefold::detect
