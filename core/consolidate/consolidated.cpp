#include "core/consolidate/consolidated.h"

#include "core/base/names.h"

#include <fmt/core.h>

namespace onefold {
namespace {

std::vector<Problem> problemsOf(std::span<const Dispute> disputes)
{
    std::vector<Problem> problems;
    for (const Dispute& dispute : disputes) {
        problems.push_back(
            {{},
             fmt::format(R"(In {1}, records say both yes and no in "{0}". Choose on the Consolidate page )"
                         R"(which survives, or give --keep "{0}=yes-if-any", "{0}=no-if-any" or )"
                         R"("{0}=newest".)",
                         dispute.column, counted(dispute.groups.size(), "group"))});
    }
    return problems;
}

} // namespace

UndecidedFlags::UndecidedFlags(std::span<const Dispute> disputes) : Error(problemsOf(disputes)) {}

} // namespace onefold
