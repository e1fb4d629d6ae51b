#include "core/review/precedence.h"

#include "core/fields/fields.h"
#include "core/review/hand_choices.h"
#include "core/text/column_names.h"

#include <numeric>

namespace onefold {

Precedence::Precedence(RecordNames& names, std::vector<Row> seniority) : m_seniority(std::move(seniority))
{
    const MatchTables& tables = names.tables();
    m_firstCandidate = tables.isLink() ? tables.firstCandidate() : noRow;
    for (std::size_t index = 0; index < names.identified().size(); ++index) {
        const DecidedTable& stored = names.identified()[index];
        // The column that looks like an id counts before it is named as one, so that naming it changes no survivor.
        const std::string column = stored.idColumn.empty()
                                       ? idColumnOf(index == 0 ? tables.suspects : tables.candidateTable())
                                       : stored.idColumn;
        if (!column.empty() || stored.id != 0) {
            m_ids.at(index) = names.visibleIds(index, column);
        }
    }
}

RecordGroup Precedence::ordered(std::span<const Row> records, const FactBook& book) const
{
    RecordGroup group{.rows = std::vector<Row>(records.size())};
    std::vector<Row>& places = group.rows;
    std::iota(places.begin(), places.end(), Row{0});
    std::ranges::sort(places, {}, [&](Row place) {
        const bool isSecond = records[place] >= m_firstCandidate;
        const SharedColumn& ids = isSecond ? m_ids.back() : m_ids.front();
        const std::string_view id = ids ? (*ids)[records[place] - (isSecond ? m_firstCandidate : 0)] : "";
        // Shorter first, so that ids which are numbers go by their value. A record without one comes last.
        return std::tuple(isSecond, id.empty(), id.size(), id, place);
    });

    const Row chosen = chosenMaster(book, records);
    const auto rank = [&](Row place) {
        return std::pair(records[place] != chosen, m_seniority.empty() ? noRow : m_seniority[records[place]]);
    };
    const auto master = std::ranges::min_element(places, {}, rank);
    group.hasMaster = rank(*master) != std::pair(true, noRow);
    std::rotate(places.begin(), master, master + 1);
    return group;
}

} // namespace onefold
