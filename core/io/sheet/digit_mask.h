#pragma once

#include <string>
#include <string_view>

namespace onefold {

/// A section of a number format, as far as it turns a whole number into a code such as a phone number or a postcode.
class DigitMask {
public:
    void addLiteral(std::string_view text);
    /// A character of the format that is not quoted or escaped.
    void addSymbol(char symbol);

    /// False for the formats of quantities, which round, group thousands or add a unit.
    bool isCode() const;
    std::string filledWith(std::string_view digits) const;

private:
    std::string m_text;
    std::string m_places; ///< For each byte of the text: `0`, `#` or `?` if it stands for a digit, or else a space.
    bool m_isQuantity = false;
};

} // namespace onefold
