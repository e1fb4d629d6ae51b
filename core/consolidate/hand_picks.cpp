#include "core/consolidate/hand_picks.h"

#include "core/text/column_names.h"

#include <map>

namespace onefold {

Table withValues(Table table, std::span<const HandPicks::Value> values)
{
    std::map<std::string_view, std::vector<const HandPicks::Value*>> byColumn;
    for (const HandPicks::Value& value : values) {
        byColumn[value.column].push_back(&value);
    }
    for (const auto& ofColumn : byColumn) {
        if (const std::optional<std::size_t> column = findColumn(table, ofColumn.first)) {
            std::vector<const HandPicks::Value*> ofRow(table.rowCount());
            std::ranges::for_each(ofColumn.second, [&](const HandPicks::Value* value) { ofRow[value->row] = value; });
            const auto write = [&](Row row, std::string& text) {
                text = ofRow[row] == nullptr ? table.cell(row, *column) : ofRow[row]->text;
            };
            table.replaceColumn(*column, Column::generate(table.rowCount(), write));
        }
    }
    return table;
}

} // namespace onefold
