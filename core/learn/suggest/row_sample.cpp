#include "core/learn/suggest/row_sample.h"

#include "core/base/hash.h"
#include "core/compare/value_lists.h"
#include "core/fields/fields.h"
#include "core/fields/placeholders.h"
#include "core/learn/suggest/near_copies.h"
#include "core/text/column_names.h"

#include <cmath>
#include <unordered_map>

namespace onefold {
namespace {

/// The rows with the lowest hashes and those that are `wanted`, in the order of their hashes.
std::vector<Row> drawRows(const Table& table, std::vector<Row> wanted)
{
    // The matching pairs in a sample fall with the square of its share, so a larger table needs more rows.
    const std::size_t count = std::min(
        table.rowCount(), std::max<std::size_t>(60'000, static_cast<std::size_t>(60 * std::sqrt(table.rowCount()))));
    const Buffer<std::uint64_t> hashes = perValue(table.rowCount(), [&](Row row) {
        std::uint64_t hash = 0;
        for (std::size_t column = 0; column < table.columnCount(); ++column) {
            hash = combineHashes(hash, hashText(table.cell(row, column)));
        }
        return hash;
    });
    const double share = static_cast<double>(count) / static_cast<double>(std::max<std::size_t>(table.rowCount(), 1));
    for (Row row = 0; row < table.rowCount(); ++row) {
        if (static_cast<double>(hashes[row] >> 11) * 0x1p-53 < share) {
            wanted.push_back(row);
        }
    }
    std::ranges::sort(wanted, {}, [&](Row row) { return std::pair(hashes[row], row); });
    wanted.erase(std::unique(wanted.begin(), wanted.end()), wanted.end());
    return wanted;
}

CleaningSteps placeholderSteps(const Table& table, const Fields& fields)
{
    CleaningSteps steps(table.columnCount());
    parallelFor(steps.size(), [&](std::size_t column) {
        const std::string& name = table.names()[column];
        const FieldKind kind = std::ranges::find(fields, name, &Field::column)->kind;
        steps[column] = {.columns = {name}, .values = placeholdersOf(kind, table.column(column))};
    });
    std::erase_if(steps, [](const CleaningStep& step) { return step.values.empty(); });
    return steps;
}

} // namespace

double RowSample::pairCount() const
{
    const auto rows = static_cast<double>(tables.suspects.rowCount());
    return tables.isLink() ? rows * static_cast<double>(tables.candidates->rowCount()) : rows * (rows - 1) / 2;
}

RowSample sampleRows(const MatchTables& tables, RuleDraft& draft, std::span<const LabelledPair> labels,
                     Progress& progress)
{
    RowSample sample;
    for (std::size_t side = 0; side < draft.cleaning.size(); ++side) {
        const Table& whole = side == 0 ? tables.suspects : *tables.candidates;
        Table used;
        for (const std::string& name : draft.usedColumns[side]) {
            used.addColumn(name, whole, requireColumn(whole, name));
        }
        std::vector<Row> labelled;
        for (const LabelledPair& label : labels) {
            for (const Row record : {label.pair.suspect, label.pair.candidate}) {
                if (tables.isCandidate(record) == (side == 1)) {
                    labelled.push_back(tables.rowOf(record));
                }
            }
        }
        std::vector<Row> rows = drawRows(used, labelled);
        sample.shares[side] = sample.shares[1] =
            rows.empty() ? 1 : static_cast<double>(rows.size()) / static_cast<double>(whole.rowCount());
        if (!tables.isLink()) {
            thinNearCopies(used, labelled, rows);
        }
        std::ranges::transform(rows, std::back_inserter(sample.records),
                               [&](Row row) { return side == 0 ? row : row + tables.firstCandidate(); });
        const Table drawn = used.gathered(rows);
        const CleaningSteps blanking = placeholderSteps(drawn, fieldsOf(whole));
        CleaningSteps& steps = draft.cleaning[side];
        steps.insert(steps.begin(), blanking.begin(), blanking.end());
        (side == 0 ? sample.tables.suspects : sample.tables.candidates.emplace()) = cleaned(drawn, steps, progress);
    }
    std::unordered_map<Row, Row> places;
    for (Row place = 0; place < sample.records.size() && !labels.empty(); ++place) {
        places.emplace(sample.records[place], place);
    }
    for (const LabelledPair& label : labels) {
        sample.labels.push_back({{places.at(label.pair.suspect), places.at(label.pair.candidate)}, label.isSame});
    }
    return sample;
}

} // namespace onefold
