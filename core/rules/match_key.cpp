#include "core/rules/match_key.h"

#include "core/base/error.h"
#include "core/base/names.h"
#include "core/compare/registry.h"
#include "core/text/normalize.h"
#include "core/text/words.h"

#include <fmt/core.h>

#include <charconv>

namespace onefold {
namespace {

bool isAmong(std::string_view name, const std::vector<std::string>& columns)
{
    return std::ranges::any_of(columns,
                               [&](const std::string& other) { return normalized(other) == normalized(name); });
}

KeyPart parsePart(std::string_view text, const std::vector<std::string>& columns)
{
    const std::size_t colon = text.rfind(':');
    if (colon == std::string_view::npos || isAmong(text, columns)) {
        return {.column = std::string(trimmed(text))};
    }
    KeyPart part = parsePart(text.substr(0, colon), columns);
    const std::string_view step = trimmed(text.substr(colon + 1));
    int number = 0;
    const auto [end, failure] = std::from_chars(step.data(), step.data() + step.size(), number);
    const std::string_view rest = trimmed({end, step.data() + step.size()});
    if (rest == "nearest") {
        part.pieces = KeyPart::Pieces::Neighbours;
        part.pieceCount = rest == step ? 10 : number;
        if (part.pieceCount < 1 || part.pieceCount > 64) {
            throw Error(fmt::format("The key part \"{}\" can have from 1 to 64 nearest neighbours.", text));
        }
    } else if (failure != std::errc() || !rest.empty()) {
        part.algorithm = requireKeyAlgorithm(step);
    } else if (number < 0) {
        throw Error(fmt::format("The length in the key part \"{}\" cannot be negative.", text));
    } else {
        part.length = number;
    }
    return part;
}

std::string describe(const KeyPart& part)
{
    std::string text = part.column;
    if (!part.candidateColumn.empty()) {
        text += "=" + part.candidateColumn;
    }
    if (part.start > 1) {
        text += fmt::format(":from {}", part.start);
    }
    if (part.length > 0) {
        text += fmt::format(":{}", part.length);
    }
    if (!part.algorithm.empty()) {
        text += ":" + part.algorithm;
    }
    switch (part.pieces) {
    case KeyPart::Pieces::RareWords:
        return text + ":rare words";
    case KeyPart::Pieces::RareNGrams:
        return text + ":rare n-grams";
    case KeyPart::Pieces::Place:
        return fmt::format("{}:within {} m", text, part.radiusMetres);
    case KeyPart::Pieces::Neighbours:
        return fmt::format("{}:{} nearest", text, part.pieceCount);
    case KeyPart::Pieces::Whole:
        break;
    }
    return text;
}

} // namespace

MatchKey parseKey(std::string_view text, const std::vector<std::string>& columns)
{
    constexpr int mostSeparators = 64;
    if (std::ranges::count_if(text, [](char c) { return c == ',' || c == ':'; }) > mostSeparators) {
        throw Error("This key has too many parts.");
    }
    MatchKey key;
    for (const std::string_view part : isAmong(text, columns) ? std::vector{text} : split(text, ',')) {
        key.parts.push_back(parsePart(part, columns));
    }
    return key;
}

std::string describe(const MatchKey& key)
{
    std::string text;
    for (const KeyPart& part : key.parts) {
        if (part.active) {
            text += (text.empty() ? "" : ",") + describe(part);
        }
    }
    return text;
}

std::vector<std::string> keyAlgorithmNames()
{
    std::vector<std::string> names{"Substring", "Consonant", "MD5"};
    for (const Algorithm& algorithm : algorithms()) {
        if (algorithm.code) {
            names.push_back(algorithm.name);
        }
    }
    return names;
}

std::string requireKeyAlgorithm(std::string_view name)
{
    const std::vector<std::string> names = keyAlgorithmNames();
    const auto found = std::ranges::find_if(names, [&](const std::string& other) { return isSameName(other, name); });
    if (found == names.end()) {
        throw Error(unknownNameMessage("key algorithm", name, names));
    }
    return *found;
}

} // namespace onefold
