#include "core/workflow/households/households.h"

#include "core/base/parallel.h"
#include "core/match/group/disjoint_sets.h"
#include "core/rules/cleaning_suggestion.h"
#include "core/table/distinct_values.h"
#include "core/text/column_names.h"
#include "core/workflow/households/wording.h"

#include <ranges>
#include <utility>

namespace onefold {
namespace {

enum class Fate : std::uint8_t { Written, Deceased, RefusesPost, NoAddress };

/// More than these at one address are a hostel, an office or flats that lack their numbers.
constexpr std::size_t mostInOneHome = 6;

struct Person {
    Row addressRow = noRow; ///< Of the record whose address is taken.
    Fate fate = Fate::NoAddress;
    std::vector<Resident> names;
};

/// The newest address, in its fullest form.
Row addressRowOf(std::span<const Row> rows, const ResidentColumns& columns)
{
    const ResidentColumns::Homes& homes = columns.homes();
    const auto isUsable = [&](Row row) { return !homes.street[row].empty(); };
    const auto textOf = [&](Row row) {
        return std::tuple(homes.street[row], homes.unit[row], homes.postcode[row], homes.town[row]);
    };
    if (rows.size() == 1) {
        return isUsable(rows.front()) ? rows.front() : noRow;
    }
    const Row newest = std::ranges::max(
        rows, {}, [&](Row row) { return std::tuple(isUsable(row), columns.recency(row), textOf(row)); });
    const auto houseOf = [&](Row row) { return homes.street[row].substr(0, homes.street[row].find(' ')); };
    const Row fullest = std::ranges::max(rows, {}, [&](Row row) {
        const bool isSameHome = isUsable(row) && houseOf(row) == houseOf(newest) &&
                                (homes.unit[newest].empty() || homes.unit[row] == homes.unit[newest]);
        const auto agreeing =
            std::ranges::count_if(rows, [&](Row other) { return homes.street[other] == homes.street[row]; });
        return std::tuple(isSameHome, !homes.unit[row].empty(), !homes.postcode[row].empty(), agreeing,
                          columns.recency(row), textOf(row));
    });
    return isUsable(newest) ? fullest : noRow;
}

Person personOf(std::span<const Row> rows, const ResidentColumns& columns, const Dictionaries& dictionaries)
{
    constexpr std::size_t mostRead = 50;
    Person person;
    if (std::ranges::any_of(rows, [&](Row row) { return columns.isDeceased(row); })) {
        person.fate = Fate::Deceased;
    } else if (std::ranges::any_of(rows, [&](Row row) { return columns.refusesPost(row); })) {
        person.fate = Fate::RefusesPost;
    } else if (person.addressRow = addressRowOf(rows.first(std::min(rows.size(), mostRead)), columns);
               person.addressRow != noRow) {
        person.fate = Fate::Written;
        person.names = columns.residents(person.addressRow);
        // Other records may have the name in full, but one that differs is a former name, not another person.
        for (const Row row : rows.first(std::min(rows.size(), mostRead))) {
            std::vector<Resident> both = row == person.addressRow ? std::vector<Resident>() : columns.residents(row);
            if (!both.empty()) {
                const std::size_t most = std::max(both.size(), person.names.size());
                both.insert(both.end(), person.names.begin(), person.names.end());
                both = distinctResidents(both, dictionaries);
                person.names = both.size() <= most ? both : person.names;
            }
        }
    }
    return person;
}

/// Finds who lives with whom. A part that someone's address lacks is made up for where the others leave no doubt.
class HomeFinder {
public:
    HomeFinder(std::span<const Person> people, const ResidentColumns::Homes& homes)
        : m_people(people), m_homes(homes), m_sets(people.size())
    {
    }

