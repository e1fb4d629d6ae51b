#include "ui/shell/grid_memory.h"

#include "core/rules/json.h"
#include "core/workflow/tables/named_view.h"
#include "ui/shell/workspace.h"

namespace onefold::ui {
namespace {

std::string toJson(const GridChoice& choice)
{
    return Json()
        .set("order", choice.columns.order)
        .set("hidden", choice.columns.hidden)
        .setUnless("lastFrozen", choice.columns.lastFrozen)
        .setEach("filters", choice.filters,
                 [](const GridChoice::NamedFilter& filter) {
                     Json json;
                     json.set("column", filter.first)
                         .set("test", filter.second.test, filterTestNames)
                         .set("text", filter.second.text);
                     return json;
                 })
        .setUnless("sortBy", choice.sortBy)
        .setUnless("descending", choice.descending)
        .text();
}

GridChoice fromJson(const std::string& text)
{
    GridChoice choice;
    JsonReader::parse(text, [&](JsonReader& json) {
        json.read("order", choice.columns.order);
        json.read("hidden", choice.columns.hidden);
        json.read("lastFrozen", choice.columns.lastFrozen);
        json.visitEach("filters", [&](JsonReader& each) {
            GridChoice::NamedFilter& filter = choice.filters.emplace_back();
            each.read("column", filter.first);
            each.read("test", filter.second.test, filterTestNames);
            each.read("text", filter.second.text);
        });
        json.read("sortBy", choice.sortBy);
        json.read("descending", choice.descending);
    });
    return choice;
}

} // namespace

ProjectValue<GridChoice>& GridMemory::of(const std::string& key)
{
    return m_choices.try_emplace(key, m_workspace, "grid/" + key, toJson, fromJson).first->second;
}

void arrangeColumns(Workspace& workspace, TableGrid& grid, const std::string& key)
{
    auto* arranger = new ColumnArranger(grid);
    ProjectValue<GridChoice>& choice = workspace.shared<GridMemory>().of(key);
    arranger->setLayout(choice->columns);
    QObject::connect(arranger, &ColumnArranger::edited, &choice,
                     [&choice, arranger] { choice.setWithoutUndo({arranger->layout()}); });
}

} // namespace onefold::ui
