#include "core/text/normalize.h"
#include "core/text/words.h"
#include "tests/lists/list_maker.h"

#include <fmt/format.h>

#include <set>

namespace onefold::test {
namespace {

using Words = std::vector<std::string>;

std::string textOf(const Words& words)
{
    Words filled = words;
    std::erase(filled, "");
    return fmt::format("{}", fmt::join(filled, " "));
}

class FirmMaker : public ListMaker {
public:
    using ListMaker::ListMaker;

    void addGroup()
    {
        startFamily();
        Firm firm = newFirm();
        firm.stem = chance(0.15) ? oneOf("First|United|National|Royal|Central|Premier|Metro|Pacific|Summit|Allied") +
                                       " " + surname()
                    : chance(m_partners) ? surname() + " & " + surname()
                                         : surname();
        do {
            const bool isNew = m_names.insert(firm.stem + firm.trade + firm.mark).second;
            if (isNew || firm.isOfChain) {
                addThing([&](bool isCopy) { return cellsOf(firm, isCopy); });
            }
            firm = sisterOf(firm);
        } while (chance(habits.relative));
    }

private:
    struct Firm {
        std::string stem;
        std::string trade; ///< The word, and after a bar its short form.
        std::string mark;
        std::string form;
        Home home;
        std::string phone;
        std::string vat;
        std::string iban;
        std::string number;
        bool isOfChain = false;
    };

    std::string trade()
    {
        static const auto trades =
            split("Engineering|Eng Manufacturing|Mfg Services|Svcs International|Intl Technologies|Tech "
                  "Associates|Assoc Brothers|Bros Laboratories|Labs Management|Mgmt Group|Grp Bakery Motors "
                  "Dental Freight Roofing Printing Foods Properties Investments Insurance Software Farms "
                  "Pharmacy Travel Security Packaging Steel Textiles Optics Holdings",
                  ' ');
        return std::string(random.pick(trades));
    }

    Firm newFirm()
    {
        const std::array forms{
            "Inc|Inc.|Incorporated", "Ltd|Ltd.|Limited", "LLC|L.L.C.", "GmbH", "Corp|Corporation", "AG", ""};
        return {"", trade(), "", random.pick(forms), home(), phone(), "DE" + digits(9), iban(), digits(7)};
    }

    /// Another trade, region or number under one name, often at one address; or another shop of a chain.
    Firm sisterOf(const Firm& firm)
    {
        Firm sister = newFirm();
        sister.stem = firm.stem;
        sister.isOfChain = std::ranges::count(habits.columns, "street") > 0 && chance(habits.namesake);
        if (sister.isOfChain || chance(0.3)) {
            sister.trade = firm.trade;
            sister.form = firm.form;
            sister.mark = sister.isOfChain ? firm.mark : oneOf("II|III|IV|2|3|North|South|East|West|Europe|Asia");
        }
        if (!sister.isOfChain && chance(0.5)) {
            sister.home = firm.home;
            sister.phone = chance(0.5) ? firm.phone : sister.phone;
            sister.iban = chance(0.2) ? firm.iban : sister.iban;
        }
        return sister;
    }

    Cells cellsOf(const Firm& firm, bool isCopy)
    {
        const auto changes = [&](double often) { return isCopy && chance(often * habits.change); };
        std::string stem = firm.stem;
        if (const std::size_t at = stem.find('&'); at != std::string::npos && changes(2)) {
            stem.replace(at, 1, "and");
        }
        std::string name = textOf({changes(0.2) ? "The" : "", stem, changes(0.2) ? "" : oneOf(firm.trade), firm.mark,
                                   changes(1.5)   ? ""
                                   : changes(0.2) ? oneOf("Ltd|Inc|Co")
                                                  : oneOf(firm.form)});
        // A copy that is typed right is mostly noticed, and never entered.
        name = isCopy && chance(6 * habits.slip) ? withSlip(name) : typed(name, 0.2);
        std::string domain = normalized(firm.stem + firm.mark + firm.trade.substr(0, 3));
        std::erase_if(domain, [](char c) { return c < 'a' || c > 'z'; });
        domain += changes(0.5) ? "-group.example" : ".example";
        Cells cells{
            {"company", changes(0.1) ? name + " (" + oneOf("old|do not use|HQ|accounts") + ")" : name},
            {"phone", orBlank(typedPhone(changes(1.5) ? phone() : firm.phone), 2)},
            {"email", orBlank((changes(2) ? oneOf("sales|accounts|office") : "info") + "@" + domain, 2)},
            {"website", orBlank(oneOf("www.|https://www.|") + domain, 2)},
            {"vat_id",
             orBlank(changes(0.3) ? firm.vat.substr(2) : typed(changes(0.02) ? "DE" + digits(9) : firm.vat, 0.05), 2)},
            {"iban", orBlank(changes(1) ? iban() : firm.iban, 2)},
            {"customer_number", orBlank(changes(1.5) ? digits(7) : firm.number)}};
        write(changes(0.7) ? home() : firm.home, cells);
        return cells;
    }

    std::set<std::string> m_names;
    double m_partners = random.fraction() * 0.6;
};

class ProductMaker : public ListMaker {
public:
    using ListMaker::ListMaker;

