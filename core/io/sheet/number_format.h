#pragma once

#include "core/io/sheet/digit_mask.h"

#include <cstdint>
#include <vector>

namespace onefold {

/// What a cell's format says that its number means. Formats that only round or decorate are ignored, so that no digit
/// is lost.
class NumberFormat {
public:
    NumberFormat() = default;
    explicit NumberFormat(std::string_view code);
    static NumberFormat builtIn(std::size_t id);

    /// An ISO date or time, a code as the sheet shows it, or the shortest text that gives the stored number.
    std::string textOf(std::string_view stored, bool countsFrom1904) const;
    std::string textOf(double number, bool countsFrom1904) const;
    /// The same for a date, time or duration that is stored in ISO 8601, as strict workbooks do.
    std::string textOfIso(std::string_view stored) const;

private:
    struct Section {
        std::string comparison; ///< Such as `<=`; empty if the section has no condition.
        double limit = 0;
        DigitMask mask;

        bool takes(double number) const;
    };

    void addSection(std::string_view& code);
    void readBracket(std::string_view inside, Section& section, std::string& letters);
    std::string dateText(std::int64_t milliseconds, std::string (*dayText)(std::int64_t)) const;
    std::string masked(std::string text, double number) const;

    bool m_hasDate = false;
    bool m_hasTime = false;
    bool m_hasSeconds = false;
    bool m_isDuration = false;
    std::vector<Section> m_sections;
};

/// The shortest text that gives `number`, with an exponent only if it is absurdly large or small.
std::string shortestText(double number);

} // namespace onefold
