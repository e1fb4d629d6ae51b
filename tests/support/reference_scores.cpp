#include "tests/support/reference_scores.h"

#include "core/compare/registry.h"
#include "core/text/column_names.h"
#include "core/text/normalize.h"
#include "core/text/utf8.h"

#include <cmath>
#include <numeric>

namespace onefold::test {
namespace {

struct Weighted {
    double score;
    double weight;
};

double combined(const std::vector<Weighted>& parts, ScoringMethod method)
{
    const auto sum = [&](auto term) {
        return std::transform_reduce(parts.begin(), parts.end(), 0.0, std::plus(), term);
    };
    const auto count = static_cast<double>(parts.size());
    const double weights = sum([](Weighted part) { return part.weight; });
    if (method == ScoringMethod::Maximum) {
        return std::ranges::max(parts, {}, &Weighted::score).score;
    }
    if (method == ScoringMethod::Minimum) {
        return std::ranges::min(parts, {}, &Weighted::score).score;
    }
    if (method == ScoringMethod::VectorSummation) {
        return std::sqrt(sum([](Weighted part) { return part.score * part.score; }) / count);
    }
    if (method == ScoringMethod::WeightedAverage && weights > 0) {
        return sum([](Weighted part) { return part.score * part.weight; }) / weights;
    }
    return sum([](Weighted part) { return part.score; }) / count;
}

/// Each row's value as the algorithm sees it.
std::vector<std::string> valuesOf(const Table& table, const std::string& column, const Algorithm& algorithm,
                                  const Options& options)
{
    DistinctValues values = normalizedValues(table.column(requireColumn(table, column)));
    if (Progress progress; algorithm.standardize) {
        values.vocabulary.values = algorithm.standardize(values.vocabulary, options, column, progress);
    }
    std::vector<std::string> texts;
    for (std::size_t row = 0; row < table.rowCount(); ++row) {
        texts.emplace_back(values[row]);
    }
    return texts;
}

} // namespace

int plainEditScore(std::string_view left, std::string_view right, bool withSwaps)
{
    const std::u32string a = decodeUtf8(left);
    const std::u32string b = decodeUtf8(right);
    std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] =
                std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (withSwaps && i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    const std::size_t longer = std::max(a.size(), b.size());
    return percent(longer - cost.back().back(), longer);
}

int plainJaroWinklerScore(std::string_view left, std::string_view right)
{
    const std::u32string a = decodeUtf8(left);
    const std::u32string b = decodeUtf8(right);
    const std::size_t reach = std::max<std::size_t>(std::max(a.size(), b.size()) / 2, 1) - 1;
    std::vector<bool> isTaken(b.size());
    std::u32string matched;
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = i - std::min(i, reach); j < b.size() && j <= i + reach; ++j) {
            if (!isTaken[j] && a[i] == b[j]) {
                isTaken[j] = true;
                matched += a[i];
                break;
            }
        }
    }
    std::size_t outOfOrder = 0;
    for (std::size_t j = 0, next = 0; j < b.size(); ++j) {
        outOfOrder += isTaken[j] && b[j] != matched[next++] ? 1 : 0;
    }
    const std::size_t m = matched.size();
    const std::size_t whole = 3 * a.size() * b.size() * m;
    const std::size_t jaro = m * m * (a.size() + b.size()) + (m - outOfOrder / 2) * a.size() * b.size();
    std::size_t start = 0;
    while (10 * jaro > 7 * whole && start < std::min({a.size(), b.size(), std::size_t{4}}) && a[start] == b[start]) {
        ++start;
    }
    return m == 0 ? 0 : percent(10 * jaro + start * (whole - jaro), 10 * whole);
}

ReferenceRule::Outcome ReferenceRule::judge(const RuleNode& node, RecordPair pair)
{
    Outcome outcome;
    if (node.isParent()) {
        outcome = judgeParent(node, pair);
    } else {
        for (const std::string& column : candidateColumnsOf(node)) {
            const Outcome one = compareColumn(node, column, pair);
            outcome = {std::max(outcome.score, one.score), false, outcome.isAllBlank || one.isAllBlank};
        }
    }
    if (!outcome.score) {
        if (node.missingDataMethod == MissingDataMethod::IgnoreBlanks) {
            return {std::nullopt, false, outcome.isAllBlank};
        }
        outcome.holds = node.missingDataMethod == MissingDataMethod::CountAs100 ||
                        (node.missingDataMethod == MissingDataMethod::CompareBlanks && outcome.isAllBlank);
        outcome.score = outcome.holds ? 100 : 0;
        outcome.isFilledIn = true;
    }
    if (node.goesByScore()) {
        outcome.holds = satisfies(*outcome.score, node.comparison, node.threshold);
    }
    outcome.holds = outcome.holds != node.matchWhenNotTrue;
    return outcome;
}

