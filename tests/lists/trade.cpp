#include "tests/lists/list_maker.h"

#include <fmt/core.h>

#include <set>

namespace onefold::test {

LabelledTables inventGarments(const Habits& habits)
{
    ListMaker maker(habits);
    while (!maker.isFull()) {
        maker.startFamily();
        const std::string brand = maker.oneOf("Alder|Birch & Co|Cairn|Dunmore|Elmwood");
        const std::string name = maker.surname() + " " + maker.oneOf("shirt|coat|scarf|boots|jumper|cap");
        std::set<std::pair<std::string, std::string>> variants;
        do {
            variants.emplace(maker.oneOf("black|white|red|blue|green"), maker.oneOf("S|M|L|XL"));
        } while (maker.chance(0.4 + habits.relative));
        for (const auto& variant : variants) {
            maker.addThing([&](bool) {
                return Cells{{"product", maker.typed(name, 2)},
                             {"brand", maker.orBlank(brand)},
                             {"colour", maker.orBlank(maker.typed(variant.first, 0.1), 0.2)},
                             {"size", maker.orBlank(variant.second, 0.2)}};
            });
        }
    }
    return maker.finish();
}

LabelledTables inventInvoices(const Habits& habits)
{
    ListMaker maker(habits);
    const auto price = [&] {
        return maker.chance(0.2) ? maker.number(1, 40) + "0.00" : maker.number(5, 4000) + "." + maker.digits(2);
    };
    while (!maker.isFull()) {
        maker.startFamily();
        const std::string vendor = maker.surname() + " " + maker.oneOf("Supply|Freight|Print|Energy|Leasing|Cleaning");
        const std::string prefix = maker.oneOf("INV-|R|26/||");
        const double recurring = maker.chance(0.3) ? 0.9 : 0.03;
        std::size_t number = 1000 + maker.random.below(90'000);
        std::size_t day = maker.random.below(300);
        std::string amount = price();
        do {
            const std::string article = "A-" + maker.digits(3);
            maker.addThing([&](bool isCopy) {
                const auto changes = [&](double often) { return isCopy && maker.chance(often * habits.change); };
                const std::string written = (changes(1) ? "" : prefix) + std::to_string(number);
                const std::size_t on = day + (changes(0.7) ? 1 + maker.random.below(20) : 0);
                return Cells{
                    {"vendor", maker.typed(changes(2) ? vendor + " Ltd" : vendor)},
                    {"invoice_number",
                     changes(0.1) ? maker.digits(6) : maker.typed(changes(1) ? written + "A" : written, 0.3)},
                    {"invoice_date", fmt::format("{}-{:02}-{:02}", 2024 + on / 336, 1 + on / 28 % 12, 1 + on % 28)},
                    {"amount", changes(0.1) ? price() : amount},
                    {"sku", changes(0.05) ? "A-" + maker.digits(3) : article}};
            });
            const bool isNextLine = maker.chance(maker.wants("sku") ? 0.5 : 0.1);
            number += isNextLine ? 0 : 1 + maker.random.below(maker.chance(0.5) ? 2 : 300);
            day += isNextLine || maker.chance(0.15) ? 0 : 1 + maker.random.below(40);
            amount = !isNextLine && maker.chance(recurring) ? amount : price();
        } while (maker.chance(0.4 + habits.relative));
    }
    return maker.finish();
}

} // namespace onefold::test
