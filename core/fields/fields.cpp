#include "core/fields/fields.h"

#include "core/base/parallel.h"
#include "core/fields/detect/column_guess.h"

namespace onefold {

Fields fieldsOf(const Table& table)
{
    using namespace detect;
    std::vector<ColumnGuess> columns(table.columnCount());
    parallelFor(columns.size(), [&](std::size_t index) {
        ColumnGuess& column = columns[index];
        column.name = table.names()[index];
        column.cells = table.sharedColumn(index);
        column.header = readHeader(column.name);
        column.values = evidenceOf(column.cells);
        if (const std::optional<FieldKind> stated = table.statedKind(index)) {
            column.kind = *stated;
            column.basis = ColumnGuess::Basis::Stated;
        } else {
            guessAlone(column);
        }
    });
    guessTogether(columns);
    const std::vector<int> groups = groupColumns(columns);

    Fields fields;
    fields.reserve(columns.size());
    for (std::size_t index = 0; index < columns.size(); ++index) {
        fields.push_back({table.names()[index], columns[index].kind, groups[index]});
    }
    return fields;
}

std::vector<std::size_t> columnsOfKind(const Fields& fields, FieldKind kind)
{
    std::vector<std::size_t> indexes;
    for (std::size_t index = 0; index < fields.size(); ++index) {
        if (fields[index].kind == kind) {
            indexes.push_back(index);
        }
    }
    return indexes;
}

std::optional<std::size_t> columnOfKind(const Fields& fields, FieldKind kind, int group)
{
    const auto found =
        std::ranges::find_if(fields, [&](const Field& field) { return field.kind == kind && field.group == group; });
    return found == fields.end() ? std::nullopt : std::optional<std::size_t>(found - fields.begin());
}

std::string idColumnOf(const Table& table)
{
    const std::optional<std::size_t> index = columnOfKind(fieldsOf(table), FieldKind::RecordId);
    return index ? table.names()[*index] : std::string();
}

std::string lastingIdColumnOf(const Table& table)
{
    const std::optional<std::size_t> index = columnOfKind(fieldsOf(table), FieldKind::RecordId);
    if (!index) {
        return {};
    }
    const std::string& name = table.names()[*index];
    const detect::Header header = detect::readHeader(name);
    const bool isCalledId = std::ranges::any_of(header.meanings, [](const detect::Header::Meaning& meaning) {
        return meaning.kind != FieldKind::RecordId || meaning.strength != detect::Header::Strength::Whole;
    });
    const Column& cells = table.column(*index);
    const std::size_t first = !cells.empty() && cells[0] == "0" ? 0 : 1;
    std::size_t row = 0;
    while (row < cells.size() && cells[row] == std::to_string(first + row)) {
        ++row;
    }
    return row < cells.size() || isCalledId || table.statedKind(*index) ? name : std::string();
}

} // namespace onefold
