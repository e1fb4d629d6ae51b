#include "core/base/names.h"

#include <fmt/core.h>

#include <algorithm>

namespace onefold {
namespace {

std::string skeleton(std::string_view name)
{
    std::string kept;
    for (const char c : name) {
        if (c != ' ' && c != '_' && c != '-' && c != '\t') {
            kept += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
        }
    }
    return kept;
}

/// The Dice overlap of two names' letters and letter pairs: forgiving of both slips and missing words.
double resemblance(const std::string& a, const std::string& b)
{
    std::size_t shared = 0;
    for (const std::size_t width : {1U, 2U}) {
        std::string unused = b;
        for (std::size_t at = 0; at + width <= a.size(); ++at) {
            if (const std::size_t found = unused.find(a.substr(at, width)); found != std::string::npos) {
                unused[found] = '\0';
                ++shared;
            }
        }
    }
    return static_cast<double>(shared) / static_cast<double>(a.size() + b.size() + 1);
}

} // namespace

bool isSameName(std::string_view a, std::string_view b)
{
    return skeleton(a) == skeleton(b);
}

std::string unknownNameMessage(std::string_view kind, std::string_view name, std::span<const std::string> known)
{
    constexpr std::size_t longestShown = 80;
    name = name.substr(0, longestShown);
    const std::string wanted = skeleton(name);
    const auto nearest = std::ranges::max_element(
        known, {}, [&](const std::string& other) { return resemblance(wanted, skeleton(other)); });
    if (nearest == known.end()) {
        return fmt::format("Unknown {} \"{}\".", kind, name);
    }
    return fmt::format(R"(Unknown {} "{}". Did you mean "{}"?)", kind, name, *nearest);
}

std::string withSeparators(std::uint64_t count)
{
    std::string digits = std::to_string(count);
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, ",");
    }
    return digits;
}

std::string counted(std::uint64_t count, std::string_view noun)
{
    return fmt::format("{} {}{}", withSeparators(count), noun, count == 1 ? "" : "s");
}

} // namespace onefold
