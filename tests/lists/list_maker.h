#pragma once

#include "core/workflow/demo/word_list.h"
#include "tests/lists/invented_lists.h"

namespace onefold::test {

using Cells = std::map<std::string, std::string>;

/// What all invented lists share: words, addresses, careless typing, and the rows so far.
class ListMaker {
public:
    explicit ListMaker(const Habits& given);

    const Habits& habits;
    Random random;

    bool isFull() const { return m_rows.size() >= habits.rows; }
    bool wants(std::string_view column) const { return std::ranges::count(habits.columns, column) > 0; }
    void startFamily() { ++m_family; }
    /// Adds `write(false)`, and by chance `write(true)` for each copy.
    void addThing(const std::function<Cells(bool isCopy)>& write);
    LabelledTables finish();

    bool chance(double probability) { return random.chance(probability); }
    std::string oneOf(std::string_view choices);
    std::string number(std::size_t lowest, std::size_t count);
    std::string digits(std::size_t count);
    std::string surname();
    std::string phone();
    std::string iban();

    struct Home {
        std::string number;
        std::string street;
        const demo::Entry* kind;
        std::string unit;
        const demo::Entry* city;
        std::string zip;
        double north;
        double east;
    };
    Home home();
    /// Another flat of the building, or a house in the street.
    Home nextDoor(Home home);
    void write(const Home& home, Cells& cells);

    std::string withSlip(std::string text);
    /// With a slip, or in capitals, as often as the habits say.
    std::string typed(std::string text, double care = 1);
    std::string orBlank(std::string text, double often = 1);
    std::string typedPhone(const std::string& phone);

private:
    struct Line {
        int entity;
        int family;
        Cells cells;
    };

    std::vector<Line> m_rows;
    int m_entity = 0;
    int m_family = 0;
    double m_flatness; ///< Some lists are of one town and few names, and some of a country.
};

} // namespace onefold::test
