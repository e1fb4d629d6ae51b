#include "core/text/column_names.h"

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/text/characters.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

namespace onefold {
namespace {

auto isNamedLike(std::string_view name)
{
    return [wanted = normalized(name)](const std::string& other) { return normalized(other) == wanted; };
}

} // namespace

std::optional<std::size_t> findColumn(const Table& table, std::string_view name)
{
    const std::vector<std::string>& names = table.names();
    auto found = std::ranges::find(names, name);
    if (found == names.end() && std::ranges::count_if(names, isNamedLike(name)) == 1) {
        found = std::ranges::find_if(names, isNamedLike(name));
    }
    return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

std::size_t requireColumn(const Table& table, std::string_view name)
{
    if (const auto index = findColumn(table, name)) {
        return *index;
    }
    throw Error(unknownNameMessage("column", name, table.names()));
}

std::string unusedName(std::string_view name, std::span<const std::string> taken)
{
    std::string candidate(name);
    for (int suffix = 2; std::ranges::any_of(taken, isNamedLike(candidate)); ++suffix) {
        candidate = fmt::format("{}_{}", name, suffix);
    }
    return candidate;
}

Table withAddedColumns(Table added, const Table& input, Progress& progress)
{
    const std::vector<std::string> addedNames = added.names();
    std::vector<std::string> taken = addedNames;
    taken.insert(taken.end(), input.names().begin(), input.names().end());
    for (std::size_t index = 0; index < input.columnCount(); ++index) {
        std::string name = input.names()[index];
        if (std::ranges::any_of(addedNames, isNamedLike(name))) {
            taken.push_back(unusedName(name, taken));
            progress.notice(fmt::format(R"(The input's column "{}" is kept as "{}".)", name, taken.back()));
            name = taken.back();
        }
        added.addColumn(std::move(name), input, index);
    }
    return added;
}

std::string spacedName(std::string_view name)
{
    std::string spaced;
    bool afterLower = false;
    for (const char c : name) {
        if (afterLower && lowerAscii(c) != c) {
            spaced += ' ';
        }
        spaced += isDigit(c) ? ' ' : c;
        afterLower = isAsciiLetter(c) && lowerAscii(c) == c;
    }
    return normalized(spaced);
}

} // namespace onefold
