#include "core/fields/pairing.h"

#include "core/text/column_names.h"
#include "core/workflow/combine/combine.h"

#include <unordered_map>

namespace onefold {
namespace {

/// Pairs of a column of the result so far and one of the last table, best first.
std::vector<PairedColumns> proposals(const Combination& combination, std::span<const Table> tables, Progress& progress)
{
    std::vector<PairedColumns> all;
    for (std::size_t source = 0; source + 1 < tables.size(); ++source) {
        progress.throwIfCancelled();
        std::unordered_map<std::string_view, std::size_t> targetOf;
        for (std::size_t target = 0; target < combination.columns.size(); ++target) {
            if (const Combination::Origin& origin = combination.columns[target].from[source]; origin.size() == 1) {
                targetOf.emplace(origin.front(), target);
            }
        }
        for (const PairedColumns& pair : pairColumns(tables[source], tables.back())) {
            if (const auto target = targetOf.find(tables[source].names()[pair.left]);
                target != targetOf.end() && pair.isSameField()) {
                all.push_back({target->second, pair.right, pair.score});
            }
        }
    }
    std::ranges::stable_sort(all, std::greater(), &PairedColumns::score);
    return all;
}

/// The given and the family name, if the table has both.
Combination::Origin nameParts(const Fields& fields)
{
    const std::optional<std::size_t> given = columnOfKind(fields, FieldKind::GivenName);
    const std::optional<std::size_t> family = columnOfKind(fields, FieldKind::FamilyName);
    return given && family ? Combination::Origin{fields[*given].column, fields[*family].column} : Combination::Origin();
}

/// Where one list has whole names and another has their parts, the parts are joined.
void joinNameParts(Combination& combination, std::span<const Table> tables, std::size_t firstNewColumn)
{
    for (std::size_t source = 0; source < tables.size(); ++source) {
        const std::optional<std::size_t> whole = columnOfKind(fieldsOf(tables[source]), FieldKind::PersonName);
        const auto target = std::ranges::find_if(combination.columns, [&](const Combination::Target& column) {
            return whole && column.from[source] == Combination::Origin{tables[source].names()[*whole]};
        });
        if (target == combination.columns.end()) {
            continue;
        }
        const bool isNew = static_cast<std::size_t>(target - combination.columns.begin()) >= firstNewColumn;
        for (std::size_t other = isNew ? 0 : tables.size() - 1; other < tables.size(); ++other) {
            if (target->from[other].empty()) {
                target->from[other] = nameParts(fieldsOf(tables[other]));
            }
        }
        return;
    }
}

} // namespace

void addSource(Combination& combination, Combination::Source source, std::span<const Table> tables, Progress& progress)
{
    std::vector<std::string> taken;
    std::ranges::transform(combination.sources, std::back_inserter(taken), &Combination::Source::name);
    source.name = unusedName(source.name, taken);
    combination.sources.push_back(std::move(source));
    for (Combination::Target& column : combination.columns) {
        column.from.emplace_back();
    }
    const std::vector<std::string>& names = tables.back().names();
    std::vector<bool> isPaired(names.size());
    for (const PairedColumns& proposal : proposals(combination, tables, progress)) {
        if (Combination::Origin& origin = combination.columns[proposal.left].from.back();
            origin.empty() && !isPaired[proposal.right]) {
            origin = {names[proposal.right]};
            isPaired[proposal.right] = true;
        }
    }
    const std::size_t firstNewColumn = combination.columns.size();
    combination.addUnusedColumns(tables.size() - 1, names);
    joinNameParts(combination, tables, firstNewColumn);
}

std::vector<Combination::Origin> originChoices(const Table& table)
{
    std::vector<Combination::Origin> choices;
    for (const std::string& name : table.names()) {
        choices.push_back({name});
    }
    if (Combination::Origin parts = nameParts(fieldsOf(table)); !parts.empty()) {
        choices.push_back(std::move(parts));
    }
    return choices;
}

} // namespace onefold
