#include "core/workflow/spellings/spellings.h"

#include "core/text/column_names.h"
#include "core/text/normalize.h"
#include "core/workflow/spellings/cluster_finder.h"

#include <numeric>
#include <unordered_map>

namespace onefold {
namespace {

CleaningSteps::const_iterator findSpellingStep(const CleaningSteps& steps, const std::string& column)
{
    return std::ranges::find_if(steps, [&](const CleaningStep& step) {
        return step.kind == CleaningStep::Kind::OneSpelling && step.columns.size() == 1 &&
               normalized(step.columns.front()) == normalized(column);
    });
}

CleaningStep spellingAnswers(const CleaningSteps& steps, const std::string& column)
{
    const auto found = findSpellingStep(steps, column);
    return found == steps.end() ? CleaningStep{.kind = CleaningStep::Kind::OneSpelling, .columns = {column}} : *found;
}

} // namespace

std::size_t SpellingCluster::rows() const
{
    return std::transform_reduce(spellings.begin(), spellings.end(), std::size_t{0}, std::plus(),
                                 std::mem_fn(&Spelling::rows));
}

SpellingClusters spellingClusters(const Table& table, const std::string& column, CleaningSteps steps,
                                  Progress& progress, const DictionaryAdditions& additions)
{
    const CleaningStep answers = spellingAnswers(steps, column);
    steps.erase(findSpellingStep(steps, column), steps.cend());
    const Table rows = cleaned(table, steps, progress, additions);
    const std::size_t index = requireColumn(rows, column);
    progress.begin("Finding spellings", 0);
    return findClusters(rows.column(index), fieldsOf(rows)[index].kind, answers, Dictionaries(additions), progress);
}

std::string likeliestSpellingColumn(const Table& table)
{
    const Fields fields = fieldsOf(table);
    for (const FieldKind kind : {FieldKind::Organisation, FieldKind::Brand, FieldKind::Town, FieldKind::Category,
                                 FieldKind::Title, FieldKind::Product, FieldKind::Other}) {
        if (const auto found = std::ranges::find(fields, kind, &Field::kind); found != fields.end()) {
            return found->column;
        }
    }
    return table.names().at(0);
}

CleaningSteps withSpellings(CleaningSteps steps, const std::string& column, const SpellingClusters& clusters,
                            Refusals refusals)
{
    CleaningStep step = spellingAnswers(steps, column);
    std::unordered_map<std::string, std::string> changes;
    std::vector<CleaningStep::Replacement> added;
    for (const auto& [standard, spellings] : clusters) {
        for (const Spelling& spelling : spellings) {
            if (spelling.isTaken && !isBlank(standard)) {
                // One that is its own standard is kept too: it marks the answer.
                changes[spelling.text] = added.emplace_back(CleaningStep::Replacement{spelling.text, standard}).to;
            } else if (refusals == Refusals::Remember) {
                step.values.push_back(spelling.text);
            }
        }
    }
    std::erase_if(step.replacements, [&](const auto& earlier) { return changes.contains(earlier.from); });
    for (auto& [from, to] : step.replacements) {
        if (const auto changed = changes.find(to); changed != changes.end()) {
            to = changed->second;
        }
    }
    step.replacements.insert(step.replacements.end(), added.begin(), added.end());
    std::ranges::sort(step.values);
    step.values.erase(std::unique(step.values.begin(), step.values.end()), step.values.end());
    step.active = true;

    const auto place = static_cast<std::size_t>(findSpellingStep(steps, column) - steps.cbegin());
    steps.resize(std::max(steps.size(), place + 1));
    steps[place] = std::move(step);
    return steps;
}

Table spellingsTable(const SpellingClusters& clusters)
{
    std::array<Column, 4> columns;
    for (const SpellingCluster& cluster : clusters) {
        for (const Spelling& spelling : cluster.spellings) {
            columns[0].append(cluster.standard);
            columns[1].append(spelling.text);
            columns[2].append(std::to_string(spelling.rows));
            columns[3].append(spelling.isTaken ? "yes" : "no");
        }
    }
    Table table;
    for (std::size_t at = 0; const char* name : {"standard", "spelling", "rows", "taken"}) {
        table.addColumn(name, std::move(columns.at(at++)));
    }
    return table;
}

} // namespace onefold
