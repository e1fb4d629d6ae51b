#include "core/workflow/tuning/last_counts.h"

#include "core/base/hash.h"
#include "core/base/version.h"
#include "core/store/cached.h"
#include "core/workflow/review/decisions.h"

#include <fmt/core.h>

#include <cstdint>
#include <sstream>
#include <string>

namespace onefold {
namespace {

constexpr std::string_view countsKind = "counts";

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

std::string textOf(std::int64_t position, const RunEstimate& counts)
{
    const std::string numbers =
        fmt::format("{} {} {} {}", position, counts.matchingPairs, counts.collections, counts.duplicates);
    return fmt::format("{} {}", numbers, hashText(numbers));
}

} // namespace

void keepCounts(Project& project, const Run& run)
{
    const MatchResult& result = run.result;
    if (result.matches.scan == nullptr) {
        return;
    }
    const CachePlace place(countsKind, run.tables);
    const std::string text =
        textOf(run.decisions.position, {result.matches.pairCount(), result.collectionCount, result.duplicateCount});
    if (const std::string key = keyOf(run); place.read(project, key) != text) {
        place.write(project, key, text);
    }
}

std::optional<RunEstimate> lastCounts(const Project& project, const RunInput& input)
{
    const std::string text = CachePlace(countsKind, input.tables).read(project, keyOf(input)).value_or("");
    std::int64_t position = 0;
    RunEstimate counts{.isExact = true};
    std::istringstream(text) >> position >> counts.matchingPairs >> counts.collections >> counts.duplicates;
    const bool stand = text == textOf(position, counts) && isNewestPosition(project, input.job.decisionSet, position);
    return stand ? std::optional(counts) : std::nullopt;
}

} // namespace onefold
