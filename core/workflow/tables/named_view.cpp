#include "core/workflow/tables/named_view.h"

#include "core/rules/json.h"
#include "core/text/column_names.h"

namespace onefold {

Table NamedView::rowsOf(const Table& table, Progress& progress) const
{
    RowView here = view;
    for (RowFilter& filter : here.filters) {
        filter.column = requireColumn(table, columns.at(filter.column));
    }
    if (here.sortColumn) {
        here.sortColumn = requireColumn(table, columns.at(*here.sortColumn));
    }
    return here == RowView() ? table : table.gathered(viewRows(table, here, progress));
}

Json writeView(const NamedView& named)
{
    Json json;
    json.setUnless("search", named.view.search).setEach("filters", named.view.filters, [&](const RowFilter& filter) {
        return std::move(Json()
                             .set("column", named.columns.at(filter.column))
                             .set("test", filter.test, filterTestNames)
                             .set("text", filter.text));
    });
    if (named.view.sortColumn) {
        json.set("sortBy", named.columns.at(*named.view.sortColumn)).set("descending", named.view.descending);
    }
    return json;
}

NamedView readView(JsonReader& json)
{
    NamedView named;
    json.read("search", named.view.search);
    json.visitEach("filters", [&](JsonReader& each) {
        RowFilter& filter = named.view.filters.emplace_back(RowFilter{named.columns.size()});
        each.read("column", named.columns.emplace_back());
        each.read("test", filter.test, filterTestNames);
        each.read("text", filter.text);
    });
    if (json.has("sortBy")) {
        named.view.sortColumn = named.columns.size();
        json.read("sortBy", named.columns.emplace_back());
        json.read("descending", named.view.descending);
    }
    return named;
}

} // namespace onefold
