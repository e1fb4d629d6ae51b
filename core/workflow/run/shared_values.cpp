#include "core/workflow/run/shared_values.h"

#include "core/base/names.h"
#include "core/fields/fields.h"
#include "core/fields/placeholders.h"
#include "core/fields/values.h"
#include "core/table/table_of_rows.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

namespace onefold {
namespace {

using enum FieldKind;

/// In the order of the list, which starts with what is most likely to be fraud.
constexpr std::array sharedKinds{BankAccount, VatId, TaxId, Phone, Email};

/// One cell that holds a shared value.
struct Holder {
    std::size_t group = 0;
    Row row = 0;
    std::size_t column = 0;

    auto operator<=>(const Holder&) const = default;
};

struct Sharing {
    std::string value; ///< In its comparable form.
    std::vector<Holder> holders;
};

/// The cells of all the columns, one column after the other.
DistinctValues comparableCells(const Table& table, FieldKind kind, std::span<const std::size_t> columns)
{
    std::vector<Column> parts;
    for (const std::size_t index : columns) {
        const Column& cells = table.column(index);
        parts.push_back(Column::generate(cells.size(), [&](Row row, std::string& text) {
            appendNormalized(cells[row], text);
            text = isBlank(cells[row]) || isPlaceholder(kind, text) ? "" : comparableValue(kind, cells[row]);
        }));
    }
    return distinctValues(Column::concatenate(parts));
}

/// Those that the fewest groups share come first, since a switchboard's number is no news.
std::vector<Sharing> sharingsOf(const Run& run, FieldKind kind, std::span<const std::size_t> columns)
{
    const Table& table = run.originals.suspects;
    const DistinctValues values = comparableCells(table, kind, columns);
    const RowGroups cellsOf(values.ids, values.vocabulary.size());
    std::vector<Sharing> sharings;
    std::vector<Holder> holders;
    for (ValueId id = 1; id < cellsOf.size(); ++id) {
        holders.clear();
        for (const Row cell : cellsOf[id]) {
            const auto row = static_cast<Row>(cell % table.rowCount());
            const std::size_t collection = run.result.lines[row].collection;
            holders.push_back(
                {collection != 0 ? collection : table.rowCount() + 1 + row, row, columns[cell / table.rowCount()]});
        }
        std::ranges::sort(holders);
        const auto repeats = std::ranges::unique(holders, {}, &Holder::group);
        holders.erase(repeats.begin(), repeats.end());
        if (holders.size() > 1) {
            sharings.push_back({std::string(values.vocabulary.values[id]), holders});
        }
    }
    std::ranges::sort(sharings, {}, [](const Sharing& sharing) {
        return std::pair(sharing.holders.size(), std::string_view(sharing.value));
    });
    return sharings;
}

std::size_t placeInList(FieldKind kind)
{
    return static_cast<std::size_t>(std::ranges::find(sharedKinds, kind) - sharedKinds.begin());
}

} // namespace

std::vector<std::string> columnsWorthSharing(const Table& table)
{
    std::vector<std::string> columns;
    for (const Field& field : fieldsOf(table)) {
        if (placeInList(field.kind) < sharedKinds.size()) {
            columns.push_back(field.column);
        }
    }
    return columns;
}

Table sharedValueRows(const Run& run, std::vector<std::string> columns, Progress& progress)
{
    const Table& table = run.originals.suspects;
    columns = columns.empty() ? columnsWorthSharing(table) : columns;
    if (columns.empty()) {
        throw Error("The table has no bank account, tax id, phone or e-mail address. Name the columns to look at.");
    }
    const Fields fields = fieldsOf(table);
    std::map<std::pair<std::size_t, FieldKind>, std::vector<std::size_t>> byKind;
    for (const std::string& name : columns) {
        const std::size_t index = requireColumn(table, name);
        byKind[{placeInList(fields[index].kind), fields[index].kind}].push_back(index);
    }

    const Column& numbers = run.rows.column(requireColumn(run.rows, collectionColumn));
    TableOfRows listed({"SharedKind", "SharedValue", "SharedBy", collectionColumn});
    std::vector<Row> rows;
    std::string counts;
    for (const auto& [key, indexes] : byKind) {
        progress.throwIfCancelled();
        const FieldKind kind = key.second;
        const std::vector<Sharing> sharings = sharingsOf(run, kind, indexes);
        for (const Sharing& sharing : sharings) {
            const std::string_view spelling = table.cell(sharing.holders.front().row, sharing.holders.front().column);
            for (const Holder& holder : sharing.holders) {
                listed.add({kindName(kind), spelling, std::to_string(sharing.holders.size()), numbers[holder.row]});
                rows.push_back(holder.row);
            }
        }
        counts += fmt::format("{}{} {}", counts.empty() ? "" : ", ", kindLabel(kind), withSeparators(sharings.size()));
    }
    progress.notice("Values that different groups share: " + counts + ".");
    return withAddedColumns(listed.take(), run.shown().suspects.gathered(rows), progress);
}

} // namespace onefold
