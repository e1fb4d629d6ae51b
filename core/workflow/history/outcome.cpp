#include "core/workflow/history/outcome.h"

#include "core/base/parallel.h"
#include "core/table/table_of_rows.h"
#include "core/workflow/files/input.h"
#include "core/workflow/files/output.h"

#include <charconv>
#include <numeric>

// The text is CSV. A `group` line is followed by a line for each member, under its fate, one for each value
// written, and one for each dropped, under its loss.

namespace onefold {
namespace {

constexpr std::array<std::string_view, 5> fateNames{"kept", "merged", "removed", "held", "listed"};
enum Place : std::size_t { What, Record, Score, Name, Value };

template <typename Number>
std::optional<Number> numberIn(std::string_view text)
{
    Number number = 0;
    const bool isNumber = std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc();
    return isNumber ? std::optional(number) : std::nullopt;
}

Table linesOf(std::span<const RunGroup> groups)
{
    TableOfRows lines({"what", "record", "score", "name", "value"});
    for (const RunGroup& group : groups) {
        lines.add({"group", "", "", group.name});
        for (const auto& [record, fate, score] : group.members) {
            lines.add({nameOf(fate), std::to_string(record), score ? std::to_string(*score) : ""});
        }
        for (const WrittenValue& value : group.values) {
            lines.add({"value", std::to_string(value.record), "", value.column, value.text});
        }
        for (const DroppedCell& cell : group.dropped) {
            lines.add({nameOf(cell.loss), std::to_string(cell.record), "", cell.column});
        }
    }
    return lines.take();
}

} // namespace

std::string_view nameOf(Fate fate)
{
    return fateNames.at(static_cast<std::size_t>(fate));
}

std::string outcomeToText(const RunOutcome& outcome)
{
    constexpr std::size_t groupsPerPart = 2048;
    std::vector<std::string> parts(outcome.size() / groupsPerPart + 1);
    parallelFor(parts.size(), [&](std::size_t index) {
        const std::span rest = std::span(outcome).subspan(index * groupsPerPart);
        const Table lines = linesOf(rest.first(std::min(rest.size(), groupsPerPart)));
        parts[index] = tableAsText(lines, {.header = index == 0, .exact = true});
    });
    std::string text;
    text.reserve(std::transform_reduce(parts.begin(), parts.end(), std::size_t{0}, std::plus(),
                                       [](const std::string& part) { return part.size(); }));
    for (std::string& part : parts) {
        text += std::exchange(part, {});
    }
    return text;
}

RunOutcome outcomeFromText(std::string text, Progress& progress)
{
    const ReadOptions asWritten{
        .delimiter = ',', .quote = '"', .spaceAfterDelimiter = false, .skipLines = 0, .headerRows = 1, .exact = true};
    const Table lines = readInput({.location = "a run", .options = asWritten, .text = std::move(text)}, progress).rows;
    RunOutcome outcome;
    for (std::size_t line = 0; line < lines.rowCount(); ++line) {
        const auto cell = [&](Place field) { return std::string(lines.cell(line, field)); };
        const auto fate = std::ranges::find(fateNames, lines.cell(line, What)) - fateNames.begin();
        const std::optional<Row> record = numberIn<Row>(lines.cell(line, Record));
        if (!record || outcome.empty()) {
            outcome.push_back({cell(Name)});
        } else if (const auto* loss = std::ranges::find(lossNames, lines.cell(line, What)); loss != lossNames.end()) {
            outcome.back().dropped.push_back({*record, cell(Name), static_cast<Loss>(loss - lossNames.begin())});
        } else if (fate == std::ssize(fateNames)) {
            outcome.back().values.push_back({*record, cell(Name), cell(Value)});
        } else {
            outcome.back().members.push_back(
                {*record, static_cast<Fate>(fate), numberIn<int>(lines.cell(line, Score))});
        }
    }
    return outcome;
}

} // namespace onefold
