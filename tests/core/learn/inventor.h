#pragma once

#include "tests/lists/labelled_tables.h"
#include "tests/support/random_matching.h"
#include "tests/support/testing.h"

namespace onefold::test {

/// Makes up words and rows of sorts that no weight was fitted on. Columns are called c1, c2…, so that only their values
/// tell what they hold.
class Inventor {
public:
    using Cells = std::vector<std::string>;

    /// Households that share a surname, an address and often a phone. `copyChance` of a person's having another row.
    LabelledTables people(int households, double copyChance)
    {
        static constexpr std::array givenNames{"james",   "mary",    "robert", "patricia",  "john",    "jennifer",
                                               "michael", "linda",   "david",  "elizabeth", "william", "barbara",
                                               "richard", "susan",   "joseph", "jessica",   "thomas",  "sarah",
                                               "charles", "nancy",   "daniel", "margaret",  "anthony", "sandra",
                                               "donald",  "dorothy", "steven", "emily",     "andrew",  "rebecca"};
        for (int household = 0; household < households; ++household) {
            const Cells shared{word(), address(), phone()};
            std::size_t name = m_random.below(givenNames.size());
            for (std::size_t left = 1 + m_random.below(3); left > 0; --left, ++m_entity) {
                const std::string given = givenNames.at(++name % givenNames.size());
                const std::string born = number(1940, 65) + "-0" + number(1, 9) + "-" + number(10, 18);
                const Cells person{given,
                                   shared[0],
                                   born,
                                   shared[1],
                                   m_random.chance(0.5) ? shared[2] : phone(),
                                   given + number(1, 9000) + "@example.com"};
                do {
                    Cells row = typed(person);
                    row[3] = m_random.chance(0.05 * copyChance) ? address() : row[3];
                    row[4] = m_random.chance(0.03) ? "000-000-0000" : row[4];
                    add(row);
                } while (m_random.chance(copyChance));
            }
        }
        return finish();
    }

    /// The tracks of an album share all but their title and length.
    LabelledTables songs(int albums)
    {
        for (int album = 0; album < albums; ++album) {
            const Cells shared{words(2), words(2), number(1970, 50)};
            for (std::size_t left = 1 + m_random.below(6); left > 0; --left) {
                addCopies({words(3), shared[0], shared[1], shared[2], number(2, 5) + ":" + number(10, 50)});
            }
        }
        return finish();
    }

    /// Chains have one name at many addresses.
    LabelledTables shops(int count)
    {
        for (int shop = 0; shop < count; ++shop) {
            const std::string name = words(2) + m_random.pick(std::array{" bakery", " motors", " dental"});
            for (int left = m_random.chance(0.2) ? 4 : 1; left > 0; --left) {
                addCopies({name, address(), phone()});
            }
        }
        return finish();
    }

    /// Some towns have a namesake far away.
    LabelledTables towns(int count)
    {
        for (std::string name = word(); m_entity < count; ++m_entity) {
            name = m_random.chance(0.1) ? name : word();
            const std::array place{40 + 10 * m_random.fraction(), -120 + 20 * m_random.fraction()};
            do {
                add({slipped(name), std::to_string(place[0] + m_random.fraction() / 200),
                     std::to_string(place[1] + m_random.fraction() / 200)});
            } while (m_random.chance(0.4));
        }
        return finish();
    }

    /// Two catalogues, with their columns in different orders, of ranges whose models differ only in a number.
    LabelledTables products(int ranges)
    {
        std::vector<std::pair<int, Cells>> offers;
        for (int range = 0; range < ranges; ++range) {
            const Cells shared{word(), words(2), word().substr(0, 2)};
            for (int left = 3; left > 0; --left, ++m_entity) {
                const std::string model = number(100, 9000);
                add({shared[0] + " " + shared[1] + " " + word() + " " + shared[2] + "-" + model,
                     "$" + number(10, 900) + ".99"});
                if (m_random.chance(0.8)) {
                    offers.push_back({m_entity,
                                      {number(10, 900) + ".99",
                                       shared[2] + model + " " + slipped(shared[1]) + " " + shared[0] + " " + word()}});
                }
            }
        }
        LabelledTables made = finish();
        m_rows = std::move(offers);
        const LabelledTables second = finish();
        made.tables.candidates = second.tables.suspects;
        made.entities.insert(made.entities.end(), second.entities.begin(), second.entities.end());
        return made;
    }

private:
    std::string number(std::size_t lowest, std::size_t count) { return std::to_string(lowest + m_random.below(count)); }
    std::string phone() { return number(200, 700) + "-555-" + number(1000, 9000); }
    std::string address() { return number(1, 400) + " " + word() + m_random.pick(std::array{" road", " street"}); }
    std::string words(int count) { return count == 1 ? word() : word() + " " + words(count - 1); }

    std::string word()
    {
        std::string text;
        for (int syllable = 0; syllable < 3; ++syllable) {
            text += {m_random.pick(std::string_view("bcdfghjklmnprstvwz")), m_random.pick(std::string_view("aeiou"))};
        }
        return text;
    }

    std::string slipped(const std::string& text)
    {
        return m_random.chance(0.1) ? withSlips(m_random, text, 1, U"etaoin") : text;
    }

    Cells typed(Cells cells)
    {
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const bool isFigures = cells[column].back() <= '9';
            cells[column] =
                column > 1 && m_random.chance(0.08) ? "" : (isFigures ? cells[column] : slipped(cells[column]));
        }
        return cells;
    }

    void add(Cells cells) { m_rows.emplace_back(m_entity, std::move(cells)); }

    void addCopies(const Cells& cells)
    {
        do {
            add(typed(cells));
        } while (m_random.chance(0.3));
        ++m_entity;
    }

    /// The first column numbers the rows.
    LabelledTables finish()
    {
        LabelledTables made;
        std::vector<Column> columns(1 + m_rows.front().second.size());
        for (const auto& [entity, cells] : std::exchange(m_rows, {})) {
            made.entities.push_back(entity);
            columns.front().append(std::to_string(made.entities.size()));
            for (std::size_t column = 0; column < cells.size(); ++column) {
                columns[column + 1].append(cells[column]);
            }
        }
        for (Column& column : columns) {
            made.tables.suspects.addColumn("c" + std::to_string(made.tables.suspects.columnCount() + 1),
                                           std::move(column));
        }
        return made;
    }

    Random m_random{8};
    int m_entity = 0;
    std::vector<std::pair<int, Cells>> m_rows;
};

} // namespace onefold::test
