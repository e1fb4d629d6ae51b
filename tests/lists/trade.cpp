#include "tests/lists/list_maker.h"

#include <fmt/core.h>

#include <set>

namespace onefold::test {
namespace {

class InvoiceMaker : public ListMaker {
public:
    using ListMaker::ListMaker;

    void addVendor()
    {
        startFamily();
        Line line{surname() + " " + oneOf("Supply|Freight|Print|Energy|Leasing|Cleaning"), oneOf("INV-|R|26/||")};
        const double recurring = chance(0.3) ? 0.9 : 0.03;
        line.number = 1000 + random.below(90'000);
        line.day = random.below(300);
        line.amount = price();
        do {
            line.article = "A-" + digits(3);
            addThing([&](bool isCopy) { return cellsOf(line, isCopy); });
            const bool isNextLine = chance(wants("sku") ? 0.5 : 0.1);
            line.number += isNextLine ? 0 : 1 + random.below(chance(0.5) ? 2 : 300);
            line.day += isNextLine || chance(0.15) ? 0 : 1 + random.below(40);
            line.amount = !isNextLine && chance(recurring) ? line.amount : price();
        } while (chance(0.4 + habits.relative));
    }

private:
    struct Line {
        std::string vendor;
        std::string prefix;
        std::size_t number = 0;
        std::size_t day = 0;
        std::string amount;
        std::string article;
    };

    std::string price() { return chance(0.2) ? number(1, 40) + "0.00" : number(5, 4000) + "." + digits(2); }

    Cells cellsOf(const Line& line, bool isCopy)
    {
        const auto changes = [&](double often) { return isCopy && chance(often * habits.change); };
        const std::string written = (changes(1) ? "" : line.prefix) + std::to_string(line.number);
        const std::size_t on = line.day + (changes(0.7) ? 1 + random.below(20) : 0);
        return {{"vendor", typed(changes(2) ? line.vendor + " Ltd" : line.vendor)},
                {"invoice_number", changes(0.1) ? digits(6) : typed(changes(1) ? written + "A" : written, 0.3)},
                {"invoice_date", fmt::format("{}-{:02}-{:02}", 2024 + on / 336, 1 + on / 28 % 12, 1 + on % 28)},
                {"amount", changes(0.1) ? price() : line.amount},
                {"sku", changes(0.05) ? "A-" + digits(3) : line.article}};
    }
};

} // namespace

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
    InvoiceMaker maker(habits);
    while (!maker.isFull()) {
        maker.addVendor();
    }
    return maker.finish();
}

} // namespace onefold::test
