#include "core/match/kept/kept_scan.h"

#include "core/base/hash.h"
#include "core/base/version.h"
#include "core/rules/match_settings_json.h"

#include <fmt/core.h>

#include <cstdint>
#include <cstring>
#include <span>

namespace onefold {
namespace {

/// Raise it whenever the layout changes, or an algorithm gives other scores within one version of the program.
constexpr int scanFormat = 1;

/// Saved as it lies in memory, and followed by the three arrays.
struct Head {
    std::uint64_t checksum = 0; ///< Of the key and all that follows.
    std::uint64_t table = 0;
    double threshold = 0;
    std::uint64_t prints = 0;
    std::uint64_t rarities = 0;
    std::uint64_t links = 0;
};

std::uint64_t checksumOf(std::string_view bytes, std::string_view key)
{
    return combineHashes(hashText(key), hashText(bytes.substr(sizeof(Head::checksum))));
}

template <typename Item>
bool take(std::string_view& bytes, std::uint64_t count, Buffer<Item>& items)
{
    if (count > bytes.size() / sizeof(Item)) {
        return false;
    }
    items.resize(count);
    bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(items.data()), count * sizeof(Item)));
    return true;
}

} // namespace

std::string scanKeyOf(const Plan& plan)
{
    const MatchSettings& settings = plan.settings;
    MatchSettings scanned{.rule = settings.rule,
                          .keys = settings.keys,
                          .expressColumn = settings.expressColumn,
                          .dictionaries = settings.dictionaries,
                          .window = settings.window};
    scanned.rule.threshold = scanned.rule.holdsFromThreshold() ? 0 : scanned.rule.threshold;
    return fmt::format("{:016x}", hashText(fmt::format("{} {} {} {} {} {}", programVersion(), scanFormat,
                                                       plan.tables.isLink(), plan.program.isSymmetric,
                                                       plan.earlierIsSuspect(), matchSettingsToJson(scanned))));
}

std::string scanToBytes(const PlanScan& scan)
{
    const RecordMarks taken = scan.marks ? RecordMarks() : marksOf(*scan.plan);
    const RecordMarks& marks = scan.marks ? *scan.marks : taken;
    const std::span<const Link> links = scan.pairs->all();
    const Head head{0, marks.table, scan.threshold, marks.prints.size(), marks.rarities.size(), links.size()};
    std::string bytes;
    bytes.reserve(sizeof(Head) + bytesOf(marks.prints).size() + marks.rarities.size() + links.size_bytes());
    bytes.append(bytesOf(std::span(&head, 1))).append(bytesOf(marks.prints));
    bytes.append(bytesOf(marks.rarities)).append(bytesOf(links));
    const std::uint64_t checksum = checksumOf(bytes, scanKeyOf(*scan.plan));
    std::memcpy(bytes.data(), &checksum, sizeof(checksum));
    return bytes;
}

std::optional<KeptScan> scanFromBytes(std::string_view bytes, std::string_view key)
{
    Head head;
    if (bytes.copy(reinterpret_cast<char*>(&head), sizeof(Head)) < sizeof(Head) ||
        head.checksum != checksumOf(bytes, key)) {
        return std::nullopt;
    }
    bytes.remove_prefix(sizeof(Head));
    KeptScan scan{head.threshold, {head.table}};
    const bool isWhole = take(bytes, head.prints, scan.marks.prints) &&
                         take(bytes, head.rarities, scan.marks.rarities) && take(bytes, head.links, scan.links);
    return isWhole ? std::optional(std::move(scan)) : std::nullopt;
}

} // namespace onefold
