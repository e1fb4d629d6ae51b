#include "core/workflow/tables/profile.h"

#include "core/base/parallel.h"
#include "core/fields/fields.h"
#include "core/fields/standard/validity.h"
#include "core/table/distinct_values.h"
#include "core/text/characters.h"
#include "core/text/letter_case.h"
#include "core/text/normalize.h"
#include "core/text/utf8.h"

#include <fmt/core.h>

#include <ranges>

namespace onefold {
namespace {

constexpr std::size_t longestPattern = 40;
constexpr std::size_t mostCapitals = 4;

/// The commonest values, of those with a count.
std::vector<ValueCount> topOf(const Column& values, std::span<const std::uint32_t> counts)
{
    std::vector<ValueId> best(ColumnProfile::topCount);
    auto ids = std::views::iota(ValueId{1}, static_cast<ValueId>(counts.size())) |
               std::views::filter([&](ValueId id) { return counts[id] > 0; });
    const auto isBefore = [&](ValueId a, ValueId b) { return std::pair(counts[b], a) < std::pair(counts[a], b); };
    best.erase(std::ranges::partial_sort_copy(ids, best, isBefore).out, best.end());
    std::vector<ValueCount> top;
    for (const ValueId id : best) {
        top.push_back({std::string(values[id]), counts[id]});
    }
    return top;
}

/// By id, with all that is blank counted under the first.
Buffer<std::uint32_t> countsWithOneBlank(const Vocabulary& vocabulary)
{
    Buffer<std::uint32_t> counts = vocabulary.counts;
    for (ValueId id = 1; id < counts.size(); ++id) {
        counts[blankValue] += isBlank(vocabulary.values[id]) ? std::exchange(counts[id], 0) : 0;
    }
    return counts;
}

void measureLengths(const Column& values, std::span<const std::uint32_t> counts, ColumnProfile& profile,
                    Progress& progress)
{
    profile.rowsByLength.resize(ColumnProfile::longestCharted + 1);
    double total = 0;
    for (ValueId id = 1; id < counts.size(); ++id) {
        progress.throwIfCancelled();
        if (counts[id] > 0) {
            const std::size_t length = codePointCount(values[id]);
            profile.shortest = profile.distinctCount++ == 0 ? length : std::min(profile.shortest, length);
            profile.longest = std::max(profile.longest, length);
            profile.rowsByLength[std::min(length, ColumnProfile::longestCharted)] += counts[id];
            total += static_cast<double>(length * counts[id]);
        }
    }
    profile.rowsByLength.resize(std::min(profile.longest, ColumnProfile::longestCharted) + 1);
    profile.meanLength = total == 0 ? 0 : total / static_cast<double>(profile.rowCount - profile.blankCount);
}

std::vector<ValueCount> topPatternsOf(const Column& values, std::span<const std::uint32_t> counts, Progress& progress)
{
    const DistinctValues patterns = distinctValues(Column::generate(values.size(), [&](Row id, std::string& pattern) {
        progress.throwIfCancelled();
        appendPattern(counts[id] > 0 ? values[id] : "", pattern);
    }));
    Vocabulary weighed{patterns.vocabulary.values, Buffer<std::uint32_t>(patterns.vocabulary.size(), 0)};
    for (ValueId id = 1; id < counts.size(); ++id) {
        weighed.counts[patterns.ids[id]] += counts[id];
    }
    return topOf(weighed.values, countsWithOneBlank(weighed));
}

/// `A`, `a`, `9`, or 0 for a character that stands for itself.
char symbolOf(char32_t point)
{
    if (point >= 0x80) {
        return isCapital(point) ? 'A' : isWordCharacter(point) ? 'a' : 0;
    }
    const auto c = static_cast<char>(point);
    if (isAsciiLetter(c)) {
        return c == lowerAscii(c) ? 'a' : 'A';
    }
    return isDigit(c) ? '9' : 0;
}

template <typename Text>
void appendPatternOf(const Text& value, std::string& pattern)
{
    char previous = 0;
    std::size_t run = 0;
    for (const auto character : value) {
        const auto point = static_cast<char32_t>(character);
        const char symbol = symbolOf(point);
        run = symbol == std::exchange(previous, symbol) ? run + 1 : 1;
        if (pattern.size() >= longestPattern) {
            pattern += "…";
            return;
        }
        if (symbol == 0) {
            appendUtf8(point, pattern);
        } else if (symbol == '9' || run <= (symbol == 'A' ? mostCapitals : 1)) {
            pattern += symbol;
        }
    }
}

std::string listOf(std::span<const ValueCount> values)
{
    constexpr std::size_t listed = 5;
    std::string text;
    for (const ValueCount& item : values.first(std::min(values.size(), listed))) {
        text += fmt::format("{}{} ({})", text.empty() ? "" : "; ", item.value, item.count);
    }
    return text;
}

} // namespace

void appendPattern(std::string_view value, std::string& pattern)
{
    isAscii(value) ? appendPatternOf(value, pattern) : appendPatternOf(decodeUtf8(value), pattern);
}

ColumnProfile profileColumn(const Table& table, std::size_t column, Progress& progress)
{
    const Column& cells = table.column(column);
    progress.throwIfCancelled();
    const DistinctValues distinct = distinctValues(cells);
    const Column& values = distinct.vocabulary.values;
    const Buffer<std::uint32_t> counts = countsWithOneBlank(distinct.vocabulary);
    ColumnProfile profile{.name = table.names()[column],
                          .kind = ColumnKind(cells).kind(),
                          .rowCount = cells.size(),
                          .blankCount = counts[blankValue],
                          .topValues = topOf(values, counts)};
    measureLengths(values, counts, profile, progress);
    profile.topPatterns = topPatternsOf(values, counts, progress);
    if (const auto rows = invalidRows(table, column, distinct, progress)) {
        const Vocabulary invalid = distinctValues(cells.gathered(*rows)).vocabulary;
        profile.invalidCount = rows->size();
        profile.topInvalid = topOf(invalid.values, invalid.counts);
    }
    return profile;
}

std::vector<ColumnProfile> profileColumns(const Table& table, Progress& progress)
{
    progress.begin("Profiling", table.columnCount());
    fieldsOf(table); // Found once, before each column asks.
    std::vector<ColumnProfile> profiles(table.columnCount());
    parallelFor(profiles.size(), [&](std::size_t column) {
        profiles[column] = profileColumn(table, column, progress);
        progress.advance();
    });
    return profiles;
}

Table profileTable(std::span<const ColumnProfile> profiles)
{
    static constexpr std::array kindNames{"text", "number", "date"};
    Table table;
    const auto add = [&](const char* name, const std::function<std::string(const ColumnProfile&)>& cellOf) {
        table.addColumn(
            name, Column::generate(profiles.size(), [&](Row row, std::string& text) { text = cellOf(profiles[row]); }));
    };
    const auto addCount = [&](const char* name, std::size_t ColumnProfile::* count) {
        add(name, [count](const ColumnProfile& profile) { return std::to_string(profile.*count); });
    };
    add("column", &ColumnProfile::name);
    add("kind", [](const ColumnProfile& profile) { return kindNames.at(static_cast<std::size_t>(profile.kind)); });
    addCount("rows", &ColumnProfile::rowCount);
    addCount("blanks", &ColumnProfile::blankCount);
    addCount("distinct", &ColumnProfile::distinctCount);
    addCount("min_length", &ColumnProfile::shortest);
    add("mean_length", [](const ColumnProfile& profile) { return fmt::format("{:.1f}", profile.meanLength); });
    addCount("max_length", &ColumnProfile::longest);
    add("top_values", [](const ColumnProfile& profile) { return listOf(profile.topValues); });
    add("top_patterns", [](const ColumnProfile& profile) { return listOf(profile.topPatterns); });
    add("invalid",
        [](const ColumnProfile& profile) { return profile.invalidCount ? std::to_string(*profile.invalidCount) : ""; });
    add("top_invalid", [](const ColumnProfile& profile) { return listOf(profile.topInvalid); });
    return table;
}

Table invalidCells(const Table& table, Progress& progress)
{
    progress.begin("Checking values", table.columnCount());
    Column names;
    Column numbers;
    Column values;
    for (std::size_t column = 0; column < table.columnCount(); ++column) {
        for (const Row row : invalidRows(table, column, progress).value_or(std::vector<Row>())) {
            names.append(table.names()[column]);
            numbers.append(std::to_string(row + 1));
            values.append(table.cell(row, column));
        }
        progress.advance();
    }
    Table cells;
    cells.addColumn("column", std::move(names));
    cells.addColumn("row", std::move(numbers));
    cells.addColumn("value", std::move(values));
    return cells;
}

} // namespace onefold
