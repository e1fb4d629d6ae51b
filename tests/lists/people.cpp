#include "core/fields/parse/person.h"
#include "core/text/normalize.h"
#include "tests/lists/list_maker.h"

#include <fmt/core.h>

namespace onefold::test {
namespace {

using Home = ListMaker::Home;

struct Person {
    const demo::Entry* given; ///< The name, then its nicknames.
    bool isMan;
    std::string middle;
    std::string family;
    std::string suffix;
    std::array<int, 3> born;
    Home home;
    std::string phone;
    std::string mobile;
    std::string email;
    std::string taxId;
    std::string member;
    std::string iban;
    std::string secondFamily;
    std::string employer;
};

/// By sound, letter for letter, as a Russian clerk might.
std::string inCyrillic(std::string_view name)
{
    static const std::array<std::string_view, 26> letters{"а", "б", "к", "д", "е", "ф",  "г", "х", "и",
                                                          "й", "к", "л", "м", "н", "о",  "п", "к", "р",
                                                          "с", "т", "у", "в", "в", "кс", "й", "з"};
    std::string text;
    for (const char c : normalized(name)) {
        text += c >= 'a' && c <= 'z' ? letters.at(static_cast<std::size_t>(c - 'a')) : std::string_view(&c, 1);
    }
    return text;
}

class PeopleMaker : public ListMaker {
public:
    using ListMaker::ListMaker;

    void addHousehold()
    {
        startFamily();
        std::vector<Person> members{person(chance(0.5), surname(), 1935 + static_cast<int>(random.below(65)), home())};
        while (members.size() < 5 && chance(habits.relative)) {
            members.push_back(relativeOf(members));
        }
        for (const Person& member : members) {
            addThing([&](bool isCopy) { return cellsOf(isCopy ? later(member) : member); });
        }
    }

private:
    const demo::Entry* givenName(bool isMan)
    {
        static const demo::WordList names("given_names");
        for (;;) {
            const demo::Entry& name = names.common(random, 150);
            if (sexOfGivenName(normalized(name[0])) != (isMan ? Sex::Female : Sex::Male)) {
                return &name;
            }
        }
    }

    std::string emailOf(const Person& person)
    {
        const std::string given = normalized((*person.given)[0]);
        const std::string family = normalized(person.family);
        const std::string name = random.pick(std::array{given + "." + family, given[0] + family, family + given[0]});
        const std::string suffix = chance(0.7) ? number(1, 400) : "";
        return name + suffix +
               oneOf("@example.com|@example.org|@example.net|@mail.example|@post.example|@work.example");
    }

    std::array<int, 3> birthday(int year)
    {
        return {year, 1 + static_cast<int>(random.below(12)), 1 + static_cast<int>(random.below(28))};
    }

    Person person(bool isMan, std::string family, int year, Home home)
    {
        Person made{givenName(isMan),
                    isMan,
                    std::string((*givenName(isMan))[0]),
                    std::move(family),
                    "",
                    birthday(year),
                    std::move(home),
                    phone(),
                    phone(),
                    "",
                    digits(9),
                    digits(7),
                    iban()};
        made.email = emailOf(made);
        made.secondFamily = wants("second_surname") ? surname() : "";
        made.employer = wants("company") ? employer() : "";
        return made;
    }

    std::string employer()
    {
        if (m_employers.empty() || chance(0.3)) {
            m_employers.push_back(surname() + " " + oneOf("Foods|Freight|Bank|Media|Health|Steel|Partners|Software"));
        }
        return random.pick(m_employers);
    }

    Person relativeOf(std::vector<Person>& members)
    {
        Person& head = members.front();
        const bool isJunior = head.isMan && head.suffix.empty() && chance(habits.namesake / 2);
        const bool isPartner = !isJunior && members.size() == 1 && chance(0.75);
        const int years = isPartner ? static_cast<int>(random.below(9)) - 4 : 20 + static_cast<int>(random.below(16));
        const bool isMan = isJunior || (isPartner ? head.isMan == chance(0.08) : chance(0.5));
        Person made = person(isMan, isJunior || chance(0.8) ? head.family : surname(), head.born[0] + years, head.home);
        while (std::ranges::count(members, made.given, &Person::given) > 0) {
            made.given = givenName(isMan);
        }
        if (isJunior) {
            made.given = head.given;
            made.suffix = "Jr.";
            head.suffix = chance(0.6) ? "Sr." : " ";
        } else if (members.size() > 1 && chance(0.06)) {
            made.born = members.back().born;
        }
        if (wants("second_surname") && !isJunior && members.size() > 2) {
            made.secondFamily = members.back().secondFamily;
        }
        made.employer = wants("company") && chance(0.5) ? head.employer : made.employer;
        made.email = isPartner && chance(habits.sharedEmail) ? head.email : emailOf(made);
        made.phone = chance(0.75) ? head.phone : made.phone;
        made.iban = chance(0.4) ? head.iban : made.iban;
        made.member = chance(0.3) ? std::to_string(std::stoul(members.back().member) + 1) : made.member;
        return made;
    }

