#include "tests/lists/list_maker.h"

#include "core/text/characters.h"
#include "core/text/letter_case.h"
#include "core/text/utf8.h"
#include "core/text/words.h"

#include <fmt/core.h>

#include <cmath>

namespace onefold::test {

Habits Habits::any(std::uint64_t seed, std::size_t rows, std::vector<std::string> always,
                   const std::vector<std::string>& maybe)
{
    Random random(seed);
    const auto between = [&](double low, double high) { return low * std::pow(high / low, random.fraction()); };
    std::ranges::copy_if(maybe, std::back_inserter(always), [&](const std::string&) { return random.chance(0.6); });
    return {seed,
            rows,
            std::move(always),
            between(0.05, 0.4),
            between(0.15, 0.5),
            between(0.02, 0.1),
            between(0.04, 0.25),
            between(0.05, 0.25),
            between(0.02, 0.15),
            between(0.15, 0.7)};
}

ListMaker::ListMaker(const Habits& given)
    : habits(given), random(given.seed + 1), m_flatness(std::pow(30, random.fraction()))
{
}

void ListMaker::addThing(const std::function<Cells(bool)>& write)
{
    ++m_entity;
    for (bool isCopy = false; !isFull() && (!isCopy || chance(habits.copy)); isCopy = true) {
        m_rows.push_back({m_entity, m_family, write(isCopy)});
    }
}

LabelledTables ListMaker::finish()
{
    LabelledTables made;
    made.tables.suspects.addColumn(
        "id", Column::generate(m_rows.size(), [](Row row, std::string& text) { text = std::to_string(row + 1); }));
    for (const std::string& name : habits.columns) {
        made.tables.suspects.addColumn(name, Column::generate(m_rows.size(), [&](Row row, std::string& text) {
                                           text = m_rows[row].cells.at(name);
                                       }));
    }
    for (const Line& line : m_rows) {
        made.entities.push_back(line.entity);
        made.families.push_back(line.family);
    }
    return made;
}

std::string ListMaker::oneOf(std::string_view choices)
{
    return std::string(random.pick(split(choices, '|')));
}

std::string ListMaker::number(std::size_t lowest, std::size_t count)
{
    return std::to_string(lowest + random.below(count));
}

std::string ListMaker::digits(std::size_t count)
{
    std::string text = number(1, 9);
    while (text.size() < count) {
        text += number(0, 10);
    }
    return text;
}

std::string ListMaker::surname()
{
    static const demo::WordList common("surnames");
    static const demo::WordList stems("name_stems");
    static const demo::WordList endings("surname_endings");
    if (chance(0.6 / std::sqrt(m_flatness))) {
        return std::string(common.common(random, 60)[0]);
    }
    const std::string stem(stems.any(random)[0]);
    const std::string middle = chance(0.4) ? oneOf("a|e|i|o|en|er|el|ing|ar|s") : "";
    return stem + middle + std::string(endings.any(random)[0]);
}

std::string ListMaker::phone()
{
    const std::string area = number(201, static_cast<std::size_t>(m_flatness * 20));
    const std::string exchange = number(200, 800);
    return area + exchange + digits(4);
}

std::string ListMaker::iban()
{
    const std::string account = digits(18);
    int rest = 0;
    for (const char digit : account + "131400") {
        rest = (rest * 10 + (digit - '0')) % 97;
    }
    return fmt::format("DE{:02}{}", 98 - rest, account);
}

ListMaker::Home ListMaker::home()
{
    static const demo::WordList streets("street_names");
    static const demo::WordList kinds("street_kinds");
    static const demo::WordList cities("cities");
    const demo::Entry& city = cities.common(random, m_flatness);
    const std::size_t district = random.below(30);
    return {std::to_string(static_cast<int>(std::pow(10, 0.5 + 3.4 * random.fraction()))),
            chance(0.6) ? std::string(streets.common(random, 30)[0]) : surname(),
            &kinds.common(random, 4),
            chance(0.2) ? number(1, 20) : "",
            &city,
            fmt::format("{}{:02}", city[2].substr(0, 3), district),
            std::stod(std::string(city[4])) + random.fraction() / 4,
            std::stod(std::string(city[5])) + random.fraction() / 4};
}

ListMaker::Home ListMaker::nextDoor(Home home)
{
    std::string& part = home.unit.empty() ? home.number : home.unit;
    part = std::to_string(std::stoul(part) + 1 + random.below(home.unit.empty() ? 12 : 3));
    home.north += home.unit.empty() ? 0.0005 : 0;
    return home;
}

void ListMaker::write(const Home& home, Cells& cells)
{
    std::string street = chance(habits.slip / 10) ? "" : typed(home.number, 0.15) + " ";
    street += typed(home.street);
    street += chance(habits.slip / 3) ? "" : " " + std::string(random.pick(*home.kind));
    if (!home.unit.empty() && !chance(habits.blank)) {
        street += oneOf(" Apt | Unit | #|, Apt. ") + home.unit;
    }
    cells["street"] = orBlank(street, 0.4);
    cells["city"] = orBlank(typed(std::string((*home.city)[0]), 0.4), 0.3);
    cells["zip"] = orBlank(typed(home.zip, 0.3), 0.4);
    cells["address"] = fmt::format("{}, {}, {} {}", street, (*home.city)[0], (*home.city)[1], home.zip);
    cells["lat"] = fmt::format("{:.5f}", home.north + (chance(0.5) ? random.fraction() / 500 : 0));
    cells["lon"] = fmt::format("{:.5f}", home.east);
}

std::string ListMaker::withSlip(std::string text)
{
    std::u32string points = decodeUtf8(text);
    if (points.size() < 3) {
        return text;
    }
    const std::size_t at = random.below(points.size() - 2) + (chance(0.9) ? 1 : 0) + random.below(2);
    const bool isFigure = points[at] < 128 && isDigit(static_cast<char>(points[at]));
    const auto other = static_cast<char32_t>(isFigure ? '0' + random.below(10) : 'a' + random.below(26));
    const std::size_t kind = random.below(isFigure ? 2 : 4);
    if (kind == 0) {
        points[at] = other;
    } else if (kind == 1) {
        std::swap(points[at], points[at == 0 ? 1 : at - 1]);
    } else if (kind == 2) {
        points.erase(at, 1);
    } else {
        points.insert(at, 1, other);
    }
    return encodeUtf8(points);
}

std::string ListMaker::typed(std::string text, double care)
{
    while (chance(habits.slip * care)) {
        text = withSlip(std::move(text));
    }
    if (chance(0.03)) {
        appendUpperCase(std::exchange(text, {}), text);
    }
    return text;
}

std::string ListMaker::orBlank(std::string text, double often)
{
    return chance(habits.blank * often) ? "" : std::move(text);
}

std::string ListMaker::typedPhone(const std::string& phone)
{
    const std::string number = typed(phone, 0.3);
    const std::array forms{"({}) {}-{}", "{}-{}-{}", "{}{}{}", "+1 {} {} {}"};
    if (chance(0.005)) {
        return number.substr(3, 3) + "-" + number.substr(6);
    }
    return fmt::format(fmt::runtime(random.pick(forms)), number.substr(0, 3), number.substr(3, 3), number.substr(6));
}

} // namespace onefold::test
