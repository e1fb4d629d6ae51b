#include "core/sketch/weights.h"

#include "core/sketch/frequent_sketch.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

#include <charconv>

namespace onefold {
namespace {

bool readWhole(std::string_view digits, std::uint64_t& value)
{
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return fault == std::errc() && end == digits.data() + digits.size() && value <= FrequentSketch::largestWeight;
}

} // namespace

std::uint64_t Weight::in(int finer) const
{
    std::uint64_t scaled = units;
    for (int at = decimals; at < finer; ++at) {
        if (scaled > FrequentSketch::largestWeight / 10) {
            throw tooHeavy(finer);
        }
        scaled *= 10;
    }
    return scaled;
}

std::string Weight::text() const
{
    std::string figures = fmt::format("{}{:0{}}", isNegative ? "-" : "", units, decimals + 1);
    figures.insert(figures.end() - decimals, '.');
    figures.erase(figures.find_last_not_of('0') + 1);
    if (figures.back() == '.') {
        figures.pop_back();
    }
    return figures;
}

Error tooHeavy(int decimals)
{
    return Error(fmt::format("The weights add up to more than {}, the most that a sketch holds.",
                             Weight{FrequentSketch::largestWeight, decimals}.text()));
}

Weight parseWeight(std::string_view text, DecimalMark mark)
{
    Weight weight;
    if (readWhole(text, weight.units)) {
        return weight;
    }
    const std::optional<Decimal> number = parseDecimal(text, mark);
    if (!number) {
        return isBlank(text) ? Weight() : throw Error(fmt::format(R"(The weight "{}" is not a number.)", text));
    }
    weight = {0, std::min(number->scale, Weight::mostDecimals), number->negative};
    const std::string_view digits = number->digits;
    const auto excess = static_cast<std::size_t>(number->scale - weight.decimals);
    if (digits.size() > excess && !readWhole(digits.substr(0, digits.size() - excess), weight.units)) {
        throw tooHeavy(weight.decimals);
    }
    if (excess > 0 && digits.size() >= excess && digits[digits.size() - excess] >= '5') {
        ++weight.units;
    }
    for (; weight.decimals > 0 && weight.units % 10 == 0; --weight.decimals) {
        weight.units /= 10;
    }
    return weight;
}

std::optional<DecimalMark> markOfWeights(const Column& cells, std::string_view name, Progress& progress)
{
    constexpr std::size_t enough = 2000;
    Column marked;
    for (Row row = 0; row < cells.size() && marked.size() < enough; ++row) {
        if (std::ranges::any_of(cells[row], [](char c) { return c == '.' || c == ','; })) {
            marked.append(cells[row]);
        }
    }
    return marked.empty() ? std::nullopt : std::optional(settleDecimalMark(marked).reported(name, progress));
}

} // namespace onefold
