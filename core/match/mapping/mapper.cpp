#include "core/match/mapping/mapper.h"

#include "core/base/cancel_scope.h"
#include "core/base/hash.h"
#include "core/base/names.h"
#include "core/match/mapping/candidate_index.h"
#include "core/match/mapping/mapping_reader.h"
#include "core/text/column_names.h"

#include <fmt/core.h>

namespace onefold {
namespace {

constexpr std::size_t undecidedPerRow = 3;
/// A row may have this many near misses, or its share of the second number if that is more.
constexpr std::size_t nearMissesPerRow = 12;
constexpr std::size_t nearMissesInAll = 500'000;
constexpr std::size_t rowsPerTask = 256;
constexpr std::size_t pairsPerEvaluation = 256;

/// Judges the candidates of some rows of the first table.
class Task {
public:
    Task(const MappingResult& run, Progress& progress)
        : m_reader(run.plan->program, run.settings), m_offset(run.plan->tables.firstCandidate()), m_progress(progress)
    {
    }

    MappingResult run(const CandidateIndex& index, std::span<const Row> rows,
                      std::atomic<std::uint64_t>& mappedCount) &&
    {
        std::vector<Row> candidates;
        std::uint64_t lookedUp = 0;
        for (const Row row : rows) {
            const std::size_t before = m_found.mapped.size();
            lookedUp += index.find(row, candidates);
            for (const Row candidate : candidates) {
                m_queue.push_back({row, m_offset + candidate});
                if (m_queue.size() == pairsPerEvaluation) {
                    judge();
                }
            }
            if (m_found.mapped.size() > before) {
                refuseTooManyLinks(mappedCount += m_found.mapped.size() - before);
            }
        }
        judge();
        m_progress.advance(lookedUp);
        return std::move(m_found);
    }

private:
    void judge()
    {
        m_progress.throwIfCancelled();
        m_found.comparedCount += m_queue.size();
        m_reader.evaluate(m_queue);
        for (std::size_t at = 0; at < m_queue.size(); ++at) {
            const ProposedPair pair{m_queue[at].suspect, m_queue[at].candidate - m_offset, m_reader.meanScore(at),
                                    m_reader.verdict(at)};
            if (pair.verdict == MappingVerdict::Mapped) {
                m_found.mapped.push_back(pair);
            } else if (pair.verdict != MappingVerdict::NotMapped) {
                offer(pair);
            }
        }
        m_queue.clear();
    }

    /// Keeps the best few of the pair's row, which are the last of the list. A tie goes to the earlier candidate.
    void offer(const ProposedPair& pair)
    {
        std::vector<ProposedPair>& kept = m_found.undecided;
        auto place = kept.end();
        while (place != kept.begin() && (place - 1)->first == pair.first &&
               (place - 1)->score < pair.score - scoreTolerance) {
            --place;
        }
        kept.insert(place, pair);
        if (kept.size() > undecidedPerRow && kept[kept.size() - 1 - undecidedPerRow].first == pair.first) {
            kept.pop_back();
        }
    }

