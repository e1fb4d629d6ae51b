#include "core/match/mapping/candidate_index.h"

#include <atomic>

namespace onefold {
namespace {

/// Up to this many partners are all scored, since those that fail a test may be worth a look in review.
constexpr std::uint64_t mostUnsifted = 32;
constexpr std::uint64_t mostEntriesPerRow = 48;

} // namespace

CandidateIndex::CandidateIndex(const MappingSettings& settings, std::vector<const PreparedComparison*> comparisons,
                               std::size_t spareCount, WordIndexes& known)
    : m_comparisons(std::move(comparisons)), m_secondRows(m_comparisons.front()->field.candidateIds.size()),
      m_spareCount(spareCount)
{
    for (std::size_t column = 0; m_spareCount > 0 && column < m_comparisons.size(); ++column) {
        indexFor(column, TransformationSet().set(indexOf(Transformation::Equality)));
    }
    for (const MappingRule& rule : settings.rules) {
        if (rule.mapped) {
            std::vector<Demand>& demands = m_rules.emplace_back().demands;
            for (const ScoreTest& test : rule.tests) {
                if (std::optional<Demand> demand = demandOf(settings, test, false)) {
                    demands.push_back(std::move(*demand));
                }
            }
        }
    }
    obtainIndexes(known);
    for (Rule& rule : m_rules) {
        addPairIndex(rule, settings, known);
    }
}

void CandidateIndex::obtainIndexes(WordIndexes& known)
{
    std::vector<WordIndexSpec> specs;
    for (const auto& [column, ways] : m_specs) {
        const PreparedComparison& comparison = *m_comparisons[column];
        specs.push_back({transformationScorerOf(comparison).lexicon(), comparison.field.values,
                         comparison.field.candidateIds.size(), ways});
    }
    m_indexes = known.obtain(specs, [](const WordIndexSpec& spec) { return WordIndex(spec); });
}

std::vector<Row> CandidateIndex::sampledRows() const
{
    const std::size_t count = m_comparisons.front()->field.suspectIds.size();
    std::vector<Row> rows;
    for (std::size_t row = 0; row < count; row += 1 + count / 500) {
        rows.push_back(static_cast<Row>(row));
    }
    return rows;
}

void CandidateIndex::addPairIndex(Rule& rule, const MappingSettings& settings, WordIndexes& known)
{
    const std::vector<Row> rows = sampledRows();
    const auto meanOf = [&](const std::function<std::uint64_t(Row)>& count) {
        return std::transform_reduce(rows.begin(), rows.end(), std::uint64_t{0}, std::plus(), count) / rows.size();
    };
    std::vector<Lookup> lookups;
    const auto singleCost = [&](Row row) { return findCheapest(row, rule, lookups); };
    if (rule.demands.empty() || rows.empty() || meanOf(singleCost) <= 2 * mostUnsifted) {
        return;
    }
    // With more ways to pair, fewer words may go without a partner, and the commonest need not be looked up.
    for (const Demand& narrow : std::vector(rule.demands)) {
        if (const auto wide = demandOf(settings, narrow.test, true); wide && wide->index != narrow.index) {
            rule.demands.push_back(*wide);
        }
    }
    obtainIndexes(known);

    std::uint64_t least = meanOf(singleCost) / 2;
    std::optional<std::array<std::size_t, 2>> best;
    WordPairs pairs;
    for (std::size_t a = 0; a < rule.demands.size(); ++a) {
        for (std::size_t b = a; b < rule.demands.size(); ++b) {
            const Demand& first = rule.demands[a];
            const Demand& second = rule.demands[b];
            const std::uint64_t cost = meanOf([&](Row row) {
                const std::uint64_t single = singleCost(row);
                return std::min(single, findPairs(row, first, second, pairs).value_or(single));
            });
            const std::uint64_t entries = meanOf([&](Row row) {
                return PairIndex::entryCount(*m_indexes[first.index], *m_indexes[second.index],
                                             static_cast<Row>(row % m_secondRows));
            });
            if ((a == b || first.column != second.column) && entries <= mostEntriesPerRow && cost + entries < least) {
                least = cost + entries;
                best = {a, b};
            }
        }
    }
    if (best) {
        rule.paired = *best;
        rule.pairs.emplace(*m_indexes[rule.demands[best->front()].index], *m_indexes[rule.demands[best->back()].index]);
    }
}

std::size_t CandidateIndex::indexFor(std::size_t column, TransformationSet ways)
{
    const auto index = static_cast<std::size_t>(std::ranges::find(m_specs, std::pair(column, ways)) - m_specs.begin());
    if (index == m_specs.size()) {
        m_specs.emplace_back(column, ways);
    }
    return index;
}

std::optional<CandidateIndex::Demand> CandidateIndex::demandOf(const MappingSettings& settings, ScoreTest test,
                                                               bool isWide)
{
    if (test.comparison == Comparison::Below || test.comparison == Comparison::AtMost) {
        return std::nullopt;
    }
    test.comparison = test.comparison == Comparison::Equal ? Comparison::AtLeast : test.comparison;
    const std::size_t column = settings.columnIndex(test.column);
    const TransformationWeights& weights = settings.columns[column].weights;
    TransformationSet ways;
    double highestFailing = 0;
    for (std::size_t way = 0; way < weights.size(); ++way) {
        ways[way] =
            test.passes(weights[way]) || (isWide && weights[way] > 0 && way < indexOf(Transformation::WordDrop));
        highestFailing = ways[way] ? highestFailing : std::max(highestFailing, weights[way]);
    }
    if (ways[indexOf(Transformation::WordDrop)] || ways[indexOf(Transformation::WordAdd)]) {
        return std::nullopt;
    }
    return Demand{std::move(test),           column,         indexFor(column, ways),
                  std::ranges::max(weights), highestFailing, weights[indexOf(Transformation::WordDrop)]};
}

void CandidateIndex::addWords(Row row, std::size_t column, std::size_t index, std::vector<Lookup>& lookups) const
{
    const PreparedComparison& comparison = *m_comparisons[column];
    for (const TermId word : transformationScorerOf(comparison).lexicon()->wordsOf(comparison.field.suspectId(row))) {
        lookups.push_back({m_indexes[index]->partnerCount(word), m_indexes[index].get(), word});
    }
}

std::uint64_t CandidateIndex::addDemanded(Row row, const Demand& demand, std::vector<Lookup>& lookups) const
{
    addWords(row, demand.column, demand.index, lookups);
    std::ranges::sort(lookups, {}, &Lookup::partnerCount);
    const auto words = static_cast<double>(lookups.size());
    // The highest score if `missed` words find no partner in the index: the others all pair, and nothing is added. The
    // missed ones pair in a weaker way or are dropped, and no mixture of those beats the better.
    const auto bestScore = [&](double missed) {
        const double found = 2 * (words - missed) * demand.highestWeight;
        return std::max((found + 2 * missed * demand.highestFailingWeight) / (2 * words),
                        (found + missed * demand.dropWeight) / (2 * words - missed));
    };
    std::uint64_t partners = 0;
    std::size_t needed = 0;
    for (; needed < lookups.size() && demand.test.passes(bestScore(static_cast<double>(needed))); ++needed) {
        partners += lookups[needed].partnerCount;
    }
    lookups.resize(needed);
    return partners;
}

/// Drops those of `rows`, from `first` on, in which too many of the row's words surely have no partner.
void CandidateIndex::sift(Row row, const Demand& demand, std::vector<Row>& rows, std::size_t first) const
{
    thread_local std::vector<Lookup> words;
    words.clear();
    addDemanded(row, demand, words);
    const std::size_t fatalMisses = words.size();
    words.clear();
    addWords(row, demand.column, demand.index, words);
    const WordIndex& index = *m_indexes[demand.index];
    thread_local std::vector<std::uint64_t> kept;
    kept.resize(words.size());
    std::ranges::transform(words, kept.begin(), [&](const Lookup& each) { return index.wordSignature(each.word); });
    const auto fails = [&, signatures = std::span(kept)](Row other) {
        const std::uint64_t present = index.rowSignature(other);
        const auto misses =
            std::ranges::count_if(signatures, [=](std::uint64_t word) { return (word & present) == 0; });
        return static_cast<std::size_t>(misses) >= fatalMisses;
    };
    rows.erase(std::remove_if(rows.begin() + static_cast<std::ptrdiff_t>(first), rows.end(), fails), rows.end());
}

void CandidateIndex::addRarest(Row row, std::vector<Lookup>& lookups) const
{
    thread_local std::vector<Lookup> words;
    words.clear();
    for (std::size_t column = 0; m_spareCount > 0 && column < m_comparisons.size(); ++column) {
        addWords(row, column, column, words);
    }
    std::uint64_t room = m_spareCount;
    std::erase_if(words, [&](const Lookup& word) { return word.partnerCount == 0 || word.partnerCount > room; });
    std::ranges::stable_sort(words, {}, &Lookup::partnerCount);
    for (std::size_t at = 0; at < words.size() && words[at].partnerCount <= room; ++at) {
        room -= words[at].partnerCount;
        lookups.push_back(words[at]);
    }
}

std::uint64_t CandidateIndex::findCheapest(Row row, const Rule& rule, std::vector<Lookup>& cheapest) const
{
    thread_local std::vector<Lookup> tried;
    std::uint64_t fewest = std::numeric_limits<std::uint64_t>::max();
    for (const Demand& demand : rule.demands) {
        tried.clear();
        if (const std::uint64_t partners = addDemanded(row, demand, tried); partners < fewest) {
            fewest = partners;
            cheapest.swap(tried);
        }
    }
    return fewest;
}

std::optional<std::uint64_t> CandidateIndex::findPairs(Row row, const Demand& first, const Demand& second,
                                                       WordPairs& pairs) const
{
    thread_local std::vector<Lookup> ours;
    thread_local std::vector<Lookup> theirs;
    ours.clear();
    theirs.clear();
    addDemanded(row, first, ours);
    const bool isOneDemand = &first == &second;
    if (isOneDemand) {
        // If one of the rarest so many words must pair, then two must of one more.
        addWords(row, first.column, first.index, theirs);
        if (theirs.size() <= ours.size()) {
            return std::nullopt;
        }
        std::ranges::sort(theirs, {}, &Lookup::partnerCount);
        theirs.resize(ours.size() + 1);
        ours = theirs;
    } else {
        addDemanded(row, second, theirs);
    }
    pairs.clear();
    std::uint64_t guess = 0;
    for (std::size_t at = 0; at < ours.size(); ++at) {
        for (const Lookup& other : std::span(theirs).subspan(isOneDemand ? at + 1 : 0)) {
            pairs.emplace_back(ours[at].word, other.word);
            guess += 1 + ours[at].partnerCount * other.partnerCount / m_secondRows;
        }
    }
    return guess;
}

std::optional<std::span<const CandidateIndex::Lookup>> CandidateIndex::lookupsOf(Row row) const
{
    thread_local std::vector<Lookup> lookups;
    thread_local std::vector<Lookup> cheapest;
    thread_local WordPairs pairs;
    lookups.clear();
    for (const Rule& rule : m_rules) {
        if (rule.demands.empty()) {
            return std::nullopt;
        }
        const std::uint64_t fewest = findCheapest(row, rule, cheapest);
        const bool areMany = fewest > std::max<std::uint64_t>(mostUnsifted, m_spareCount);
        const auto guess = areMany && rule.pairs
                               ? findPairs(row, rule.demands[rule.paired[0]], rule.demands[rule.paired[1]], pairs)
                               : std::nullopt;
        if (guess && *guess < fewest) {
            cheapest.assign(1, {*guess, nullptr, 0});
        }
        for (Lookup lookup : cheapest) {
            lookup.sieve = areMany ? &rule : nullptr;
            lookups.push_back(lookup);
        }
    }
    addRarest(row, lookups);
    return lookups;
}

std::uint64_t CandidateIndex::pairCount(std::span<const Row> rows) const
{
    std::atomic<std::uint64_t> total = 0;
    parallelRanges(rows.size(), 4096, [&](std::size_t begin, std::size_t end) {
        std::uint64_t sum = 0;
        for (const Row row : rows.subspan(begin, end - begin)) {
            const auto lookups = lookupsOf(row);
            std::uint64_t count = lookups ? 0 : m_secondRows;
            for (const Lookup& lookup : lookups.value_or(std::span<const Lookup>())) {
                count += lookup.partnerCount;
            }
            sum += std::min<std::uint64_t>(count, m_secondRows);
        }
        total += sum;
    });
    return total;
}

std::uint64_t CandidateIndex::find(Row row, std::vector<Row>& rows) const
{
    const auto lookups = lookupsOf(row);
    if (!lookups) {
        rows.resize(m_secondRows);
        std::iota(rows.begin(), rows.end(), Row{0});
        return m_secondRows;
    }
    rows.clear();
    std::uint64_t partners = 0;
    for (const Lookup& lookup : *lookups) {
        const std::size_t first = rows.size();
        const Rule* rule = lookup.sieve;
        if (lookup.index != nullptr) {
            lookup.index->addPartners(lookup.word, rows);
        } else {
            thread_local WordPairs pairs;
            findPairs(row, rule->demands[rule->paired[0]], rule->demands[rule->paired[1]], pairs);
            rule->pairs->addPartners(pairs, rows);
        }
        partners += lookup.partnerCount;
        for (std::size_t at = 0; rule != nullptr && at < rule->demands.size() && rows.size() > first; ++at) {
            sift(row, rule->demands[at], rows, first);
        }
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return std::min<std::uint64_t>(partners, m_secondRows);
}

} // namespace onefold
