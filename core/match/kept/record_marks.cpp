#include "core/match/kept/record_marks.h"

#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/match/prepare/whole_table.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace onefold {
namespace {

constexpr std::size_t recordsPerTask = 32768;
constexpr float stepsPerBit = 4;
/// A record is still known if a rarity has risen by one step, and rounding hides up to another.
constexpr double mostRise = 2 / stepsPerBit;

/// How many bits the node's score gains at most if every rarity gains one. None if that cannot be told.
std::optional<double> weightOfRarities(const RuleNode& node)
{
    double own = 0;
    double below = 0;
    for (const RuleNode& child : node.children) {
        const std::optional<double> weight = child.enabled ? weightOfRarities(child) : 0;
        if (!weight) {
            return std::nullopt;
        }
        below = std::max(below, *weight);
        if (node.scoringMethod == ScoringMethod::Evidence && child.enabled && !child.isParent()) {
            own += std::max(child.rarity, 0.0);
        }
    }
    const bool picksOne = node.scoringMethod == ScoringMethod::Minimum || node.scoringMethod == ScoringMethod::Maximum;
    return below > 0 && !picksOne ? std::nullopt : std::optional(own + below);
}

std::vector<const PreparedComparison*> raritiesOf(const Program& program)
{
    std::vector<const PreparedComparison*> rarities;
    for (const auto& comparison : program.comparisons) {
        if (comparison->scorer == nullptr) {
            rarities.push_back(comparison.get());
        }
    }
    return rarities;
}

Buffer<std::uint64_t> hashesOf(const Column& values)
{
    Buffer<std::uint64_t> hashes(values.size());
    parallelRanges(hashes.size(), recordsPerTask, [&](std::size_t begin, std::size_t end) {
        for (std::size_t id = begin; id < end; ++id) {
            hashes[id] = hashText(values[id]);
        }
    });
    return hashes;
}

void addValues(std::span<const ValueId> ids, std::span<const std::uint64_t> hashes, std::span<std::uint64_t> prints)
{
    parallelRanges(ids.size(), recordsPerTask, [&](std::size_t begin, std::size_t end) {
        for (std::size_t row = begin; row < end; ++row) {
            prints[row] = combineHashes(prints[row], hashes[ids[row]]);
        }
    });
}

/// Which words or n-grams a record is keyed by depends on how common they are.
void addPieces(const KeyIndex& key, std::span<std::uint64_t> prints)
{
    parallelRanges(key.hasSeveralValues() ? prints.size() : 0, recordsPerTask, [&](std::size_t begin, std::size_t end) {
        std::vector<std::uint64_t> hashes;
        for (std::size_t record = begin; record < end; ++record) {
            key.hashesOf(static_cast<Row>(record), hashes);
            prints[record] = combineHashes(prints[record], std::reduce(hashes.begin(), hashes.end()));
        }
    });
}

Buffer<std::uint64_t> printsOf(const Plan& plan)
{
    Buffer<std::uint64_t> prints(plan.tables.recordCount());
    const std::span<std::uint64_t> candidates = std::span(prints).subspan(plan.tables.firstCandidate());
    for (Row record = 0; record < prints.size(); ++record) {
        const std::uint64_t place = plan.twins().areCollapsed() ? 0 : record;
        prints[record] = 2 * place + (plan.tables.isCandidate(record) ? 1 : 0);
    }
    for (std::size_t table = 0; table < plan.twins().content().size(); ++table) {
        for (const SharedValues& column : plan.twins().content()[table]) {
            addValues(column->ids, hashesOf(column->vocabulary.values), table == 0 ? prints : candidates);
        }
    }
    // How a date or number is read is settled for its column as a whole.
    for (const auto& comparison : plan.program.comparisons) {
        if (const ComparedField& field = comparison->field; field.isStandardized && comparison->scorer != nullptr) {
            const Buffer<std::uint64_t> hashes = hashesOf(field.values->vocabulary.values);
            addValues(field.suspectIds, hashes, prints);
            addValues(field.isOneColumn() ? std::span<const ValueId>() : field.candidateIds, hashes, candidates);
        }
    }
    return prints;
}

Buffer<std::int8_t> rarityStepsOf(const Plan& plan)
{
    const std::vector<const PreparedComparison*> rarities = raritiesOf(plan.program);
    Buffer<std::int8_t> steps(plan.tables.suspects.rowCount() * rarities.size());
    parallelRanges(plan.tables.suspects.rowCount(), recordsPerTask, [&](std::size_t begin, std::size_t end) {
        for (std::size_t at = 0; at < rarities.size(); ++at) {
            for (std::size_t row = begin; row < end; ++row) {
                const float bits = rarities[at]->summaries[rarities[at]->field.suspectIds[row]].size;
                steps[row * rarities.size() + at] =
                    static_cast<std::int8_t>(std::clamp(std::ceil(stepsPerBit * bits), -128.0F, 127.0F));
            }
        }
    });
    return steps;
}

Buffer<Row> placesByPrint(std::span<const std::uint64_t> earlier, std::span<const std::uint64_t> present)
{
    // Most records stay where they were, and need no look-up.
    Buffer<Row> places(earlier.size(), noRow);
    const auto stays = [&](Row record) {
        return record < std::min(earlier.size(), present.size()) && earlier[record] == present[record];
    };
    Buffer<Row> moved;
    for (Row record = 0; record < present.size(); ++record) {
        if (present[record] != 0 && stays(record)) {
            places[record] = record;
        } else if (present[record] != 0) {
            moved.push_back(record);
        }
    }
    const std::size_t presentCount = moved.size();
    for (Row record = 0; record < earlier.size(); ++record) {
        if (earlier[record] != 0 && !stays(record)) {
            moved.push_back(record);
        }
    }
    const auto printAt = [&](Row at) { return (at < presentCount ? present : earlier)[moved[at]]; };
    const Numbering alike =
        numberDistinct(moved.size(), printAt, [&](Row a, Row b) { return printAt(a) == printAt(b); });
    for (std::size_t at = presentCount; at < moved.size(); ++at) {
        if (const Row first = alike.firstRows[alike.ids[at]]; first < presentCount) {
            places[moved[at]] = moved[first];
        }
    }
    return places;
}

} // namespace