    /// The lowest index among each person's home.
    std::vector<Row> homeOfPerson()
    {
        const auto street = [&](Row person) { return m_homes.street[m_people[person].addressRow]; };
        const auto unit = [&](Row person) { return m_homes.unit[m_people[person].addressRow]; };
        const auto postcode = [&](Row person) { return m_homes.postcode[m_people[person].addressRow]; };
        const auto town = [&](Row person) { return m_homes.town[m_people[person].addressRow]; };
        const auto place = [&](Row person) { return postcode(person).empty() ? town(person) : postcode(person); };
        const auto surname = [&](Row person) {
            return m_people[person].names.empty() ? std::string()
                                                  : dictionaryKey(m_people[person].names.front().family);
        };
        for (const auto& people : sharing(street, unit, place)) {
            // With no town either, only a surname shows that it is the same street.
            const bool needsSurname = people.size() > mostInOneHome || place(people.front()).empty();
            std::map<std::string, Row> firsts;
            for (const Row person : people) {
                m_sets.join(person, firsts.try_emplace(needsSurname ? surname(person) : "", person).first->second);
            }
        }
        fillIn(sharing(street, unit, town, surname), postcode);
        fillIn(sharing(street, place, surname), unit);
        std::vector<Row> homes(m_people.size());
        for (Row person = 0; person < homes.size(); ++person) {
            homes[person] = m_sets.find(person);
        }
        return homes;
    }

private:
    /// The groups of two or more people who agree in all these parts.
    template <typename... Parts>
    std::vector<std::vector<Row>> sharing(Parts... parts) const
    {
        const DistinctValues keys = distinctValues(Column::generate(m_people.size(), [&](Row person, std::string& key) {
            if (m_people[person].fate == Fate::Written) {
                (((key += parts(person)) += '\n'), ...);
            }
        }));
        const RowGroups groups(keys.ids, keys.vocabulary.size());
        std::vector<std::vector<Row>> shared;
        for (std::size_t id = 1; id < groups.size(); ++id) {
            if (groups[id].size() > 1) {
                shared.emplace_back(groups[id].begin(), groups[id].end());
            }
        }
        return shared;
    }

    /// Joins each group in which all who have the part have the same.
    template <typename Part>
    void fillIn(const std::vector<std::vector<Row>>& groups, Part part)
    {
        for (const std::vector<Row>& people : groups) {
            const Row fullest = std::ranges::max(people, {}, part);
            const auto fits = [&](Row person) { return part(person).empty() || part(person) == part(fullest); };
            if (!part(fullest).empty() && std::ranges::all_of(people, fits)) {
                std::ranges::for_each(people, [&](Row person) { m_sets.join(person, fullest); });
            }
        }
    }

