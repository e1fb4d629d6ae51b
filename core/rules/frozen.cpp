#include "core/rules/frozen.h"

namespace onefold {
namespace {

FrozenTable readTable(JsonReader& json)
{
    FrozenTable table;
    json.read("columns", table.columns);
    json.read("id", table.idColumn);
    json.visitEach("frequencies", [&](JsonReader& item) {
        Frequency& frequency = table.frequencies.emplace_back();
        item.read("column", frequency.column);
        item.read("rows", frequency.rows, 1);
        item.read("values", frequency.values);
        item.refuseUnknownKeys();
    });
    json.refuseUnknownKeys();
    return table;
}

Json writeTable(const FrozenTable& table)
{
    Json json;
    json.set("columns", table.columns).set("id", table.idColumn);
    json.setEach("frequencies", table.frequencies, [](const Frequency& frequency) {
        return std::move(
            Json().set("column", frequency.column).set("rows", frequency.rows).set("values", frequency.values));
    });
    return json;
}

} // namespace

Frozen readFrozen(JsonReader& json)
{
    Frozen frozen;
    json.visitEach("tables", [&](JsonReader& table) { frozen.tables.push_back(readTable(table)); });
    json.visitEach("together", [&](JsonReader& records) { frozen.together.push_back(records.asTexts()); });
    json.visitEach("apart", [&](JsonReader& separation) {
        auto& sides = frozen.apart.emplace_back();
        separation.visitEach("sides", [&](JsonReader& records) { sides.push_back(records.asTexts()); });
        separation.refuseUnknownKeys();
    });
    json.read("masters", frozen.masters);
    json.read("reviewed", frozen.isOfProject);
    json.visitEach("picks", [&](JsonReader& item) {
        Frozen::Pick& pick = frozen.picks.emplace_back();
        item.read("record", pick.record);
        item.read("column", pick.column);
        item.read("text", pick.text);
        item.refuseUnknownKeys();
    });
    json.refuseUnknownKeys();
    return frozen;
}

Json writeFrozen(const Frozen& frozen)
{
    Json json;
    json.setEach("tables", frozen.tables, writeTable).set("together", frozen.together);
    json.setEach("apart", frozen.apart, [](const auto& sides) { return std::move(Json().set("sides", sides)); });
    json.set("masters", frozen.masters).setEach("picks", frozen.picks, [](const Frozen::Pick& pick) {
        return std::move(Json().set("record", pick.record).set("column", pick.column).set("text", pick.text));
    });
    json.setUnless("reviewed", frozen.isOfProject);
    return json;
}

} // namespace onefold
