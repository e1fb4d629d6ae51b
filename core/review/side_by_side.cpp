#include "core/review/side_by_side.h"

#include "core/base/error.h"

namespace onefold {

Table withPairs(Table table, const RecordLayout& layout, std::span<const RecordPair> pairs)
{
    const MatchTables& tables = layout.tables();
    std::vector<Row> left;
    std::vector<Row> right;
    for (const RecordPair& pair : pairs) {
        left.push_back(tables.rowOf(pair.suspect));
        right.push_back(tables.rowOf(pair.candidate));
    }
    const auto add = [&](const char* prefix, const Table& from, std::span<const std::size_t> columns,
                         std::span<const Row> rows) {
        for (const std::size_t column : columns) {
            table.addColumn(prefix + from.names()[column], from.column(column).gathered(rows));
        }
    };
    for (const LaidField& field : layout.fields()) {
        add("left_", tables.suspects, field.columns[0], left);
        add("right_", tables.candidateTable(), field.columns.at(tables.isLink() ? 1 : 0), right);
    }
    return table;
}

Table sideBySide(const MatchResult& result, const MatchTables& shown)
{
    if (!shown.isLink()) {
        throw Error("Only a link of two tables can be written side by side.");
    }
    std::vector<RecordPair> pairs;
    Column scores;
    Row suspect = 0;
    for (const Placement& line : result.lines) {
        if (line.type == RecordType::Duplicate) {
            pairs.push_back({suspect, line.record});
            scores.append(std::to_string(line.roundedScore()));
        } else {
            suspect = line.record;
        }
    }
    Table table;
    table.addColumn("MatchScore", std::move(scores));
    return withPairs(std::move(table), RecordLayout(shown, result.plan().settings.rule), pairs);
}

} // namespace onefold
