#include "core/base/names.h"
#include "core/rules/cleaning.h"

#include <fmt/core.h>

namespace onefold {
namespace {

using Kind = CleaningStep::Kind;

std::string listOf(std::span<const std::string> items)
{
    constexpr std::size_t listed = 3;
    std::string text;
    for (const std::string& item : items.first(std::min(items.size(), listed))) {
        text += (text.empty() ? "" : ", ") + item;
    }
    return items.empty() || items.size() > listed ? text + "…" : text;
}

} // namespace

std::string_view describe(Standard standard)
{
    static constexpr auto names = std::to_array<std::string_view>(
        {"Trimmed spaces", "Capitals of names", "Capitals of surnames", "Capitals of places", "Phones in E.164 form",
         "Phones in national form", "E-mail in lower case", "Short street types", "Full street types", "Region codes",
         "Region names", "Postcodes with their zeros", "Country codes", "Country names", "Dates as 1991-04-17",
         "Dates of birth as 1991-04-17", "Identifiers without spaces"});
    return names.at(static_cast<std::size_t>(standard));
}

std::string describe(const CleaningStep& step)
{
    static constexpr std::array caseNames{"upper", "lower", "title"};
    const std::string columns = listOf(step.columns);
    std::vector<std::string> changes;
    switch (step.kind) {
    case Kind::TreatAsBlank:
        return fmt::format("Treat {} as blank in {}", listOf(step.values),
                           step.columns.empty() ? "all columns" : columns);
    case Kind::StripWords:
        return fmt::format("Strip {} from {}", listOf(step.values), columns);
    case Kind::DigitsOnly:
        return fmt::format("Keep only the digits of {}", columns);
    case Kind::ChangeCase:
        return fmt::format("Put {} in {} case", columns, caseNames.at(static_cast<std::size_t>(step.letterCase)));
    case Kind::Split:
        return fmt::format("Split {} into {}", columns, listOf(step.into));
    case Kind::Join:
        return fmt::format("Join {} into {}", columns, listOf(step.into));
    case Kind::Standardise:
        return fmt::format("{}: {}", columns, describe(step.standard));
    case Kind::Parse:
        return fmt::format("Parse {} into {}", columns, listOf(step.parts));
    case Kind::OneSpelling:
        return fmt::format("One spelling in {}, for {}", columns, counted(step.replacements.size(), "other"));
    case Kind::Replace:
    case Kind::ReplacePattern:
        break;
    }
    for (const auto& [from, to] : step.replacements) {
        changes.push_back(from + " → " + to);
    }
    return fmt::format("Replace {} in {}", listOf(changes), columns);
}

} // namespace onefold
