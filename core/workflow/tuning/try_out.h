#pragma once

#include "core/compare/algorithm.h"
#include "core/table/table.h"

#include <optional>

namespace onefold {

struct Trial {
    const Algorithm* algorithm = nullptr;
    std::optional<double> score; ///< Nothing if a value is blank, or is not a date, number or place as needed.
    std::string firstCode;       ///< The primary codes of a phonetic algorithm.
    std::string secondCode;
};

/// Scores two typed values under every algorithm, in the registry's order and with default options.
std::vector<Trial> tryOut(std::string_view first, std::string_view second,
                          const DictionaryAdditions& dictionaries = {});

/// The columns `algorithm, score, first_code, second_code`.
Table trialsTable(std::span<const Trial> trials);

} // namespace onefold
