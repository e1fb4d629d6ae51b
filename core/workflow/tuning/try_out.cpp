#include "core/workflow/tuning/try_out.h"

#include "core/compare/registry.h"
#include "core/compare/try_out.h"
#include "core/text/normalize.h"

#include <fmt/core.h>

namespace onefold {

std::vector<Trial> tryOut(std::string_view first, std::string_view second, const DictionaryAdditions& dictionaries)
{
    std::vector<Trial> trials;
    for (const Algorithm& algorithm : algorithms()) {
        Trial& trial = trials.emplace_back(Trial{&algorithm, scoreValues(algorithm, first, second, {}, dictionaries)});
        if (algorithm.code) {
            trial.firstCode = algorithm.code(normalized(first));
            trial.secondCode = algorithm.code(normalized(second));
        }
    }
    return trials;
}

Table trialsTable(std::span<const Trial> trials)
{
    Table table;
    const auto add = [&](const char* name, const std::function<std::string(const Trial&)>& cellOf) {
        table.addColumn(
            name, Column::generate(trials.size(), [&](Row row, std::string& cell) { cell = cellOf(trials[row]); }));
    };
    add("algorithm", [](const Trial& trial) { return trial.algorithm->name; });
    add("score", [](const Trial& trial) { return trial.score ? fmt::format("{:.4g}", *trial.score) : ""; });
    add("first_code", &Trial::firstCode);
    add("second_code", &Trial::secondCode);
    return table;
}

} // namespace onefold
