#pragma once

#include <chrono>
#include <optional>
#include <string_view>

namespace onefold {

inline constexpr std::int64_t millisecondsPerDay = 86'400'000;
/// The day from which spreadsheets count.
inline constexpr std::chrono::sys_days dayZero = std::chrono::year(1899) / 12 / 30;

struct IsoMoment {
    std::int64_t milliseconds = 0; ///< Since dayZero, if it has a date.
    bool hasDate = false;
};

/// Reads `1985-03-15`, `1985-03-15T13:30:00.5Z`, `13:30:00` or `PT36H0M0S`, to the nearest millisecond. A time with
/// an offset is not read, since the offset would be lost.
std::optional<IsoMoment> readIsoMoment(std::string_view text);

} // namespace onefold
