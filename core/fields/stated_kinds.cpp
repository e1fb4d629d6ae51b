#include "core/fields/stated_kinds.h"

#include "core/text/column_names.h"

namespace onefold {

StatedKinds statedKindsOf(const Table& table)
{
    StatedKinds kinds;
    for (std::size_t index = 0; index < table.columnCount(); ++index) {
        if (const std::optional<FieldKind> kind = table.statedKind(index)) {
            kinds.emplace(table.names()[index], *kind);
        }
    }
    return kinds;
}

void addStatedKinds(Table& table, const StatedKinds& kinds)
{
    for (const auto& [column, kind] : kinds) {
        if (const auto index = findColumn(table, column); index && !table.statedKind(*index)) {
            table.stateKind(*index, kind);
        }
    }
}

void setStatedKinds(Table& table, const StatedKinds& kinds)
{
    for (std::size_t index = 0; index < table.columnCount(); ++index) {
        table.stateKind(index, std::nullopt);
    }
    addStatedKinds(table, kinds);
}

} // namespace onefold
