#pragma once

#include <cstdint>
#include <stdexcept>
#include <string_view>

namespace onefold::xls {

/// The file ends, or refers to a place, where it must not.
class Damage : public std::exception {
public:
    const char* what() const noexcept override { return "Damaged workbook"; }
};

inline std::string_view bytesAt(std::string_view bytes, std::uint64_t at, std::uint64_t count)
{
    if (at > bytes.size() || count > bytes.size() - at) {
        throw Damage();
    }
    return bytes.substr(at, count);
}

template <typename Number>
Number numberAt(std::string_view bytes, std::uint64_t at)
{
    std::uint64_t number = 0;
    int shift = 0;
    for (const char byte : bytesAt(bytes, at, sizeof(Number))) {
        number |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
        shift += 8;
    }
    return static_cast<Number>(number);
}

} // namespace onefold::xls