    void addRange()
    {
        startFamily();
        while (m_brands.size() < 5 + habits.rows / 60) {
            m_brands.push_back(surname());
        }
        const std::string kind =
            oneOf("Hex bolt|Wood screw|Ball bearing|Copper pipe|Drill bit|Paint roller|Work gloves|Desk lamp|"
                  "Ring binder|Memory card|Patch cable|Storage box|Wall bracket|Safety boots|Ink cartridge");
        const std::string line = chance(0.4) ? surname() : oneOf("|Pro|Basic|Heavy duty|Eco|Classic|Plus|Mini");
        Article article{random.pick(m_brands), kind, line, "", oneOf("mm|cm|GB|W|V|ml|pack"), 0};
        article.colour = chance(0.4) ? colour() : "";
        article.size = chance(0.8) ? 1 + random.below(40) : 0;
        const std::string series = fmt::format("{:.2}{}", article.brand, oneOf("-|-X|R-|"));
        std::size_t serial = 1000 + random.below(90'000);
        do {
            article.part = series + std::to_string(serial);
            article.ean = ean();
            article.price = 2 + 200 * random.fraction();
            if (m_names.insert(textOf({article.brand, kind, line, article.colour, std::to_string(article.size)}))
                    .second) {
                addThing([&](bool isCopy) { return cellsOf(article, isCopy); });
            }
            serial = m_countsUp ? serial + 1 + random.below(3) : 1000 + random.below(90'000);
            article.colour = article.size == 0 || (!article.colour.empty() && chance(0.5)) ? colour() : article.colour;
            article.size += article.size == 0 ? 0 : random.below(12);
        } while (chance(0.4 + habits.relative));
    }

private:
    struct Article {
        std::string brand;
        std::string kind;
        std::string line;
        std::string colour;
        std::string unit;
        std::size_t size;
        std::string part;
        std::string ean;
        double price = 0;
    };

    std::string colour() { return oneOf("black|white|red|blue|green|grey|yellow|left|right|small|large"); }

    std::string ean()
    {
        const std::string code = digits(12);
        int sum = 0;
        for (std::size_t at = 0; at < code.size(); ++at) {
            sum += (code[at] - '0') * (at % 2 == 0 ? 1 : 3);
        }
        return code + std::to_string((10 - sum % 10) % 10);
    }

    Cells cellsOf(const Article& article, bool isCopy)
    {
        const auto changes = [&](double often) { return isCopy && chance(often * habits.change); };
        const std::string size =
            article.size == 0 ? "" : std::to_string(article.size) + (changes(2) ? "" : " ") + article.unit;
        Words words{article.kind, article.line, article.colour, size};
        if (changes(1.5)) {
            std::ranges::rotate(words, words.begin() + 1 + static_cast<std::ptrdiff_t>(random.below(3)));
        }
        words.push_back(changes(1) ? oneOf("new|(boxed)|each|- offer|original") : "");
        const bool hasBrand = std::ranges::count(habits.columns, "brand") > 0;
        std::string part = article.part;
        if (changes(2)) {
            std::erase(part, '-');
        }
        return {{"product", typed(textOf({hasBrand ? "" : article.brand, textOf(words)}), 2)},
                {"brand", orBlank(typed(article.brand, 0.3), 0.3)},
                {"part_number", orBlank(changes(0.2)   ? part + "/B"
                                        : changes(0.2) ? digits(6)
                                                       : typed(part, 0.1))},
                {"ean", orBlank(changes(0.03) ? ean() : article.ean, 2)},
                {"price", fmt::format("{:.2f}", article.price * (changes(3) ? 1.1 : 1))}};
    }

    Words m_brands;
    std::set<std::string> m_names;
    bool m_countsUp = chance(0.5);
};

} // namespace

LabelledTables inventFirms(const Habits& habits)
{
    FirmMaker maker(habits);
    while (!maker.isFull()) {
        maker.addGroup();
    }
    return maker.finish();
}

LabelledTables inventProducts(const Habits& habits)
{
    ProductMaker maker(habits);
    while (!maker.isFull()) {
        maker.addRange();
    }
    return maker.finish();
}

LabelledTables inventSongs(const Habits& habits)
{
    ListMaker maker(habits);
    const auto phrase = [&] {
        const std::string first =
            maker.oneOf("The|Back to|Night in|Song for|Leaving|Blue|Dancing with|Letter from|My|||");
        const std::string name = maker.surname();
        return textOf({first, name, maker.oneOf("Road|Blues|Rain|River|Waltz|Again|Morning|Heart|Lights|Town|||")});
    };
    std::string title;
    while (!maker.isFull()) {
        maker.startFamily();
        const Words album{maker.oneOf("The|Ann|Jo|Little|") + " " + maker.surname(), phrase(), maker.number(1965, 60)};
        // Now and then an album starts with another artist's song.
        title = !title.empty() && maker.chance(habits.namesake) ? title : phrase();
        for (;; title = phrase()) {
            maker.addThing([&](bool isCopy) {
                const auto changes = [&] { return isCopy && maker.chance(habits.change); };
                return Cells{
                    {"title",
                     maker.typed(changes() ? title + maker.oneOf(" (Remastered)| - Album Version") : title, 2)},
                    {"artist", maker.orBlank(maker.typed(album[0]), 0.3)},
                    {"album", maker.orBlank(changes() ? "Greatest Hits" : maker.typed(album[1]))},
                    {"year", maker.orBlank(changes() ? maker.number(1965, 60) : album[2])}};
            });
            if (!maker.chance(0.75)) {
                break;
            }
        }
    }
    return maker.finish();
}

} // namespace onefold::test
