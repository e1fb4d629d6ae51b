#include "core/rules/guard_text.h"

#include "core/text/normalize.h"
#include "core/text/words.h"

#include <algorithm>

namespace onefold {

Guard parseGuard(Guard::Type type, std::string_view text, const std::vector<std::string>& columns)
{
    const auto isColumn = [&](std::string_view name) {
        return std::ranges::count(columns, normalized(name), normalized) > 0;
    };
    Guard guard{type};
    for (const std::string_view part : isColumn(text) ? std::vector{text} : split(text, ',')) {
        const std::size_t equals = isColumn(part) ? std::string_view::npos : part.find('=');
        guard.columns.push_back({std::string(trimmed(part.substr(0, equals)))});
        if (equals != std::string_view::npos) {
            guard.columns.back().candidateColumn = trimmed(part.substr(equals + 1));
        }
    }
    return guard;
}

std::string describe(const Guard& guard)
{
    const bool forbids = guard.type == Guard::Type::NeverMerge;
    std::string text = forbids ? "Never merge when " : "Always merge when ";
    for (std::size_t at = 0; at < guard.columns.size(); ++at) {
        const GuardColumn& column = guard.columns[at];
        const char* lastJoint = forbids ? " or " : " and ";
        if (at > 0) {
            text += at + 1 == guard.columns.size() ? lastJoint : ", ";
        }
        text += column.column;
        if (!column.candidateColumn.empty() && column.candidateColumn != column.column) {
            text += " ↔ " + column.candidateColumn;
        }
    }
    if (forbids) {
        return text + " differs";
    }
    return text + (guard.columns.size() > 1 ? " agree" : " agrees");
}

void addGuard(std::vector<Guard>& guards, Guard guard)
{
    const auto nameOf = [](const GuardColumn& column) { return normalized(column.column); };
    const auto same = std::ranges::find_if(guards, [&](const Guard& other) {
        return other.type == guard.type && std::ranges::equal(other.columns, guard.columns, {}, nameOf, nameOf);
    });
    if (same == guards.end()) {
        guards.push_back(std::move(guard));
    } else if (!guard.isSuggested) {
        *same = std::move(guard);
    }
}

} // namespace onefold