    /// As another system would hold them some years on.
    Person later(Person person)
    {
        person.home = chance(habits.change) ? home() : person.home;
        person.phone = chance(habits.change) ? phone() : person.phone;
        person.mobile = chance(habits.change) ? phone() : person.mobile;
        person.member = chance(habits.change) ? digits(7) : person.member;
        person.iban = chance(habits.change) ? iban() : person.iban;
        if (!person.isMan && chance(habits.change / 2)) {
            person.family = chance(0.4) ? person.family + "-" + surname() : surname();
        }
        person.email = chance(2 * habits.change) ? emailOf(person) : person.email;
        person.given = chance(0.003) ? givenName(person.isMan) : person.given;
        person.born = chance(0.004) ? birthday(person.born[0] - 10 + static_cast<int>(random.below(30))) : person.born;
        person.employer = wants("company") && chance(habits.change) ? employer() : person.employer;
        if (wants("middle_name") && chance(habits.change / 8)) {
            person.middle = surname();
        }
        if (chance(0.2)) {
            std::swap(person.phone, person.mobile);
        }
        return person;
    }

    std::string typedDate(std::array<int, 3> date)
    {
        if (chance(habits.slip / 4) && date[2] <= 12) {
            std::swap(date[1], date[2]);
        } else if (chance(habits.slip / 4)) {
            date[0] += random.pick(std::array{-10, -1, 1});
        } else if (chance(habits.slip / 4)) {
            date[2] = date[2] / 10 * 10 + 1 + static_cast<int>(random.below(8));
        } else if (chance(habits.slip / 5)) {
            date[1] = date[2] = 1;
        }
        return fmt::format("{}-{:02}-{:02}", date[0], date[1], date[2]);
    }

    Cells cellsOf(const Person& person)
    {
        std::string given(chance(0.12) ? random.pick(*person.given) : (*person.given)[0]);
        given = chance(habits.slip / 2) ? given.substr(0, 1) + "." : typed(given);
        given += chance(0.04) ? " " + person.middle.substr(0, chance(0.5) ? 1 : 20) : "";
        const std::string family = typed(person.family);
        const std::string suffix(trimmed(orBlank(person.suffix)));
        Cells cells{{"title", orBlank(person.isMan != chance(0.003) ? "Mr." : oneOf("Mrs.|Ms."), 3)},
                    {"first_name", orBlank(given, 0.1)},
                    {"last_name", orBlank(family, 0.05)},
                    {"suffix", suffix},
                    {"name", std::string(trimmed((chance(0.25) ? family + ", " + given : given + " " + family) + " " +
                                                 suffix))},
                    {"cyrillic_first_name", inCyrillic(given)},
                    {"cyrillic_last_name", inCyrillic(family)},
                    {"dob", orBlank(typedDate(person.born))},
                    {"phone", orBlank(typedPhone(person.phone), 2)},
                    {"mobile", orBlank(typedPhone(person.mobile), 3)},
                    {"email", orBlank(typed(person.email, 0.4), 2)},
                    {"ssn", orBlank(typed(chance(0.003) ? digits(9) : person.taxId, 0.4))},
                    {"member_number", orBlank(typed(person.member, 0.3))},
                    {"iban", orBlank(person.iban, 2)}};
        if (wants("middle_name")) {
            cells["middle_name"] = orBlank(chance(0.4) ? person.middle.substr(0, 1) : typed(person.middle), 3);
        }
        if (wants("second_surname")) {
            cells["second_surname"] = orBlank(typed(chance(0.001) ? surname() : person.secondFamily), 2);
        }
        if (wants("company")) {
            cells["company"] = orBlank(typed(person.employer + oneOf("|| Inc| Ltd")));
        }
        if (chance(habits.slip / 10)) {
            std::swap(cells["first_name"], cells["last_name"]);
        }
        write(person.home, cells);
        return cells;
    }

    std::vector<std::string> m_employers;
};

} // namespace

LabelledTables inventPeople(const Habits& habits)
{
    PeopleMaker maker(habits);
    while (!maker.isFull()) {
        maker.addHousehold();
    }
    return maker.finish();
}

LabelledTables inventAddresses(const Habits& habits)
{
    ListMaker maker(habits);
    while (!maker.isFull()) {
        maker.startFamily();
        Home home = maker.home();
        const double crowding = home.unit.empty() ? habits.relative : (2 + habits.relative) / 3;
        do {
            maker.addThing([&](bool) {
                Cells cells;
                maker.write(home, cells);
                return cells;
            });
            home = maker.nextDoor(home);
        } while (maker.chance(crowding));
    }
    return maker.finish();
}

} // namespace onefold::test
