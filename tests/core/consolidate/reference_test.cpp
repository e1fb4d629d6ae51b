#include "core/base/random.h"
#include "core/rules/consolidation_json.h"
#include "tests/core/consolidate/consolidating.h"
#include "tests/support/testing.h"

#include <set>

using namespace onefold;
using namespace onefold::test;
using enum RecordOperation;
using Kind = ConsolidationAction::Kind;
using Type = RecordRule::Type;

// A slow and obvious twin of the engine, for lower-case words and small whole numbers.
namespace {

using Record = std::map<std::string, std::string>;
using Records = std::vector<const Record*>;

bool passes(const RecordRule& rule, const Record& record)
{
    const std::string& a = record.at(rule.column);
    const std::string b = rule.valueFromField ? record.at(rule.value) : rule.value;
    const bool filled = !a.empty() && !b.empty();
    const bool numeric = *rule.valueNumeric;
    const int order = filled && numeric ? std::stoi(a) - std::stoi(b) : a.compare(b);
    const std::map<RecordOperation, bool> outcomes{{Equal, order == 0 && (filled || !numeric)},
                                                   {NotEqual, order != 0 && (filled || !numeric)},
                                                   {Contains, filled && a.find(b) != std::string::npos},
                                                   {Greater, filled && order > 0},
                                                   {Lesser, filled && order < 0},
                                                   {AtLeast, filled && order >= 0},
                                                   {AtMost, filled && order <= 0},
                                                   {IsEmpty, a.empty()},
                                                   {IsNotEmpty, !a.empty()}};
    return outcomes.at(rule.operation);
}

bool beats(const RecordRule& rule, const std::string& a, const std::string& b, const Records& all)
{
    const auto count = [&](const std::string& value) {
        return std::ranges::count(all, value, [&](const Record* record) { return record->at(rule.column); });
    };
    const int order = *rule.valueNumeric ? std::stoi(a) - std::stoi(b) : a.compare(b);
    const std::map<RecordOperation, bool> outcomes{
        {Highest, order > 0}, {Lowest, order < 0}, {Longest, a.size() > b.size()},   {Shortest, a.size() < b.size()},
        {Newest, a > b},      {Oldest, a < b},     {MostCommon, count(a) > count(b)}};
    return outcomes.at(rule.operation);
}

bool isTest(const RecordRule& rule)
{
    return !rule.optional && !isChoice(rule.operation) && std::ranges::all_of(rule.children, isTest);
}

Records selected(const RecordRule& rule, const Records& offered);

bool isSelected(const RecordRule& rule, const Record* record, const Records& offered)
{
    if (rule.type == Type::Or) {
        return std::ranges::any_of(rule.children,
                                   [&](auto& child) { return std::ranges::count(selected(child, offered), record); });
    }
    if (!isChoice(rule.operation)) {
        return passes(rule, *record);
    }
    const std::string& own = record->at(rule.column);
    return !own.empty() && std::ranges::none_of(offered, [&](const Record* other) {
        return !other->at(rule.column).empty() && beats(rule, other->at(rule.column), own, offered);
    });
}

Records selected(const RecordRule& rule, const Records& offered)
{
    Records left = offered;
    if (rule.type == Type::And) {
        for (const bool tests : {true, false}) {
            for (const RecordRule& child : rule.children) {
                left = isTest(child) == tests ? selected(child, left) : left;
            }
        }
    } else {
        std::erase_if(left, [&](const Record* record) { return !isSelected(rule, record, offered); });
    }
    return left.empty() && rule.optional ? offered : left;
}

std::optional<std::string> valueOf(const ConsolidationAction& action, const Records& chosen)
{
    std::string value = action.kind == Kind::Copy ? chosen[0]->at(action.source) : "";
    std::set<std::string> seen{""};
    for (const Record* record : chosen) {
        const std::string cell = action.readsColumn() ? record->at(action.source) : action.source;
        if (action.kind == Kind::Join && seen.insert(cell).second) {
            value += (value.empty() ? "" : "; ") + cell;
        } else if ((action.kind == Kind::Sum || action.kind == Kind::Count) && !cell.empty()) {
            value = std::to_string(std::stoi(cell) + (value.empty() ? 0 : std::stoi(value)));
        } else if (action.kind == Kind::Constant) {
            value = cell;
        }
    }
    return value.empty() && !action.copyBlank ? std::nullopt : std::optional(value);
}

Record afterActions(const Record* record, const Records& group, const ConsolidationSettings& settings)
{
    Record result = *record;
    for (const ConsolidationCondition& condition : settings.conditions) {
        const Records chosen = selected(condition.rule, group);
        for (const ConsolidationAction& action : condition.actions) {
            if (!chosen.empty() && std::ranges::count(selected(action.applyTo.value_or(RecordRule()), group), record)) {
                result[action.destination] = valueOf(action, chosen).value_or(result[action.destination]);
            }
        }
    }
    return result;
}

std::optional<Record> outputFor(const Record* record, const Records& group, const ConsolidationSettings& settings)
{
    if (settings.mode == ConsolidationMode::Sync) {
        return afterActions(record, group, settings);
    }
    const Records chosen = selected(settings.conditions[0].rule, group);
    const Record* first = chosen.empty() ? group[0] : chosen[0];
    if (settings.mode == ConsolidationMode::BestOfBreed) {
        return record == group[0] ? std::optional(afterActions(first, group, settings)) : std::nullopt;
    }
    const bool dropsSome = settings.removeDuplicates && chosen != group;
    const bool kept = dropsSome ? std::ranges::count(chosen, record) == 0 : record == first;
    return kept ? std::optional(*record) : std::nullopt;
}

Table tableOfRecords(const std::vector<Record>& records)
{
    Table table;
    for (const auto& [name, unused] : records[0]) {
        Column cells;
        std::ranges::for_each(records, [&](const Record& record) { cells.append(record.at(name)); });
        table.addColumn(name, std::move(cells));
    }
    return table;
}

Table reference(const std::vector<Record>& records, const ConsolidationSettings& settings)
{
    std::vector<Record> result;
    for (const Record& record : records) {
        Records group;
        for (const Record& other : records) {
            if (other.at("g") == record.at("g")) {
                group.push_back(&other);
            }
        }
        const bool isGrouped = !record.at("g").empty() && record.at("g") != "0";
        if (std::optional<Record> output = isGrouped ? outputFor(&record, group, settings) : record) {
            if (settings.mode == ConsolidationMode::BestOfBreed) {
                (*output)["CollectionRecordType"] = isGrouped ? "BestOfBreed" : "";
            }
            result.push_back(*output);
        }
    }
    return tableOfRecords(result);
}

constexpr std::array words{"", "", "oak", "oaks", "elm", "birch"};
constexpr std::array numbers{"", "9", "10", "-3", "250"};

RecordRule randomRule(Random& random, int depth)
{
    RecordRule rule{.optional = random.chance(0.15)};
    if (depth > 0 && random.chance(0.6)) {
        rule.type = random.chance(0.5) ? Type::And : Type::Or;
        for (std::size_t count = 1 + random.below(3); count > 0; --count) {
            rule.children.push_back(randomRule(random, depth - 1));
        }
        return rule;
    }
    rule.type = Type::Simple;
    rule.operation = static_cast<RecordOperation>(random.below(16));
    const bool isDate = rule.operation >= Newest;
    rule.valueNumeric = !isDate && random.chance(0.4);
    rule.column = isDate ? "date" : *rule.valueNumeric ? "n" : "v";
    rule.valueFromField = random.chance(0.3);
    rule.value = *rule.valueNumeric ? (rule.valueFromField ? "m" : "10") : (rule.valueFromField ? "w" : "oak");
    return rule;
}

ConsolidationSettings randomSettings(Random& random)
{
    ConsolidationSettings settings{.mode = static_cast<ConsolidationMode>(random.below(3)), .groupColumn = "g"};
    settings.removeDuplicates = random.chance(0.5);
    settings.conditions.resize(settings.mode == ConsolidationMode::Filter ? 1 : 3);
    for (ConsolidationCondition& condition : settings.conditions) {
        condition.rule = randomRule(random, 3);
        condition.actions.resize(2);
        for (ConsolidationAction& action : condition.actions) {
            action.kind = static_cast<Kind>(random.below(5));
            action.source = std::array{"w", "fixed", "n", "2", "v"}[static_cast<std::size_t>(action.kind)];
            action.destination = random.pick(std::array{"v", "w", "n"});
            action.copyBlank = action.kind == Kind::Copy && random.chance(0.3);
            action.applyTo = random.chance(0.3) ? std::optional(randomRule(random, 1)) : std::nullopt;
        }
    }
    settings.templateRules = {{.rule = settings.conditions[0].rule}};
    return settings;
}

} // namespace

class ReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void randomRulesAgreeWithTheReferenceAndSurviveJson()
    {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Random random(seed);
            std::vector<Record> records(16);
            for (Record& record : records) {
                record = {{"g", random.pick(std::array{"", "0", "1", "1", "2", "2", "0-0-1"})},
                          {"v", random.pick(words)},
                          {"w", random.pick(words)},
                          {"n", random.pick(numbers)},
                          {"m", random.pick(numbers)},
                          {"date", random.pick(std::array{"", "2020-01-31", "2020-11-05", "1999-12-31"})}};
            }
            const ConsolidationSettings settings = randomSettings(random);
            QVERIFY(consolidationFromJson(consolidationToJson(settings)) == settings);
            Progress progress;
            QCOMPARE(textOf(consolidateGroups(tableOfRecords(records), settings, progress)),
                     textOf(reference(records, settings)));
        }
    }
};

QTEST_APPLESS_MAIN(ReferenceTest)
#include "reference_test.moc"
