#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace onefold {

/// The edit score of two normalised values where replacing a key by one that touches it costs half an edit.
class KeyboardScore {
public:
    /// "QWERTY", "QWERTZ" or "AZERTY".
    explicit KeyboardScore(std::string_view layout);

    /// Any score below `floor`, if it is.
    int operator()(std::string_view a, std::string_view b, double floor = 0) const;

private:
    std::array<std::int32_t, 128> m_places{}; ///< By character; 0 if it is not on the keyboard.
};

} // namespace onefold