ReferenceRule::Outcome ReferenceRule::judgeParent(const RuleNode& node, RecordPair pair)
{
    std::vector<Weighted> scores;
    std::size_t holding = 0;
    double bits = node.priorBits;
    bool isAllBlank = true;
    for (const RuleNode& child : node.children) {
        if (!child.enabled) {
            continue;
        }
        const Outcome outcome = judge(child, pair);
        isAllBlank = isAllBlank && outcome.isAllBlank;
        if (outcome.score) {
            scores.push_back({*outcome.score, child.weight});
            holding += outcome.holds ? 1 : 0;
            bits += levelBits(child.levels, child.interpolate, *outcome.score) +
                    (child.isParent() ? 0 : child.rarity * rarityBits(child, pair));
        }
    }
    if (scores.empty()) {
        return {std::nullopt, false, isAllBlank};
    }
    return {node.scoringMethod == ScoringMethod::Evidence ? 100 / (1 + std::pow(2, -bits))
                                                          : combined(scores, node.scoringMethod),
            node.matchingMethod == MatchingMethod::AllTrue ? holding == scores.size() : holding > 0};
}

ReferenceRule::Outcome ReferenceRule::compareColumn(const RuleNode& node, const std::string& candidateColumn,
                                                    RecordPair pair)
{
    std::vector<Weighted> scores;
    bool isAllBlank = true;
    for (const AlgorithmUse& use : node.algorithms) {
        const Comparer& with = comparer(use, node.suspectField, candidateColumn);
        const ValueId a = with.suspectIds[pair.suspect];
        const ValueId b = with.candidateIds[m_tables.rowOf(pair.candidate)];
        isAllBlank = isAllBlank && a == blankValue && b == blankValue;
        if (a == blankValue || b == blankValue) {
            continue;
        }
        const Column& texts = with.vocabulary.values;
        if (use.name == "EditDistance" || use.name == "DamerauLevenshtein") {
            scores.push_back({1.0 * plainEditScore(texts[a], texts[b], use.name != "EditDistance"), use.weight});
        } else if (use.name == "JaroWinklerDistance") {
            scores.push_back({1.0 * plainJaroWinklerScore(texts[a], texts[b]), use.weight});
        } else {
            scores.push_back(
                {a == b && requireAlgorithm(use.name).isSimilarity ? 100 : with.scorer->score(a, b), use.weight});
        }
    }
    return {scores.empty() ? std::nullopt : std::optional(combined(scores, node.scoringMethod)), false, isAllBlank};
}

double ReferenceRule::rarityBits(const RuleNode& node, RecordPair pair)
{
    const Comparer& with = comparer(node.algorithms.front(), node.suspectField, candidateColumnsOf(node).front());
    const ValueId id = with.suspectIds[pair.suspect];
    if (id == blankValue || id != with.candidateIds[m_tables.rowOf(pair.candidate)]) {
        return 0;
    }
    const auto counts = std::span(with.vocabulary.counts).subspan(1);
    const double rows = std::reduce(counts.begin(), counts.end(), 0.0);
    const double usual = std::transform_reduce(counts.begin(), counts.end(), counts.begin(), 0.0) / (rows * rows);
    return static_cast<float>(std::log2(usual / (with.vocabulary.counts[id] / rows)));
}

const ReferenceRule::Comparer& ReferenceRule::comparer(const AlgorithmUse& use, const std::string& suspectColumn,
                                                       const std::string& candidateColumn)
{
    Comparer& made = m_comparers[{&use, candidateColumn}];
    if (made.scorer != nullptr) {
        return made;
    }
    const Algorithm& algorithm = requireAlgorithm(use.name);
    const Options options = use.options.withDefaults(algorithm.options);
    std::map<std::string, ValueId> ids{{"", blankValue}};
    made.vocabulary = {{""}, {0}};
    const auto number = [&](const std::vector<std::string>& texts, std::vector<ValueId>& numbers, bool counts) {
        for (const std::string& text : texts) {
            if (ids.try_emplace(text, static_cast<ValueId>(ids.size())).second) {
                made.vocabulary.values.append(text);
                made.vocabulary.counts.push_back(0);
            }
            numbers.push_back(ids[text]);
            made.vocabulary.counts[ids[text]] += counts ? 1 : 0;
        }
    };
    number(valuesOf(m_tables.suspects, suspectColumn, algorithm, options), made.suspectIds, true);
    number(valuesOf(m_tables.candidateTable(), candidateColumn, algorithm, options), made.candidateIds,
           m_tables.isLink() || suspectColumn != candidateColumn);
    made.scorer = algorithm.prepare({made.vocabulary, options, {}});
    return made;
}

} // namespace onefold::test
