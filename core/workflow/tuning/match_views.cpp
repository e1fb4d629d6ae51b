#include "core/workflow/tuning/match_views.h"

#include "core/fields/fields.h"
#include "core/match/prepare/sources.h"
#include "core/match/problems.h"
#include "core/rules/rule_reading.h"
#include "core/text/column_names.h"
#include "core/text/numbers.h"
#include "core/workflow/tables/row_view.h"

#include <fmt/core.h>

#include <numeric>

namespace onefold {
namespace {

void addOnce(std::vector<std::string>& names, const std::string& name)
{
    if (!name.empty() && std::ranges::find(names, name) == names.end()) {
        names.push_back(name);
    }
}

Column eitherOf(const Column& first, const Column& second)
{
    return Column::generate(first.size(),
                            [&](Row row, std::string& text) { text.append(first[row]).append(second[row]); });
}

/// The numbers of the collections that have a row with those words, in order.
std::vector<std::uint32_t> collectionsWith(const MatchResult& result, const Table& rows, const std::string& search,
                                           Progress& progress)
{
    std::vector<std::uint32_t> numbers(search.empty() ? result.collectionCount : 0);
    std::iota(numbers.begin(), numbers.end(), 1);
    if (!search.empty()) {
        for (const Row line : viewRows(rows, {.search = search}, progress)) {
            numbers.push_back(result.lines[line].collection);
        }
        std::erase(numbers, 0);
        std::ranges::sort(numbers);
        numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
    }
    return numbers;
}

} // namespace

std::vector<KeyReport> countKeys(Matcher& matcher, const MatchTables& tables, MatchSettings settings,
                                 Progress& progress)
{
    throwIfAny(keyProblems(settings.keys, tables));
    if (!matchProblems(settings, tables).empty()) {
        // Records that the rule cannot tell apart count once, so the stand-in tells apart all that it can.
        settings.rule = {};
        for (const std::string& name : tables.suspects.names()) {
            RuleNode& child = settings.rule.children.emplace_back(comparing(name, "ExactMatch"));
            if (!findColumn(tables.candidateTable(), name)) {
                child.candidateField = tables.candidateTable().names().front();
            }
        }
    }
    return reportKeys(*matcher.plan(tables, settings, progress), progress);
}

Table withComparedFirst(Table view, const Table& records, std::size_t first, const Plan& plan,
                        const CleaningSteps& steps)
{
    std::vector<bool> isShown(records.columnCount());
    std::fill_n(isShown.begin(), first, true);
    const auto show = [&](std::size_t index) {
        if (!isShown[index]) {
            view.addColumn(records.names()[index], records, index);
        }
        isShown[index] = true;
    };
    const std::function<void(const std::string&)> showNamed = [&](const std::string& name) {
        if (const auto index = findColumn(records, name)) {
            return show(*index);
        }
        for (const CleaningStep& step : steps) {
            if (step.active && std::ranges::count(step.into, name) > 0) {
                std::ranges::for_each(step.columns, showNamed);
            }
        }
    };
    forEachComparison(plan.settings.rule, [&](const RuleNode& node) {
        const auto suspect = findColumn(records, node.suspectField);
        const auto candidate = findColumn(records, node.candidateField);
        // Each is then blank in the other table's rows.
        const bool areApart = suspect && candidate && !findColumn(plan.tables.candidateTable(), node.suspectField) &&
                              !findColumn(plan.tables.suspects, node.candidateField);
        if (areApart && !isShown[*suspect]) {
            view.addColumn(records.names()[*suspect] + " ↔ " + records.names()[*candidate],
                           eitherOf(records.column(*suspect), records.column(*candidate)));
            isShown[*suspect] = isShown[*candidate] = true;
        } else {
            showNamed(node.suspectField);
        }
    });
    // A rule may read these through columns that cleaning adds, which a result does not have.
    const Fields fields = fieldsOf(records);
    for (std::size_t index = first; index < records.columnCount(); ++index) {
        if (const FieldKind kind = fields[index].kind; isNameKind(kind) || isAddressKind(kind) ||
                                                       isIdentifierKind(kind) || kind == FieldKind::Phone ||
                                                       kind == FieldKind::Email) {
            show(index);
        }
    }
    for (std::size_t index = first; index < records.columnCount(); ++index) {
        show(index);
    }
    return view;
}

Row bestPartner(const MatchResult& result, std::span<const Row> collection, Row line)
{
    constexpr std::size_t mostTried = 1000;
    const Placement& duplicate = result.lines[line];
    for (const Row other : collection.first(result.tables().isLink() ? 0 : std::min(collection.size(), mostTried))) {
        const Link* link =
            other == line ? nullptr : result.matches.linkOf({result.lines[other].record, duplicate.record});
        if (link != nullptr && link->score == duplicate.score) {
            return result.lines[other].record;
        }
    }
    return result.lines[collection.front()].record;
}

std::vector<std::string> columnsInUse(const MatchSettings& settings)
{
    std::vector<std::string> names;
    forEachComparison(settings.rule, [&](const RuleNode& node) {
        addOnce(names, node.suspectField);
        for (const AlgorithmUse& use : node.algorithms) {
            std::ranges::for_each(optionColumns(use), [&](const std::string& name) { addOnce(names, name); });
        }
    });
    for (const MatchKey& key : settings.keys) {
        for (const KeyPart& part : key.parts) {
            if (part.active) {
                addOnce(names, part.column);
                addOnce(names, part.latitudeColumn);
            }
        }
    }
    for (const Guard& guard : settings.guards) {
        std::ranges::for_each(guard.columns, [&](const GuardColumn& column) { addOnce(names, column.column); });
    }
    addOnce(names, settings.expressColumn);
    return names;
}

ListedLines listLines(const MatchResult& result, const Table& rows, CollectionOrder order, const std::string& search,
                      Progress& progress)
{
    ListedLines listed{.places = std::vector<ListedLines::Place>(result.collectionCount + 1)};
    if (order == CollectionOrder::UniquesOnly) {
        listed.lines = viewRows(rows, {.search = search}, progress);
        std::erase_if(listed.lines, [&](Row line) { return result.lines[line].collection != 0; });
        return listed;
    }

    const RowGroups collections = result.collections();
    const auto scoreOf = [&](Row line) { return result.lines[line].score; };
    std::vector<std::uint32_t> numbers = collectionsWith(result, rows, search, progress);
    for (const std::uint32_t number : numbers) {
        listed.places[number].weakestLine = std::ranges::min(collections[number].subspan(1), {}, scoreOf);
    }
    if (order == CollectionOrder::WeakestFirst) {
        std::ranges::stable_sort(numbers, {}, [&](auto number) { return scoreOf(listed.places[number].weakestLine); });
    } else if (order == CollectionOrder::LargestFirst) {
        std::ranges::stable_sort(numbers, std::greater(), [&](auto number) { return collections[number].size(); });
    }
    std::uint32_t rank = 0;
    for (const std::uint32_t number : numbers) {
        ListedLines::Place& place = listed.places[number];
        place.rank = rank++;
        place.start = static_cast<std::uint32_t>(listed.lines.size());
        place.size = static_cast<std::uint32_t>(collections[number].size());
        listed.lines.insert(listed.lines.end(), collections[number].begin(), collections[number].end());
    }
    return listed;
}

bool areSame(const MatchTables& a, const MatchTables& b)
{
    return a.isLink() == b.isLink() && a.suspects.isSameAs(b.suspects) &&
           a.candidateTable().isSameAs(b.candidateTable());
}

MatchDifference Baseline::compare(const Job& pinned, const Run& now, Progress& progress)
{
    constexpr std::size_t listedPairs = 500;
    const MatchTables& tables = now.cleaned.value();
    if (now.job.step == pinned.step) {
        m_matches = now.result.matches;
    } else if (m_pinned != pinned || !m_matches.plan || !areSame(m_matches.plan->tables, tables)) {
        m_matches = runMatch({pinned, {}, tables}, progress).result.matches;
    }
    m_pinned = pinned;
    return differenceOf(m_matches, now.result.matches, listedPairs);
}

Row findRow(const Table& table, const std::string& column, const std::string& text, Progress& progress)
{
    if (column.empty()) {
        const double number = parseNumber(text).value_or(0);
        if (number < 1 || number > static_cast<double>(table.rowCount())) {
            throw Error(fmt::format(R"(There is no row "{}". The last is {}.)", text, table.rowCount()));
        }
        return static_cast<Row>(number) - 1;
    }
    const RowFilter filter{requireColumn(table, column), RowFilter::Test::Is, text};
    const std::vector<Row> rows = viewRows(table, {.filters = {filter}}, progress);
    if (rows.size() != 1) {
        throw Error(fmt::format(R"({} has "{}" in {}.)", rows.empty() ? "No row" : "More than one row", text, column));
    }
    return rows.front();
}

} // namespace onefold
