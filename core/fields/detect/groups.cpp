#include "core/fields/detect/column_guess.h"

#include <bitset>
#include <map>

namespace onefold::detect {
namespace {

using enum FieldKind;

/// What a header says of the name or address that its column is part of. The lowest is the main one.
struct Label {
    bool isSomeoneElse = false;
    bool isUnheaded = false;
    int number = 0;
    int role = 0;
    std::string words;

    auto operator<=>(const Label&) const = default;
};

struct Part {
    std::bitset<fieldKindCount> kinds;
    std::vector<std::size_t> columns;
};

/// `address2_line1` is a line of the second address, and `address_2` the second line unless there is a `city_2`.
void findSecondLines(std::span<ColumnGuess> columns)
{
    const bool hasNumberedPlaces = std::ranges::any_of(columns, [](const ColumnGuess& column) {
        return (column.kind == Town || column.kind == Postcode) && column.basis == ColumnGuess::Basis::Header &&
               !column.header.numbers.empty() && column.header.numbers.front() > 1;
    });
    for (ColumnGuess& column : columns) {
        std::vector<int>& numbers = column.header.numbers;
        if (column.kind != Street || column.basis != ColumnGuess::Basis::Header || numbers.empty() ||
            (numbers.size() == 1 && hasNumberedPlaces)) {
            continue;
        }
        column.kind = numbers.back() > 1 ? Unit : Street;
        numbers.pop_back();
    }
}

Label labelOf(const ColumnGuess& column)
{
    const Header& header = column.header;
    if (header.meanings.empty()) {
        return {.isUnheaded = true};
    }
    // The 5 of `zip5` counts digits.
    const int number = header.numbers.empty() || header.numbers.front() > 3 ? 1 : header.numbers.front();
    return {header.role.isSomeoneElse, false, std::max(number - 1, 0), header.role.rank,
            header.role.rank == 0 ? header.unknownWords : ""};
}

/// Several if a kind comes twice, the surest and fullest columns first.
std::vector<Part> partsOfLabel(std::span<const ColumnGuess> columns, const Label& label,
                               std::vector<std::size_t> indexes)
{
    std::ranges::sort(indexes, std::greater(), [&](std::size_t index) {
        const ColumnGuess& column = columns[index];
        return std::tuple(column.basis, column.values.filledCount, column.values.fingerprint, column.name);
    });
    std::vector<Part> own;
    std::array<std::size_t, fieldKindCount> seen{};
    for (const std::size_t index : indexes) {
        const auto kind = static_cast<std::size_t>(columns[index].kind);
        const std::size_t place = columns[index].kind == Unit || label.isSomeoneElse ? 0 : seen[kind]++;
        own.resize(std::max(own.size(), place + 1));
        own[place].kinds.set(kind);
        own[place].columns.push_back(index);
    }
    return own;
}

/// Columns of one label are one part, and parts join where they lack each other's kinds: `Mailing Street` and `City`.
std::vector<Part> partsOf(std::span<const ColumnGuess> columns, bool (*isWanted)(const ColumnGuess&))
{
    std::map<Label, std::vector<std::size_t>> labelled;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        if (isWanted(columns[index])) {
            labelled[labelOf(columns[index])].push_back(index);
        }
    }
    std::vector<Part> parts(1);
    for (const auto& [label, indexes] : labelled) {
        for (Part& part : partsOfLabel(columns, label, indexes)) {
            Part& main = parts.front();
            const bool standsApart =
                label.isSomeoneElse ||
                (main.kinds.any() && label.role != 0 && part.kinds.count() == 1 &&
                 main.kinds[static_cast<std::size_t>(Street)] && part.kinds[static_cast<std::size_t>(Town)]);
            if (!standsApart && (main.kinds & part.kinds).none()) {
                main.kinds |= part.kinds;
                main.columns.insert(main.columns.end(), part.columns.begin(), part.columns.end());
            } else {
                parts.push_back(std::move(part));
            }
        }
    }
    return parts;
}

bool isOfPerson(const ColumnGuess& column)
{
    const bool isPersonal =
        column.kind == Sex || column.kind == BirthDate || column.kind == Phone || column.kind == Email;
    return isNameKind(column.kind) || (isPersonal && column.header.role.isSomeoneElse);
}

bool isOfAddress(const ColumnGuess& column)
{
    return isAddressKind(column.kind) || column.kind == Longitude || column.kind == Latitude;
}

} // namespace

std::vector<int> groupColumns(std::span<ColumnGuess> columns)
{
    findSecondLines(columns);
    std::vector<int> groups(columns.size());
    for (const auto isWanted : {isOfPerson, isOfAddress}) {
        int group = 0;
        for (const Part& part : partsOf(columns, isWanted)) {
            for (const std::size_t index : part.columns) {
                groups[index] = group;
            }
            ++group;
        }
    }
    return groups;
}

} // namespace onefold::detect
