#include "core/workflow/tables/row_view.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/text/normalize.h"
#include "core/workflow/tables/column_kind.h"
#include "core/workflow/tables/profile.h"
#include "core/workflow/tables/row_search.h"
#include "core/workflow/tables/row_sort.h"

#include <fmt/core.h>

namespace onefold {
namespace {

using Test = RowFilter::Test;

constexpr std::size_t rowsPerPart = 4096;

class PreparedFilter {
public:
    PreparedFilter(const Table& table, const RowFilter& filter)
        : m_column(table.column(filter.column)), m_filter(filter), m_folded(normalized(filter.text))
    {
        if (filter.test != Test::AtLeast && filter.test != Test::AtMost) {
            return;
        }
        m_kind.emplace(m_column);
        m_bound = m_kind->quantity(filter.text);
        if (!m_bound && m_kind->kind() != ColumnKind::Text) {
            throw Error(fmt::format(R"("{}" is not a {}, which is what "{}" holds.)", filter.text,
                                    m_kind->kind() == ColumnKind::Date ? "date" : "number",
                                    table.names()[filter.column]));
        }
    }

    bool passes(Row row, std::string& scratch) const
    {
        const std::string_view cell = m_column[row];
        const auto folded = [&]() -> std::string_view {
            appendNormalized(cell, scratch);
            return scratch;
        };
        scratch.clear();
        switch (const Test test = m_filter.test) {
        case Test::Contains:
        case Test::DoesNotContain:
            return (folded().find(m_folded) != std::string_view::npos) == (test == Test::Contains);
        case Test::Is:
        case Test::IsNot:
            return (folded() == m_folded) == (test == Test::Is);
        case Test::StartsWith:
            return folded().starts_with(m_folded);
        case Test::IsBlank:
        case Test::IsFilled:
            return isBlank(cell) == (test == Test::IsBlank);
        case Test::IsExactly:
            return cell == m_filter.text;
        case Test::HasPattern:
            appendPattern(cell, scratch);
            return scratch == m_filter.text;
        case Test::AtLeast:
        case Test::AtMost:
            break;
        }
        if (m_bound) {
            const std::optional<double> quantity = m_kind->quantity(cell);
            return quantity && isWithin(*quantity, *m_bound);
        }
        return !isBlank(cell) && isWithin(folded(), std::string_view(m_folded));
    }

private:
    template <typename T>
    bool isWithin(T value, T bound) const
    {
        return m_filter.test == Test::AtLeast ? value >= bound : value <= bound;
    }

    const Column& m_column;
    const RowFilter& m_filter;
    std::string m_folded;
    std::optional<ColumnKind> m_kind;
    std::optional<double> m_bound;
};

} // namespace

std::vector<Row> viewRows(const Table& table, const RowView& view, Progress& progress)
{
    progress.begin("Searching", table.rowCount());
    const RowSearch search(table, view.search);
    std::vector<PreparedFilter> filters;
    for (const RowFilter& filter : view.filters) {
        filters.emplace_back(table, filter);
    }
    std::vector<std::vector<Row>> parts(1 + table.rowCount() / rowsPerPart);
    parallelRanges(table.rowCount(), rowsPerPart, [&](std::size_t begin, std::size_t end) {
        std::vector<Row>& rows = parts[begin / rowsPerPart] = search.find(begin, end);
        std::string scratch;
        for (const PreparedFilter& filter : filters) {
            std::erase_if(rows, [&](Row row) { return !filter.passes(row, scratch); });
        }
        progress.advance(end - begin);
    });
    std::vector<Row> rows;
    for (const std::vector<Row>& part : parts) {
        rows.insert(rows.end(), part.begin(), part.end());
    }
    if (view.sortColumn) {
        sortRows(rows, table.column(*view.sortColumn), view.descending, progress);
    }
    return rows;
}

} // namespace onefold