std::optional<double> mostDriftOf(const Plan& plan)
{
    const MatchSettings& settings = plan.settings;
    const bool goesByNeighbours =
        plan.blocking.keys.front()->window() > 0 || usesPieces(settings, KeyPart::Pieces::Neighbours);
    const std::optional<double> weight = weightOfRarities(settings.rule);
    if (goesByNeighbours || plan.blocking.crowds != nullptr || countsWords(settings.rule) || !weight ||
        (*weight > 0 && !settings.rule.holdsFromThreshold())) {
        return std::nullopt;
    }
    return *weight * mostRise;
}

RecordMarks marksOf(const Plan& plan)
{
    RecordMarks marks{.prints = printsOf(plan)};
    const bool canDrift = mostDriftOf(plan).has_value();
    if (canDrift) {
        std::ranges::for_each(plan.blocking.keys, [&](const auto& blocks) { addPieces(blocks->key(), marks.prints); });
        std::ranges::for_each(plan.program.expressKeys, [&](const SharedKey& key) { addPieces(*key, marks.prints); });
        marks.rarities = rarityStepsOf(plan);
    }
    marks.table = hashText(bytesOf(marks.prints));
    if (plan.blocking.crowds != nullptr) {
        marks.table = combineHashes(marks.table, hashText(bytesOf(*plan.blocking.crowds)));
    }
    marks.prints.resize(canDrift ? marks.prints.size() : 0);
    for (Row record = 0; record < marks.prints.size(); ++record) {
        marks.prints[record] = plan.twins().firstOf(record) == record ? nonBlankHash(marks.prints[record]) : 0;
    }
    return marks;
}

Buffer<Row> recognise(const RecordMarks& earlier, RecordMarks& present, const Plan& plan)
{
    Buffer<Row> places = placesByPrint(earlier.prints, present.prints);
    const std::size_t width = raritiesOf(plan.program).size();
    for (std::size_t record = 0; width > 0 && record < std::min(places.size(), earlier.rarities.size() / width);
         ++record) {
        if (Row& place = places[record]; place < plan.tables.suspects.rowCount()) {
            const auto before = std::span(earlier.rarities).subspan(record * width, width);
            const auto now = std::span(present.rarities).subspan(place * width, width);
            if (std::ranges::equal(now, before, [](int is, int was) { return is <= was + 1; })) {
                std::ranges::transform(now, before, now.begin(), std::ranges::min);
            } else {
                place = noRow;
            }
        }
    }
    return places;
}

} // namespace onefold