    std::span<const Person> m_people;
    const ResidentColumns::Homes& m_homes;
    DisjointSets m_sets;
};

/// The address columns of those rows, with capitals and postcodes mended.
Table addressesOf(const Table& table, const ResidentColumns& columns, std::span<const Row> rows, Progress& progress)
{
    const Fields fields = fieldsOf(table);
    Table addresses;
    CleaningSteps steps;
    for (const std::size_t column : columns.addressColumns()) {
        addresses.addColumn(table.names()[column], table.column(column).gathered(rows));
        const FieldKind kind = fields[column].kind;
        if (kind == FieldKind::Street || kind == FieldKind::Town || kind == FieldKind::Postcode) {
            steps.push_back(standardisingStep(
                table, column, kind == FieldKind::Postcode ? Standard::Postcode : Standard::PlaceCase, progress));
        }
    }
    return cleaned(addresses, steps, progress);
}

Table leftOutOf(const Table& table, std::span<const Row> personOfRow, std::span<const Person> people,
                Progress& progress)
{
    static constexpr auto words = std::to_array<std::string_view>({"", "Deceased", "Refuses post", "No address"});
    std::vector<Row> rows;
    Column reasons;
    for (Row row = 0; row < personOfRow.size(); ++row) {
        if (const Fate fate = people[personOfRow[row]].fate; fate != Fate::Written) {
            rows.push_back(row);
            reasons.append(words.at(static_cast<std::size_t>(fate)));
        }
    }
    Table added;
    added.addColumn("Reason", std::move(reasons));
    return withAddedColumns(std::move(added), table.gathered(rows), progress);
}

} // namespace

Households householdsOf(const Table& table, std::span<const Row> personOfRow, const LetterWording& wording,
                        Progress& progress, const Dictionaries& dictionaries)
{
    checkWording(wording);
    progress.begin("Finding homes", 0);
    const ResidentColumns columns(table, dictionaries, progress);
    const RowGroups rowsOfPerson(personOfRow, table.rowCount());
    std::vector<Person> people(rowsOfPerson.size());
    parallelRanges(people.size(), 1024, [&](std::size_t begin, std::size_t end) {
        progress.throwIfCancelled();
        for (std::size_t person = begin; person < end; ++person) {
            if (!rowsOfPerson[person].empty()) {
                people[person] = personOf(rowsOfPerson[person], columns, dictionaries);
            }
        }
    });
    const std::vector<Row> homeOfPerson = HomeFinder(people, columns.homes()).homeOfPerson();
    const RowGroups peopleOfHome(homeOfPerson, people.size());

    Households result{.letterOfRow = std::vector<Row>(table.rowCount(), noRow)};
    std::vector<Row> letterOfHome(people.size(), noRow);
    std::vector<Row> homes;
    for (Row row = 0; row < table.rowCount(); ++row) {
        if (const Row home = homeOfPerson[personOfRow[row]]; people[personOfRow[row]].fate == Fate::Written) {
            if (letterOfHome[home] == noRow) {
                letterOfHome[home] = static_cast<Row>(homes.size());
                homes.push_back(home);
            }
            result.letterOfRow[row] = letterOfHome[home];
        }
    }

    std::vector<std::vector<Resident>> residents(homes.size());
    std::vector<Row> addressRows(homes.size());
    parallelRanges(homes.size(), 1024, [&](std::size_t begin, std::size_t end) {
        progress.throwIfCancelled();
        for (std::size_t letter = begin; letter < end; ++letter) {
            std::vector<Row> rows;
            for (const Row person : peopleOfHome[homes[letter]] | std::views::take(10 * mostInOneHome)) {
                residents[letter].insert(residents[letter].end(), people[person].names.begin(),
                                         people[person].names.end());
                rows.push_back(people[person].addressRow);
            }
            residents[letter] = distinctResidents(residents[letter], dictionaries);
            addressRows[letter] = addressRowOf(rows, columns);
        }
    });
    Table added;
    const auto add = [&](const char* name, const std::function<std::string(Row)>& cellOf) {
        added.addColumn(name,
                        Column::generate(homes.size(), [&](Row letter, std::string& text) { text = cellOf(letter); }));
    };
    add("Addressee", [&](Row letter) { return worded(wording.addressee, residents[letter], wording); });
    add("Greeting", [&](Row letter) { return worded(wording.greeting, residents[letter], wording); });
    result.letters =
        withAddedColumns(std::exchange(added, {}), addressesOf(table, columns, addressRows, progress), progress);

    const auto ids = columnOfKind(fieldsOf(table), FieldKind::RecordId);
    add("People", [&](Row letter) { return std::to_string(residents[letter].size()); });
    add("Records", [&](Row letter) {
        std::string text;
        for (const Row person : peopleOfHome[homes[letter]]) {
            for (const Row row : rowsOfPerson[person]) {
                (text += text.empty() ? "" : "; ") +=
                    ids ? std::string(table.cell(row, *ids)) : std::to_string(row + 1);
            }
        }
        return text;
    });
    for (std::size_t column = 0; column < added.columnCount(); ++column) {
        result.letters.addColumn(unusedName(added.names()[column], result.letters.names()), added.sharedColumn(column));
    }
    result.leftOut = leftOutOf(table, personOfRow, people, progress);
    return result;
}

} // namespace onefold
