#include "core/workflow/tuning/last_result.h"

#include "core/base/hash.h"
#include "core/base/version.h"
#include "core/store/cached.h"
#include "core/table/table_of_rows.h"
#include "core/text/column_names.h"
#include "core/workflow/review/decisions.h"
#include "core/workflow/tuning/match_views.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <sstream>
#include <string>
#include <vector>

namespace onefold {
namespace {

constexpr std::string_view resultKind = "result";
constexpr std::size_t mostLines = 500;

std::string keyOf(const RunInput& input)
{
    std::string all = std::string(programVersion()) + jobToJson(input.job);
    for (const TableInfo& table : input.tables) {
        all += fmt::format("\n{} {}", table.version, table.idColumn);
        for (const auto& [column, kind] : table.kinds) {
            all += fmt::format("\n{} {}", static_cast<int>(kind), column);
        }
    }
    return fmt::format("{:016x}", hashText(all));
}

std::string withChecksum(const std::string& text)
{
    return fmt::format("{}\n{}", hashText(text), text);
}

std::string textOf(const Run& run)
{
    const MatchResult& result = run.result;
    std::string text = fmt::format("{} {} {} {}", run.decisions.position, result.matches.pairCount(),
                                   result.collectionCount, result.duplicateCount);
    const Column& numbers = run.rows.column(requireColumn(run.rows, collectionColumn));
    const RowGroups collections = result.collections();
    std::size_t lineCount = 0;
    for (std::size_t collection = 1; collection < collections.size() && lineCount < mostLines; ++collection) {
        for (const Row line : collections[collection].first(std::min(collections[collection].size(), mostLines))) {
            const Placement& placed = result.lines[line];
            const int score = placed.type == RecordType::Duplicate ? placed.roundedScore() : -1;
            text += fmt::format("\n{} {} {}", placed.record, score, numbers[line]);
            ++lineCount;
        }
    }
    return withChecksum(text);
}

Table groupsFrom(std::istream& lines, const RunInput& input)
{
    TableOfRows groups({collectionColumn, "MatchScore"});
    std::vector<Row> records;
    Row record = 0;
    int score = 0;
    for (std::string number;
         std::getline(lines >> record >> score >> std::ws, number) && record < input.originals.recordCount();) {
        groups.add({number, score < 0 ? "" : std::to_string(score)});
        records.push_back(record);
    }
    const Job& job = input.job;
    const MatchTables& cleaned = input.cleaned.value();
    return withComparedFirst(groups.take(), (job.writeCleaned ? cleaned : input.originals).gathered(records), 0,
                             {cleaned, std::get<MatchSettings>(job.step)},
                             job.cleaning.empty() ? CleaningSteps() : job.cleaning.front());
}

} // namespace

void keepResult(Project& project, const Run& run)
{
    if (run.result.matches.scan == nullptr) {
        return;
    }
    const CachePlace place(resultKind, run.tables);
    const std::string text = textOf(run);
    if (const std::string key = keyOf(run); place.read(project, key) != text) {
        place.write(project, key, text);
    }
}

std::optional<LastResult> lastResult(const Project& project, const RunInput& input)
{
    const std::string kept = CachePlace(resultKind, input.tables).read(project, keyOf(input)).value_or("");
    const std::string text = kept.substr(kept.find('\n') + 1);
    std::istringstream lines(text);
    std::int64_t position = 0;
    RunEstimate counts{.isExact = true};
    lines >> position >> counts.matchingPairs >> counts.collections >> counts.duplicates;
    if (kept != withChecksum(text) || !isNewestPosition(project, input.job.decisionSet, position)) {
        return std::nullopt;
    }
    return LastResult{counts, groupsFrom(lines, input)};
}

} // namespace onefold