    MappingReader m_reader;
    Row m_offset;
    Progress& m_progress;
    std::vector<RecordPair> m_queue;
    MappingResult m_found;
};

CandidateIndex indexOf(const MappingResult& run, NearMisses nearMisses, WordIndexes& known, Progress& progress)
{
    progress.begin("Indexing words");
    const CancelScope cancellable(&progress);
    const MappingReader reader(run.plan->program, run.settings);
    std::vector<const PreparedComparison*> comparisons;
    for (std::size_t column = 0; column < run.settings.columns.size(); ++column) {
        comparisons.push_back(&reader.comparison(column));
    }
    const std::size_t rows = std::max<std::size_t>(run.plan->tables.suspects.rowCount(), 1);
    return {run.settings, std::move(comparisons),
            nearMisses == NearMisses::Sought ? std::max(nearMissesPerRow, nearMissesInAll / rows) : 0, known};
}

/// One row from each run of `every`, so that the order of the table does not matter.
Buffer<Row> sampleRows(const Table& table, std::size_t every)
{
    Buffer<Row> rows;
    for (std::size_t start = 0; start < table.rowCount(); start += every) {
        if (const std::size_t row = start + mixBits(start) % every; row < table.rowCount()) {
            rows.push_back(static_cast<Row>(row));
        }
    }
    return rows;
}

void judgeRows(MappingResult& run, const CandidateIndex& index, std::span<const Row> rows, Progress& progress)
{
    std::vector<MappingResult> parts((rows.size() + rowsPerTask - 1) / rowsPerTask);
    std::atomic<std::uint64_t> mappedCount = 0;
    parallelRanges(rows.size(), rowsPerTask, [&](std::size_t begin, std::size_t end) {
        parts[begin / rowsPerTask] = Task(run, progress).run(index, rows.subspan(begin, end - begin), mappedCount);
    });
    for (const MappingResult& part : parts) {
        run.mapped.insert(run.mapped.end(), part.mapped.begin(), part.mapped.end());
        run.undecided.insert(run.undecided.end(), part.undecided.begin(), part.undecided.end());
        run.comparedCount += part.comparedCount;
    }
}

} // namespace

std::vector<Problem> mappingProblems(const MappingSettings& settings, const Table& first, const Table& second)
{
    std::vector<Problem> problems;
    const auto attempt = [&](const std::string& where, std::string_view suffix, const std::function<void()>& lookUp) {
        try {
            lookUp();
        } catch (const Error& error) {
            problems.push_back({where, std::string(error.what()).append(suffix)});
        }
    };
    if (settings.columns.empty()) {
        problems.push_back({"conditions", "Choose the columns to compare."});
    }
    for (const MappingColumn& column : settings.columns) {
        attempt("conditions", " (in the first table)", [&] { requireColumn(first, column.first); });
        attempt("conditions", " (in the second table)", [&] { requireColumn(second, column.second); });
        if (&settings.columns[settings.columnIndex(column.first)] != &column) {
            problems.push_back(
                {"conditions",
                 fmt::format(
                     "The first table's column \"{}\" can be compared only once, as weights and rules go by its name.",
                     column.first)});
        }
    }
    for (std::size_t index = 0; index < settings.rules.size(); ++index) {
        const std::string where = fmt::format("rule {}", index + 1);
        if (settings.rules[index].tests.empty()) {
            problems.push_back({where, "This rule tests nothing. Add a comparison to it."});
        }
        for (const ScoreTest& test : settings.rules[index].tests) {
            attempt(where, "", [&] { settings.columnIndex(test.column); });
        }
    }
    return problems;
}

MappingResult Mapper::prepare(const MatchTables& tables, const MappingSettings& settings, Progress& progress)
{
    throwIfAny(mappingProblems(settings, tables.suspects, tables.candidateTable()));
    if (m_noKey == nullptr || m_recordCount != tables.recordCount()) {
        m_recordCount = tables.recordCount();
        HashLists none;
        for (std::size_t record = 0; record < m_recordCount; ++record) {
            none.add(std::span<const std::uint64_t>());
        }
        m_noKey = std::make_shared<KeyIndex>(none);
    }
    return {settings,
            m_matcher.plan(
                tables,
                {.rule = wholeRule(settings), .dictionaries = settings.dictionaries, .linkMode = settings.linkMode},
                progress, {m_noKey})};
}

MappingResult Mapper::map(const MatchTables& tables, const MappingSettings& settings, Progress& progress,
                          NearMisses nearMisses)
{
    const std::scoped_lock turn(m_turn);
    MappingResult run = prepare(tables, settings, progress);
    m_indexes.age();
    const CandidateIndex index = indexOf(run, nearMisses, m_indexes, progress);
    const Buffer<Row> rows = sampleRows(tables.suspects, 1);
    const std::uint64_t pairs = index.pairCount(rows);
    if (pairs > settings.maxPairs) {
        throw TooManyPairs(
            fmt::format(
                "This run would compare {}; the limit is {}. A Yes rule asks for too little to narrow them down.",
                counted(pairs, "pair"), counted(settings.maxPairs, "pair")),
            pairs);
    }

    progress.begin("Scoring", pairs);
    judgeRows(run, index, rows, progress);
    return run;
}

MappingResult Mapper::sample(const MatchTables& tables, const MappingSettings& settings, std::uint64_t pairs,
                             Progress& progress, NearMisses nearMisses)
{
    constexpr std::size_t rowsCounted = 2000;
    const std::scoped_lock turn(m_turn);
    MappingResult run = prepare(tables, settings, progress);
    const CandidateIndex index = indexOf(run, nearMisses, m_indexes, progress);
    const std::size_t rowCount = tables.suspects.rowCount();
    const std::size_t countedEvery = 1 + rowCount / rowsCounted;
    const std::uint64_t allPairs = countedEvery * index.pairCount(sampleRows(tables.suspects, countedEvery));
    run.sampleEvery = 1 + std::min<std::uint64_t>(allPairs / pairs, rowCount / 2);
    if (run.sampleEvery == 1) {
        m_indexes.age();
    }
    progress.begin("Scoring", allPairs / run.sampleEvery);
    judgeRows(run, index, sampleRows(tables.suspects, run.sampleEvery), progress);
    return run;
}

} // namespace onefold
