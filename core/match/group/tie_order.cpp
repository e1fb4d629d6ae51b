#include "core/match/group/tie_order.h"

#include "core/base/hash.h"

namespace onefold {

std::uint64_t twinHashOf(const Plan& plan, Row record)
{
    const Twins& twins = plan.twins();
    const Table& table = plan.tables.tableOf(record);
    std::uint64_t wholeRow = 0;
    if (twins[twins.firstOf(record)].size() > 1) {
        for (std::size_t column = 0; column < table.columnCount(); ++column) {
            wholeRow +=
                combineHashes(hashText(table.names()[column]), hashText(table.cell(plan.tables.rowOf(record), column)));
        }
    }
    return wholeRow;
}

TieRank tieRankOf(const Plan& plan, Row record)
{
    return {plan.twins().contentHash(record), twinHashOf(plan, record), record};
}

void sortByTieRank(const Plan& plan, std::span<Row> records)
{
    if (records.size() < 2) {
        return;
    }
    std::vector<TieRank> ranks(records.size());
    std::ranges::transform(records, ranks.begin(), [&](Row record) { return tieRankOf(plan, record); });
    std::ranges::sort(ranks);
    std::ranges::transform(ranks, records.begin(), [](const TieRank& rank) { return std::get<2>(rank); });
}

} // namespace onefold
