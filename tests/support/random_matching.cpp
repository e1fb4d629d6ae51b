#include "tests/support/random_matching.h"

#include "core/compare/registry.h"
#include "core/fields/field_kind.h"
#include "core/text/utf8.h"

namespace onefold::test {
namespace {

constexpr std::array columnNames{"first", "last", "note", "when", "amount", "place"};

template <typename Enum>
Enum anyBelow(Random& random, int count)
{
    return static_cast<Enum>(random.below(static_cast<std::size_t>(count)));
}

AlgorithmUse randomAlgorithm(Random& random)
{
    constexpr std::size_t spellingCount = 5;
    const Algorithm& algorithm = algorithms()[random.below(random.chance(0.4) ? spellingCount : algorithms().size())];
    AlgorithmUse use{.name = algorithm.name, .weight = static_cast<double>(random.below(3))};
    for (const OptionSpec& spec : algorithm.options) {
        if (random.chance(0.5)) {
            continue;
        }
        if (spec.kind == OptionSpec::Kind::Flag) {
            use.options.values[spec.name] = random.chance(0.5);
        } else if (spec.kind == OptionSpec::Kind::Choice) {
            use.options.values[spec.name] = random.pick(spec.choices);
        } else if (spec.kind != OptionSpec::Kind::Column) {
            use.options.values[spec.name] = std::min(spec.maximum, spec.minimum + static_cast<double>(random.below(5)));
        }
    }
    return use;
}

void makeChild(Random& random, RuleNode& node)
{
    node.type = RuleNode::Type::Child;
    node.algorithms.resize(1 + random.below(2));
    std::ranges::generate(node.algorithms, [&] { return randomAlgorithm(random); });
    const std::string& name = node.algorithms.front().name;
    node.suspectField = name == "Date"               ? "when"
                        : name == "GeoDistance"      ? "place"
                        : name == "NumberDifference" ? "amount"
                                                     : columnNames.at(random.below(4));
    node.candidateField = random.chance(0.08) ? "last" : "";
    if (random.chance(0.08)) {
        node.crossMatchFields = {"first"};
    }
    node.rarity = random.chance(0.5) ? 0.5 : 0;
}

} // namespace

std::string withSlips(Random& random, std::string_view text, std::size_t edits, std::u32string_view alphabet)
{
    std::u32string points = decodeUtf8(text);
    for (std::size_t left = random.below(edits + 1); left > 0 && points.size() > 1; --left) {
        const std::size_t at = random.below(points.size() - 1);
        switch (random.below(4)) {
        case 0:
            points.insert(at, 1, random.pick(alphabet));
            break;
        case 1:
            points.erase(at, 1);
            break;
        case 2:
            points[at] = random.pick(alphabet);
            break;
        default:
            std::swap(points[at], points[at + 1]);
        }
    }
    return encodeUtf8(points);
}

Table randomPeople(Random& random, std::size_t rows)
{
    const std::vector<std::vector<std::string_view>> pools{
        {"Anna", "Ann", "ANNE", "Robert", "Bob", "R", "Zoë", "Катя", "Catherine", "Kathryn", "李明"},
        {"Smith", "Smyth", "Schmidt", "Anna", "van der Berg", "Berg, van der", "vdb", "Иванова", "O'Neil", "---"},
        {"12 Mill Lane", "12 Mill Ln", "21 Mill Lane Lane",
         "Unit 4, the old granary, behind the station, Upper Slaughter, Gloucestershire",
         "Second floor of the corn exchange, opposite the market cross, Stow-on-the-Wold, Gloucestershire"},
        {"1991-04-17", "17 April 1991", "1991-04-18", "1991-05-04", "1991-04-05", "1991", "2021-02-30"},
        {"10", "10.5", "11", "1,200.00", "1201", "n/a"},
        {"5.1,52.3", "5.101,52.3", "5.1,52.305", "179.999,10", "-179.999,10"},
        {"n", "s", "N "}};
    std::vector<Column> columns(pools.size());
    for (std::size_t row = 0; row < rows; ++row) {
        const std::size_t copied = row > 0 && random.chance(0.2) ? random.below(row) : rows;
        for (std::size_t index = 0; index < pools.size(); ++index) {
            const std::string fresh =
                withSlips(random, random.pick(pools[index]), index < 3 && random.chance(0.4) ? 2 : 0, U"aensд ");
            columns[index].append(copied < rows         ? std::string(columns[index][copied])
                                  : random.chance(0.15) ? ""
                                                        : fresh);
        }
    }
    Table table;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        table.addColumn(index < columnNames.size() ? columnNames.at(index) : "zone", std::move(columns[index]));
    }
    return table;
}

RuleNode randomRule(Random& random, int depth)
{
    RuleNode node{.scoringMethod = anyBelow<ScoringMethod>(random, depth > 0 ? 6 : 5),
                  .missingDataMethod = anyBelow<MissingDataMethod>(random, 4),
                  .comparison = anyBelow<Comparison>(random, random.chance(0.15) ? 5 : 1),
                  .threshold = random.pick(std::array{0.0, 40.0, 50.0, 62.5, 75.0, 80.0, 80.0, 90.0, 100.0}),
                  .weight = random.pick(std::array{0.0, 0.3, 1.0, 3.0})};
    for (std::size_t count = random.below(4); count > 0; --count) {
        node.levels.push_back({25.0 * static_cast<double>(random.below(5)), static_cast<double>(random.below(10)) - 3});
    }
    node.interpolate = random.chance(0.5);
    if (depth == 0) {
        makeChild(random, node);
        return node;
    }
    node.matchingMethod = anyBelow<MatchingMethod>(random, 3);
    node.priorBits = -static_cast<double>(random.below(5));
    for (std::size_t count = 1 + random.below(3); count > 0; --count) {
        RuleNode child = randomRule(random, random.chance(0.6) ? 0 : depth - 1);
        child.matchWhenNotTrue = !node.goesByScore() && random.chance(0.15);
        child.enabled = node.children.empty() || random.chance(0.9);
        node.children.push_back(std::move(child));
    }
    return node;
}

std::vector<MatchKey> randomKeys(Random& random)
{
    std::vector<MatchKey> keys(random.below(4));
    for (MatchKey& key : keys) {
        for (std::size_t count = 1 + random.below(2); count > 0; --count) {
            key.parts.push_back({.column = random.pick(std::array{"zone", "first", "last", "when"}),
                                 .length = static_cast<int>(random.below(3))});
        }
    }
    return keys;
}

std::vector<Guard> randomGuards(Random& random)
{
    const std::array<GuardColumn, 4> columns{{{"zone", "", FieldKind::Other},
                                              {"amount", "", FieldKind::Amount},
                                              {"note", "", FieldKind::Street},
                                              {"first", "last", FieldKind::Other}}};
    std::vector<Guard> guards(random.chance(0.5) ? 0 : 1 + random.below(2));
    for (Guard& guard : guards) {
        guard.type = random.chance(0.6) ? Guard::Type::NeverMerge : Guard::Type::AlwaysMerge;
        guard.columns.resize(1 + random.below(2));
        std::ranges::generate(guard.columns, [&] { return random.pick(columns); });
    }
    return guards;
}

} // namespace onefold::test
