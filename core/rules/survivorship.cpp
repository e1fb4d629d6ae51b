#include "core/rules/survivorship.h"

#include "core/base/error.h"
#include "core/base/names.h"

#include <fmt/format.h>

#include <array>

namespace onefold {

const ColumnChoice* choiceFor(std::span<const ColumnChoice> choices, const std::string& column)
{
    const auto found = std::ranges::find_if(
        choices, [&](const ColumnChoice& choice) { return std::ranges::count(choice.columns, column) > 0; });
    return found == choices.end() ? nullptr : &*found;
}

void releaseColumn(std::vector<ColumnChoice>& choices, const std::string& column)
{
    for (ColumnChoice& choice : choices) {
        std::erase(choice.columns, column);
    }
    std::erase_if(choices, [](const ColumnChoice& choice) { return choice.columns.empty(); });
}

void chooseSurvivor(std::vector<ColumnChoice>& choices, const std::string& column, Survivor survivor)
{
    const auto led =
        std::ranges::find(choices, column, [](const ColumnChoice& choice) { return choice.columns.front(); });
    if (led != choices.end() && picksOneRecord(survivor)) {
        led->survivor = survivor;
    } else {
        releaseColumn(choices, column);
        choices.push_back({{column}, survivor});
    }
}

void joinColumn(std::vector<ColumnChoice>& choices, const std::string& column, ColumnChoice leading)
{
    std::erase(leading.columns, column);
    leading.columns.push_back(column);
    for (const std::string& part : leading.columns) {
        releaseColumn(choices, part);
    }
    leading.survivor = picksOneRecord(leading.survivor) ? leading.survivor : Survivor::MostCommon;
    choices.push_back(std::move(leading));
}

void preferSource(std::vector<std::string>& sources, const std::string& source)
{
    std::erase(sources, source);
    sources.insert(sources.begin(), source);
}

std::span<const std::string_view> survivorNames()
{
    static constexpr auto names = std::to_array<std::string_view>(
        {"own", "first-filled", "most-common", "longest", "fullest", "newest", "preferred-source", "earliest", "latest",
         "yes-if-any", "no-if-any", "agreed", "joined", "sum"});
    return names;
}

ColumnChoice parseChoice(std::string_view text)
{
    const std::size_t sign = text.rfind('=');
    const std::span names = survivorNames();
    for (std::size_t index = 0; index < names.size() && sign != std::string_view::npos; ++index) {
        if (isSameName(names[index], text.substr(sign + 1))) {
            return {{std::string(text.substr(0, sign))}, static_cast<Survivor>(index)};
        }
    }
    throw Error(fmt::format(R"("{}" is not COLUMN=CHOICE. The choices are {}.)", text, fmt::join(names, ", ")));
}

} // namespace onefold
