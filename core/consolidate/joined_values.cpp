#include "core/consolidate/joined_values.h"

#include "core/text/normalize.h"
#include "core/text/words.h"

#include <fmt/format.h>

#include <set>
#include <unordered_map>

namespace onefold {
namespace {

/// In their order, each in its best spelling.
std::vector<std::string_view> distinct(std::span<const std::string_view> texts)
{
    std::vector<std::string_view> kept;
    std::unordered_map<std::string, std::size_t> places;
    for (const std::string_view text : texts) {
        const auto [place, isNew] = places.emplace(normalized(text), kept.size());
        if (isNew) {
            kept.push_back(text);
        } else if (isBetterWritten(FieldKind::Other, text, kept[place->second])) {
            kept[place->second] = text;
        }
    }
    return kept;
}

std::vector<std::string_view> piecesOf(std::string_view text, char separator)
{
    std::vector<std::string_view> pieces = split(text, separator);
    std::ranges::transform(pieces, pieces.begin(), trimmed);
    std::erase(pieces, std::string_view());
    return pieces;
}

std::string joinedTags(std::span<const std::string_view> texts)
{
    std::string separator;
    std::vector<std::string_view> tags;
    for (const std::string_view text : texts) {
        const std::size_t strong = text.find_first_of(";|");
        const std::size_t at = strong != std::string_view::npos ? strong : text.find(',');
        if (at != std::string_view::npos && separator.empty()) {
            separator = text.substr(at, text.substr(at + 1).starts_with(' ') ? 2 : 1);
        }
        std::ranges::copy(piecesOf(text, at == std::string_view::npos ? ';' : text[at]), std::back_inserter(tags));
    }
    return fmt::to_string(fmt::join(distinct(tags), separator.empty() ? "; " : separator));
}

std::string joinedNotes(std::vector<std::string_view> notes)
{
    std::vector<std::string_view> longestFirst = notes;
    std::ranges::stable_sort(longestFirst, std::greater(), &std::string_view::size);
    std::set<std::string> said;
    std::set<std::string_view> saidAlready;
    for (const std::string_view note : longestFirst) {
        const std::size_t before = said.size();
        std::ranges::transform(piecesOf(note, ';'), std::inserter(said, said.end()), normalized);
        if (said.size() == before) {
            saidAlready.insert(note);
        }
    }
    std::erase_if(notes, [&](std::string_view note) { return saidAlready.contains(note); });
    return fmt::to_string(fmt::join(notes, "; "));
}

} // namespace

std::string joinedValues(const FieldValues& values, std::size_t column, std::span<const Row> rows)
{
    std::vector<std::string_view> texts;
    std::ranges::transform(rows, std::back_inserter(texts), [&](Row row) { return values.text(row, column); });
    texts = distinct(texts);
    if (texts.size() == 1) {
        return std::string(texts.front());
    }
    return values.kind(column) == FieldKind::Tags ? joinedTags(texts) : joinedNotes(std::move(texts));
}

} // namespace onefold
