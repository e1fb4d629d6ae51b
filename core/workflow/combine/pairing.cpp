#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"
#include "core/workflow/combine/combine.h"
#include "core/workflow/combine/heading.h"
#include "core/workflow/tables/profile.h"

#include <map>

namespace onefold {
namespace {

constexpr std::size_t rowsRead = 2000;
constexpr double leastScore = 0.6;

/// What is known of a column without asking the user.
class Portrait {
public:
    Portrait(const Table& table, std::size_t index)
        : m_heading(table.names()[index]), m_kind(ColumnKind(table.column(index)).kind())
    {
        const Column& cells = table.column(index);
        for (std::size_t row = 0; row < cells.size(); row += 1 + cells.size() / rowsRead) {
            if (const std::string value = normalized(cells[row]); !value.empty()) {
                std::string pattern;
                appendPattern(value, pattern);
                ++m_patterns[pattern];
                ++m_filled;
                m_addresses += pattern.find('@') != std::string::npos ? 1 : 0;
                m_values.push_back(hashText(value));
            }
        }
        std::ranges::sort(m_values);
        m_values.erase(std::unique(m_values.begin(), m_values.end()), m_values.end());
    }

    double likeness(const Portrait& other) const
    {
        const double named = m_heading.likeness(other.m_heading);
        if (m_filled == 0 || other.m_filled == 0) {
            return named < 1 ? named : 2;
        }
        // A column `Vendor` of numbers is no name, whereas ids, postcodes and phones come both ways.
        if (named < 1 && m_kind != other.m_kind && m_heading.meaning() == "name") {
            return 0;
        }
        const bool areEmails = 2 * m_addresses > m_filled && 2 * other.m_addresses > other.m_filled;
        return (named < 1 ? named : 2) + 0.2 * sharedShape(other) +
               (areEmails ? leastScore : 0.9 * sharedValues(other));
    }

private:
    double sharedShape(const Portrait& other) const
    {
        double share = 0;
        for (const auto& [pattern, count] : m_patterns) {
            if (const auto found = other.m_patterns.find(pattern); found != other.m_patterns.end()) {
                share += std::min(count / m_filled, found->second / other.m_filled);
            }
        }
        return share;
    }

    /// Any two columns of counts, or of yes and no, share their values.
    double sharedValues(const Portrait& other) const
    {
        constexpr std::size_t fewestShared = 3;
        if (m_kind != ColumnKind::Text || other.m_kind != ColumnKind::Text) {
            return 0;
        }
        std::vector<std::uint64_t> shared;
        std::ranges::set_intersection(m_values, other.m_values, std::back_inserter(shared));
        const auto fewer = static_cast<double>(std::min(m_values.size(), other.m_values.size()));
        return shared.size() < fewestShared ? 0 : static_cast<double>(shared.size()) / fewer;
    }

    Heading m_heading;
    ColumnKind::Kind m_kind;
    std::vector<std::uint64_t> m_values;
    std::map<std::string, double> m_patterns;
    double m_filled = 0;
    double m_addresses = 0;
};

struct Proposal {
    double score = 0;
    std::size_t target = 0;
    std::size_t column = 0;
};

/// How well each column of the last table fits each of the result's so far, best first.
std::vector<Proposal> proposals(const Combination& combination, std::span<const Table> tables, Progress& progress)
{
    std::vector<Portrait> added;
    for (std::size_t index = 0; index < tables.back().columnCount(); ++index) {
        progress.throwIfCancelled();
        added.emplace_back(tables.back(), index);
    }
    std::vector<Proposal> all(combination.columns.size() * added.size());
    parallelFor(combination.columns.size(), [&](std::size_t target) {
        for (std::size_t source = 0; source + 1 < tables.size(); ++source) {
            progress.throwIfCancelled();
            const Combination::Origin& origin = combination.columns[target].from[source];
            const auto index = origin.size() == 1 ? findColumn(tables[source], origin.front()) : std::nullopt;
            if (!index) {
                continue;
            }
            const Portrait portrait(tables[source], *index);
            for (std::size_t column = 0; column < added.size(); ++column) {
                Proposal& proposal = all[target * added.size() + column];
                proposal = {std::max(proposal.score, portrait.likeness(added[column])), target, column};
            }
        }
    });
    std::erase_if(all, [](const Proposal& proposal) { return proposal.score < leastScore; });
    std::ranges::stable_sort(all, std::greater(), &Proposal::score);
    return all;
}

/// Where one list has whole names and another has their parts, the parts are joined.
void joinNameParts(Combination& combination, std::span<const Table> tables, std::size_t firstNewColumn)
{
    for (std::size_t index = 0; index < combination.columns.size(); ++index) {
        Combination::Target& column = combination.columns[index];
        if (const Heading heading(column.name); heading.meaning() != "name" || heading.isOfOrganisation()) {
            continue;
        }
        for (std::size_t source = index < firstNewColumn ? tables.size() - 1 : 0; source < tables.size(); ++source) {
            if (const auto choices = originChoices(tables[source]);
                column.from[source].empty() && choices.back().size() > 1) {
                column.from[source] = choices.back();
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
    for (const Proposal& proposal : proposals(combination, tables, progress)) {
        if (Combination::Origin& origin = combination.columns[proposal.target].from.back();
            origin.empty() && !isPaired[proposal.column]) {
            origin = {names[proposal.column]};
            isPaired[proposal.column] = true;
        }
    }
    const std::size_t firstNewColumn = combination.columns.size();
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (!isPaired[index]) {
            combination.addColumn(tables.size() - 1, names[index]);
        }
    }
    joinNameParts(combination, tables, firstNewColumn);
}

std::vector<Combination::Origin> originChoices(const Table& table)
{
    std::vector<Combination::Origin> choices;
    std::map<std::string, std::string> byMeaning;
    for (const std::string& name : table.names()) {
        choices.push_back({name});
        byMeaning.emplace(Heading(name).meaning(), name);
    }
    if (byMeaning.contains("first name") && byMeaning.contains("last name")) {
        choices.push_back({byMeaning["first name"], byMeaning["last name"]});
    }
    return choices;
}

} // namespace onefold
