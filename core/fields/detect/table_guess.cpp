#include "core/fields/detect/table_guess.h"

#include <tuple>

namespace onefold::detect {

ColumnGuess* TableGuess::best(const Score& score) const
{
    ColumnGuess* found = nullptr;
    std::tuple<double, std::uint64_t, std::string_view> highest;
    for (ColumnGuess& column : m_columns) {
        const std::tuple rank(score(column), column.values.fingerprint, column.name);
        if (std::get<0>(rank) > 0 && (found == nullptr || rank > highest)) {
            found = &column;
            highest = rank;
        }
    }
    return found;
}

const ColumnGuess* TableGuess::find(std::initializer_list<FieldKind> kinds) const
{
    return best([&](const ColumnGuess& column) {
        const bool isWanted = !column.isOpen() && std::ranges::find(kinds, column.kind) != kinds.end();
        return isWanted ? static_cast<double>(column.values.filledCount + 1) : 0;
    });
}

void TableGuess::assign(FieldKind kind, const Score& score) const
{
    if (has({kind})) {
        return;
    }
    if (ColumnGuess* found = best([&](const ColumnGuess& column) {
            return column.basis == ColumnGuess::Basis::None && !column.values.isEmpty ? score(column) : 0;
        })) {
        found->decide(kind);
    }
}

} // namespace onefold::detect
