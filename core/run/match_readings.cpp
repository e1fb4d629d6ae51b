#include "core/run/match_readings.h"

#include "core/compare/registry.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"

namespace onefold {
namespace {

constexpr auto answerOption = "ifAmbiguous";

/// Text if the comparison reads neither dates nor numbers by the column's values.
ValueScale scaleSettledBy(const AlgorithmUse& use)
{
    const Options options = use.options.withDefaults(requireAlgorithm(use.name).options);
    if (!options.values.contains(answerOption)) {
        return ValueScale::Text;
    }
    const bool isDate = options.values.contains("order");
    return options.text(isDate ? "order" : "decimalMark") != "Automatic" ? ValueScale::Text
           : isDate                                                      ? ValueScale::Date
                                                                         : ValueScale::Number;
}

bool isAnswered(const AlgorithmUse& use)
{
    return use.options.values.contains(answerOption) && use.options.text(answerOption) != "Ask";
}

/// A column whose values are to show how they are read.
struct ReadColumn {
    const Column* cells;
    std::string name;
    ValueScale scale;

    bool operator==(const ReadColumn&) const = default;
};

void addIfUnsettled(const ReadColumn& column, std::vector<Ambiguity>& found)
{
    const Column values = normalizedValues(*column.cells).vocabulary.values;
    const auto add = [&](const auto& settled) {
        const auto isListed = [&](const Ambiguity& known) { return known.readings.front().column == column.name; };
        if (!settled.doubt.empty() && std::ranges::none_of(found, isListed)) {
            found.push_back(Ambiguity::of(column.name, settled));
        }
    };
    column.scale == ValueScale::Date ? add(settleDateOrder(values)) : add(settleDecimalMark(values));
}

void addReadColumns(const RuleNode& node, const MatchTables& cleaned, std::vector<ReadColumn>& columns)
{
    if (!node.enabled) {
        return;
    }
    for (const RuleNode& child : node.children) {
        addReadColumns(child, cleaned, columns);
    }
    for (const AlgorithmUse& use : node.algorithms) {
        const ValueScale scale = scaleSettledBy(use);
        if (scale == ValueScale::Text || isAnswered(use)) {
            continue;
        }
        const auto add = [&](const Table& table, const std::string& name) {
            const ReadColumn column{&table.column(requireColumn(table, name)), name, scale};
            if (std::ranges::count(columns, column) == 0) {
                columns.push_back(column);
            }
        };
        add(cleaned.suspects, node.suspectField);
        for (const std::string& name : candidateColumnsOf(node)) {
            add(cleaned.candidateTable(), name);
        }
    }
}

} // namespace

std::vector<Ambiguity> unsettledColumns(const RuleNode& rule, const MatchTables& cleaned)
{
    std::vector<ReadColumn> columns;
    addReadColumns(rule, cleaned, columns);
    std::vector<Ambiguity> found;
    std::ranges::for_each(columns, [&](const ReadColumn& column) { addIfUnsettled(column, found); });
    return found;
}

void settleColumn(RuleNode& rule, const ColumnSpelling& reading)
{
    for (RuleNode& child : rule.children) {
        settleColumn(child, reading);
    }
    std::vector<std::string> columns = candidateColumnsOf(rule);
    columns.push_back(rule.suspectField);
    for (AlgorithmUse& use : rule.algorithms) {
        if (scaleSettledBy(use) == reading.scale &&
            std::ranges::count(columns, normalized(reading.column), normalized) > 0) {
            const char* order = reading.dateOrder == DateOrder::DayFirst ? "DayFirst" : "MonthFirst";
            const char* mark = reading.decimalMark == DecimalMark::Comma ? "Comma" : "Point";
            use.options.values[answerOption] = std::string(reading.scale == ValueScale::Date ? order : mark);
        }
    }
}

void refuseDependenceOnReading(const Run& run, Progress& progress)
{
    if (!run.job.match() || !run.isMatched()) {
        return;
    }
    for (const Ambiguity& ambiguity : unsettledColumns(run.job.match()->rule, run.cleaned.value())) {
        RunInput input = static_cast<const RunInput&>(run);
        settleColumn(input.job.match()->rule, ambiguity.readings.back());
        const auto placeOf = [](const Placement& line) { return std::pair(line.record, line.collection); };
        if (!std::ranges::equal(run.result.lines, runMatch(std::move(input), progress).result.lines, {}, placeOf,
                                placeOf)) {
            throw AmbiguousColumn(ambiguity, whereToSettleMatch);
        }
    }
}

} // namespace onefold
