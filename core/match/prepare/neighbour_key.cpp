#include "core/match/prepare/neighbour_key.h"

#include "core/base/hash.h"
#include "core/match/prepare/neighbours.h"

#include <numeric>

namespace onefold {
namespace {

/// No normalised value holds it.
constexpr char separator = '\t';

bool isLink(const KeySpec& spec)
{
    return spec.parts.front().sides.size() > 1;
}

/// The whole parts, the text and the table's number, with separators; empty for a record that has no key.
void describeRecord(const KeySpec& spec, std::span<const SharedValues> parts, Row record, std::string& line)
{
    std::string text;
    for (std::size_t at = 0; at < parts.size(); ++at) {
        const std::string_view value = (*parts[at])[record];
        if (spec.parts[at].part.pieces == KeyPart::Pieces::Neighbours) {
            text.append(text.empty() || value.empty() ? "" : " ").append(value);
        } else if (value.empty() && !spec.joinParts) {
            line.clear();
            return;
        } else {
            line.append(value).append(spec.joinParts ? "" : "\n");
        }
    }
    if (text.empty()) {
        line.clear();
    } else {
        line += separator + text + separator + (isLink(spec) && record >= spec.firstCandidate ? '2' : '1');
    }
}

/// Puts the different lines in order, and says for each id where it went.
NeighbourTexts sortedTexts(const Column& lines, bool areOfTwoTables, Buffer<std::uint32_t>& placeOfId)
{
    Buffer<ValueId> order(lines.size() - 1);
    std::iota(order.begin(), order.end(), blankValue + 1);
    std::ranges::sort(order, {}, [&](ValueId id) { return lines[id]; });
    NeighbourTexts texts;
    placeOfId.assign(lines.size(), static_cast<std::uint32_t>(order.size()));
    for (const ValueId id : order) {
        const std::string_view line = lines[id];
        const std::size_t start = line.find(separator) + 1;
        placeOfId[id] = static_cast<std::uint32_t>(texts.texts.size());
        texts.texts.append(line.substr(start, line.size() - 2 - start));
        texts.areas.push_back(hashText(line.substr(0, start)));
        if (areOfTwoTables) {
            texts.isOfSecond.push_back(line.back() == '2');
        }
    }
    return texts;
}

/// The two texts of each pair of neighbours in turn, each pair once.
Buffer<std::uint32_t> endsOfPairs(const NeighbourTexts& texts, std::size_t count)
{
    const Buffer<std::uint32_t> nearest = nearestNeighbours(texts, count);
    const auto nearestTo = [&](std::uint32_t text) { return std::span(nearest).subspan(text * count, count); };
    Buffer<std::uint32_t> ends;
    for (std::uint32_t text = 0; text < texts.texts.size(); ++text) {
        for (const std::uint32_t other : nearestTo(text)) {
            if (other != noNeighbour && texts.areas[other] == texts.areas[text] &&
                (text < other || std::ranges::count(nearestTo(other), text) == 0)) {
                ends.insert(ends.end(), {text, other});
            }
        }
    }
    return ends;
}

} // namespace

NeighbourValues neighbourValues(const KeySpec& spec, std::span<const SharedValues> parts)
{
    std::size_t wanted = 1;
    for (const KeySpec::Part& each : spec.parts) {
        if (each.part.pieces == KeyPart::Pieces::Neighbours) {
            wanted = std::max(wanted, static_cast<std::size_t>(each.part.pieceCount));
        }
    }
    const DistinctValues lines = distinctValues(Column::generate(
        spec.recordCount, [&](Row record, std::string& line) { describeRecord(spec, parts, record, line); }));
    Buffer<std::uint32_t> placeOfId;
    const NeighbourTexts texts = sortedTexts(lines.vocabulary.values, isLink(spec), placeOfId);
    const auto textCount = static_cast<ValueId>(texts.texts.size());
    const RowGroups endsOfText(endsOfPairs(texts, wanted), textCount);

    NeighbourValues values{.count = textCount + 1};
    std::vector<ValueId> own;
    for (const ValueId id : lines.ids) {
        own.clear();
        if (id != blankValue) {
            own.push_back(placeOfId[id] + 1);
            for (const Row end : endsOfText[placeOfId[id]]) {
                own.push_back(textCount + 1 + end / 2);
            }
            values.count = std::max<std::size_t>(values.count, own.back() + 1);
        }
        values.ofRecords.add(own);
    }
    return values;
}

} // namespace onefold
